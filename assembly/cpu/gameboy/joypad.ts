import { BOARD_STATE } from '../shared/state';
import { cpu, Interrupt, requestInterrupt, Sleep } from '../sm83/registers';

const NOT_DIRECTIONS: u32 = 0x10;
const NOT_BUTTONS: u32 = 0x20;

@unmanaged
export class Joypad {
  /** From bit 0: A, B, Select, Start, Right, Left, Up, Down. */
  held: u8;
  selection: u8;
}

export const joypad = changetype<Joypad>(BOARD_STATE + 66);

/** The input lines that a held key in a selected row pulls low. */
export function activeLines(): u32 {
  const held = <u32>joypad.held;
  return (joypad.selection & NOT_BUTTONS ? 0 : held & 0x0f) | (joypad.selection & NOT_DIRECTIONS ? 0 : held >> 4);
}

export function readJoypad(): u32 {
  return 0xc0 | (<u32>joypad.selection) | (activeLines() ^ 0x0f);
}

/** A line that falls requests the interrupt and ends a STOP. */
export function setJoypad(held: u32, selection: u32): void {
  const before = activeLines();
  joypad.held = <u8>held;
  joypad.selection = <u8>(selection & (NOT_DIRECTIONS | NOT_BUTTONS));
  if (!(activeLines() & ~before)) return;
  requestInterrupt(Interrupt.Joypad);
  if (cpu.sleep == Sleep.Stopped) cpu.sleep = <u8>Sleep.Awake;
}
