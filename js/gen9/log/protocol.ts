// Writes numeric events as lines of Pokémon Showdown's protocol.
import { EventKind, EventPhase, MoveMark } from '../../../assembly/gen9/event-kinds.ts';
import { HitFlag } from '../../../assembly/gen9/hit-flags.ts';
import { CauseKind, Other, Volatile } from '../../../assembly/gen9/terms.ts';
import type { Audience } from '../../battle/audience.ts';
import { PLAYERS, RESULTS } from '../../battle/types.ts';
import { causeOf, kindOf } from '../causes.ts';
import type { Details } from '../details.ts';
import type { Dex } from '../dex.ts';
import { PLACES } from '../places.ts';
import { typedEvent } from './events.ts';
import { fillNames } from './messages.ts';
import { asideLine, silentLine } from './protocol-asides.ts';
import { BoostRun } from './protocol-boosts.ts';
import { effectLine } from './protocol-effects.ts';
import { cantLine, failLine, immuneLine } from './protocol-failures.ts';
import { damageTags, healTags } from './protocol-health.ts';
import { MoveLine } from './protocol-move.ts';
import {
  afterBoosts,
  afterEffects,
  afterEntrance,
  afterStrength,
  beforeStrength,
  beforeTurn,
  isReached,
  type Cue,
  type HeldLines,
} from './protocol-order.ts';
import { LineParts } from './protocol-parts.ts';

const DRAIN = causeOf(CauseKind.Other, Other.Drain);
const SUBSTITUTE = causeOf(CauseKind.Volatile, Volatile.Substitute);
const EAT = causeOf(CauseKind.Other, Other.Eat);
const WEAKEN = causeOf(CauseKind.Other, Other.Weaken);

/** With `held`, a line whose place is in a later step waits there for it. Without, it closes this step. */
export function protocolLines(
  bytes: Uint8Array,
  dex: Dex,
  details: Details,
  audience: Audience,
  held?: HeldLines[],
): string[] {
  const writer = new ProtocolWriter(bytes, dex, details, audience);
  if (held) writer.held = held;
  const lines = writer.write();
  if (!held) for (const each of writer.held) lines.push(...each.lines);
  return lines;
}

class ProtocolWriter extends LineParts {
  held: HeldLines[] = [];
  private readonly lines: string[] = [];
  private moveLine: MoveLine | undefined;
  private boosts: BoostRun | undefined;
  private hasZPower = false;
  private givesChase = false;
  /** By id: where each Pokémon that has fainted stood, and the line of this move's blow to each. */
  private readonly lastSlots: number[] = [];
  private blowLines: number[] | undefined;
  /** The line at which a Berry was last eaten. */
  private berryLine = -1;

  write(): string[] {
    while (this.next()) {
      if (this.kind === EventKind.Draw) continue;
      if (this.held.length) this.release();
      const start = this.lines.length;
      const line = this.silent ? silentLine(this, this.moveLine?.userIdent) : this.line();
      if (!this.silent && this.kind !== EventKind.Boost && this.kind !== EventKind.Unboost) this.boosts = undefined;
      if (line) this.lines.push(line);
      if (this.moveLine?.outcome && this.isLateFailure(this.moveLine)) this.hold(start, afterEffects);
    }
    return this.lines;
  }

  /** Takes back the lines from `start` on, until their cue. */
  private hold(start: number, cue: Cue): void {
    this.held.push({ lines: this.lines.splice(start), cue });
    this.boosts = undefined;
  }

  private holdLine(line: string, cue: Cue): string {
    this.held.push({ lines: [line], cue });
    return '';
  }

  private release(): void {
    for (const each of this.held.splice(0)) {
      const verdict = each.cue(this);
      if (verdict === 'wait') this.held.push(each);
      if (verdict === 'tell') this.lines.push(...each.lines);
    }
  }

  /** A failure that names no target is told of the user. */
  private isLateFailure({ outcome, user }: MoveLine): boolean {
    const { lateFailures } = outcome!;
    if (this.kind === EventKind.Flag || this.kind === EventKind.Move || this.phase >= EventPhase.Effects) return false;
    return (
      lateFailures.includes(this.mon) || (lateFailures.length > 0 && this.kind === EventKind.Fail && this.mon === user)
    );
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
        if (this.givesChase && this.subjectName === 'Pursuit') this.moveLine.tag('|[from] Pursuit');
        this.hasZPower = this.givesChase = false;
        this.blowLines = this.moveLine.isSpread ? [] : undefined;
        this.berryLine = -1;
        return '';
      case EventKind.Animation:
        if (this.value & MoveMark.Retargets) this.moveLine?.aimAt(this.otherIdent);
        else this.moveLine = new MoveLine(this.lines, this, '|-anim');
        return '';
      case EventKind.Damage:
        if (this.blowLines && !this.from) this.blowLines[this.mon] = this.lines.length;
        return this.withHealth(this.head, this.from ? damageTags(this, this.moveLine) : '');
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
        return cantLine(this, this.moveLine);
      case EventKind.Fail:
        return failLine(this, this.moveLine);
      case EventKind.Immune:
        if (this.moveLine?.move === 'Rest' && kindOf(this.from) === CauseKind.Terrain)
          this.lines.push(`|-activate|${this.ident}|move: ${this.fromName}`);
        return immuneLine(this, this.moveLine);
      case EventKind.Prepare:
        if (this.aside) return asideLine(this);
        this.moveLine?.still();
        return `${this.head}|${this.subjectName}${this.other ? `|${this.otherIdent}` : ''}`;
      case EventKind.Activate:
        return this.activateLine();
      case EventKind.Ability:
        // A drop that is sent back has not failed, though Defog needs more to succeed.
        if (this.moveLine && this.subjectName === 'Mirror Armor' && this.moveLine.move !== 'Defog')
          this.moveLine.failsInSilence = true;
        return effectLine(this);
      case EventKind.Block:
        if (this.moveLine) this.moveLine.failsInSilence = true;
        return effectLine(this);
      case EventKind.End:
        return this.endLine();
      case EventKind.EndItem:
        return this.endItemLine();
      case EventKind.SideEnd:
        return this.moveLine?.move === 'Tidy Up' ? effectLine(this).replace('|move: ', '|') : effectLine(this);
      case EventKind.ClearPositiveBoost:
        // Spectral Thief strikes once it has the stages.
        this.moveLine?.still();
        this.holdLine(`|-anim|${this.otherIdent}|${this.subjectName}|${this.ident}`, afterBoosts);
        return effectLine(this);
      case EventKind.TypeChange:
        return this.typeLine();
      default:
        return this.aside ? asideLine(this) : effectLine(this);
    }
  }

  /** A spread move that got as far as its targets lists those that were neither shielded, immune nor missed. */
  private noteFlag(): string {
    const { value, moveLine } = this;
    const isItsOwn = moveLine?.isSpread && moveLine.user === this.mon && moveLine.move === this.subjectName;
    if (!isItsOwn || (value !== HitFlag.Success && value < HitFlag.Commander)) return '';
    moveLine.outcome?.lateFailures.splice(0);
    moveLine.reach(isReached(value) ? (PLACES[this.otherSlot] ?? PLACES[this.lastSlots[this.other]]) : undefined);
    return '';
  }

  private noteSubstitute(): void {
    if (this.subject !== SUBSTITUTE || this.phase !== EventPhase.Impact) return;
    if (this.moveLine) this.moveLine.shielded = this.ident;
    if (this.blowLines) this.blowLines[this.mon] = this.lines.length;
  }

  private activateLine(): string {
    const { lines, moveLine, subjectName } = this;
    this.noteSubstitute();
    if (subjectName === 'Safety Goggles' && moveLine) return `${effectLine(this)}|${moveLine.move}`;
    // It has lowered Speed, whatever keeps out its poison.
    if (moveLine?.move === 'Toxic Thread' && this.phase === EventPhase.Effects) moveLine.failsInSilence = true;
    if (subjectName === 'Fickle Beam') moveLine?.tag('|[anim] Fickle Beam All Out');
    if (subjectName === 'Tera Shell') return this.holdLine(effectLine(this), beforeStrength(this.mon));
    if (subjectName === 'Pursuit') this.givesChase = true;
    if (subjectName === 'Ripen' && this.value) return `${this.head}|ability: Ripen`;
    if (subjectName === 'Ripen') {
      if (lines[this.berryLine]?.startsWith(`|-enditem|${this.ident}|`))
        lines.splice(this.berryLine, 0, effectLine(this));
    } else if (this.aside && (subjectName === 'Spite' || subjectName === 'Eerie Spell')) {
      // The move had less PP than that to lose.
      lines.push(lines.pop()!.replace(/\d$/, String(this.value)));
    } else return effectLine(this);
    return '';
  }

  private endLine(): string {
    this.noteSubstitute();
    const { moveLine, subjectName } = this;
    if (subjectName === 'Leech Seed' && moveLine?.user === this.mon && moveLine.move.endsWith(' Spin')) {
      return `${this.head}|Leech Seed|[from] move: ${moveLine.move}|[of] ${this.ident}`;
    }
    const line = this.aside ? asideLine(this) : effectLine(this);
    const isForLeaver = this.phase === EventPhase.Switch && ['Attract', 'Syrup Bomb'].includes(subjectName);
    return isForLeaver ? this.holdLine(line, afterEntrance()) : line;
  }

  private endItemLine(): string {
    if (this.from === EAT) this.berryLine = this.lines.length;
    this.lines.push(effectLine(this));
    if (this.from === WEAKEN && this.berryLine >= 0) this.hold(this.berryLine, afterStrength(this.mon));
    return '';
  }

  private typeLine(): string {
    const { ident, fromName } = this;
    if (this.aside) return this.holdLine(effectLine(this), beforeTurn(this));
    if (fromName === 'Reflect Type') return `|-start|${ident}|typechange${this.fromTag}|[of] ${this.moveLine?.target}`;
    if (fromName !== 'Mimicry' || !this.lines.at(-1)?.startsWith('|-fieldend|')) return effectLine(this);
    this.lines.push(`|-activate|${ident}|ability: Mimicry`);
    return `|-end|${ident}|typechange|[silent]`;
  }

  private healLine(): string {
    const { lines, blowLines, other } = this;
    const line = this.withHealth(this.head, this.from ? healTags(this, this.moveLine) : '');
    if (this.from !== DRAIN || blowLines?.[other] === undefined) return line;
    // The blows of a spread move land at once, but Showdown tells what each one drains straight after it.
    const at = blowLines[other] + 1;
    lines.splice(at, 0, line);
    blowLines.forEach((index, id) => (blowLines[id] = index + Number(index >= at)));
    return '';
  }
}
