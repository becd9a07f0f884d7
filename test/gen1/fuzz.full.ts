import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { createGen1 } from '../../js/gen1/index.ts';
import { fuzz } from './fuzz.ts';

it('never traps the debug build from a damaged position that it accepts', async () => {
  execFileSync('npm', ['run', 'build', '--', 'gen1', '--debug', '--if-stale']);
  const engine = await createGen1({ wasm: new URL('../../build/gen1.debug.wasm', import.meta.url) });
  expect(fuzz(engine, 1000, 2)).toBeGreaterThan(2000);
});
