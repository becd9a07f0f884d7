import { Cause } from '../causes';
import { EventKind } from '../event-kinds';
import { VOLATILE_CAPACITY } from '../state/layout';
import { Mon } from '../state/mon';
import { giveTimer, VolatileSet } from '../state/volatiles';
import { Volatile } from '../terms';
import { Action, Check, Measure, Meeting, Modifier, Question, Reaction, Relation } from './effect';
import { EndOfTurn } from './end-of-turn';

export type Arrival = (mon: Mon, source: Mon, cause: Cause) => bool;

/** The moments at which a condition can act for its holder. `Condition` says what each is for. */
export enum ConditionHook {
  Attempt,
  Stopped,
  AfterMove,
  Blocked,
  Locks,
  SureToHit,
  Power,
  CritStage,
  Exposes,
  Effectiveness,
  DamageTaken,
  Struck,
  Faint,
  OtherLeaves,
  Passed,
  ModifyMove,
  TakesTurn,
  CancelsMove,
  Identifies,
  Holds,
  FoeWithdraws,
  Count,
}

const HANDLERS_OFFSET = 16;
const ROW_SIZE = HANDLERS_OFFSET + 2 * ConditionHook.Count;
/** A `VolatileSet` for each hook. */
@lazy const LISTENERS = memory.data(16 * ConditionHook.Count, 16);
@lazy const CONDITIONS = memory.data(VOLATILE_CAPACITY * ROW_SIZE, 16);

// The conditions that count down or act at the end of a turn, that are then dropped without a word, that rule moves out,
// and that Baton Pass leaves behind.
@lazy export const residualVolatiles = changetype<VolatileSet>(memory.data(16, 16));
@lazy export const oneTurnVolatiles = changetype<VolatileSet>(memory.data(16, 16));
@lazy export const limitingVolatiles = changetype<VolatileSet>(memory.data(16, 16));
@lazy export const unpassedVolatiles = changetype<VolatileSet>(memory.data(16, 16));

/** The behaviour of a volatile condition. */
@unmanaged
export class Condition {
  start: u16;
  restart: u16;
  end: u16;
  residual: u16;
  disableMoves: u16;
  duration: u8;
  /** Its `EndOfTurn` step. */
  step: u8;
  /** The event that announces it, or 0. One announced by `Start` is also announced when it ends. */
  announcement: u8;

  @inline private get id(): Volatile {
    if (offsetof<Condition>() > <usize>HANDLERS_OFFSET) ERROR('Raise HANDLERS_OFFSET');
    return <i32>((changetype<usize>(this) - CONDITIONS) / ROW_SIZE);
  }

  announced(kind: EventKind = EventKind.Start): Condition {
    this.announcement = <u8>kind;
    return this;
  }

  /** It ends at this many ends of turn, at this step of the last. */
  lasts(turns: i32, step: EndOfTurn = EndOfTurn.Last): Condition {
    this.duration = <u8>turns;
    this.step = <u8>step;
    residualVolatiles.add(this.id);
    return this.timed();
  }

  /** It has a timer, which `lasts` implies. */
  timed(): Condition {
    if (!giveTimer(this.id)) unreachable();
    return this;
  }

  /** It is dropped, without a word, once all else at the end of the turn is done. */
  endsWithTurn(): Condition {
    oneTurnVolatiles.add(this.id);
    return this;
  }

  notPassed(): Condition {
    unpassedVolatiles.add(this.id);
    return this;
  }

  /** Its bit and timer are set. Returns false to call it off. */
  onStart(f: Arrival): Condition {
    this.start = <u16>f.index;
    return this;
  }

  /** It is added while already there. Returns whether that did anything. */
  onRestart(f: Arrival): Condition {
    this.restart = <u16>f.index;
    return this;
  }

  onEnd(f: Action): Condition {
    this.end = <u16>f.index;
    return this;
  }

  /** At each end of turn but the one at which its timer runs out. */
  onResidual(step: EndOfTurn, f: Action): Condition {
    this.residual = <u16>f.index;
    this.step = <u8>step;
    residualVolatiles.add(this.id);
    return this;
  }

  /** Returns a bit for each move slot that cannot be chosen. */
  onDisableMoves(f: Measure): Condition {
    this.disableMoves = <u16>f.index;
    limitingVolatiles.add(this.id);
    return this;
  }

  @inline handler(hook: ConditionHook): u32 {
    return load<u16>(changetype<usize>(this) + (hook << 1), HANDLERS_OFFSET);
  }

  on(hook: ConditionHook, index: u32): Condition {
    store<u16>(changetype<usize>(this) + (hook << 1), index, HANDLERS_OFFSET);
    conditionsWith(hook).add(this.id);
    return this;
  }

  /** The holder is about to try to move. */
  onAttempt(f: Reaction): Condition {
    return this.on(ConditionHook.Attempt, f.index);
  }
  /** Category 0 has stopped the holder, with the flag in `hit.stopped`. */
  onStopped(f: Reaction): Condition {
    return this.on(ConditionHook.Stopped, f.index);
  }
  /** The holder's move, or the last one that it called, is over. */
  onAfterMove(f: Reaction): Condition {
    return this.on(ConditionHook.AfterMove, f.index);
  }
  /** A protection or a guard has stopped the holder's move. */
  onBlocked(f: Reaction): Condition {
    return this.on(ConditionHook.Blocked, f.index);
  }
  /** Changes the holder's move, after all else has. */
  onModifyMove(f: Reaction): Condition {
    return this.on(ConditionHook.ModifyMove, f.index);
  }
  /** Whether it has played out the turn of a holder that is locked in, in place of the move. */
  onTakesTurn(f: Question): Condition {
    return this.on(ConditionHook.TakesTurn, f.index);
  }
  /** Category 1, after other Pokémon's abilities, for the holder's move. It also acts. */
  onCancelsMove(f: Check): Condition {
    return this.on(ConditionHook.CancelsMove, f.index);
  }
  /** Whether the holder's types give it no immunity to this move. With any such handler, raised evasion does not count. */
  onIdentifies(f: Question): Condition {
    return this.on(ConditionHook.Identifies, f.index);
  }
  /** Whether the holder, given again as the second Pokémon, cannot switch, if its type and its item allow. */
  onHolds(f: Relation): Condition {
    return this.on(ConditionHook.Holds, f.index);
  }
  /** This foe is about to be withdrawn, by its player's choice. */
  onFoeWithdraws(f: Meeting): Condition {
    return this.on(ConditionHook.FoeWithdraws, f.index);
  }
  /** Returns the move that the holder has no choice but to use. */
  onLocks(f: Measure): Condition {
    return this.on(ConditionHook.Locks, f.index);
  }
  /** Whether the holder's moves cannot miss this Pokémon, even in hiding. */
  onSureToHit(f: Relation): Condition {
    return this.on(ConditionHook.SureToHit, f.index);
  }
  /** The power of the holder's move. */
  onPower(f: Modifier): Condition {
    return this.on(ConditionHook.Power, f.index);
  }
  /** Returns the critical-hit stages to add to the holder's move. */
  onCritStage(f: Modifier): Condition {
    return this.on(ConditionHook.CritStage, f.index);
  }
  /** Whether this move cannot miss the holder. */
  onExposes(f: Question): Condition {
    return this.on(ConditionHook.Exposes, f.index);
  }
  /** Returns the doublings to add to a move against the holder. */
  onEffectiveness(f: Modifier): Condition {
    return this.on(ConditionHook.Effectiveness, f.index);
  }
  /** The final damage to the holder or its substitute. */
  onDamageTaken(f: Modifier): Condition {
    return this.on(ConditionHook.DamageTaken, f.index);
  }
  /** A move's main effect has reached the holder. */
  onStruck(f: Reaction): Condition {
    return this.on(ConditionHook.Struck, f.index);
  }
  /** The holder faints. The other Pokémon is the one whose hit did that, or `NOBODY`. */
  onFaint(f: Meeting): Condition {
    return this.on(ConditionHook.Faint, f.index);
  }
  /** This Pokémon, which may be the holder, is leaving the field or fainting. */
  onOtherLeaves(f: Meeting): Condition {
    return this.on(ConditionHook.OtherLeaves, f.index);
  }
  /** Baton Pass has handed it to the holder. */
  onPassed(f: Action): Condition {
    return this.on(ConditionHook.Passed, f.index);
  }
}

@inline export function condition(volatile: Volatile): Condition {
  return changetype<Condition>(CONDITIONS + volatile * ROW_SIZE);
}

@inline export function conditionsWith(hook: ConditionHook): VolatileSet {
  return changetype<VolatileSet>(LISTENERS + 16 * hook);
}
