// Drives Pokémon Showdown with keyed rolls in place of its random stream.
import { Battle, Dex, extractChannelMessages, type Pokemon, type PRNG, type Side } from '@pkmn/sim';
import { dexOf } from './games.ts';
import type { Member, Rolls, Setup, SideState, Snapshot, State } from './record.ts';
import type { Rng } from './rolls.ts';

/** Tie policies pick one of n tied entries, which are listed by slot and then by effect id. */
export const LOWEST: Rng = () => 0;
export const HIGHEST: Rng = (n) => n - 1;

/** Where in Showdown a draw is made, which decides the roll that it reads. */
interface Site {
  depth?: number;
  queue?: boolean;
  test?: 'acc' | 'crit';
  roll?: 'dmg' | 'sec';
  target?: Pokemon;
  move?: { hit?: number };
}

interface Holder {
  side?: Holder;
  n?: number;
  position?: number;
}
type Sortable = Holder & { effectHolder?: Holder; pokemon?: Holder; effect?: { id: string } };

// Showdown sorts the same list many times. A fixed key keeps HIGHEST from undoing itself on the second pass.
function tieKey(entry: Sortable): string {
  const holder = entry.effectHolder ?? entry.pokemon ?? entry;
  return `${(holder.side ?? holder).n} ${holder.position} ${entry.effect?.id}`;
}
const byTieKey = (a: Sortable, b: Sortable): number => Number(tieKey(a) > tieKey(b)) - Number(tieKey(a) < tieKey(b));

// No clauses and no team preview. Showdown's Custom Game is avoided: it turns off integer wrap-around.
const FORMATS: Record<string, unknown> = {};
export function bareFormat({ game, format: gameType }: Pick<Setup, 'game' | 'format'>): unknown {
  const mod = dexOf(game).currentMod;
  const name = `[Gen 9] Oracle ${mod} ${gameType}`;
  return (FORMATS[name] ??= new Dex.Format({ name, effectType: 'Format', mod, gameType, ruleset: [] }));
}

/** What an active Pokémon may really choose this turn, including limits hidden from its player. */
export function legal(pokemon: Pokemon): { usable: string[]; canSwitch: boolean } {
  if (pokemon.volatiles.commanding) return { usable: [], canSwitch: false };
  const usable = pokemon.getMoves(pokemon.getLockedMove()).flatMap((move) => (move.disabled ? [] : [move.id]));
  return {
    usable: usable.length ? usable : ['struggle'],
    canSwitch: !pokemon.trapped && pokemon.battle.canSwitch(pokemon.side) > 0,
  };
}

type Offer = ReturnType<Pokemon['getMoveRequestData']>;
/** What the player is offered for one position. */
export const offer = (side: Side, position: number): Offer =>
  (side.activeRequest as { active: Offer[] }).active[position];

function describeMember(pokemon: Pokemon): Member {
  if (!pokemon.hp) return { hp: 0 };
  const always = { hp: pokemon.hp, status: pokemon.status, item: pokemon.item };
  if (!pokemon.isActive) return always;
  return {
    ...always,
    pos: pokemon.position,
    species: pokemon.species.id,
    ability: pokemon.ability,
    types: [...pokemon.getTypes()],
    tera: pokemon.terastallized || '',
    boosts: Object.fromEntries(Object.entries(pokemon.boosts).filter(([, stage]) => stage)),
    pp: pokemon.moveSlots.map((slot) => slot.pp),
    ...(pokemon.battle.requestState === 'move' && legal(pokemon)),
  };
}

export class Oracle {
  readonly battle: Battle;
  /** Each side's members in their original order. */
  readonly teams: Pokemon[][];
  rolls: Rolls;
  #site: Site = {};
  #logged = 0;

  /** `options` are Showdown's own, such as another format. */
  constructor(setup: Setup, rolls: Rolls, tie: Rng = LOWEST, options = {}) {
    const { p1, p2 } = setup;
    this.rolls = rolls;
    this.battle = new Battle({
      format: bareFormat(setup),
      prng: this.#prng(tie),
      strictChoices: true,
      ...options,
    } as never);
    this.#markSites();
    this.battle.setPlayer('p1', { name: 'p1', team: structuredClone(p1) as never });
    this.battle.setPlayer('p2', { name: 'p2', team: structuredClone(p2) as never });
    this.teams = this.battle.sides.map((side) => [...side.pokemon]);
  }

  get result(): string | null {
    return this.battle.ended ? this.battle.winner || 'tie' : null;
  }

  step(choices: string[], rolls: Rolls): void {
    if (this.battle.ended) throw new Error('the battle is already over');
    this.rolls = rolls;
    this.battle.sides.forEach((side, i) => {
      if (!choices[i] !== !side.requestState) throw new Error(`${side.id} must ${choices[i] ? 'wait' : 'choose'}`);
    });
    this.battle.makeChoices(...choices);
    this.battle.sentLogPos = this.battle.log.length; // Nobody listens; this keeps the runaway-log guard per step.
  }

  state(): State {
    const { turn, field, sides, ended, requestState } = this.battle;
    const side = (i: number): SideState => ({
      team: this.teams[i].map(describeMember),
      conditions: Object.fromEntries(
        Object.keys(sides[i].sideConditions)
          .sort()
          .map((id) => [id, sides[i].sideConditions[id].layers ?? 1]),
      ),
    });
    return {
      turn,
      next: ended ? 'end' : requestState,
      p1: side(0),
      p2: side(1),
      weather: field.weather,
      terrain: field.terrain,
      field: Object.keys(field.pseudoWeather).sort(),
    };
  }

  snapshot(withLog = false): Snapshot {
    return { rolls: this.rolls, state: this.state(), ...(withLog && { log: this.#newLines() }) };
  }

  /** Protocol lines since the last call, with exact HP and without timestamps. */
  #newLines(): string[] {
    const text = this.battle.log.slice(this.#logged).join('\n');
    this.#logged = this.battle.log.length;
    return extractChannelMessages(text, [-1])[-1].filter((line) => line !== '|' && !line.startsWith('|t:|'));
  }

  /** The whole scheme: an outcome in [0, n) that depends only on the rolls and the key. */
  #draw(kind: keyof Rolls, n: number, { target = this.battle.activeTarget!, move }: Site = {}): number {
    const roll = this.rolls[kind];
    const u = Array.isArray(roll) ? roll[(target.side.n * 2 + target.position + (move?.hit || 1) - 1) % 4] : roll;
    return Math.floor((u * n) / 65536);
  }

  #prng(tie: Rng): PRNG {
    // A draw made inside an event handler belongs to that handler, not to the enclosing site.
    const site = (): Site => (this.#site.depth === this.battle.eventDepth ? this.#site : {});
    return {
      startingSeed: '0,0,0,0',
      sample: (items: unknown[]) => items[this.#draw('pick', items.length)],
      randomChance: (times: number, outOf: number) => this.#draw(site().test ?? 'chance', outOf, site()) < times,
      random: (m: number, n?: number) => {
        if (n !== undefined) return m + (site().queue ? tie(n - m) : this.#draw('pick', n - m));
        return this.#draw(site().roll ?? (m === 100 ? 'chance' : 'pick'), m, site());
      },
      shuffle: (list: Sortable[], start: number, end: number) => {
        const tied = list.slice(start, end).sort(byTieKey);
        for (let i = start; i < end; i++) [list[i]] = tied.splice(tie(tied.length), 1);
      },
    } as unknown as PRNG;
  }

  #at<Result>(site: Site, run: () => Result): Result {
    const outer = this.#site;
    this.#site = { depth: this.battle.eventDepth, ...site };
    try {
      return run();
    } finally {
      this.#site = outer;
    }
  }

  /** Wraps the few Showdown methods whose draws are keyed, so that each draw knows its kind and target. */
  #markSites(): void {
    const { actions, queue } = this.battle;
    const mark = <Args extends unknown[]>(owner: object, name: string, describe: (...args: Args) => Site): void => {
      const methods = owner as Record<string, (...args: Args) => unknown>;
      const inner = methods[name];
      methods[name] = (...args) => this.#at(describe(...args), () => inner.apply(owner, args));
    };
    type Move = Site['move'];
    const struck = new WeakMap<object, Pokemon[]>(); // Showdown blanks a target whose substitute took the hit.
    mark(queue, 'insertChoice', () => ({ queue: true }));
    mark(actions, 'hitStepAccuracy', () => ({ test: 'acc' }));
    mark(actions, 'hitStepMoveHitLoop', ([target]: Pokemon[], _, move: Move) => ({ test: 'acc', target, move }));
    mark(actions, 'getDamage', (_, target: Pokemon, move: Move) => ({ test: 'crit', roll: 'dmg', target, move }));
    mark(actions, 'getConfusionDamage', (target: Pokemon) => ({ roll: 'dmg', target }));
    mark(actions, 'spreadMoveHit', (targets: Pokemon[]) => (struck.set(targets, [...targets]), {}));
    const secondaries = actions.secondaries.bind(actions);
    actions.secondaries = (targets, source, move, ...rest) =>
      targets.forEach((target, i) =>
        this.#at({ roll: 'sec', target: struck.get(targets)![i] ?? undefined, move }, () =>
          secondaries([target], source, move, ...rest),
        ),
      );
  }
}
