// Usage: npm run bench [-- SUITE…]
import { readdirSync } from 'node:fs';
import type { Row, Suite } from './harness.ts';

function describe({ work, unit, rate, peer, target }: Row): string {
  const ours = `${work}: ${(1e9 / rate).toPrecision(4)} ns per ${unit}`;
  if (!peer) return ours;
  return `${ours}, ${(rate / peer.rate).toPrecision(4)} times ${peer.name}${target ? ` (target ${target})` : ''}`;
}

const all = readdirSync('bench').flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
  const { suite } = (await import(`./${name}.bench.ts`)) as { suite: Suite };
  console.log(suite.title);
  for await (const row of suite.rows()) console.log(`  ${describe(row)}`);
}
