// Lines and frames as the CPU meets them: WSYNC, RSYNC and VSYNC.
import { countFrame, cycleAt, now } from '../../shared/clock';
import { BOARD_STATE } from '../../shared/state';

export const LINE_CYCLES: u32 = 76;

@unmanaged
export class Tia {
  /** The line, counted from power-on, on which VSYNC last began. */
  frameLine: i64;
  /** When the last wait for WSYNC ended, and how long it was. */
  releasedAt: i32;
  unused: i32;
  waited: i32;
  lastFrameLines: u32;
  /** The last byte read, which lingers on the six data lines that the TIA does not drive. */
  dataBus: u8;
  /** A bit for each fire button: held now, and held since VBLANK turned the latches on. */
  fire: u8;
  latchedFire: u8;
  latchesFire: bool;
  isInVsync: bool;
  /** The cycles that RSYNC has cut from lines, beyond whole lines. */
  skew: u8;
}

export const tia = changetype<Tia>(BOARD_STATE + 32);

/** The low bits of a cycle on which a line began, which spare compiled code any 64-bit arithmetic. */
const RECENT_LINE = memory.data(4, 4);

export function scanline(): u32 {
  return <u32>(<i64>(<u64>(now() + tia.skew) / LINE_CYCLES) - tia.frameLine);
}

/** From 0 to 75. */
@inline
export function cycleInLine(time: i64): u32 {
  return <u32>(<u64>(time + tia.skew) % LINE_CYCLES);
}

/** Returns whether a frame begins. */
export function setVsync(isOn: bool): bool {
  const begins = isOn && !tia.isInVsync;
  tia.isInVsync = isOn;
  if (!begins) return false;
  tia.lastFrameLines = scanline();
  tia.frameLine += tia.lastFrameLines;
  countFrame();
  return true;
}

/** The 6502 can be held only on a read, so a second write in the same instruction comes before the wait. */
@inline
export function waitJustBegun(left: i32): i32 {
  return select(tia.waited, 0, cycleAt(left) == tia.releasedAt);
}

/** Holds the CPU so that the cycle after this write is the first of a line. Returns the cycles then left. */
@inline
export function waitForLine(left: i32): i32 {
  const cycle = cycleAt(left);
  const waited = <i32>(LINE_CYCLES - 1 - (<u32>(cycle - load<i32>(RECENT_LINE)) % LINE_CYCLES));
  tia.waited = waited;
  tia.releasedAt = cycle + 1 + waited;
  return left - waited;
}

export function noteRecentLine(): void {
  store<i32>(RECENT_LINE, <i32>now() - cycleInLine(now()));
}

/** RSYNC makes the cycle after this write the last of a line. */
export function cutLineShort(): void {
  const skew = <u32>tia.skew + LINE_CYCLES - 1 - cycleInLine(now() + 1);
  if (skew >= LINE_CYCLES) tia.frameLine--;
  tia.skew = <u8>(skew % LINE_CYCLES);
  noteRecentLine();
}
