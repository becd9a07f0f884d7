import { hex } from '../../core/format.ts';

export interface Instruction {
  text: string;
  bytes: number[];
  cycles: number;
  /** For a relative branch: its label, and its cycles when taken. The offset is added to `bytes` on assembly. */
  branch?: { label: string; cycles: number };
  comment?: string;
}

export type Line = Instruction | { label: string };

export interface Routine {
  name: string;
  address: number;
  bytes: Uint8Array;
  /** Bounds on one call, with the call and the return: clock cycles on the 6502, T-cycles on the SM83. */
  cycles: { min: number; max: number };
}

export interface Timing {
  callCycles: number;
  /** The cost of a taken branch that lands in another 256-byte page. */
  pageCrossing: number;
}

export function op(text: string, cycles: number, ...bytes: number[]): Instruction {
  return { text, cycles, bytes };
}

export function dollars(value: number, digits = 2): string {
  return `$${hex(value, digits)}`;
}

function sizeOf(line: Line): number {
  return 'label' in line ? 0 : line.bytes.length + (line.branch ? 1 : 0);
}

/** Lays out a routine whose only backward branch, if it has one, makes `passes` passes of a loop. */
export function assemble(name: string, address: number, lines: Line[], passes: number, timing: Timing): Routine {
  const addresses = [address];
  for (const line of lines) addresses.push(addresses.at(-1)! + sizeOf(line));
  const find = (label: string): number => lines.findIndex((line) => 'label' in line && line.label === label);

  const bytes = lines.flatMap((line, i) => {
    if ('label' in line) return [];
    return line.branch ? [...line.bytes, addresses[find(line.branch.label)] - addresses[i + 1]] : line.bytes;
  });

  // The cycles to reach each line on the first pass, by the path that `pick` prefers.
  const bound = (pick: (...cycles: number[]) => number): number => {
    const arrivals = addresses.map((_, i): number[] => (i ? [] : [timing.callCycles]));
    lines.forEach((line, i) => {
      const before = pick(...arrivals[i]);
      let after = before + ('label' in line ? 0 : line.cycles);
      if ('branch' in line && line.branch) {
        const target = find(line.branch.label);
        const crossing = addresses[target] >> 8 === addresses[i + 1] >> 8 ? 0 : timing.pageCrossing;
        const taken = before + line.branch.cycles + crossing;
        if (target > i) arrivals[target].push(taken);
        else after += (passes - 1) * (taken - pick(...arrivals[target]));
      }
      arrivals[i + 1].push(after);
    });
    return pick(...arrivals.at(-1)!);
  };
  return { name, address, bytes: Uint8Array.from(bytes), cycles: { min: bound(Math.min), max: bound(Math.max) } };
}

export function writeLine(line: Line): string {
  if ('label' in line) return line.label;
  return `    ${line.comment ? `${line.text.padEnd(20)}; ${line.comment}` : line.text}`;
}
