// Events as lines of Pokémon Showdown's protocol.
import { EventKind, Reason } from '../../assembly/gen1/constants.ts';
import type { Audience } from '../battle/audience.ts';
import { sideOf } from '../battle/types.ts';
import type { Teams } from './battle.ts';
import { boostOf, isAtSelf, isFromFoe, type BattleEvent, type Entry, type StepEvents } from './events.ts';
import { MOVES, STAGES, statusName, typeNames } from './names.ts';
import type { Gen1Settings } from './options.ts';

/** Showdown's name for each effect, where it has one. */
const EFFECTS: Partial<Record<Reason, string>> = {
  [Reason.Sleep]: 'slp',
  [Reason.Poison]: 'psn',
  [Reason.Toxic]: 'Toxic counter',
  [Reason.Burn]: 'brn',
  [Reason.Freeze]: 'frz',
  [Reason.Paralysis]: 'par',
  [Reason.Confusion]: 'confusion',
  [Reason.Flinch]: 'flinch',
  [Reason.Recharge]: 'recharge',
  [Reason.Trapped]: 'partiallytrapped',
  [Reason.Disable]: 'Disable',
  [Reason.Bide]: 'Bide',
  [Reason.Metronome]: 'Metronome',
  [Reason.MirrorMove]: 'Mirror Move',
  [Reason.Recoil]: 'Recoil',
  [Reason.Drain]: 'drain',
  [Reason.LeechSeed]: 'Leech Seed',
  [Reason.Substitute]: 'Substitute',
  [Reason.Mist]: 'Mist',
  [Reason.FocusEnergy]: 'move: Focus Energy',
  [Reason.Reflect]: 'Reflect',
  [Reason.LightScreen]: 'Light Screen',
  [Reason.Mimic]: 'Mimic',
};

/** A move that fails for the very status that it gives names that status. */
const INFLICTED_BY: Partial<Record<string, string[]>> = {
  par: ['Glare', 'Stun Spore', 'Thunder Wave'],
  slp: ['Hypnosis', 'Lovely Kiss', 'Sing', 'Sleep Powder', 'Spore'],
  psn: ['Poison Gas', 'Poison Powder'],
  tox: ['Toxic'],
};

const PLACES = ['p1a: ', 'p2a: '];
const NEUTRAL = 4;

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

export function protocolLines({ teams, entries, closing }: StepEvents, audience: Audience): string[] {
  const writer = new LineWriter(teams, audience);
  for (const entry of entries) writer.add(writer.pokemonLine(entry));
  for (const event of closing) writer.add(writer.battleLine(event));
  return writer.lines;
}

/**
 * A line can depend on the move in progress, and a miss is marked on that move's own line. An event's last line is
 * returned, or '' if it has none.
 */
class LineWriter {
  readonly lines: string[] = [];
  private readonly teams: Teams;
  private readonly audience: Audience;
  private move = 0;
  private mover = -1;
  private moveLine = 0;
  private isHazed = false;

  constructor(teams: Teams, audience: Audience) {
    this.teams = teams;
    this.audience = audience;
  }

  add(line: string): void {
    if (line) this.lines.push(line);
  }

  private pause(): void {
    if (this.audience.pauses) this.add('|');
  }

  battleLine(event: BattleEvent): string {
    switch (event.type) {
      case 'turn':
        if (event.upkeep) {
          this.pause();
          this.add('|upkeep');
        }
        return `|turn|${event.turn}`;
      case 'win':
        this.pause();
        return `|win|${this.audience.names[sideOf(event.player)]}`;
      case 'tie':
        this.pause();
        return '|tie';
      case 'desync':
        return `|-message|The Game Boys desync: ${event.cause}.`;
      case 'freeze':
        return `|-message|A Game Boy freezes: ${event.cause}.`;
    }
  }

  private identOf(side: number, member: number): string {
    const { name, species } = this.teams[side][member];
    return PLACES[side] + (name ?? species);
  }

  private foeOf({ side, foe }: Entry): string {
    return this.identOf(1 - side, foe);
  }

  private withHealth(before: string, { side, member, hp, status, isToxic }: Entry, tags = ''): string {
    const after = hp && status ? ` ${isToxic ? 'tox' : status}${tags}` : tags;
    return this.audience.withHealth(side, before, hp, this.teams[side][member].stats.hp, after);
  }

  private sourceTags(entry: Entry): string {
    const { reason } = entry;
    // Showdown lays a burn's or a poison's damage to the target of the move before it.
    const isAilment = reason === Reason.Burn || reason === Reason.Poison;
    const namesFoe = isFromFoe(reason) || (isAilment && !(this.mover === entry.side && isAtSelf(this.move)));
    return namesFoe ? `${tagFrom(reason)}|[of] ${this.foeOf(entry)}` : tagFrom(reason);
  }

  pokemonLine(entry: Entry): string {
    const { reason, value } = entry;
    const who = this.identOf(entry.side, entry.member);
    switch (entry.kind) {
      case EventKind.Switch:
        return this.switchLine(entry, who);
      case EventKind.Move: {
        this.move = value;
        this.mover = entry.side;
        this.moveLine = this.lines.length;
        this.isHazed = false;
        const isCalled = reason === Reason.Metronome || reason === Reason.MirrorMove;
        const from = isCalled ? tagFrom(reason) : reason ? `|[from] ${MOVES.names[value]}` : '';
        return `|move|${who}|${MOVES.names[value]}|${isAtSelf(value) ? who : this.foeOf(entry)}${from}`;
      }
      case EventKind.Prepare:
        this.add(`|move|${who}|${MOVES.names[value]}|${tagFrom(reason)}|[still]`);
        return `|-prepare|${who}|${MOVES.names[value]}`;
      case EventKind.Cant:
        return reason ? `|cant|${who}|${EFFECTS[reason]}${moveField(value)}` : '';
      case EventKind.Damage: {
        if (reason === Reason.Explosion) return '';
        if (reason === Reason.Trapped && this.lines.at(-1) === `|-immune|${who}`) this.lines.pop();
        const isUntagged = reason === Reason.Substitute || reason === Reason.Trapped;
        return this.withHealth(`|-damage|${who}`, entry, isUntagged ? '' : this.sourceTags(entry));
      }
      case EventKind.Heal: {
        if (entry.hp === entry.hpBefore) return '';
        const isSilent = reason === Reason.Rest || reason === Reason.LeechSeed;
        return this.withHealth(`|-heal|${who}`, entry, isSilent ? '|[silent]' : this.sourceTags(entry));
      }
      case EventKind.Status:
        if (entry.status === 'slp') return `|-status|${who}|slp|[from] move: ${MOVES.names[this.move]}`;
        return `|-status|${who}|${reason === Reason.Toxic ? 'tox' : entry.status}`;
      case EventKind.Cure:
        return `|-curestatus|${who}|${statusName(value)}|${reason === Reason.Haze ? '[silent]' : '[msg]'}`;
      case EventKind.Boost:
        return this.boostLine(entry, who);
      case EventKind.Start:
        return this.startLine(entry, who);
      case EventKind.End:
        if (!this.isHazed) return `|-end|${who}|${EFFECTS[reason]}`;
        return `|-end|${who}|${reason === Reason.LeechSeed ? 'move: ' : ''}${EFFECTS[reason]}|[silent]`;
      case EventKind.Activate:
        return activation(reason, who);
      case EventKind.Effectiveness:
        return `${value > NEUTRAL ? '|-supereffective|' : '|-resisted|'}${who}`;
      case EventKind.HitCount:
        return `|-hitcount|${who}|${value}`;
      case EventKind.Transform:
        return `|-transform|${who}|${this.foeOf(entry)}`;
      case EventKind.Critical:
        return `|-crit|${who}`;
      case EventKind.Miss:
        this.lines[this.moveLine] += '|[miss]';
        return `|-miss|${who}`;
      case EventKind.Immune:
        return `|-immune|${who}`;
      case EventKind.Fail:
        return `|-fail|${who}${this.failureTags(entry)}`;
      case EventKind.OneHitKo:
        return '|-ohko';
      case EventKind.Haze:
        this.isHazed = true;
        this.add(`|-activate|${who}|move: Haze`);
        return '|-clearallboost|[silent]';
      case EventKind.Faint:
        return `|faint|${who}`;
      case EventKind.Draw:
        return '';
    }
  }

  private failureTags({ reason, status, isToxic, hasSubstitute }: Entry): string {
    if (reason === Reason.Substitute) return hasSubstitute ? '|move: Substitute' : '|move: Substitute|[weak]';
    const shown = isToxic ? 'tox' : status;
    return INFLICTED_BY[shown]?.includes(MOVES.names[this.move]) ? `|${shown}` : '';
  }

  private switchLine(entry: Entry, who: string): string {
    const { species, level } = this.teams[entry.side][entry.member];
    this.add(this.withHealth(`|switch|${who}|${species}${level < 100 ? `, L${level}` : ''}`, entry));
    // A client takes a Pokémon to be badly poisoned until it is told otherwise.
    return entry.status === 'psn' && !entry.isToxic ? `|-status|${who}|psn|[silent]` : '';
  }

  /** Showdown's Gen 1 gives the move's two stages even when the limit lets only one through. */
  private boostLine({ reason, value }: Entry, who: string): string {
    const { stat, stages, isCapped } = boostOf(value);
    const head = `${stages > 0 ? '|-boost|' : '|-unboost|'}${who}|`;
    const tail = `|${isCapped ? 2 : Math.abs(stages)}${reason === Reason.Rage ? '|[from] Rage' : ''}`;
    if (STAGES[stat] !== 'spc') return head + STAGES[stat] + tail;
    this.add(`${head}spa${tail}`);
    return `${head}spd${tail}`;
  }

  private startLine(entry: Entry, who: string): string {
    const { reason, value } = entry;
    if (reason === Reason.Recharge) return `|-mustrecharge|${who}`;
    if (reason === Reason.LeechSeed) return `|-start|${who}|move: Leech Seed`;
    if (reason !== Reason.Conversion) return `|-start|${who}|${EFFECTS[reason]}${moveField(value)}`;
    return `|-start|${who}|typechange|${typeNames(value).join('/')}|[from] move: Conversion|[of] ${this.foeOf(entry)}`;
  }
}

function moveField(move: number): string {
  return move ? `|${MOVES.names[move]}` : '';
}

function tagFrom(reason: Reason): string {
  return reason && EFFECTS[reason] ? `|[from] ${EFFECTS[reason]}` : '';
}

function activation(effect: Reason, who: string): string {
  if (effect === Reason.SleepClause) return '|-message|Sleep Clause Mod activated.';
  if (effect === Reason.FreezeClause) return '|-message|Freeze Clause activated.';
  if (effect === Reason.DesyncClause) return '|-hint|Desync Clause Mod activated!';
  if (effect === Reason.Splash) return '|-nothing';
  if (effect === Reason.Mist) return `|-activate|${who}|move: Mist`;
  return `|-activate|${who}|${EFFECTS[effect]}${effect === Reason.Substitute ? '|[damage]' : ''}`;
}
