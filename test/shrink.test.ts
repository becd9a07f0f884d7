import binaryen from 'assemblyscript/binaryen';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { shrink } from '../scripts/steps/shrink.ts';

function moduleWith(segments) {
  let address = 0;
  const data = segments.map(([gap, text]) => `(data (i32.const ${(address += gap + text.length)}) "${text}")`);
  const module = binaryen.parseText(
    `(module (memory (export "memory") 2) (func $named (export "f")) ${data.join('')})`,
  );
  binaryen.setDebugInfo(true);
  return module.emitBinary();
}

it('leaves the same bytes in memory, and no names', () => {
  const segments = fc.array(fc.tuple(fc.integer({ min: 8, max: 2000 }), fc.stringMatching(/^[a-z]{1,8}$/)));
  const keepsMemory = fc.property(segments, (list) => {
    const binary = moduleWith(list);
    const modules = [binary, shrink(binary)].map((bytes) => new WebAssembly.Module(bytes as BufferSource));
    const [before, after] = modules.map(
      (module) => new WebAssembly.Instance(module).exports.memory as WebAssembly.Memory,
    );
    expect(Buffer.from(after.buffer).equals(Buffer.from(before.buffer))).toBe(true);
    expect(modules.map((module) => WebAssembly.Module.customSections(module, 'name').length)).toEqual([1, 0]);
  });
  fc.assert(keepsMemory, { seed: 1, numRuns: 30 });
});
