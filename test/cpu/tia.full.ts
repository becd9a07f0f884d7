import { expect, test } from 'vitest';
import { firstDifference, KINDS, randomKernel } from './kernels.ts';

test.each(KINDS)('50 random kernels %s draw and collide as on 6502.ts', async (_, registers, hmoveShare) => {
  const differences = [];
  for (let seed = 100; seed < 150; seed++) {
    const difference = await firstDifference(randomKernel(seed, registers, hmoveShare));
    if (difference) differences.push(`seed ${seed}: ${difference}`);
  }
  expect(differences).toEqual([]);
});
