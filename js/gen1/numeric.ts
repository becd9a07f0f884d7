import { Status, Volatile } from '../../assembly/gen1/constants.ts';
import { SeenBattle, SeenMember, SeenSide } from '../../build/gen1.layout.ts';
import { featureNames, type Numeric } from '../battle/numeric.ts';
import type { Gen1Core } from './core.ts';
import { CHOICES, MOVES, SPECIES, statusText, TYPES } from './names.ts';

export function numericOf({ wasm }: Gen1Core): Numeric {
  const features = featureNames(SeenBattle, SeenSide, SeenMember);
  const legend = {
    species: [...SPECIES.names],
    move: [...MOVES.names],
    type: [...TYPES.names],
    status: Array.from({ length: Status.Paralysis + 1 }, (_, byte) => statusText(byte) ?? ''),
    volatiles: Object.keys(Volatile).filter((key) => isNaN(Number(key))),
  };
  return { slots: 1, actions: [...CHOICES], features, legend, step: wasm.step, stepWatched: wasm.playWatched };
}
