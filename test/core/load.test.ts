import { readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { instantiate } from '../../js/core/load.ts';

const FILE = new URL('../../build/random.wasm', import.meta.url);

afterEach(() => vi.restoreAllMocks());

it('takes a URL, bytes or a compiled module, and gives each instance its own memory', async () => {
  const bytes = readFileSync(FILE);
  const sources = [FILE, FILE.href, bytes, new Uint8Array(bytes).buffer, new WebAssembly.Module(bytes)];
  const instances = await Promise.all(sources.map((source) => instantiate(source)));
  expect(new Set(instances.map(({ memory }) => memory.buffer)).size).toBe(sources.length);
});

it('names the URL that is missing', async () => {
  await expect(instantiate(new URL('absent.wasm', FILE))).rejects.toThrow(/cannot fetch file:.*absent\.wasm/);
});

it('names an engine with no SIMD', async () => {
  await expect(instantiate(new Uint8Array(8))).rejects.toThrow(/magic word/);
  vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
  await expect(instantiate(new Uint8Array(8))).rejects.toThrow('no WebAssembly SIMD');
});
