import { checkObject } from '../core/check.ts';
import { compile, instantiate, type LoadOptions } from '../core/load.ts';
import { Engine, importsWithRoom, type Exports } from './engine.ts';
import { Lfsr } from './toolkit.ts';

export { CartwrightError, type ErrorCode } from '../core/errors.ts';
export type { CodeOptions, GeneratedCode } from './code/generate.ts';
export type { Routine } from './code/listing.ts';
export type { DrawOptions, DrawPairs } from './draws.ts';
export type { StateArray } from './fill.ts';
export type { Identification, IdentifyOptions } from './identify.ts';
export type { Count, Whole, Word } from './numbers.ts';
export type { Pitfall, PitfallScreen, PitfallTreasure } from './pitfall.ts';
export { PRESETS, type Preset, type PresetId } from './presets.ts';
export type { FillOptions, Register, SeedOptions } from './register.ts';
export type { Tap, TapStyle } from './taps.ts';
export type { Lfsr, RegisterOptions } from './toolkit.ts';
export type { Layout, WiringOptions } from './wiring.ts';
export type { Decoded, Field, Fields, Place, WalkOptions, World } from './world.ts';

/** Enough for the longest distance search, and for any sample but one of millions of states. */
const SCRATCH_BYTES = 2 ** 24;

export async function createLfsr(options: LoadOptions = {}): Promise<Lfsr> {
  checkObject(options, 'options', ['wasm']);
  const module = await compile(options.wasm ?? new URL('../../build/lfsr.wasm', import.meta.url));
  return new Lfsr(new Engine(module, await instantiate<Exports>('lfsr', module, importsWithRoom(SCRATCH_BYTES))));
}
