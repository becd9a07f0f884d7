// A move's line of Pokémon Showdown's protocol, which the events that follow it amend.
import { CATEGORY_SHIFT, MoveMark, TYPE_SHIFT } from '../../../assembly/gen9/event-kinds.ts';
import { Category } from '../../../assembly/gen9/terms.ts';
import { idOf } from '../causes.ts';
import { spreadOutcome, type SpreadOutcome } from './protocol-order.ts';
import type { LineParts } from './protocol-parts.ts';

/** The moves that have several animations, and which is played. */
const VARIANTS: Record<string, (type: string, marks: number) => string | false> = {
  'Ivy Cudgel': (type) => type !== 'Grass' && type,
  'Tera Blast': (type, marks) => (marks & MoveMark.Terastallized) !== 0 && type,
  'Shell Side Arm': (_, marks) => !(marks & MoveMark.AtAlly) && Category[(marks >> CATEGORY_SHIFT) & 3],
};

export class MoveLine {
  readonly move: string;
  readonly isSpread: boolean;
  /** The id of its user. */
  readonly user: number;
  readonly userIdent: string;
  /** Only for a status move with several targets. */
  readonly outcome: SpreadOutcome | undefined;
  target: string;
  /** It has nothing to say of finding no effect. */
  failsInSilence = false;
  /** Whose substitute it has hit. */
  shielded = '';
  private readonly lines: string[];
  private readonly index: number;
  private readonly head: string;
  private tags: string;
  /** Played only if the move gets as far as its targets. */
  private variant = '';
  /** The places of those that a spread move has reached, once it has got that far. */
  private reached: string[] | undefined;

  /** Adds the line for the event under the cursor. `-anim` plays a move's animation once more. */
  constructor(lines: string[], event: LineParts, verb: '|move' | '|-anim', hasZPower = false) {
    const { value: marks } = event;
    const move = (this.move = event.subjectName);
    const isStatus = ((marks >> CATEGORY_SHIFT) & 3) === Category.Status;
    const isZStatus = hasZPower && isStatus && !event.dex.isZMove(idOf(event.subject));
    this.isSpread = (marks & MoveMark.Spread) !== 0;
    this.user = event.mon;
    this.userIdent = event.ident;
    this.outcome = this.isSpread && isStatus ? spreadOutcome(event) : undefined;
    this.lines = lines;
    this.index = lines.length;
    this.head = `${verb}|${this.userIdent}|${isZStatus ? 'Z-' : ''}${move}|`;
    this.target = event.other ? event.otherIdent : 'null';
    this.tags = isZStatus ? `|[anim]${move}` : event.fromTag + (hasZPower && !isStatus ? '|[zeffect]' : '');
    if (verb === '|move' && Object.hasOwn(VARIANTS, move)) {
      const variant = VARIANTS[move](event.dex.types.names[marks >> TYPE_SHIFT], marks);
      this.variant = variant ? `|[anim] ${move} ${variant}` : '';
    }
    this.rewrite();
  }

  tag(tag: string): void {
    if (!this.tags.includes(tag)) this.tags += tag;
    this.rewrite();
  }

  aimAt(target: string): void {
    this.target = target;
    this.rewrite();
  }

  /** It was stopped before it began. */
  cancel(): void {
    this.variant = '';
    this.rewrite();
  }

  /** A move that plays no animation shows no target. */
  still(): void {
    this.target = '';
    if (this.outcome) this.tags += '|[still]';
    this.tag('|[still]');
  }

  /** With no place, it has got as far as a target and failed there. A status move that did nothing lists nobody. */
  reach(place: string | undefined): void {
    this.reached ??= [];
    if (place && this.outcome?.hasWorked !== false) this.reached.push(place);
    this.rewrite();
  }

  private rewrite(): void {
    const { reached } = this;
    this.lines[this.index] =
      this.head + this.target + this.variant + this.tags + (reached ? `|[spread] ${reached}` : '');
  }
}
