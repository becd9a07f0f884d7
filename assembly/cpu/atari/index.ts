// An Atari 2600 with no sound.
import { mix64, streamOf } from '../../random/generator';
import { powerOnCore, reset } from '../mos6502/core';
import { cpu } from '../mos6502/registers';
import { Mos6502Register } from '../protocol';
import { now } from '../shared/clock';
import { control, MEMORY } from '../shared/state';
import './board';
import { cartridge, CARTRIDGE_RAM, cartridgeLocation, powerOnCartridge } from './cartridge';
import { RAM_SIZE } from './devices';
import './interpreted';
import { powerOnRiot, riot } from './riot';
import { catchUpVideo, LOG, LOG_CAPACITY, logSize, powerOnVideo } from './tia/log';
import { SCREEN } from './tia/pixels';
import { tabulatePlayfield } from './tia/playfield';
import { cycleInLine, tia } from './tia/sync';

export { reset };
export { readDevice, writeDevice } from './devices';
export { insertCartridge, selectBank } from './cartridge';
export { setJoysticks } from './riot';
export { setFire, setKeypad, setPaddle } from './tia/inputs';
export { paintScreen } from './tia/log';
export { scanline } from './tia/sync';
export * from '../shared/exports';

tabulatePlayfield();

/** Names the module for the wrapper. */
export const atari = true;

export const cartridgeRamAddress = CARTRIDGE_RAM;
export const screenAddress = SCREEN;
export const pictureAddress = LOG;
export const pictureCapacity = LOG_CAPACITY;

/** Fills RAM and the registers that a reset leaves undefined, and returns a count for the timer. */
export function scramble(seed: f64): u32 {
  const stream = streamOf(<u64>seed, 0);
  for (let offset: u32 = 0; offset < RAM_SIZE; offset += 8) store<u64>(MEMORY + offset, mix64(stream + offset + 1));
  const bits = mix64(stream);
  cpu.a = <u8>bits;
  cpu.x = <u8>(bits >> 8);
  cpu.y = <u8>(bits >> 16);
  cpu.s = <u8>(bits >> 24);
  Core.setRegister(Mos6502Register.P, ((<u32>(bits >> 32)) & 0xcf) | 0x04);
  return (<u32>(bits >> 40)) & 0xff;
}

/** The clock starts with the first instruction. */
export function powerOn(bank: u32): void {
  powerOnCartridge(bank);
  cpu.pc = <u16>(Board.peek(0xfffc) | (Board.peek(0xfffd) << 8));
  powerOnCore();
  powerOnRiot();
  powerOnVideo();
}

/** Brings the picture up to date, and returns how many bytes at `pictureAddress` a snapshot needs for it. */
export function settlePicture(): usize {
  catchUpVideo();
  return logSize();
}

/** For a snapshot of version 1, which has nothing of the picture. */
export function beginPicture(): void {
  powerOnVideo();
  control.nextEvent = 0;
}

export function beamClock(): u32 {
  return cycleInLine(now()) * 3;
}

/** Where a byte of the cartridge is kept now. */
export function locateCartridge(address: u32): usize {
  return cartridgeLocation(address);
}

export function setTimerCount(count: u32): void {
  riot.count = <u8>count;
}

export function bank(): u32 {
  return cartridge.bank;
}

export function joysticks(): u32 {
  return riot.joysticks;
}

export function fire(): u32 {
  return tia.fire;
}

export function switches(): u32 {
  return riot.switches;
}

export function setSwitches(pins: u32): void {
  riot.switches = <u8>pins;
}

export function lastFrameLines(): u32 {
  return tia.lastFrameLines;
}
