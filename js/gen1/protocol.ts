// Events as lines of Pokémon Showdown's protocol.
import type { Audience } from '../battle/audience.ts';
import { sideOf } from '../battle/types.ts';
import type { Teams } from './battle.ts';
import type { Gen1Event, Health, PokemonEvent, ReasonName, Subject } from './events.ts';
import type { Gen1Settings } from './options.ts';

/** Showdown's name for each effect, where it has one. */
const EFFECTS: Partial<Record<ReasonName, string>> = {
  sleep: 'slp',
  poison: 'psn',
  toxic: 'Toxic counter',
  burn: 'brn',
  freeze: 'frz',
  paralysis: 'par',
  confusion: 'confusion',
  flinch: 'flinch',
  recharge: 'recharge',
  trapped: 'partiallytrapped',
  disable: 'Disable',
  bide: 'Bide',
  metronome: 'Metronome',
  mirrorMove: 'Mirror Move',
  recoil: 'Recoil',
  drain: 'drain',
  leechSeed: 'Leech Seed',
  substitute: 'Substitute',
  mist: 'Mist',
  focusEnergy: 'move: Focus Energy',
  reflect: 'Reflect',
  lightScreen: 'Light Screen',
  mimic: 'Mimic',
};

const UNTAGGED = new Set<ReasonName | undefined>(['substitute', 'trapped']);

export function openingLines(teams: Teams, { sleepClause, freezeClause, desyncClause }: Gen1Settings): string[] {
  return [
    '|gametype|singles',
    '|player|p1|p1||',
    '|player|p2|p2||',
    `|teamsize|p1|${teams[0].length}`,
    `|teamsize|p2|${teams[1].length}`,
    '|gen|1',
    '|tier|[Gen 1] Custom Game',
    ...(desyncClause ? ['|rule|Desync Clause Mod: Desyncs changed to move failure.'] : []),
    ...(sleepClause ? ['|rule|Sleep Clause Mod: Limit one foe put to sleep'] : []),
    ...(freezeClause ? ['|rule|Freeze Clause Mod: Limit one foe frozen'] : []),
    '|start',
  ];
}

export function protocolLines(events: readonly Gen1Event[], audience: Audience): string[] {
  const writer = new LineWriter(audience);
  for (const event of events) writer.write(event);
  return writer.lines;
}

type Of<Type extends PokemonEvent['type']> = PokemonEvent & { type: Type };

/** A line can depend on the move in progress, and a miss is marked on that move's own line. */
class LineWriter {
  readonly lines: string[] = [];
  private readonly audience: Audience;
  private move: Of<'move'> | undefined;
  private moveLine = 0;
  private isHazed = false;

  constructor(audience: Audience) {
    this.audience = audience;
  }

  write(event: Gen1Event): void {
    const made = 'slot' in event ? this.pokemonLines(event, identOf(event)) : this.battleLines(event);
    if (typeof made === 'string') this.lines.push(made);
    else this.lines.push(...made);
  }

  private battleLines(event: Exclude<Gen1Event, PokemonEvent>): string | string[] {
    const pause = this.audience.pauses ? ['|'] : [];
    switch (event.type) {
      case 'turn':
        return [...(event.upkeep ? [...pause, '|upkeep'] : []), `|turn|${event.turn}`];
      case 'win':
        return [...pause, `|win|${this.audience.names[sideOf(event.player)]}`];
      case 'tie':
        return [...pause, '|tie'];
      case 'desync':
        return `|-message|The Game Boys desync: ${event.cause}.`;
      case 'freeze':
        return `|-message|A Game Boy freezes: ${event.cause}.`;
    }
  }

  private withHealth(before: string, event: Pick<Subject, 'player'> & Health, tags = ''): string {
    const status = event.hp && event.status ? ` ${event.toxic ? 'tox' : event.status}` : '';
    return this.audience.withHealth(sideOf(event.player), before, event.hp, event.maxHp, status + tags);
  }

  private pokemonLines(event: PokemonEvent, who: string): string | string[] {
    switch (event.type) {
      case 'switch': {
        const line = this.withHealth(
          `|switch|${who}|${event.species}${event.level < 100 ? `, L${event.level}` : ''}`,
          event,
        );
        // A client takes a Pokémon to be badly poisoned until it is told otherwise.
        return event.status === 'psn' && !event.toxic ? [line, `|-status|${who}|psn|[silent]`] : line;
      }
      case 'move': {
        [this.move, this.moveLine, this.isHazed] = [event as Of<'move'>, this.lines.length, false];
        const isCalled = event.from === 'metronome' || event.from === 'mirrorMove';
        const from = isCalled ? tagFrom(event.from) : event.from ? `|[from] ${event.move}` : '';
        return `|move|${who}|${event.move}|${identOf(event.target)}${from}`;
      }
      case 'prepare':
        return [`|move|${who}|${event.move}|${tagFrom(event.from)}|[still]`, `|-prepare|${who}|${event.move}`];
      case 'cant':
        return event.reason ? `|cant|${who}|${EFFECTS[event.reason]}${event.move ? `|${event.move}` : ''}` : [];
      case 'damage':
        if (event.from === 'explosion') return [];
        if (event.from === 'trapped' && this.lines.at(-1) === `|-immune|${who}`) this.lines.pop();
        return this.withHealth(`|-damage|${who}`, event, UNTAGGED.has(event.from) ? '' : sourceTags(event));
      case 'heal': {
        if (!event.amount) return [];
        const isSilent = event.from === 'rest' || event.from === 'leechSeed';
        return this.withHealth(`|-heal|${who}`, event, isSilent ? '|[silent]' : sourceTags(event));
      }
      case 'status':
        if (event.status === 'slp') return `|-status|${who}|slp|[from] move: ${this.move?.move}`;
        return `|-status|${who}|${event.from === 'toxic' ? 'tox' : event.status}`;
      case 'cure':
        return `|-curestatus|${who}|${event.status}|${event.from === 'haze' ? '[silent]' : '[msg]'}`;
      case 'boost':
        return boosts(event as Of<'boost'>, who);
      case 'start':
        return start(event as Of<'start'>, who);
      case 'end':
        if (!this.isHazed) return `|-end|${who}|${EFFECTS[event.effect]}`;
        return `|-end|${who}|${event.effect === 'leechSeed' ? 'move: ' : ''}${EFFECTS[event.effect]}|[silent]`;
      case 'activate':
        return activation(event.effect, who);
      case 'effectiveness':
        return `|-${event.factor > 1 ? 'supereffective' : 'resisted'}|${who}`;
      case 'hitCount':
        return `|-hitcount|${who}|${event.hits}`;
      case 'transform':
        return `|-transform|${who}|${identOf(event.target)}`;
      case 'critical':
        return `|-crit|${who}`;
      case 'miss':
        this.lines[this.moveLine] += '|[miss]';
        return `|-miss|${who}`;
      case 'immune':
      case 'fail':
        return `|-${event.type}|${who}`;
      case 'oneHitKo':
        return '|-ohko';
      case 'haze':
        this.isHazed = true;
        return [`|-activate|${who}|move: Haze`, '|-clearallboost|[silent]'];
      case 'faint':
        return `|faint|${who}`;
    }
  }
}

function identOf({ player, name }: Pick<Subject, 'player' | 'name'>): string {
  return `${player}a: ${name}`;
}

function tagFrom(reason: ReasonName | undefined): string {
  return reason && EFFECTS[reason] ? `|[from] ${EFFECTS[reason]}` : '';
}

function tagOf(other: Subject | undefined): string {
  return other ? `|[of] ${identOf(other)}` : '';
}

function sourceTags({ from, other }: { from?: ReasonName; other?: Subject }): string {
  return tagFrom(from) + tagOf(other);
}

/** Showdown's Gen 1 gives the move's two stages even when the limit lets only one through. */
function boosts({ stat, stages, capped, from }: Of<'boost'>, who: string): string[] {
  const tail = `${capped ? 2 : Math.abs(stages)}${from === 'rage' ? '|[from] Rage' : ''}`;
  return (stat === 'spc' ? ['spa', 'spd'] : [stat]).map(
    (name) => `|-${stages > 0 ? 'boost' : 'unboost'}|${who}|${name}|${tail}`,
  );
}

function start({ effect, types, move, other }: Of<'start'>, who: string): string {
  if (effect === 'recharge') return `|-mustrecharge|${who}`;
  if (types) return `|-start|${who}|typechange|${types.join('/')}|[from] move: Conversion${tagOf(other)}`;
  if (effect === 'leechSeed') return `|-start|${who}|move: Leech Seed`;
  return `|-start|${who}|${EFFECTS[effect]}${move ? `|${move}` : ''}`;
}

function activation(effect: ReasonName, who: string): string {
  if (effect === 'sleepClause') return '|-message|Sleep Clause Mod activated.';
  if (effect === 'freezeClause') return '|-message|Freeze Clause activated.';
  if (effect === 'desyncClause') return '|-hint|Desync Clause Mod activated!';
  if (effect === 'splash') return '|-nothing';
  if (effect === 'mist') return `|-activate|${who}|move: Mist`;
  return `|-activate|${who}|${EFFECTS[effect]}${effect === 'substitute' ? '|[damage]' : ''}`;
}
