import { SeenBattle, SeenMember, SeenSide } from '../../build/gen1.layout.ts';
import { featureNames, type Numeric } from '../battle/numeric.ts';
import type { Gen1Core } from './core.ts';
import { CHOICES } from './names.ts';

export function numericOf({ wasm }: Gen1Core): Numeric {
  const features = featureNames(SeenBattle, SeenSide, SeenMember);
  return { wasm, slots: 1, actions: [...CHOICES], features, step: wasm.step };
}
