// DIV is the high byte of a 16-bit count of T-cycles, and TIMA counts the falling edges of one of its bits.
import { now } from '../shared/clock';
import { BOARD_STATE, NEVER } from '../shared/state';
import { M_CYCLE } from '../sm83/cycles';
import { Interrupt, requestInterrupt } from '../sm83/registers';

const ENABLED: u32 = 4;

@unmanaged
export class Timer {
  /** When the divider was 0. */
  origin: i64;
  /** The time for which `tima` is right. */
  countedAt: i64;
  /** One M-cycle after the last overflow, when TIMA takes TMA and the interrupt is requested. */
  reloadAt: i64;
  isReloading: bool;
  tima: u8;
  tma: u8;
  tac: u8;
}

export const timer = changetype<Timer>(BOARD_STATE);

@inline
export function divider(): u32 {
  return (<u32>(now() - timer.origin)) & 0xffff;
}

/** TIMA's period is 2 to this power. */
@inline
function periodShift(): i64 {
  return timer.tac & 3 ? 2 + 2 * (timer.tac & 3) : 10;
}

@inline
function edgesBy(time: i64): i64 {
  return (time - timer.origin) >> periodShift();
}

function overflowTime(): i64 {
  if (!(timer.tac & ENABLED)) return NEVER;
  return timer.origin + ((edgesBy(timer.countedAt) + 0x100 - <i64>timer.tima) << periodShift());
}

function overflow(time: i64): void {
  timer.tima = 0;
  timer.countedAt = time;
  timer.reloadAt = time + M_CYCLE;
  timer.isReloading = true;
}

export function timerEvent(): i64 {
  return timer.isReloading ? timer.reloadAt : overflowTime() + M_CYCLE;
}

export function syncTimer(): void {
  const time = now();
  while (true) {
    if (timer.isReloading && timer.reloadAt <= time) {
      timer.isReloading = false;
      timer.tima = timer.tma;
      requestInterrupt(Interrupt.Timer);
    }
    const next = overflowTime();
    if (next > time) break;
    overflow(next);
  }
  if (timer.tac & ENABLED) timer.tima += <u8>(edgesBy(time) - edgesBy(timer.countedAt));
  timer.countedAt = time;
}

/** The line whose falling edge TIMA counts. */
function input(): bool {
  return (timer.tac & ENABLED) != 0 && ((divider() >> (<u32>(periodShift() - 1))) & 1) != 0;
}

/** A write to DIV or TAC that pulls that line low counts too. */
export function rewire(count: u32, tac: u32): void {
  const before = input();
  timer.origin = now() - count;
  timer.tac = <u8>(tac & 7);
  if (before && !input() && ++timer.tima == 0) overflow(now());
}

/** A write just after an overflow cancels the reload; one during the reload is lost. */
export function writeTima(value: u32): void {
  if (timer.reloadAt == now()) return;
  timer.tima = <u8>value;
  timer.isReloading = false;
  timer.reloadAt = -1;
}

export function writeTma(value: u32): void {
  timer.tma = <u8>value;
  if (timer.reloadAt == now()) timer.tima = <u8>value;
}
