import binaryen from 'assemblyscript/binaryen';
import { compileString } from 'assemblyscript/asc';
import { expect, test } from 'vitest';
import { jumpOnShortCircuits } from '../scripts/steps/short-circuits.ts';

// Each call of `note` is recorded, so that skipping or repeating an operand shows.
const SOURCE = `
  @external('env', 'note') declare function note(bit: i32): bool;
  @inline function either(): bool { if (note(4)) return !note(5); return note(6) || note(0); }
  export function run(): i32 {
    let sum = (note(0) && note(1)) || !(note(2) || note(3)) ? 1 : 2;
    if (either() && !note(7)) sum += 4;
    for (let i = 0; i < 3 && (note(i) || either()); i++) sum += 8;
    return sum;
  }`;

function outcomes(binary: Uint8Array) {
  let bits = 0;
  let calls: number[] = [];
  const note = (bit: number) => (calls.push(bit), (bits >> bit) & 1);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary as never), { env: { note } });
  return Array.from({ length: 256 }, (_, input) => {
    [bits, calls] = [input, []];
    return [(exports.run as () => number)(), calls];
  });
}

const valuedIfs = (binary: Uint8Array) => binaryen.readBinary(binary).emitText().split('(if (result').length - 1;

test('conditions rewritten as jumps give the same results from the same calls', async () => {
  const { binary } = await compileString(SOURCE, { optimizeLevel: 3, runtime: 'stub' });
  const rewritten = jumpOnShortCircuits(binary!);
  expect(valuedIfs(rewritten)).toBeLessThan(valuedIfs(binary!));
  expect(outcomes(rewritten)).toEqual(outcomes(binary!));
});
