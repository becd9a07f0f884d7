// An Atari 2600 with no picture or sound.
import { mix64, streamOf } from '../../random/generator';
import { powerOnCore, reset } from '../mos6502/core';
import { cpu } from '../mos6502/registers';
import { Mos6502Register } from '../protocol';
import { MEMORY } from '../shared/state';
import { RAM_SIZE } from './board';
import { cartridge, insertCartridge, selectBank } from './cartridge';
import { powerOnRiot, riot } from './riot';
import { tia } from './tia';

export { reset };
export { readDevice, writeDevice } from './board';
export { selectBank } from './cartridge';
export { setJoysticks } from './riot';
export { scanline, setFire } from './tia';
export * from '../shared/exports';

/** Names the module for the wrapper. */
export const atari = true;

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
export function powerOn(banks: u32, bank: u32): void {
  insertCartridge(banks);
  selectBank(bank);
  cpu.pc = <u16>(Board.peek(0xfffc) | (Board.peek(0xfffd) << 8));
  powerOnCore();
  powerOnRiot();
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
