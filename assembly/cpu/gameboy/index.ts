// An original Game Boy with no sound.
import { ROM_START, Sm83Register } from '../protocol';
import { endSlice, now } from '../shared/clock';
import { NEVER } from '../shared/state';
import { powerOnCore } from '../sm83/core';
import { Interrupt } from '../sm83/registers';
import { CARTRIDGE_RAM } from './cartridge';
import { powerOnPorts, syncDevices } from './io';
import { joypad, setJoypad } from './joypad';
import { CANVASES, CANVASES_SIZE, clearPicture, SCREEN } from './journal';
import { beginFrame, configureLcd, powerOnLcd } from './lcd';
import { serial } from './serial';
import { rewire, syncTimer, timer } from './timer';
import { isOn, lcd, LINE, positionAt } from './video';

export { readDevice, stopClock, writeDevice } from './board';
export { bankAt, insertCartridge, selectBank } from './cartridge';
export { paintScreen, settlePicture } from './journal';
export { receive, untilExchange } from './serial';
export { divider } from './timer';
export * from '../shared/exports';

/** Names the module for the wrapper. */
export const gameboy = true;

export const cartridgeRamAddress = CARTRIDGE_RAM;
export const screenAddress = SCREEN;
export const pictureAddress = CANVASES;
export const pictureCapacity = CANVASES_SIZE;

/** Starts where the boot ROM leaves off. */
export function powerOn(): void {
  if (__heap_base > <usize>ROM_START) unreachable();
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
  clearPicture();
  setDivider(0xabcc);
}

/** For a snapshot of version 1, which has nothing of the picture. */
export function beginPicture(): void {
  clearPicture();
  beginFrame();
  configureLcd(lcd.lcdc, lcd.lyc);
  syncDevices();
}

export function scanline(): u32 {
  return isOn() ? positionAt(now()) / LINE : 0;
}

export function beamClock(): u32 {
  return isOn() ? positionAt(now()) % LINE : 0;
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
