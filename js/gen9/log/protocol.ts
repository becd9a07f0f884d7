// Writes numeric events as lines of Pokémon Showdown's protocol.
import { EventKind, MoveMark } from '../../../assembly/gen9/event-kinds.ts';
import { HitFlag } from '../../../assembly/gen9/hit-flags.ts';
import { CauseKind, Other, Status } from '../../../assembly/gen9/terms.ts';
import type { Audience } from '../../battle/audience.ts';
import { PLAYERS, RESULTS } from '../../battle/types.ts';
import { toId } from '../../core/nearest.ts';
import { causeOf, kindOf } from '../causes.ts';
import type { Details } from '../details.ts';
import type { Dex } from '../dex.ts';
import { PLACES } from '../places.ts';
import { typedEvent } from './events.ts';
import { fillNames } from './messages.ts';
import { asideLine } from './protocol-asides.ts';
import { BoostRun } from './protocol-boosts.ts';
import { effectLine } from './protocol-effects.ts';
import { failureTags } from './protocol-failures.ts';
import { MoveLine } from './protocol-move.ts';
import { actorName } from './protocol-names.ts';
import { LineParts } from './protocol-parts.ts';

const RECOIL = causeOf(CauseKind.Other, Other.Recoil);
const DRAIN = causeOf(CauseKind.Other, Other.Drain);
const BAD_POISON = causeOf(CauseKind.Status, Status.Tox);

/** Against one of several targets. */
const FAIL_IN_SILENCE = ['Jungle Healing', 'Lunar Blessing', 'Teeter Dance'];
const HEALS_LATER = ['Wish', 'Healing Wish', 'Lunar Dance', 'Revival Blessing'];

export function protocolLines(bytes: Uint8Array, dex: Dex, details: Details, audience: Audience): string[] {
  return new ProtocolWriter(bytes, dex, details, audience).write();
}

class ProtocolWriter extends LineParts {
  private readonly lines: string[] = [];
  private moveLine: MoveLine | undefined;
  private boosts: BoostRun | undefined;
  private hasZPower = false;
  /** By id: where each Pokémon that has fainted stood, and the line of the last blow to each. */
  private readonly lastSlots: number[] = [];
  private readonly blowLines: number[] = [];

  write(): string[] {
    while (this.next()) {
      if (this.kind === EventKind.Draw) continue;
      const line = this.line();
      if (this.kind !== EventKind.Boost && this.kind !== EventKind.Unboost) this.boosts = undefined;
      if (line) this.lines.push(line);
    }
    return this.lines;
  }

  /** '' if there is none, or if it has been added already. */
  private line(): string {
    switch (this.kind) {
      case EventKind.Impact:
      case EventKind.ImpactEnd:
        return '';
      case EventKind.Residual:
        this.moveLine = undefined;
        return this.audience.pauses ? '|' : '';
      case EventKind.Flag:
        return this.noteFlag();
      case EventKind.BattleStart:
        for (const [side, team] of this.details.teams.entries()) {
          const { teamPreview, bring } = this.details.settings;
          this.lines.push(`|teamsize|${PLAYERS[side]}|${teamPreview ? Math.min(team.length, bring) : team.length}`);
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
      case EventKind.HitCount:
        return this.moveLine?.move === 'Dragon Darts' ? '' : effectLine(this);
      case EventKind.Turn:
        return `|turn|${this.value}`;
      case EventKind.Upkeep:
        return '|upkeep';
      case EventKind.Result:
        if (this.audience.pauses) this.lines.push('|');
        return RESULTS[this.value] === 'tie' ? '|tie' : `|win|${this.audience.names[this.value - 1]}`;
      case EventKind.Switch:
      case EventKind.Drag:
        this.moveLine = undefined;
        return this.withHealth(`${this.head}|${this.looks}`, this.from ? `|[from] ${this.fromName}` : '');
      case EventKind.Replace:
      case EventKind.DetailsChange:
        return `${this.head}|${this.looks}${this.fromTag}`;
      case EventKind.ZPower:
        this.hasZPower = true;
        return this.head;
      case EventKind.Move:
        this.moveLine = new MoveLine(this.lines, this, '|move', this.hasZPower);
        this.hasZPower = false;
        return '';
      case EventKind.Animation:
        if (this.value & MoveMark.Retargets) this.moveLine?.aimAt(this.otherIdent);
        else this.moveLine = new MoveLine(this.lines, this, '|-anim');
        return '';
      case EventKind.Damage:
        if (!this.from) this.blowLines[this.mon] = this.lines.length;
        return this.withHealth(this.head, this.from ? this.damageTags() : '');
      case EventKind.Heal:
        return this.healLine();
      case EventKind.SetHp:
        return this.withHealth(this.head, `${this.tags}${this.mon === this.moveLine?.user ? '' : '|[silent]'}`);
      case EventKind.Boost:
      case EventKind.Unboost:
        if (!this.boosts?.goesOnWith(this)) this.boosts = new BoostRun(this.lines, this);
        this.boosts.add(this);
        return '';
      case EventKind.Faint:
        this.lastSlots[this.mon] = this.monSlot;
        return this.head;
      case EventKind.Crit:
        return this.head;
      case EventKind.SuperEffective:
      case EventKind.Resisted:
        return this.details.settings.game === 'champions' ? `${this.head}|${Math.min(this.value, 2)}` : this.head;
      case EventKind.Miss:
        if (!this.moveLine?.isSpread) this.moveLine?.tag('|[miss]');
        return `${this.head}|${this.otherIdent}`;
      case EventKind.Cant:
        return this.cantLine();
      case EventKind.Fail:
        if (this.moveLine?.isSpread && FAIL_IN_SILENCE.includes(this.moveLine.move)) return '';
        return this.head + failureTags(this, this.moveLine);
      case EventKind.Prepare:
        if (this.aside) return asideLine(this);
        this.moveLine?.still();
        return `${this.head}|${this.subjectName}${this.other ? `|${this.otherIdent}` : ''}`;
      case EventKind.Activate:
        if (this.subjectName === 'Safety Goggles' && this.moveLine) return `${effectLine(this)}|${this.moveLine.move}`;
        if (this.subjectName === 'Fickle Beam') this.moveLine?.tag('|[anim] Fickle Beam All Out');
        return effectLine(this);
      default:
        return this.aside ? asideLine(this) : effectLine(this);
    }
  }

  /** A spread move that got as far as its targets lists those that were neither shielded, immune nor missed. */
  private noteFlag(): string {
    const { value, moveLine } = this;
    const isItsOwn = moveLine?.isSpread && moveLine.user === this.mon;
    if (!isItsOwn || (value !== HitFlag.Success && value < HitFlag.Commander)) return '';
    const isReached =
      value === HitFlag.Success ||
      (value >= HitFlag.AlreadyAffected && value <= HitFlag.Idle && value !== HitFlag.Missed);
    moveLine.reach(isReached ? (PLACES[this.otherSlot] ?? PLACES[this.lastSlots[this.other]]) : undefined);
    return '';
  }

  private damageTags(): string {
    const { from, other } = this;
    if (from === RECOIL) return this.moveLine?.move === 'Struggle' ? '|[from] recoil' : '|[from] Recoil';
    if (from === BAD_POISON) return '|[from] psn';
    if (kindOf(from) !== CauseKind.Move) return this.tags;
    // A move that hurts apart from its hit binds, costs its user, or is a shield.
    if (!other) return `${this.fromTag}|[partiallytrapped]`;
    if (other === this.mon) return `|[from] ${this.fromName === 'Axe Kick' ? 'highjumpkick' : toId(this.fromName)}`;
    return `|[from] ${this.fromName}${this.ofTag}`;
  }

  private healLine(): string {
    const { lines, blowLines, other } = this;
    const line = this.withHealth(this.head, this.from ? this.healTags() : '');
    if (this.from !== DRAIN || !this.moveLine?.isSpread || blowLines[other] === undefined) return line;
    // The blows of a spread move land at once, but Showdown tells what each one drains straight after it.
    const at = blowLines[other] + 1;
    lines.splice(at, 0, line);
    blowLines.forEach((index, id) => (blowLines[id] = index + Number(index >= at)));
    return '';
  }

  private healTags(): string {
    const { fromName } = this;
    if (fromName === 'Rest' || fromName === 'Leech Seed') return '|[silent]';
    if (fromName === 'Wish') return `${this.fromTag}|[wisher] ${this.details.names[this.other]}`;
    return HEALS_LATER.includes(fromName) ? this.fromTag : this.tagsUnlessMove;
  }

  private cantLine(): string {
    const { dex, from, fromName, subject, other } = this;
    if (other) {
      this.moveLine?.cancel();
      this.moveLine?.still();
    }
    const reason =
      from === subject || fromName === 'Attract' || fromName === 'Disable' ? fromName : actorName(dex, from);
    return `${this.head}|${reason}${subject ? `|${this.subjectName}` : ''}${other ? `|[of] ${this.otherIdent}` : ''}`;
  }
}
