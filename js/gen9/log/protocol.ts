// Writes numeric events as lines of Pokémon Showdown's protocol.
import { EventKind } from '../../../assembly/gen9/event-kinds.ts';
import { HitFlag } from '../../../assembly/gen9/hit-flags.ts';
import { CauseKind, Other, Status, Volatile } from '../../../assembly/gen9/terms.ts';
import { PLAYERS, RESULTS, type Player } from '../../battle/types.ts';
import { causeOf, idOf, kindOf } from '../causes.ts';
import { playerOf, setOf, type Details } from '../details.ts';
import type { Dex } from '../dex.ts';
import { PLACES } from '../places.ts';
import type { PokemonSet } from '../sets.ts';
import { BOOSTS, idsOf, STATUSES } from '../vocabulary.ts';
import { actorName, bareName, conditionName, fromTag } from './protocol-names.ts';
import { EventReader } from './reader.ts';

const MAJOR = [
  EventKind.Switch,
  EventKind.Drag,
  EventKind.Replace,
  EventKind.DetailsChange,
  EventKind.Swap,
  EventKind.Move,
  EventKind.Cant,
  EventKind.Faint,
];
/** By kind: how its line starts. */
const HEADS = idsOf(EventKind).map((id, kind) => (MAJOR.includes(kind) ? `|${id}` : `|-${id}`));
const STATUS_SUFFIXES = STATUSES.map((status) => status && ` ${status}`);
const RECOIL = causeOf(CauseKind.Other, Other.Recoil);
const SUBSTITUTE = causeOf(CauseKind.Volatile, Volatile.Substitute);

/** With a `viewer`, the other side's HP is a percentage. */
export function protocolLines(bytes: Uint8Array, dex: Dex, details: Details, viewer: Player | null): string[] {
  return new ProtocolWriter(bytes, dex, details, viewer).write();
}

function describeSet(species: string, { level, gender, shiny }: PokemonSet): string {
  return `${species}${level === 100 ? '' : `, L${level}`}${gender === 'N' ? '' : `, ${gender}`}${shiny ? ', shiny' : ''}`;
}

/** The lines that come before any event. */
export function headerLines({ settings, teams }: Details): string[] {
  const { format, teamPreview, bring, sleepClause } = settings;
  const preview = (): string[] => [
    '|clearpoke',
    ...teams.flatMap((team, side) => team.map((set) => `|poke|${PLAYERS[side]}|${describeSet(set.species, set)}|`)),
    teams.some((team) => team.length > bring) ? `|teampreview|${bring}` : '|teampreview',
  ];
  return [
    `|gametype|${format}`,
    ...PLAYERS.map((player) => `|player|${player}|${player}||`),
    '|gen|9',
    `|tier|[Gen 9] ${format === 'doubles' ? 'Doubles ' : ''}Custom Game`,
    ...(sleepClause ? ['|rule|Sleep Clause Mod: Limit one foe put to sleep'] : []),
    ...(teamPreview ? preview() : []),
  ];
}

class ProtocolWriter extends EventReader {
  private readonly lines: string[] = [];
  private readonly dex: Dex;
  private readonly details: Details;
  private readonly viewer: Player | null;
  /** The last move's line, which later events amend. */
  private moveLine = -1;

  constructor(bytes: Uint8Array, dex: Dex, details: Details, viewer: Player | null) {
    super(bytes);
    this.dex = dex;
    this.details = details;
    this.viewer = viewer;
  }

  write(): string[] {
    while (this.next()) {
      const line = this.line();
      if (line) this.lines.push(line);
    }
    return this.lines;
  }

  private ident(id: number, slot: number): string {
    return `${PLACES[slot] ?? playerOf(id)}: ${this.details.names[id]}`;
  }

  private get head(): string {
    return this.mon ? `${HEADS[this.kind]}|${this.ident(this.monShown, this.monSlot)}` : HEADS[this.kind];
  }

  private get otherIdent(): string {
    return this.other ? this.ident(this.otherShown, this.otherSlot) : '';
  }

  private get health(): string {
    const { hp, maxHp } = this;
    if (!hp) return '0 fnt';
    if (!this.viewer || this.viewer === playerOf(this.mon)) return `${hp}/${maxHp}${STATUS_SUFFIXES[this.status]}`;
    const percent = Math.ceil((100 * hp) / maxHp);
    return `${percent === 100 && hp < maxHp ? 99 : percent}/100${STATUS_SUFFIXES[this.status]}`;
  }

  private get looks(): string {
    const looks = describeSet(this.dex.causeName(this.subject), setOf(this.details, this.monShown));
    return this.value ? `${looks}, tera:${this.dex.types.names[this.value]}` : looks;
  }

  private get ofTag(): string {
    return this.other && this.other !== this.mon ? `|[of] ${this.otherIdent}` : '';
  }

  private get tags(): string {
    return fromTag(this.dex, this.from) + this.ofTag;
  }

  /** Most lines leave out a move as their cause, since its own line is just above. */
  private get tagsUnlessMove(): string {
    return !this.from || kindOf(this.from) === CauseKind.Move ? '' : this.tags;
  }

  private amendMove(tag: string): void {
    const line = this.lines[this.moveLine];
    if (line && !line.includes(tag)) this.lines[this.moveLine] = line + tag;
  }

  /** A move that plays no animation shows no target. */
  private stillMove(): void {
    const parts = this.lines[this.moveLine]?.split('|');
    if (!parts) return;
    parts[4] = '';
    this.lines[this.moveLine] = parts.join('|');
    this.amendMove('|[still]');
  }

  private line(): string {
    const { dex, subject, value } = this;
    switch (this.kind) {
      case EventKind.Impact:
      case EventKind.ImpactEnd:
      case EventKind.Residual:
      case EventKind.Draw:
        return '';
      case EventKind.Flag:
        if (value === HitFlag.NoTarget) this.amendMove('|[notarget]');
        return '';
      case EventKind.BattleStart:
        for (const [side, team] of this.details.teams.entries()) {
          this.lines.push(`|teamsize|${PLAYERS[side]}|${Math.min(team.length, this.details.settings.bring)}`);
        }
        return '|start';
      case EventKind.Turn:
        return `|turn|${value}`;
      case EventKind.Upkeep:
        return '|upkeep';
      case EventKind.Result:
        return RESULTS[value] === 'tie' ? '|tie' : `|win|${RESULTS[value]}`;
      case EventKind.Switch:
      case EventKind.Drag:
        this.moveLine = -1;
        return `${this.head}|${this.looks}|${this.health}${this.from ? `|[from] ${bareName(dex, this.from)}` : ''}`;
      case EventKind.Replace:
      case EventKind.DetailsChange:
        return `${this.head}|${this.looks}`;
      case EventKind.Move:
        this.moveLine = this.lines.length;
        return `${this.head}|${dex.causeName(subject)}|${this.otherIdent}${fromTag(dex, this.from)}`;
      case EventKind.Damage:
        return `${this.head}|${this.health}${this.from === RECOIL ? '|[from] Recoil' : this.from ? this.tags : ''}`;
      case EventKind.Heal:
      case EventKind.SetHp:
        return `${this.head}|${this.health}${this.from ? this.tags : ''}`;
      case EventKind.Boost:
      case EventKind.Unboost:
        return `${this.head}|${BOOSTS[idOf(subject)]}|${value}${kindOf(this.from) === CauseKind.Item ? fromTag(dex, this.from) : ''}`;
      default:
        return this.rareLine();
    }
  }

  private rareLine(): string {
    const { dex, subject, value, head } = this;
    switch (this.kind) {
      case EventKind.FormeChange:
        return `${head}|${dex.causeName(subject)}|${this.tagsUnlessMove}`;
      case EventKind.Swap:
      case EventKind.HitCount:
        return `${head}|${value}${this.tags}`;
      case EventKind.Cant:
        return `${head}|${actorName(dex, this.from)}${subject ? `|${bareName(dex, subject)}` : ''}${this.ofTag}`;
      case EventKind.Fail:
        this.stillMove();
        return `${head}${subject ? `|${actorName(dex, subject)}` : ''}${this.tags}`;
      case EventKind.Miss:
        this.amendMove('|[miss]');
        return `${head}|${this.otherIdent}`;
      case EventKind.Status:
        return `${head}|${bareName(dex, subject)}${idOf(subject) === Status.Slp && kindOf(this.from) === CauseKind.Move ? fromTag(dex, this.from) : this.tagsUnlessMove}`;
      case EventKind.CureStatus:
        return `${head}|${bareName(dex, subject)}|[msg]`;
      case EventKind.SetBoost:
        return `${head}|${BOOSTS[idOf(subject)]}|${value}${this.tags}`;
      case EventKind.SwapBoost:
        return `${head}|${this.otherIdent}|${BOOSTS.filter((_, stat) => value & (1 << stat)).join(', ')}${fromTag(dex, this.from)}`;
      case EventKind.CopyBoost:
      case EventKind.Transform:
      case EventKind.Waiting:
        return `${head}|${this.otherIdent}${fromTag(dex, this.from)}`;
      case EventKind.Weather:
        return `|-weather|${subject ? bareName(dex, subject) : 'none'}${this.tagsUnlessMove}`;
      case EventKind.WeatherUpkeep:
        return `|-weather|${bareName(dex, subject)}|[upkeep]`;
      case EventKind.SideStart:
      case EventKind.SideEnd:
        return `${head}|${PLAYERS[value]}: ${PLAYERS[value]}|${this.from ? bareName(dex, subject) : conditionName(dex, subject)}${this.tags}`;
      case EventKind.FieldStart:
      case EventKind.FieldEnd:
      case EventKind.FieldActivate:
      case EventKind.SingleTurn:
      case EventKind.SingleMove:
      case EventKind.End:
        return `${head}|${conditionName(dex, subject)}${this.tagsUnlessMove}`;
      case EventKind.Start:
        return `${head}|${this.started}${this.tagsUnlessMove}`;
      case EventKind.TypeChange:
        return `|-start|${this.ident(this.monShown, this.monSlot)}|typechange|${dex.typeNames(value & 255, value >> 8).join('/')}${this.tags}`;
      case EventKind.TypeAdd:
        return `|-start|${this.ident(this.monShown, this.monSlot)}|typeadd|${bareName(dex, subject)}${this.tags}`;
      case EventKind.Activate:
      case EventKind.Block:
        return `${head}|${actorName(dex, subject)}${value ? `|${bareName(dex, value)}` : ''}${subject === SUBSTITUTE ? '|[damage]' : this.tags}`;
      case EventKind.Prepare:
        this.stillMove();
        return `${head}|${bareName(dex, subject)}`;
      default:
        return `${head}${subject ? `|${bareName(dex, subject)}` : ''}${this.tags}`;
    }
  }

  /** A condition that starts, with its count, its stat or its move. */
  private get started(): string {
    const { dex, subject, value } = this;
    const volatile = kindOf(subject) === CauseKind.Volatile ? idOf(subject) : Volatile.None;
    if (volatile === Volatile.PerishSong) return `perish${value}`;
    if (volatile === Volatile.Stockpile) return `stockpile${value}`;
    if (volatile === Volatile.Protosynthesis) return `protosynthesis${BOOSTS[idOf(value)]}`;
    if (volatile === Volatile.QuarkDrive) return `quarkdrive${BOOSTS[idOf(value)]}`;
    return `${conditionName(dex, subject)}${value ? `|${dex.moves.names[idOf(value)]}` : ''}`;
  }
}
