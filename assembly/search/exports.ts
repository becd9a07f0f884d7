// The parts of search that the wrapper reaches without naming a generation.

import { inputs } from './inputs';
import { WEIGHT_COUNT } from './network';
import { weightsOf } from './search';

export { drawChoice } from './mixture';
export { rootValue, verdictAt, verdictCount } from './verdicts';
export { forgetProfiles } from './profiles';

export function inputsAddress(): usize {
  return inputs.address;
}
export function weightsAddress(network: i32): usize {
  return weightsOf(network).address;
}
export function weightCount(): i32 {
  return WEIGHT_COUNT;
}
