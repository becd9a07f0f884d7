// A battle as intentions ("this Pokémon uses that move") that still make sense when parts of it are taken away.
import { toID, type Pokemon, type Side } from '@pkmn/sim';
import { legal, offer, Oracle } from '../showdown/oracle.ts';
import { AIMED } from '../showdown/player.ts';
import type { BattleRecord, Format, FullSet, Rolls } from '../showdown/record.ts';

/** Names a Pokémon for as long as a plan lives, whatever happens to its team. */
export type Key = string;

export interface Intent {
  move?: string;
  target?: number;
  /** `terastallize`, `mega`, `ultra` or `zmove`. */
  gimmick?: string;
  switchTo?: Key;
}

export interface Turn {
  rolls: Rolls;
  /** A Pokémon with no intent, or an illegal one, uses Splash or else its first usable move. */
  intents: Record<Key, Intent>;
  /** Who is preferred when a replacement is asked for during the turn. */
  entrants: Key[];
}

export interface Plan {
  id: string;
  game?: 'champions';
  format: Format;
  teams: (FullSet & { key: Key })[][];
  rolls: Rolls;
  turns: Turn[];
}

/** The plan that a record followed. The keys of a turn's intents are in order of position. */
export function planOf(record: BattleRecord): Plan {
  const teams = [record.p1, record.p2].map((team, side) => team.map((set, i) => ({ ...set, key: `p${side}${i}` })));
  const oracle = new Oracle(record, record.start.rolls);
  const keyOf = (pokemon: Pokemon): Key => teams[pokemon.side.n][oracle.teams[pokemon.side.n].indexOf(pokemon)].key;
  const turns: Turn[] = [];
  for (const { choices, rolls } of record.steps) {
    const fresh = oracle.battle.requestState === 'move';
    if (fresh || !turns.length) turns.push({ rolls, intents: {}, entrants: [] });
    const { intents, entrants } = turns.at(-1)!;
    for (const side of oracle.battle.sides) {
      choices[side.n].split(', ').forEach((choice, position) => {
        const [verb, number, target] = choice.split(' ');
        const switchTo = verb === 'switch' ? keyOf(side.pokemon[Number(number) - 1]) : undefined;
        if (!fresh) return void (switchTo && entrants.push(switchTo));
        const offered = offer(side, position).moves;
        const move = verb === 'move' ? offered[Number(number) - 1].id : undefined;
        const gimmick = /(terastallize|mega|ultra|zmove)$/.exec(choice)?.[0];
        intents[keyOf(side.active[position])] = { move, switchTo, gimmick, target: Number(target) || undefined };
      });
    }
    oracle.step(choices, rolls);
  }
  return { id: record.id, game: record.game, format: record.format, teams, rolls: record.start.rolls, turns };
}

function choose(side: Side, turn: Turn, keyOf: (pokemon: Pokemon) => Key): string {
  if (!side.requestState) return '';
  const bench = side.pokemon.filter((member) => member.position >= side.active.length && !member.fainted);
  const take = (list: Pokemon[], wanted: Key[]): string => {
    const index = list.findIndex((member) => wanted.includes(keyOf(member)));
    return `switch ${list.splice(Math.max(index, 0), 1)[0].position + 1}`;
  };

  const replace = (pokemon: Pokemon): string => {
    const reviving = side.slotConditions[pokemon.position].revivalblessing;
    const list = reviving ? side.pokemon.filter((member) => member.fainted) : bench;
    const wanted = turn.entrants.find((key) => list.some((member) => keyOf(member) === key));
    return pokemon.switchFlag && list.length ? take(list, wanted ? [wanted] : []) : 'pass';
  };

  const act = (pokemon: Pokemon, position: number): string => {
    if (pokemon.fainted || pokemon.volatiles.commanding) return 'pass';
    const { move: wanted, target = 1, gimmick, switchTo } = turn.intents[keyOf(pokemon)] ?? {};
    const { usable, canSwitch } = legal(pokemon);
    if (canSwitch && bench.some((member) => keyOf(member) === switchTo)) return take(bench, [switchTo!]);
    const { moves, canTerastallize, canMegaEvo, canUltraBurst, canZMove } = offer(side, position);
    const id = [toID(wanted).replace(/^hiddenpower.+/, 'hiddenpower'), 'splash', ...usable].find((candidate) =>
      usable.includes(candidate),
    );
    const move = moves.find((offered) => offered.id === id) ?? moves[0];
    const zmove = canZMove?.[moves.indexOf(move)];
    const offered = { terastallize: canTerastallize, mega: canMegaEvo, ultra: canUltraBurst, zmove }[gimmick!];
    const reach = (gimmick === 'zmove' && zmove ? zmove : move).target;
    const aimed = side.active.length > 1 && AIMED.includes(reach);
    const place = aimed && [target, 1, -1, -2].find((at) => side.battle.validTargetLoc(at, pokemon, reach));
    return ['move', moves.indexOf(move) + 1, place, offered && gimmick].filter(Boolean).join(' ');
  };

  return side.active.map(side.requestState === 'switch' ? replace : act).join(', ');
}

/** Plays a plan on Pokémon Showdown. */
export function playPlan({ id, game, format, teams, rolls, turns }: Plan): BattleRecord {
  const [p1, p2] = teams.map((team) => team.map(({ key: _key, ...set }) => set));
  const oracle = new Oracle({ id, game, format, p1, p2 }, rolls);
  const keyOf = (pokemon: Pokemon): Key => teams[pokemon.side.n][oracle.teams[pokemon.side.n].indexOf(pokemon)].key;
  const start = oracle.snapshot(true);
  const steps: BattleRecord['steps'] = [];
  for (const turn of turns) {
    if (oracle.result) break;
    do {
      const choices = oracle.battle.sides.map((side) => choose(side, turn, keyOf));
      oracle.step(choices, turn.rolls);
      steps.push({ choices, ...oracle.snapshot(true) });
    } while (oracle.battle.requestState === 'switch');
  }
  return { id, game, format, p1, p2, start, steps, result: oracle.result };
}
