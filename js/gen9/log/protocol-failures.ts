// How Pokémon Showdown's protocol says that a move failed, from the reason that the event gives.
import { EventPhase } from '../../../assembly/gen9/event-kinds.ts';
import { HitFlag } from '../../../assembly/gen9/hit-flags.ts';
import { CauseKind, Other } from '../../../assembly/gen9/terms.ts';
import { causeOf, kindOf } from '../causes.ts';
import type { MoveLine } from './protocol-move.ts';
import { actorName } from './protocol-names.ts';
import type { LineParts } from './protocol-parts.ts';

const UNBOOST = causeOf(CauseKind.Other, Other.Unboost);
const NO_TARGET = causeOf(CauseKind.Other, Other.NoTarget);
const FULL_HP = causeOf(CauseKind.Other, Other.Heal);
const TOO_WEAK = causeOf(CauseKind.Other, Other.Weak);
const HAS_SUBSTITUTE = causeOf(CauseKind.Other, Other.Already);

/** The stat that is named when one of these abilities guards it. */
const GUARDED_STATS = new Map([
  ...['Hyper Cutter', 'Inner Focus', 'Oblivious', 'Own Tempo', 'Scrappy'].map((name) => [name, '|Attack'] as const),
  ...['Illuminate', 'Keen Eye', "Mind's Eye"].map((name) => [name, '|accuracy'] as const),
  ['Big Pecks', '|Defense'],
]);

/** These name themselves when they fail for one reason. */
const NAMED: Partial<Record<HitFlag, readonly string[]>> = {
  [HitFlag.MissingType]: ['Burn Up', 'Double Shock'],
  [HitFlag.ConditionNotMet]: ['Aura Wheel', 'Dark Void', 'Hyperspace Fury'],
  [HitFlag.Idle]: ['Teatime', 'Ally Switch'],
};
/** These play their animation even so: the first at full HP, and the second whatever the reason. */
const ANIMATED_HEALS = ['Rest', 'Moonlight', 'Morning Sun', 'Synthesis', 'Shore Up', 'Heal Pulse', 'Floral Healing'];
const ANIMATED = ['Substitute', 'Shed Tail', 'Dark Void'];

/** Against one of several targets, these fail in silence. If it is so against all, the move fails once. */
const FAIL_AS_ONE = ['Jungle Healing', 'Lunar Blessing', 'Teeter Dance'];
/** These shield their holder in the same words as its allies. */
const VEILS = ['Aroma Veil', 'Flower Veil', 'Sweet Veil'];
/** Showdown takes these to have worked even when the stat can rise no further. */
const NEVER_FAIL = ['Defense Curl', 'Minimize'];
const TRAPS = ['Block', 'Mean Look', 'Spider Web'];

const veilLine = ({ ident, fromName }: LineParts): string => `|-block|${ident}|ability: ${fromName}|[of] ${ident}`;

/** '' if there is none. It amends the move's own line. */
export function failLine(event: LineParts, line: MoveLine | undefined): string {
  if (event.subject === UNBOOST && line?.move === 'Memento') line.failsInSilence = true;
  if (event.subject === UNBOOST && VEILS.includes(event.fromName)) return veilLine(event);
  if (event.aside && event.from) return overpoweredLine(event, line);
  if (line && event.aside && event.subject && event.mon !== line.user) line.failsInSilence = true;
  if (!line || event.aside || event.subject === UNBOOST) return event.head + failureTags(event, line);
  if (line.move === 'Doodle') line.still();
  if (line.failsInSilence || (line.move === 'Pollen Puff' && event.subject === FULL_HP)) return '';
  if (NEVER_FAIL.includes(line.move)) return '';
  if (line.move === 'Soak' && !event.subject && event.value !== HitFlag.Substitute) return `|-fail|${line.target}`;
  if (line.outcome && FAIL_AS_ONE.includes(line.move)) {
    line.failsInSilence = true;
    if (line.outcome.hasWorked) return '';
  }
  return event.head + failureTags(event, line);
}

/** A primal weather keeps out the one that a move or an ability would bring. */
function overpoweredLine(event: LineParts, line: MoveLine | undefined): string {
  const cause = `${event.ident}|${event.subjectName}|[from] ${event.fromName.toLowerCase()}`;
  if (kindOf(event.subject) !== CauseKind.Move) return `|-ability|${cause}|[fail]`;
  if (line) line.failsInSilence = true;
  return `|-fail|${cause}`;
}

export function immuneLine(event: LineParts, line: MoveLine | undefined): string {
  const { from, fromName, ident } = event;
  // It has lowered Speed, and that is all that is said of its poison.
  if (line?.move === 'Toxic Thread') line.failsInSilence = true;
  if (fromName === 'Telepathy') return `|-activate|${ident}|ability: Telepathy`;
  if (fromName === 'Eelevate') return `${event.head}|[from] ability: Levitate`;
  if (VEILS.includes(fromName)) {
    if (line) line.failsInSilence = true;
    return veilLine(event);
  }
  if (!from && line && TRAPS.includes(line.move) && event.phase === EventPhase.Effects) return '';
  if (line?.move === 'Rest' && event.aside) {
    line.failsInSilence = true;
    return `|-fail|${ident}${event.fromTag}|[of] ${ident}`;
  }
  if (fromName === 'Own Tempo') return `${event.head}|confusion${event.fromTag}`;
  if (line?.move !== 'Rest' || !from || kindOf(from) === CauseKind.Ability) {
    return event.head + (event.value ? '|[ohko]' : event.fromTag);
  }
  if (fromName === 'Uproar') return `|-fail|${ident}|slp|[from] Uproar`;
  line.still();
  return `|-fail|${ident}`;
}

export function cantLine(event: LineParts, line: MoveLine | undefined): string {
  const { dex, from, fromName, subject, other } = event;
  if (line && (other || event.aside)) {
    line.cancel();
    line.still();
    line.failsInSilence ||= event.aside;
  }
  const reason = from === subject || fromName === 'Attract' || fromName === 'Disable' ? fromName : actorName(dex, from);
  return `${event.head}|${reason}${subject ? `|${event.subjectName}` : ''}${other ? `|[of] ${event.otherIdent}` : ''}`;
}

/** What follows the name of the Pokémon. */
function failureTags(event: LineParts, line: MoveLine | undefined): string {
  const { subject, from, value } = event;
  if (subject === UNBOOST)
    return `|unboost${GUARDED_STATS.get(event.fromName) ?? ''}${event.fromTag}|[of] ${event.ident}`;
  if (kindOf(subject) === CauseKind.Status) return `|${event.subjectName}`;
  if (!line) return '';
  const { move } = line;
  if (subject === NO_TARGET) {
    line.cancel();
    line.tag('|[notarget]');
    return '';
  }
  if (!ANIMATED.includes(move) && !(subject === FULL_HP && ANIMATED_HEALS.includes(move))) line.still();
  if (from) return `|${event.subjectName}|[from] ${event.dex.causeName(from)}`;
  if (subject === FULL_HP) return '|heal';
  if (subject === TOO_WEAK) return `|move: ${move}|[weak]`;
  return subject === HAS_SUBSTITUTE || NAMED[value as HitFlag]?.includes(move) ? `|move: ${move}` : '';
}
