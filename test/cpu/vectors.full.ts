// The SingleStepTests cases, which are other people's and stay outside the repository.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createMos6502, createSm83 } from '../../js/cpu/index.ts';
import { findShared } from '../needs.ts';

const FOLDER = findShared('cpu');

function readCases(name) {
  const text = gunzipSync(readFileSync(`${FOLDER}/${name}.jsonl.gz`)).toString();
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Returns the names of the cases that `observe` finds wrong: interpreted, watched or, for one in eight, compiled. */
async function failures(create, cases, observe) {
  const [plain, watched, compiled] = [await create(), await create(), await create()];
  let accesses = [];
  let start = 0;
  watched.onRead([0, 0xffff], (address, value) => accesses.push([watched.cycles - start, address, value, 'read']));
  watched.onWrite([0, 0xffff], (address, value) => accesses.push([watched.cycles - start, address, value, 'write']));
  const differs = (cpu, vector, isCompiled = false) => {
    const { ram, ...registers } = vector.initial;
    for (const [address, value] of ram) cpu.memory[address] = value;
    Object.assign(cpu, registers);
    if (isCompiled) cpu.driver.compiler.compile(cpu.pc, { most: 1 });
    [accesses, start] = [[], cpu.cycles];
    const cycles = cpu.step();
    const [got, wanted] = observe(cpu, vector, cycles, cpu === watched ? accesses : undefined);
    const isRamRight = vector.final.ram.every(([address, value]) => cpu.memory[address] === value);
    return !isRamRight || JSON.stringify(got) !== JSON.stringify(wanted);
  };
  return cases
    .filter(
      (vector, index) =>
        differs(plain, vector) || differs(watched, vector) || (index % 8 === 0 && differs(compiled, vector, true)),
    )
    .map(({ name }) => name);
}

test.runIf(FOLDER)('the 6502 matches every case, cycle by cycle', async () => {
  const cases = readCases('mos6502');
  const wrong = await failures(createMos6502, cases, (cpu, { name, initial, final, cycles }, taken, accesses) => {
    const registers = ({ s, a, x, y, p }) => [s, a, x, y, p & 0xcf];
    if (/^([0-79bdf]2)\b/.test(name))
      return [
        [registers(cpu), cpu.run().reason],
        [registers(initial), 'jam'],
      ];
    const bus = cycles.map((access, cycle) => [cycle, ...access]);
    return [
      [registers(cpu), cpu.pc, taken, accesses ?? bus],
      [registers(final), final.pc, cycles.length, bus],
    ];
  });
  expect(cases).toHaveLength(51_200);
  expect(wrong).toEqual([]);
});

test.runIf(FOLDER)('the SM83 matches every case, cycle by cycle', async () => {
  const cases = readCases('sm83');
  const wrong = await failures(createSm83, cases, (cpu, { name, final, cycles }, taken, accesses) => {
    const registers = ({ pc, sp, a, b, c, d, e, f, h, l, ime, ei = 0 }) => [pc, sp, a, b, c, d, e, f, h, l, ime, ei];
    if (/^(76|10) /.test(name)) return [registers(cpu), registers(final)];
    const bus = cycles.flatMap(([address, value, pins], cycle) =>
      pins === '---' ? [] : [[cycle * 4, address, value, pins === 'r-m' ? 'read' : 'write']],
    );
    return [
      [registers(cpu), taken, accesses ?? bus],
      [registers(final), cycles.length * 4, bus],
    ];
  });
  expect(cases).toHaveLength(100_000);
  expect(wrong).toEqual([]);
});
