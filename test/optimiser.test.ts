import { compileString } from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rotateLoops } from '../scripts/steps/optimiser/loops.ts';
import { jumpOnShortCircuits } from '../scripts/steps/optimiser/short-circuits.ts';

// Each call of `note` is recorded, so that skipping or repeating an operand shows.
const PRELUDE = `
  @external('env', 'note') declare function note(bit: i32): i32;
  @inline function either(): bool { if (note(4)) return !note(5); return note(3) != 0 || note(0) != 0; }`;

const { condition, statement } = fc.letrec<{ condition: string; statement: string }>((tie) => {
  const [c, s] = [tie('condition'), tie('statement')];
  const leaf = fc.constantFrom('note(0)', 'note(1)', 'note(2)', 'i32(either())', '(sum & 1)', 'kept', '0', '3');
  return {
    condition: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc.tuple(c, fc.constantFrom('&&', '||'), c).map((parts) => `(${parts.join(' ')})`),
      fc.tuple(c, c, c).map(([test, yes, no]) => `(${test} ? ${yes} : ${no})`),
      fc.tuple(c, leaf).map(([test, value]) => `select<i32>(${value}, 0, ${test})`),
      fc.tuple(c, fc.constantFrom('==', '!=')).map(([value, is]) => `i32(${value} ${is} 0)`),
      c.map((value) => `i32(!${value})`),
      c.map((value) => `(kept = ${value})`),
    ),
    statement: fc.oneof(
      { maxDepth: 2 },
      c.map((value) => `sum = sum * 3 + kept + (${value} ? 1 : 2);`),
      fc.tuple(c, s, s).map(([test, yes, no]) => `if (${test}) { ${yes} } else { ${no} }`),
      fc.tuple(c, s).map(([test, body]) => `for (let i = note(1); i < 3; i++) { if (${test}) continue; ${body} }`),
      fc.tuple(c, s).map(([test, body]) => `for (let i = 0; i < 3 && ${test}; i++) { ${body} if (note(2)) break; }`),
    ),
  };
});

function outcomes(binary: Uint8Array) {
  let bits = 0;
  let calls: number[] = [];
  const note = (bit: number) => (calls.push(bit), ((bits >> bit) & 1) * (bit + 1));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary as never), { env: { note } });
  return Object.entries(exports).flatMap(([name, run]) =>
    Array.from({ length: name === 'memory' ? 0 : 64 }, (_, input) => {
      [bits, calls] = [input, []];
      return `${name} ${input}: ${(run as () => number)()} after ${calls}`;
    }),
  );
}

const count = (module: binaryen.Module, text: string) => module.emitText().split(text).length - 1;

test.each([0, 3])(
  'rewritten loops and conditions give the same results from the same calls, at -O%i',
  async (level) => {
    const functions = fc
      .sample(fc.tuple(statement, statement, condition), { seed: 7, numRuns: 60 })
      .map(
        ([a, b, c], n) =>
          `export function run${n}(): i32 { let sum = 0, kept = 0; ${a} ${b} return sum + kept + ${c}; }`,
      );
    const { binary, stderr } = await compileString(PRELUDE + functions.join('\n'), {
      optimizeLevel: level,
      runtime: 'stub',
    });
    expect(binary, String(stderr)).toBeTruthy();
    const module = binaryen.readBinary(binary!);
    module.runPasses(['remove-unused-names', 'merge-blocks']);
    const valuedIfs = count(module, '(if (result');
    rotateLoops(module);
    if (!level) expect(count(module, '|end')).toBeGreaterThan(0);
    jumpOnShortCircuits(module);
    expect(count(module, '(if (result')).toBeLessThan(valuedIfs);
    expect(outcomes(module.emitBinary())).toEqual(outcomes(binary!));
  },
);
