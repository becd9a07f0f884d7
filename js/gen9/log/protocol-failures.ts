// How Pokémon Showdown's protocol says that a move failed, from the reason that the event gives.
import { HitFlag } from '../../../assembly/gen9/hit-flags.ts';
import { CauseKind, Other } from '../../../assembly/gen9/terms.ts';
import { causeOf, kindOf } from '../causes.ts';
import type { MoveLine } from './protocol-move.ts';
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
  [HitFlag.NoEffect]: ['Ally Switch'],
  [HitFlag.Idle]: ['Teatime'],
};
/** These play their animation even so: the first at full HP, and the second whatever the reason. */
const ANIMATED_HEALS = [
  'Rest',
  'Moonlight',
  'Morning Sun',
  'Synthesis',
  'Shore Up',
  'Heal Pulse',
  'Floral Healing',
  'Pollen Puff',
];
const ANIMATED = ['Substitute', 'Shed Tail', 'Soak', 'Dark Void'];

/** What follows the name of the Pokémon. It amends the move's own line. */
export function failureTags(event: LineParts, line: MoveLine | undefined): string {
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
