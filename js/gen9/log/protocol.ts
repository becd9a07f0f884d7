// Writes numeric events as lines of Pokémon Showdown's protocol.
import { EventKind } from '../../../assembly/gen9/event-kinds.ts';
import { HitFlag } from '../../../assembly/gen9/hit-flags.ts';
import { CauseKind, Other, Status } from '../../../assembly/gen9/terms.ts';
import type { Audience } from '../../battle/audience.ts';
import { PLAYERS, RESULTS } from '../../battle/types.ts';
import { causeOf, idOf, kindOf } from '../causes.ts';
import type { Details } from '../details.ts';
import type { Dex } from '../dex.ts';
import { PLACES } from '../places.ts';
import type { PokemonSet } from '../sets.ts';
import { BOOSTS } from '../vocabulary.ts';
import { typedEvent } from './events.ts';
import { fillNames } from './messages.ts';
import { effectLine } from './protocol-effects.ts';
import { actorName } from './protocol-names.ts';
import { describeSet, LineParts } from './protocol-parts.ts';

const RECOIL = causeOf(CauseKind.Other, Other.Recoil);
const UNBOOST = causeOf(CauseKind.Other, Other.Unboost);
const NO_TARGET = causeOf(CauseKind.Other, Other.NoTarget);
const FULL_HP = causeOf(CauseKind.Other, Other.Heal);
const BAD_POISON = causeOf(CauseKind.Status, Status.Tox);

/** The stat that is named when one of these abilities guards it. */
const GUARDED_STATS = new Map([
  ...['Hyper Cutter', 'Inner Focus', 'Oblivious', 'Own Tempo', 'Scrappy'].map((name) => [name, '|Attack'] as const),
  ...['Illuminate', 'Keen Eye', "Mind's Eye"].map((name) => [name, '|accuracy'] as const),
  ['Big Pecks', '|Defense'],
]);
const NEIGHS = new Map([
  ['As One (Glastrier)', 'Chilling Neigh'],
  ['As One (Spectrier)', 'Grim Neigh'],
]);
const NAMED_ON_FAILING = ['Aura Wheel', 'Burn Up', 'Dark Void', 'Double Shock', 'Hyperspace Fury'];
const HEALS_LATER = ['Wish', 'Healing Wish', 'Lunar Dance', 'Revival Blessing'];

/** Team preview does not show which forme these are of. */
const HIDDEN_FORMES = /^(Zacian|Zamazenta)$|^(Greninja|Gourgeist|Pumpkaboo|Xerneas|Silvally|Urshifu|Dudunsparce)\b.*/;

/** The species that team preview shows, with no forme if it hides that. */
export const listedAs = (species: string): string => species.replace(HIDDEN_FORMES, '$1$2');

export function protocolLines(bytes: Uint8Array, dex: Dex, details: Details, audience: Audience): string[] {
  return new ProtocolWriter(bytes, dex, details, audience).write();
}

export function previewLines({ teams }: Details, bring: number | undefined): string[] {
  const looks = (set: PokemonSet): string =>
    describeSet(set.species.replace(HIDDEN_FORMES, '$1$2-*'), { ...set, shiny: false });
  return [
    '|clearpoke',
    ...teams.flatMap((team, side) => team.map((set) => `|poke|${PLAYERS[side]}|${looks(set)}|`)),
    bring ? `|teampreview|${bring}` : '|teampreview',
  ];
}

/** The lines that come before any event. */
export function headerLines(details: Details): string[] {
  const { format, teamPreview, bring, sleepClause } = details.settings;
  const leavesSome = details.teams.some((team) => team.length > bring);
  return [
    `|gametype|${format}`,
    ...PLAYERS.map((player) => `|player|${player}|${player}||`),
    '|gen|9',
    `|tier|[Gen 9] ${format === 'doubles' ? 'Doubles ' : ''}Custom Game`,
    ...(sleepClause ? ['|rule|Sleep Clause Mod: Limit one foe put to sleep'] : []),
    ...(teamPreview ? previewLines(details, leavesSome ? bring : undefined) : []),
  ];
}

class ProtocolWriter extends LineParts {
  private readonly lines: string[] = [];
  /** The last move's line, which later events amend. */
  private moveLine = -1;
  private spread = false;
  /** By id: where each Pokémon that has fainted stood. */
  private readonly lastSlots: number[] = [];
  /** The Pokémon and the ability of the stat changes just above, which share one announcement. */
  private boosting = 0;

  write(): string[] {
    while (this.next()) {
      const line = this.line();
      if (this.kind !== EventKind.Boost && this.kind !== EventKind.Unboost) this.boosting = 0;
      if (line) this.lines.push(line);
    }
    return this.lines;
  }

  private line(): string {
    switch (this.kind) {
      case EventKind.Impact:
      case EventKind.ImpactEnd:
      case EventKind.Draw:
        return '';
      case EventKind.Residual:
        return this.audience.pauses ? '|' : '';
      case EventKind.Flag:
        this.noteFlag();
        return '';
      case EventKind.BattleStart:
        for (const [side, team] of this.details.teams.entries()) {
          this.lines.push(
            `|teamsize|${PLAYERS[side]}|${this.details.settings.teamPreview ? Math.min(team.length, this.details.settings.bring) : team.length}`,
          );
        }
        return '|start';
      // Pokémon Showdown has no bag and no wild battles.
      case EventKind.BagItem:
      case EventKind.BagItemKept:
      case EventKind.Escape:
      case EventKind.NoEscape:
      case EventKind.Caught:
      case EventKind.BrokeFree:
        return `|-message|${typedEvent(this, this.dex, this.details).message.text}`;
      case EventKind.Message:
        return `|-message|${fillNames(this.dex.texts[this.value], this, this.details).replaceAll('|', '¦')}`;
      case EventKind.Turn:
        return `|turn|${this.value}`;
      case EventKind.Upkeep:
        return '|upkeep';
      case EventKind.Result:
        if (this.audience.pauses) this.lines.push('|');
        return RESULTS[this.value] === 'tie' ? '|tie' : `|win|${this.audience.names[this.value - 1]}`;
      case EventKind.Switch:
      case EventKind.Drag:
        this.moveLine = -1;
        return this.withHealth(`${this.head}|${this.looks}`, this.from ? `|[from] ${this.fromName}` : '');
      case EventKind.Replace:
      case EventKind.DetailsChange:
        return `${this.head}|${this.looks}${this.fromTag}`;
      case EventKind.Move:
        this.moveLine = this.lines.length;
        this.spread = this.value !== 0;
        this.lastMove = this.dex.causeName(this.subject);
        return `${this.head}|${this.lastMove}|${this.otherIdent}${this.fromTag}`;
      case EventKind.Damage:
        return this.withHealth(this.head, this.from ? this.damageTags() : '');
      case EventKind.Heal:
        return this.withHealth(this.head, this.from ? this.healTags() : '');
      case EventKind.SetHp:
        return this.withHealth(this.head, this.tags);
      case EventKind.Boost:
      case EventKind.Unboost:
        return this.boostLine();
      case EventKind.Faint:
        this.lastSlots[this.mon] = this.monSlot;
        return this.head;
      case EventKind.Crit:
      case EventKind.SuperEffective:
      case EventKind.Resisted:
        return this.head;
      case EventKind.Miss:
        if (!this.spread) this.amendMove('|[miss]');
        return `${this.head}|${this.otherIdent}`;
      case EventKind.Cant:
        return this.cantLine();
      case EventKind.Fail:
        return `${this.head}${this.failureTags()}`;
      case EventKind.Prepare:
        this.stillMove();
        return `${this.head}|${this.subjectName}`;
      default:
        return effectLine(this);
    }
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

  /** A spread move that got as far as its targets lists those that it hit. */
  private noteFlag(): void {
    const { value, moveLine } = this;
    if (!this.spread || (value !== HitFlag.Success && value < HitFlag.Commander) || moveLine < 0) return;
    this.amendMove('|[spread] ');
    if (value !== HitFlag.Success && value !== HitFlag.Substitute) return;
    const place = PLACES[this.otherSlot] ?? PLACES[this.lastSlots[this.other]];
    if (place) this.lines[moveLine] += this.lines[moveLine].endsWith(' ') ? place : `,${place}`;
  }

  private damageTags(): string {
    const { from, other } = this;
    if (from === RECOIL) return this.lastMove === 'Struggle' ? '|[from] recoil' : '|[from] Recoil';
    if (from === BAD_POISON) return '|[from] psn';
    if (kindOf(from) !== CauseKind.Move) return this.tags;
    // A move that hurts apart from its hit binds, costs its user, or is a shield.
    if (!other) return `${this.fromTag}|[partiallytrapped]`;
    return other === this.mon
      ? `|[from] ${this.fromName.toLowerCase().replaceAll(' ', '')}`
      : `|[from] ${this.fromName}${this.ofTag}`;
  }

  private healTags(): string {
    const { fromName } = this;
    if (fromName === 'Rest' || fromName === 'Leech Seed') return '|[silent]';
    if (fromName === 'Wish') return `${this.fromTag}|[wisher] ${this.details.names[this.other]}`;
    return HEALS_LATER.includes(fromName) ? this.fromTag : this.tagsUnlessMove;
  }

  private boostLine(): string {
    const { from, fromName, mon } = this;
    if (fromName === 'Belly Drum' || fromName === 'Anger Point') {
      return `|-setboost|${this.ident}|atk|${this.kind === EventKind.Boost ? 6 : -6}${this.fromTag}`;
    }
    if (kindOf(from) === CauseKind.Ability && this.other === mon && this.boosting !== from * 16 + mon) {
      this.lines.push(`|-ability|${this.ident}|${NEIGHS.get(fromName) ?? fromName}|boost`);
      this.boosting = from * 16 + mon;
    }
    return `${this.head}|${BOOSTS[idOf(this.subject)]}|${this.value}${kindOf(from) === CauseKind.Item ? this.fromTag : ''}`;
  }

  private cantLine(): string {
    const { dex, from, subject, other } = this;
    if (other) this.stillMove();
    const reason = from === subject || this.fromName === 'Attract' ? this.fromName : actorName(dex, from);
    return `${this.head}|${reason}${subject ? `|${this.subjectName}` : ''}${other ? `|[of] ${this.otherIdent}` : ''}`;
  }

  private failureTags(): string {
    const { subject, lastMove, hp, maxHp } = this;
    if (subject === NO_TARGET) {
      this.amendMove('|[notarget]');
      return '';
    }
    if (subject === UNBOOST)
      return `|unboost${GUARDED_STATS.get(this.fromName) ?? ''}${this.fromTag}|[of] ${this.ident}`;
    if (kindOf(subject) === CauseKind.Status) return `|${this.subjectName}`;
    if (this.from) return this.stillWith(`|${this.subjectName}|[from] ${this.dex.causeName(this.from)}`);
    if (lastMove === 'Substitute') return `|move: Substitute${hp * 4 <= maxHp ? '|[weak]' : ''}`;
    if (NAMED_ON_FAILING.includes(lastMove)) return this.stillWith(`|move: ${lastMove}`);
    const healthy = hp === maxHp && (lastMove === 'Rest' || (subject === FULL_HP && !HEALS_LATER.includes(lastMove)));
    if (healthy && lastMove === 'Rest') return '|heal';
    return this.stillWith(healthy ? '|heal' : '');
  }

  private stillWith(tags: string): string {
    this.stillMove();
    return tags;
  }
}
