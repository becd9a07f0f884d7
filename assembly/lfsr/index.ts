// The module's exports. States cross in the game's bit order, and are rewired here.

import { jump, leadIn, period } from './cycle';
import { distance } from './distance';
import { Words } from './memory';
import { countPairsByWalking } from './pairs';
import { exit, outputOf, stateOf, step, wired } from './register';
import { beginStream } from './stream';

export { searchWasCutShort } from './distance';
export { beginStates, nextStates, stepStates } from './fill';
export { fitBits, fitStates, fittedTap } from './identify';
export { countMaximal, isMaximal, nextMaximal } from './maximal';
export { scratch } from './memory';
export { countPairsOfMaximal } from './pairs';
export { inverseTap, lagsOf, setShape, setTap, valueOf } from './register';
export { readStream } from './stream';

/** Names the module for the wrapper. */
export const lfsr = true;

/** One step of up to 32 bits, which spares the caller a BigInt. */
export function stepNarrow(state: u32): u32 {
  return <u32>wired(step(wired(state)));
}

export function jumpFrom(state: u64, steps: u64): u64 {
  return wired(jump(wired(state), steps));
}

export function periodFrom(state: u64): u64 {
  return period(wired(state));
}

export function leadInFrom(state: u64): u32 {
  return leadIn(wired(state));
}

export function distanceFrom(from: u64, to: u64, limit: u64): u64 {
  return distance(wired(from), wired(to), limit);
}

export function outputFrom(state: u64): u64 {
  return outputOf(wired(state));
}

export function stateWithOutput(output: u64): u64 {
  return wired(stateOf(output));
}

export function beginBits(state: u64, highBitFirst: bool): void {
  beginStream(wired(state), exit, highBitFirst);
}

export function countPairsFrom(state: u64, bits: u32, lowest: u32, steps: u64): Words {
  return countPairsByWalking(wired(state), bits, lowest, steps);
}
