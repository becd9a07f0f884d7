// Runs one bundled suite, prints its rows, and sends them to the process that started it.
import { pathToFileURL } from 'node:url';
import { figure, ratioOf, targetOf, timeEach } from './figures.ts';
import type { Row, Suite } from './harness.ts';

function describe(row: Row): string {
  const { work, unit, rate, peer } = row;
  const ours = `${work}: ${timeEach(rate)} per ${unit}`;
  if (!peer) return ours;
  return `${ours}, ${figure(ratioOf(row))} times ${peer.name}${targetOf(row).replace(/.+/, ' (target $&)')}`;
}

const { suite } = (await import(pathToFileURL(process.argv[2]).href)) as { suite: Suite };
const rows: Row[] = [];
console.log(suite.title);
for await (const row of suite.rows()) {
  console.log(`  ${describe(row)}`);
  rows.push(row);
}
process.send?.({ suite, rows });
