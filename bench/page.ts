import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { format, resolveConfig } from 'prettier';
import { chart } from './chart.ts';
import { figure, ratioOf, targetOf, timeEach } from './figures.ts';
import type { Row, Suite } from './harness.ts';

const PAGE = 'docs/reference/benchmarks.md';
const CHART = 'docs/reference/benchmarks.svg';
/** From this heading on, the page is written by hand and kept as it is. */
const KEPT_HEADING = '## The strength of search';

export interface Measured {
  suite: Suite;
  rows: Row[];
}

function tableRow(row: Row): string {
  const { work, unit, rate, peer } = row;
  const against = peer ? [peer.name, timeEach(peer.rate), figure(ratioOf(row))] : ['', '', ''];
  return `| ${[work, unit, timeEach(rate), ...against, targetOf(row)].join(' | ')} |`;
}

function tableOf(rows: readonly Row[]): string {
  return `| Work | Per | Cartwright | Peer | Peer's time | Ratio | Target |
| --- | --- | --: | --- | --: | --: | --: |
${rows.map(tableRow).join('\n')}
`;
}

function section({ suite, rows }: Measured): string {
  return `## ${suite.title}\n\n${suite.method}\n\n${tableOf(rows)}`;
}

function headlinesOf({ suite, rows }: Measured): Row[] {
  return rows.slice(0, suite.headlines ?? 1).map((row) => ({ ...row, work: `${suite.title}: ${row.work}` }));
}

export async function writePage(measured: readonly Measured[]): Promise<void> {
  const earlier = readFileSync(PAGE, 'utf8');
  const page = `# Benchmarks

\`npm run bench\` measures these figures with tinybench and writes this page; \`npm run bench -- gen1\` only prints one
suite. Each peer is timed in the same run, by the clock, on an idle machine. A ratio is the
peer's time over Cartwright's. Times drift between machines far more than ratios do.

Measured on ${cpus()[0].model.trim()}, ${availableParallelism()} core${availableParallelism() > 1 ? 's' : ''}, ${process.platform} ${process.arch}, Node ${process.versions.node}.

${tableOf(measured.flatMap(headlinesOf))}
![Each ratio against its target](benchmarks.svg)

${measured.map(section).join('\n')}
${earlier.slice(earlier.indexOf(KEPT_HEADING))}`;
  writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
  writeFileSync(
    CHART,
    chart(measured.flatMap(({ suite, rows }) => [suite.title, ...rows.filter((row) => row.peer && row.target)])),
  );
}
