// A bare 6502 on 64 KiB of RAM.
import '../shared/flat';

export { powerOnCore as powerOn, reset } from './core';
export * from '../shared/exports';

/** Names the module for the wrapper. */
export const mos6502 = true;
