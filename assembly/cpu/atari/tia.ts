// The TIA's timing and inputs. It draws nothing, so it has no collisions to report.
import { Unemulated } from '../protocol';
import { countFrame, now } from '../shared/clock';
import { BOARD_STATE, control, noteUnemulated } from '../shared/state';

const LINE: i64 = 76;

export enum TiaRegister {
  Vsync = 0x00,
  Vblank = 0x01,
  Wsync = 0x02,
  Rsync = 0x03,
  Inpt0 = 0x08,
  Inpt4 = 0x0c,
  Inpt5 = 0x0d,
}

@unmanaged
export class Tia {
  /** The line, counted from power-on, on which VSYNC last began. */
  frameLine: i64;
  /** When the last wait for WSYNC ended, and how long it was. */
  releasedAt: i64;
  waited: i32;
  lastFrameLines: u32;
  /** The last byte read, which lingers on the six data lines that the TIA does not drive. */
  dataBus: u8;
  /** A bit for each fire button: held now, and held since VBLANK turned the latches on. */
  fire: u8;
  latchedFire: u8;
  latchesFire: bool;
  isInVsync: bool;
}

export const tia = changetype<Tia>(BOARD_STATE + 32);

export function scanline(): u32 {
  return <u32>(now() / LINE - tia.frameLine);
}

export function setFire(buttons: u32): void {
  tia.fire = <u8>buttons;
  tia.latchedFire = <u8>(tia.latchesFire ? tia.latchedFire | buttons : buttons);
}

export function peekTia(address: u32): u32 {
  const button = (address & 0x0f) - TiaRegister.Inpt4;
  const isReleased = button < 2 && !(((<u32>tia.latchedFire) >> button) & 1);
  return (u32(isReleased) << 7) | (tia.dataBus & 0x3f);
}

export function readTia(address: u32): u32 {
  const register = <TiaRegister>(address & 0x0f);
  if (register < TiaRegister.Inpt0) noteUnemulated(Unemulated.Collisions);
  else if (register < TiaRegister.Inpt4) noteUnemulated(Unemulated.Paddles);
  return peekTia(address);
}

function setVsync(isOn: bool): void {
  if (isOn && !tia.isInVsync) {
    tia.lastFrameLines = scanline();
    tia.frameLine += tia.lastFrameLines;
    countFrame();
  }
  tia.isInVsync = isOn;
}

/** Holds the CPU so that the cycle after this write is the first of a line. */
function waitForLine(): void {
  const next = now() + 1;
  tia.waited = <i32>(LINE - 1 - ((next + LINE - 1) % LINE));
  tia.releasedAt = next + tia.waited;
  control.left -= tia.waited;
}

export function writeTia(address: u32, value: u32): void {
  // The 6502 can be held only on a read, so a second write in the same instruction comes before the wait.
  const followsWsync = now() == tia.releasedAt && tia.waited != 0;
  if (followsWsync) control.left += tia.waited;
  const register = <TiaRegister>(address & 0x3f);
  if (register == TiaRegister.Vsync) setVsync((value & 2) != 0);
  if (register == TiaRegister.Rsync) noteUnemulated(Unemulated.Rsync);
  if (register == TiaRegister.Vblank) {
    tia.latchesFire = (value & 0x40) != 0;
    setFire(tia.fire);
  }
  if (register == TiaRegister.Wsync || followsWsync) waitForLine();
}
