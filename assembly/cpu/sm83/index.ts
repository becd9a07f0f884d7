// A bare SM83 on 64 KiB of RAM.
import '../shared/flat';

export { powerOnCore as powerOn } from './core';
export * from '../shared/exports';

/** Names the module for the wrapper. */
export const sm83 = true;
