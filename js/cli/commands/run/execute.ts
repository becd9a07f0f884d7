import { at, quote } from '../../../core/errors.ts';
import { grouped } from '../../../core/format.ts';
import type { BankedAddress, Range, RunResult } from '../../../cpu/index.ts';
import { outliveReader, print, printJson } from '../../output.ts';
import { hasFinished, prepareExpectations, valueOf } from './expect.ts';
import {
  type Assignment,
  byPlace,
  checkCombination,
  type Flags,
  misuse,
  parseAssignment,
  parseSeeds,
  parseSweeps,
} from './flags.ts';
import { type AnyCpu, loadMachine, type Machine } from './load.ts';
import { describeInstruction, describeReport, describeUnemulated, type Report } from './present.ts';
import { leadIn, runAll, setAll } from './running.ts';
import { checkPaths, saveFiles } from './save.ts';
import { printSweep } from './sweep.ts';

const EXPECTATION_FAILED = 1;

function parseDump(cpu: AnyCpu, text: string): [start: BankedAddress, length: number] {
  const ends = text.split('..').map((end) => at('--dump', () => cpu.symbols.resolve(end)));
  if (ends.length !== 2 || ends[1].address < ends[0].address) misuse(`--dump takes first..last, not ${quote(text)}`);
  return [ends[0], ends[1].address - ends[0].address + 1];
}

/** Checks everything that is to be reported before the run, and returns the function that reports it. */
async function prepareReport(machine: Machine, flags: Flags): Promise<(result: RunResult) => Report> {
  const { cpu, serial } = machine;
  const dumps = (flags.dump ?? []).map((text) => parseDump(cpu, text));
  const unmet = await prepareExpectations(machine, flags);
  for (const place of flags.show ?? []) at('--show', () => valueOf(machine, place));
  return (result) => ({
    ...result,
    registers: cpu.registers,
    outputs: Object.fromEntries((flags.show ?? []).map((place) => [place, valueOf(machine, place)])),
    dumps: dumps.map(([start, length]) => ({ address: start.address, bytes: [...cpu.read(start, length)] })),
    ...(serial.length && { serial: Buffer.from(serial).toString('latin1') }),
    ...(flags.expect && { failures: unmet(result) }),
  });
}

/** With no program and nothing else to do, the sample runs to its end. */
function withSampleDefaults(flags: Flags): Flags {
  if (flags.call !== undefined || flags.disassemble) return flags;
  return { until: ['Done'], show: ['seed', 'period'], ...flags };
}

function printListing(cpu: AnyCpu, count: number, { json }: Flags): Promise<void> {
  const instructions = cpu.disassemble(cpu.pc, count);
  return json ? printJson({ instructions }) : print(instructions.map((one) => describeInstruction(one)).join('\n'));
}

async function conclude(machine: Machine, report: Report, flags: Flags): Promise<void> {
  await saveFiles(machine, flags);
  if (report.failures?.length) process.exitCode = EXPECTATION_FAILED;
  if (flags.json) return printJson(report);
  const hasReturned = flags.call !== undefined && report.reason === 'target';
  return print(describeReport(report, hasReturned ? undefined : machine.cpu.disassemble()[0]));
}

/** Makes the whole run from each power-on seed, and lists those that meet every expectation. */
async function findSeeds(machine: Machine, inputs: Assignment[], flags: Flags): Promise<void> {
  const [first, last] = parseSeeds(flags.findSeeds!);
  const unmet = await prepareExpectations(machine, flags);
  const [seeds, hardware] = [[] as number[], new Set<RunResult['unemulated'][number]>()];
  for (let seed = first; seed <= last; seed++) {
    machine.atari!.powerOn({ seed, timer: flags.timer, bank: flags.bank });
    if (flags.start !== undefined) machine.cpu.jump(flags.start);
    const result = await runAll(machine, inputs, flags, (missed) => missed);
    for (const name of result.unemulated) hardware.add(name);
    if (!unmet(result).length) seeds.push(seed);
  }
  if (!seeds.length) process.exitCode = EXPECTATION_FAILED;
  const [tried, unemulated] = [last - first + 1, [...hardware]];
  if (flags.json) return printJson({ tried, seeds, unemulated });
  const summary = `Seeds that meet the expectations: ${grouped(seeds.length)} of ${grouped(tried)}.`;
  return print([summary, ...seeds, ...describeUnemulated(unemulated)].join('\n'));
}

export async function execute(path: string | undefined, given: Flags): Promise<void> {
  checkCombination(given);
  const flags = path === undefined ? withSampleDefaults(given) : given;
  const machine = await loadMachine(path, flags);
  const { cpu } = machine;
  const { call, maxCycles } = flags;
  const inputs = (flags.set ?? []).map((text) => parseAssignment(text, '--set', cpu.symbols));
  const ranges = parseSweeps(flags.sweep, cpu.symbols);
  if (call !== undefined) at('--call', () => cpu.symbols.resolve(call));
  if (flags.findSeeds !== undefined) return findSeeds(machine, inputs, flags);
  const report = await prepareReport(machine, flags);
  await checkPaths(flags);
  if (flags.expect || flags.save !== undefined || flags.screenshot !== undefined) outliveReader();
  const missed = ({ reason, cycles }: RunResult): never =>
    misuse(`${call} was not called: the run before it ended with "${reason}" after ${cycles} cycles`);

  if (flags.disassemble) {
    setAll(cpu, inputs);
    return printListing(cpu, flags.disassemble, flags);
  }
  if (!ranges.length) return conclude(machine, report(await runAll(machine, inputs, flags, missed)), flags);
  const earlier = await leadIn(machine, flags);
  if (!hasFinished(earlier)) missed(earlier);
  const swept = byPlace<Assignment[1] | Range>([...inputs, ...ranges]);
  return printSweep(cpu, call!, { inputs: swept, outputs: flags.show, maxCycles }, flags);
}
