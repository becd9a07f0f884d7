// An original Game Boy with no picture or sound.
import { Mapper, Sm83Register } from '../protocol';
import { endSlice } from '../shared/clock';
import { NEVER } from '../shared/state';
import { powerOnCore } from '../sm83/core';
import { Interrupt } from '../sm83/registers';
import { CARTRIDGE_RAM, insertCartridge } from './cartridge';
import { powerOnPorts, syncDevices } from './io';
import { joypad, setJoypad } from './joypad';
import { powerOnLcd } from './lcd';
import { serial } from './serial';
import { rewire, syncTimer, timer } from './timer';

export { readDevice, stopClock, writeDevice } from './board';
export { bankAt, selectBank } from './cartridge';
export { receive, untilExchange } from './serial';
export { divider } from './timer';
export * from '../shared/exports';

/** Names the module for the wrapper. */
export const gameboy = true;

export const cartridgeRamAddress = CARTRIDGE_RAM;

/** Starts where the boot ROM leaves off. */
export function powerOn(mapper: Mapper, romBanks: u32, ramSize: u32): void {
  insertCartridge(mapper, romBanks, ramSize);
  powerOnCore();
  Core.setRegister(Sm83Register.Pc, 0x0100);
  Core.setRegister(Sm83Register.Af, Board.peek(0x014d) ? 0x01b0 : 0x0180);
  Core.setRegister(Sm83Register.Bc, 0x0013);
  Core.setRegister(Sm83Register.De, 0x00d8);
  Core.setRegister(Sm83Register.Hl, 0x014d);
  Core.setRegister(Sm83Register.If, Interrupt.VBlank);
  serial.event = NEVER;
  timer.reloadAt = -1;
  powerOnLcd();
  powerOnPorts();
  setDivider(0xabcc);
}

export function setDivider(count: u32): void {
  syncTimer();
  rewire(count, timer.tac);
  syncDevices();
  endSlice();
}

export function buttons(): u32 {
  return joypad.held;
}

export function setButtons(held: u32): void {
  setJoypad(held, joypad.selection);
  endSlice();
}
