import { readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { instantiate } from '../../js/core/load.ts';
import { createSm83 } from '../../js/cpu/index.ts';
import { createGen1 } from '../../js/gen1/index.ts';
import { createGen9 } from '../../js/gen9/index.ts';
import { createLfsr } from '../../js/lfsr/index.ts';

const FILE = new URL('../../build/random.wasm', import.meta.url);

afterEach(() => vi.restoreAllMocks());

it('takes a URL, bytes or a compiled module, and gives each instance its own memory', async () => {
  const bytes = readFileSync(FILE);
  const sources = [FILE, FILE.href, bytes, new Uint8Array(bytes).buffer, new WebAssembly.Module(bytes)];
  const instances = await Promise.all(sources.map((source) => instantiate('random', source)));
  expect(new Set(instances.map(({ memory }) => memory.buffer)).size).toBe(sources.length);
});

it('names the URL that is missing', async () => {
  await expect(instantiate('random', new URL('absent.wasm', FILE))).rejects.toThrow(/cannot fetch file:.*absent\.wasm/);
});

it('names an engine with no SIMD', async () => {
  await expect(instantiate('random', new Uint8Array(8))).rejects.toThrow(/magic word/);
  vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
  await expect(instantiate('random', new Uint8Array(8))).rejects.toThrow('no WebAssembly SIMD');
});

it.each([
  ['gen1', createGen1],
  ['gen9', createGen9],
  ['lfsr', createLfsr],
  ['sm83', createSm83],
])('refuses another module in place of %s.wasm', async (name, create) => {
  await expect(create({ wasm: FILE })).rejects.toMatchObject({
    code: 'load',
    message: expect.stringContaining(`is not ${name}.wasm`),
  });
});
