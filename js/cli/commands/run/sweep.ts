import type { SweepOptions, SweepTable } from '../../../cpu/index.ts';
import { print, printJson, write } from '../../output.ts';
import type { Flags } from './flags.ts';
import type { AnyCpu } from './load.ts';
import { describeHistogram, describeUnemulated } from './present.ts';

const ROWS_PER_WRITE = 4096;

/** Writes JSON a piece at a time, as a table can be too large for one string. */
async function writeJson(value: object): Promise<void> {
  if (Array.isArray(value) || value instanceof Uint32Array) {
    await write('[');
    for (let row = 0; row < value.length; row += ROWS_PER_WRITE) {
      const rows = Array.from(value.slice(row, row + ROWS_PER_WRITE));
      await write((row ? ',' : '') + JSON.stringify(rows).slice(1, -1));
    }
    return write(']');
  }
  await write('{');
  for (const [index, [key, field]] of Object.entries(value).entries()) {
    await write(`${index ? ',' : ''}${JSON.stringify(key)}:`);
    await (typeof field === 'object' ? writeJson(field) : write(JSON.stringify(field)));
  }
  return write('}');
}

async function printTable({ calls, inputs, outputs, cycles, unfinished, unemulated }: SweepTable): Promise<void> {
  const results = Object.entries(outputs).map(([name, column]) => [`→ ${name}`, column] as const);
  const columns = [...Object.entries(inputs), ...results, ['cycles', cycles] as const];
  const widths = columns.map(([name, column]) =>
    Math.max(name.length, String(column.reduce((most, value) => Math.max(most, value))).length),
  );
  const reasons = new Map(unfinished.map(({ row, reason }) => [row, `  did not return: ${reason}`]));
  const lines = [columns.map(([name], index) => name.padStart(widths[index])).join('  ')];
  for (let row = 0; row < calls; row++) {
    if (lines.length === ROWS_PER_WRITE) await print(lines.splice(0).join('\n'));
    lines.push(
      columns.map(([, column], index) => String(column[row]).padStart(widths[index])).join('  ') +
        (reasons.get(row) ?? ''),
    );
  }
  await print([...lines, ...describeUnemulated(unemulated)].join('\n'));
}

export async function printSweep(cpu: AnyCpu, routine: string, options: SweepOptions, flags: Flags): Promise<void> {
  if (flags.histogram) {
    const histogram = cpu.histogram(routine, options);
    const outputs = flags.show ?? [];
    return flags.json ? printJson({ outputs, ...histogram }) : print(describeHistogram(histogram, outputs));
  }
  const table = cpu.sweep(routine, options);
  if (!flags.json) return printTable(table);
  await writeJson(table);
  return write('\n');
}
