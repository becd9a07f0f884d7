// Usage: npm run bench [-- SUITE…]. With no suite named, runs them all and writes the benchmark page.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { figure, ratioOf, timeEach } from './figures.ts';
import type { Row, Suite } from './harness.ts';
import { writePage, type Measured } from './page.ts';

function describe(row: Row): string {
  const { work, unit, rate, peer, target } = row;
  const ours = `${work}: ${timeEach(rate)} per ${unit}`;
  if (!peer) return ours;
  return `${ours}, ${figure(ratioOf(row))} times ${peer.name}${target ? ` (target ${figure(target)})` : ''}`;
}

async function measure(name: string): Promise<Measured> {
  const { suite } = (await import(`./${name}.bench.ts`)) as { suite: Suite };
  const rows: Row[] = [];
  console.log(suite.title);
  for await (const row of suite.rows()) {
    console.log(`  ${describe(row)}`);
    rows.push(row);
  }
  return { suite, rows };
}

/** A process for each suite, so that what one leaves in the heap and the JIT does not slow the next. */
async function measureApart(name: string): Promise<Measured> {
  const child = fork(fileURLToPath(import.meta.url), [name]);
  let measured: Measured | undefined;
  child.on('message', (message) => (measured = message as Measured));
  await once(child, 'close');
  if (!measured) throw new Error(`the ${name} suite failed`);
  return measured;
}

const named = process.argv.slice(2);
for (const name of named) {
  const measured = await measure(name);
  process.send?.(measured);
}
if (!named.length) {
  const measured: Measured[] = [];
  for (const file of readdirSync('bench').filter((name) => name.endsWith('.bench.ts'))) {
    measured.push(await measureApart(file.replace('.bench.ts', '')));
  }
  await writePage(measured);
}
