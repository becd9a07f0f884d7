// Notes each draw among the events.

import { drawFrom, intent, keyedDraw, seededBelow } from '../draw';
import { EventKind, Purpose } from '../event-kinds';
import { emit } from '../events';
import { NOBODY } from '../state/mon';
import { Roll } from '../terms';

@inline function noted(roll: Roll, n: i32, cut: i32, outcome: i32): i32 {
  const value = outcome | (cut << 16);
  if (roll == Roll.Tie) emit(EventKind.Draw, NOBODY, n | (Purpose.SpeedTie << 24), value);
  else emit(EventKind.Draw, intent.mon, n | (intent.purpose << 24), value, intent.cause);
  return outcome;
}

/** Until the next change of source. */
export function logDraws(keyed: bool): void {
  if (keyed) drawFrom((roll, n, key, cut) => noted(roll, n, cut, keyedDraw(roll, n, key, cut)));
  else drawFrom((roll, n, key, cut) => noted(roll, n, cut, seededBelow(n)));
}
