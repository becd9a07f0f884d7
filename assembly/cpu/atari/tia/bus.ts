// The TIA as the CPU sees it.
import { control } from '../../shared/state';
import { controlInputs, isInputHigh } from './inputs';
import { beginFrame, catchUpVideo, log, logWrite } from './log';
import { Input, Register } from './registers';
import { cutLineShort, setVsync, tia, waitForLine, waitJustBegun } from './sync';
import { video } from './video';

/** The TIA drives only the top two data lines, and for an input only the top one. */
@inline
export function floatingBits(dataBus: u32): u32 {
  return dataBus & 0x3f;
}

export function readTia(address: u32): u32 {
  const input = <Input>(address & 0x0f);
  if (input >= Input.Inpt0) return (u32(isInputHigh(input)) << 7) | (tia.dataBus & 0x7f);
  catchUpVideo();
  return (((video.collisions >> (2 * input)) & 3) << 6) | floatingBits(tia.dataBus);
}

/** Whether a write to a register needs no more than logging. */
@inline
export function isOnlyLogged(register: Register): bool {
  return <u32>(register - Register.Nusiz0) <= <u32>(Register.Cxclr - Register.Nusiz0);
}

export function writeTia(register: Register, value: u32): void {
  const wait = waitJustBegun(control.left);
  control.left += wait;
  if (register == Register.Vsync) {
    if (setVsync((value & 2) != 0)) beginFrame();
  } else if (register != Register.Wsync) {
    log.end = logWrite(register, value, log.end, control.left);
  }
  if (register == Register.Vblank) controlInputs(value);
  if (register == Register.Rsync) cutLineShort();
  if (register == Register.Wsync || wait) control.left = waitForLine(control.left);
}
