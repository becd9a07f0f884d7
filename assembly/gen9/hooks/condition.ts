import { Cause } from '../causes';
import { EventKind } from '../event-kinds';
import { VOLATILE_CAPACITY } from '../state/layout';
import { Mon } from '../state/mon';
import { VolatileSet, giveTimer } from '../state/volatiles';
import { Volatile } from '../terms';
import { Action, Measure } from './effect';
import { EndOfTurn } from './end-of-turn';

export type Arrival = (mon: Mon, source: Mon, cause: Cause) => bool;

const ROW_SIZE = 16;
@lazy const CONDITIONS = memory.data(VOLATILE_CAPACITY * ROW_SIZE, 16);

// The conditions that count down or act at the end of a turn, that are then dropped without a word, that rule moves out,
// and that Baton Pass leaves behind.
@lazy export const residualVolatiles = changetype<VolatileSet>(memory.data(16, 16));
@lazy export const oneTurnVolatiles = changetype<VolatileSet>(memory.data(16, 16));
@lazy export const limitingVolatiles = changetype<VolatileSet>(memory.data(16, 16));
@lazy export const unpassedVolatiles = changetype<VolatileSet>(memory.data(16, 16));

/** The behaviour of a volatile condition. What it does to a move is in the phase concerned. */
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
    if (offsetof<Condition>() > <usize>ROW_SIZE) ERROR('Raise ROW_SIZE');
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
}

@inline export function condition(volatile: Volatile): Condition {
  return changetype<Condition>(CONDITIONS + volatile * ROW_SIZE);
}

for (let volatile = Volatile.Flinch; volatile <= Volatile.Counter; volatile++) condition(volatile).endsWithTurn();
condition(Volatile.Confusion).timed();
