// Runs the machine as the flags ask: to an address or through some frames, and then into a routine.
import { RETURN_ADDRESS } from '../../../../assembly/cpu/protocol.ts';
import { at } from '../../../core/errors.ts';
import { CALL_CYCLES, RUN_CYCLES } from '../../../cpu/cpu.ts';
import type { RunOptions, RunResult } from '../../../cpu/index.ts';
import { print } from '../../output.ts';
import { hasFinished } from './expect.ts';
import type { Assignment, Flags } from './flags.ts';
import type { AnyCpu, Machine } from './load.ts';
import { describeStep } from './present.ts';

const LINES_PER_WRITE = 1024;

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

const joined = (earlier: RunResult, later: RunResult): RunResult => ({
  ...later,
  unemulated: [...new Set([...earlier.unemulated, ...later.unemulated])],
});

/** Stops at each frame on which the controls change. */
async function play({ cpu, script }: Machine, flags: Flags): Promise<RunResult> {
  const { until, frames = Infinity, maxCycles = RUN_CYCLES } = flags;
  const start = cpu.cycles;
  let result: RunResult | undefined;
  for (let frame = 0; frame < frames && (!result || result.reason === 'frame');) {
    const stretch = Math.min(script.playFrom(frame), frames - frame);
    const left = Math.max(start + maxCycles - cpu.cycles, 0);
    const next = await run(cpu, { until, frames: stretch > 2 ** 31 ? undefined : stretch, maxCycles: left }, flags);
    result = joined(result ?? next, next);
    frame += stretch;
  }
  return { ...result!, cycles: cpu.cycles - start };
}

async function callRoutine(cpu: AnyCpu, routine: string, flags: Flags): Promise<RunResult> {
  const { maxCycles = CALL_CYCLES } = flags;
  if (!flags.trace) {
    const { reason, cycles, unemulated } = cpu.call(routine, { maxCycles });
    return { reason, cycles, pc: cpu.pc, unemulated };
  }
  const { pc } = cpu;
  cpu.enter(routine, RETURN_ADDRESS);
  const result = await run(cpu, { until: RETURN_ADDRESS, maxCycles }, flags);
  if (result.reason === 'target') cpu.pc = pc;
  return { ...result, pc: cpu.pc };
}

export function setAll(cpu: AnyCpu, values: Assignment[]): void {
  for (const [place, value] of values) {
    at('--set', () => (typeof value === 'number' ? cpu.poke(place, value) : cpu.write(place, value)));
  }
}

/** Runs to the point from which a routine is to be called. */
export async function leadIn(machine: Machine, flags: Flags): Promise<RunResult> {
  if (flags.until || flags.frames) return play(machine, { ...flags, trace: false });
  machine.script.playFrom(0);
  return { reason: 'target', cycles: 0, pc: machine.cpu.pc, unemulated: [] };
}

/** `missed` deals with a run that ends before the routine can be called. */
export async function runAll(
  machine: Machine,
  inputs: Assignment[],
  flags: Flags,
  missed: (result: RunResult) => RunResult,
): Promise<RunResult> {
  const earlier = flags.call === undefined ? undefined : await leadIn(machine, flags);
  if (earlier && !hasFinished(earlier)) return missed(earlier);
  setAll(machine.cpu, inputs);
  return earlier ? joined(earlier, await callRoutine(machine.cpu, flags.call!, flags)) : play(machine, flags);
}
