// The command's text for people.
import { grouped, hex, percent, table } from '../../../core/format.ts';
import type { Histogram, Instruction, StopReason, TraceEntry, UnemulatedHardware } from '../../../cpu/index.ts';
import { formatAddress } from '../../../cpu/symbols.ts';

export interface Report {
  reason: StopReason;
  cycles: number;
  pc: number;
  registers: object;
  outputs: Record<string, number>;
  dumps: { address: number; bytes: number[] }[];
  unemulated: UnemulatedHardware[];
  serial?: string;
  /** The `--expect` flags that were not met. */
  failures?: string[];
}

const DUMP_WIDTH = 16;

const ENDINGS: Record<StopReason, string> = {
  target: 'Reached',
  breakpoint: 'Stopped at the breakpoint',
  limit: 'Ran out of cycles at',
  frame: 'Finished the frames at',
  jam: 'Jammed at',
  illegal: 'Met an illegal opcode at',
};

export const describeValue = (value: number): string => `$${hex(value, value > 0xff ? 4 : 2)} (${value})`;

function describeRegisters(registers: object): string {
  const fields = Object.entries(registers).filter(([name]) => name !== 'pc');
  return fields.map(([name, value]) => `${name}=${hex(value, name === 'sp' ? 4 : name === 'ime' ? 1 : 2)}`).join(' ');
}

export function describeInstruction(instruction: Instruction, more = ''): string {
  const bytes = instruction.bytes.map((byte) => hex(byte)).join(' ');
  const line = `  ${formatAddress(instruction).padEnd(7)}  ${bytes.padEnd(8)}  ${instruction.text.padEnd(24)}  ${more}`;
  return `${instruction.label ? `${instruction.label}:\n` : ''}${line.trimEnd()}`;
}

export function describeStep(entry: TraceEntry<object>): string {
  const beam = entry.beam ? `  line ${entry.beam.line} clock ${entry.beam.clock}` : '';
  return describeInstruction(entry, `${describeRegisters(entry.registers)}  @${entry.at}${beam}`);
}

export function describeUnemulated(hardware: UnemulatedHardware[]): string[] {
  return hardware.length
    ? [`The program used hardware that is not emulated, so a console may differ: ${hardware.join(', ')}.`]
    : [];
}

function describeDump({ address, bytes }: Report['dumps'][number]): string[] {
  return Array.from({ length: Math.ceil(bytes.length / DUMP_WIDTH) }, (_, row) => {
    const line = bytes.slice(row * DUMP_WIDTH, (row + 1) * DUMP_WIDTH).map((byte) => hex(byte));
    return `$${hex(address + row * DUMP_WIDTH, 4)}  ${line.join(' ')}`;
  });
}

/** `here` is the next instruction, or nothing if a routine has returned. */
export function describeReport(report: Report, here: Instruction | undefined): string {
  const ending = here
    ? `${ENDINGS[report.reason]} ${formatAddress(here)}${here.label ? ` (${here.label})` : ''}`
    : 'Returned';
  return [
    `${ending} after ${grouped(report.cycles)} cycles.`,
    describeRegisters(report.registers),
    ...Object.entries(report.outputs).map(([name, value]) => `${name} = ${describeValue(value)}`),
    ...report.dumps.flatMap(describeDump),
    // Control characters from the program must not reach the terminal.
    ...(report.serial ? [`Serial output:\n${report.serial.replace(/[^\n -~]/g, '.').trimEnd()}`] : []),
    ...describeUnemulated(report.unemulated),
    ...(report.failures ?? []).map((failure) => `Failed: ${failure}.`),
  ].join('\n');
}

export function describeHistogram(
  { calls, outcomes, cycles, unfinished, unemulated }: Histogram,
  names: string[],
): string {
  const counted = (count: number): string[] => [grouped(count), percent(count / calls)];
  const byOutcome = outcomes.map(({ values, count }) => [...values.map(String), ...counted(count)]);
  const byCycles = cycles.map(({ cycles: taken, count }) => [grouped(taken), ...counted(count)]);
  return [
    `${grouped(calls)} calls${unfinished ? `, of which ${grouped(unfinished)} did not return` : ''}.`,
    ...(names.length ? [table([[...names, 'calls', 'share'], ...byOutcome], '')] : []),
    table([['cycles', 'calls', 'share'], ...byCycles], ''),
    ...describeUnemulated(unemulated),
  ].join('\n\n');
}
