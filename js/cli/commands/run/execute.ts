import { RETURN_ADDRESS } from '../../../../assembly/cpu/protocol.ts';
import { at, quote } from '../../../core/errors.ts';
import { CALL_CYCLES } from '../../../cpu/cpu.ts';
import type { BankedAddress, Range, RunOptions, RunResult } from '../../../cpu/index.ts';
import { print, printJson } from '../../output.ts';
import {
  type Assignment,
  byPlace,
  checkCombination,
  type Flags,
  misuse,
  parseAssignments,
  parseSweeps,
} from './flags.ts';
import { type AnyCpu, loadMachine, type Machine } from './load.ts';
import { describeInstruction, describeReport, describeStep, describeValue, type Report } from './present.ts';
import { checkSavePath, saveSnapshot } from './save.ts';
import { printSweep } from './sweep.ts';

const LINES_PER_WRITE = 1024;
const EXPECTATION_FAILED = 1;

async function run(cpu: AnyCpu, options: RunOptions, { trace, json }: Flags): Promise<RunResult> {
  if (!trace) return cpu.run(options);
  const steps = cpu.trace(options);
  const lines: string[] = [];
  for (;;) {
    const { done, value } = steps.next();
    if (!done) lines.push(json ? JSON.stringify(value) : describeStep(value));
    if (lines.length === LINES_PER_WRITE || (done && lines.length)) await print(lines.splice(0).join('\n'));
    if (done) return value;
  }
}

async function callRoutine(cpu: AnyCpu, routine: string, flags: Flags): Promise<Omit<RunResult, 'pc'>> {
  const { maxCycles = CALL_CYCLES } = flags;
  if (!flags.trace) return cpu.call(routine, { maxCycles });
  const { pc } = cpu;
  cpu.enter(routine, RETURN_ADDRESS);
  const result = await run(cpu, { until: RETURN_ADDRESS, maxCycles }, flags);
  if (result.reason === 'target') cpu.pc = pc;
  return result;
}

const hasFinished = ({ reason }: RunResult): boolean => reason === 'target' || reason === 'frame';

function parseDump(cpu: AnyCpu, text: string): [start: BankedAddress, length: number] {
  const ends = text.split('..').map((end) => at('--dump', () => cpu.symbols.resolve(end)));
  if (ends.length !== 2 || ends[1].address < ends[0].address) misuse(`--dump takes first..last, not ${quote(text)}`);
  return [ends[0], ends[1].address - ends[0].address + 1];
}

function unmet(cpu: AnyCpu, result: RunResult, expected: Assignment[]): string[] {
  const failures = expected.flatMap(([place, wanted]) => {
    const found = typeof wanted === 'number' ? [cpu.peek(place)] : [...cpu.read(place, wanted.length)];
    const [got, needed] = [found, [wanted].flat()].map((values) => values.map(describeValue).join(', '));
    return got === needed ? [] : `${place} is ${got}, not ${needed}`;
  });
  return hasFinished(result) ? failures : [`the run did not finish (${result.reason})`, ...failures];
}

/** Checks everything that is to be reported before the run, and returns the function that reports it. */
function prepareReport({ cpu, serial }: Machine, flags: Flags): (result: RunResult) => Report {
  const dumps = (flags.dump ?? []).map((text) => parseDump(cpu, text));
  const expected = parseAssignments(flags.expect, '--expect');
  for (const place of flags.show ?? []) at('--show', () => cpu.peek(place));
  at('--expect', () => expected.forEach(([place]) => cpu.peek(place)));
  return (result) => ({
    ...result,
    registers: cpu.registers,
    outputs: Object.fromEntries((flags.show ?? []).map((place) => [place, cpu.peek(place)])),
    dumps: dumps.map(([start, length]) => ({ address: start.address, bytes: [...cpu.read(start, length)] })),
    ...(serial.length && { serial: Buffer.from(serial).toString('latin1') }),
    ...(flags.expect && { failures: unmet(cpu, result, expected) }),
  });
}

function setAll(cpu: AnyCpu, values: Assignment[]): void {
  for (const [place, value] of values) {
    at('--set', () => (typeof value === 'number' ? cpu.poke(place, value) : cpu.write(place, value)));
  }
}

/** With no program and nothing else to do, the sample runs to its end. */
function withSampleDefaults(flags: Flags): Flags {
  if (flags.call !== undefined || flags.disassemble) return flags;
  return { until: ['Done'], show: ['seed', 'period'], ...flags };
}

/** Runs to the point from which the routine is to be called, and returns the unemulated hardware met on the way. */
function leadIn(cpu: AnyCpu, routine: string, { until, frames, maxCycles }: Flags): RunResult['unemulated'] {
  at('--call', () => cpu.symbols.resolve(routine));
  if (!until && !frames) return [];
  const result = cpu.run({ until, frames, maxCycles });
  if (hasFinished(result)) return result.unemulated;
  return misuse(
    `${routine} was not called: the run before it ended with "${result.reason}" after ${result.cycles} cycles`,
  );
}

function printListing(cpu: AnyCpu, count: number, { json }: Flags): Promise<void> {
  const instructions = cpu.disassemble(cpu.pc, count);
  return json ? printJson({ instructions }) : print(instructions.map((one) => describeInstruction(one)).join('\n'));
}

function conclude(cpu: AnyCpu, report: Report, flags: Flags): Promise<void> {
  if (flags.save !== undefined) saveSnapshot(cpu, flags.save);
  if (report.failures?.length) process.exitCode = EXPECTATION_FAILED;
  if (flags.json) return printJson(report);
  const hasReturned = flags.call !== undefined && report.reason === 'target';
  return print(describeReport(report, hasReturned ? undefined : cpu.disassemble()[0]));
}

export async function execute(path: string | undefined, given: Flags): Promise<void> {
  checkCombination(given);
  const flags = path === undefined ? withSampleDefaults(given) : given;
  const machine = await loadMachine(path, flags);
  const { cpu } = machine;
  const { call, until, frames, maxCycles } = flags;
  const inputs = parseAssignments(flags.set, '--set');
  const ranges = parseSweeps(flags.sweep);
  const report = prepareReport(machine, flags);
  if (flags.save !== undefined) await checkSavePath(flags.save);

  if (call === undefined) {
    setAll(cpu, inputs);
    if (flags.disassemble) return printListing(cpu, flags.disassemble, flags);
    return conclude(cpu, report(await run(cpu, { until, frames, maxCycles }, flags)), flags);
  }

  const earlier = leadIn(cpu, call, flags);
  if (ranges.length) {
    return printSweep(
      cpu,
      call,
      { inputs: byPlace<Assignment[1] | Range>([...inputs, ...ranges]), outputs: flags.show, maxCycles },
      flags,
    );
  }
  setAll(cpu, inputs);
  const { reason, cycles, unemulated } = await callRoutine(cpu, call, flags);
  const result = { reason, cycles, pc: cpu.pc, unemulated: [...new Set([...earlier, ...unemulated])] };
  return conclude(cpu, report(result), flags);
}
