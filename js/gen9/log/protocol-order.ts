// The engine's phases give some lines earlier than Pokémon Showdown does. Each of those waits for its place.
import { EventKind } from '../../../assembly/gen9/event-kinds.ts';
import { HitFlag } from '../../../assembly/gen9/hit-flags.ts';
import type { EventReader } from './reader.ts';

/** Asked before each later event, until it no longer says to wait. */
export type Cue = (event: EventReader) => 'wait' | 'tell' | 'drop';

export interface HeldLines {
  lines: string[];
  cue: Cue;
}

const isEntrance = ({ kind }: EventReader): boolean => kind === EventKind.Switch || kind === EventKind.Drag;

/** What a Pokémon's leaving ends is told once the next one is in. */
export function afterEntrance(): Cue {
  let isIn = false;
  return (event) => {
    if (isIn) return 'tell';
    isIn = isEntrance(event);
    return 'wait';
  };
}

/** A Berry that weakens a blow is eaten once the strength of that blow has been told. */
export function afterStrength(target: number): Cue {
  let isTold = false;
  return ({ kind, mon }) => {
    const isStrength = kind === EventKind.SuperEffective || kind === EventKind.Crit || kind === EventKind.Resisted;
    const isOwn = isStrength && mon === target;
    isTold ||= isOwn;
    return kind === EventKind.Impact || kind === EventKind.Flag || (isTold && !isOwn) ? 'tell' : 'wait';
  };
}

/** Tera Shell acts just before it. */
export function beforeStrength(target: number): Cue {
  return ({ kind, mon }) =>
    kind === EventKind.Impact || kind === EventKind.Flag || (kind === EventKind.Resisted && mon === target)
      ? 'tell'
      : 'wait';
}

const OUTDATE_TYPES = [EventKind.Faint, EventKind.TypeChange, EventKind.Replace];

/** Types that a client has wrong are put right just before the next turn, if their Pokémon is still there. */
export function beforeTurn({ mon, monSlot }: EventReader): Cue {
  return (event) => {
    const isOutdated = event.mon === mon && OUTDATE_TYPES.includes(event.kind);
    if ((isOutdated && !event.silent) || (isEntrance(event) && event.monSlot === monSlot)) return 'drop';
    return event.kind === EventKind.Turn ? 'tell' : 'wait';
  };
}

export const afterBoosts: Cue = ({ kind }) =>
  kind === EventKind.Boost || kind === EventKind.Unboost ? 'wait' : 'tell';
export const afterEffects: Cue = ({ kind }) => (kind === EventKind.Flag ? 'tell' : 'wait');

/** It got past shields, immunities and accuracy. Showdown finds out the rest for one target after another. */
export function isReached(flag: HitFlag): boolean {
  return (
    flag === HitFlag.Success || (flag >= HitFlag.AlreadyAffected && flag <= HitFlag.Idle && flag !== HitFlag.Missed)
  );
}

/** It looks at all the substitutes first. */
const isFoundLate = (flag: HitFlag): boolean =>
  isReached(flag) && flag !== HitFlag.Substitute && flag !== HitFlag.SubstituteGuardsStats;

export interface SpreadOutcome {
  hasWorked: boolean;
  /** The targets that it fails against after it has worked on another. */
  lateFailures: number[];
}

/** Looks ahead from the event of a status move with several targets. */
export function spreadOutcome(move: EventReader): SpreadOutcome {
  const outcome: SpreadOutcome = { hasWorked: false, lateFailures: [] };
  let hasBegun = false;
  for (const event = move.ahead(); event.next();) {
    const isItsFlag = event.kind === EventKind.Flag && event.mon === move.mon && event.subject === move.subject;
    if (hasBegun && !isItsFlag) break;
    hasBegun = isItsFlag;
    if (isItsFlag && event.value === HitFlag.Success) outcome.hasWorked = true;
    else if (isItsFlag && outcome.hasWorked && isFoundLate(event.value)) outcome.lateFailures.push(event.other);
  }
  return outcome;
}
