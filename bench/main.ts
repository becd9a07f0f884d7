// Usage: npm run bench [-- SUITE…]. With no suite named, runs them all and writes the benchmark page.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { writePage, type Measured } from './page.ts';

const SUITES = [
  'gen1',
  'odds',
  'gen9',
  'search',
  'cpu',
  'lfsr',
  'steadiness',
  'stream',
  'views',
  'interfaces',
  'chromium',
];
const FOLDER = 'build/bench';

/** The suites run as plain JavaScript, because V8 will not optimise a subclass's constructor that tsx has rewritten. */
async function bundle(suites: string[]): Promise<void> {
  await build({
    // The LFSR suite loads its scalar baselines by itself.
    input: ['./bench/measure.ts', './bench/lfsr/scalar.ts', ...suites.map((name) => `./bench/${name}.bench.ts`)],
    platform: 'node',
    external: /^[@\w][^:]|^node:/,
    plugins: [
      {
        name: 'keep-source-urls',
        transform: (code, id) => code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id))),
      },
    ],
    output: { dir: FOLDER, cleanDir: true },
  });
}

/** A process for each suite, so that what one leaves in the heap and the JIT does not slow the next. */
async function measure(name: string): Promise<Measured> {
  const child = fork(`${FOLDER}/measure.js`, [`${FOLDER}/${name}.bench.js`], { execArgv: [] });
  let measured: Measured | undefined;
  child.on('message', (message) => (measured = message as Measured));
  await once(child, 'close');
  if (!measured) throw new Error(`the ${name} suite failed`);
  return measured;
}

const named = process.argv.slice(2);
const suites = named.length ? named : SUITES;
await bundle(suites);
const measured: Measured[] = [];
for (const name of suites) measured.push(await measure(name));
if (!named.length) await writePage(measured);
