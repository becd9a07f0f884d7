import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { build } from 'rolldown';
import { serveFolder } from '../js/cli/site.ts';
import { CHROMIUM, countRounds, launchChromium } from '../test/browser.ts';
import type { Row, Suite } from './harness.ts';

type Workloads = typeof import('./chromium/workloads.ts');

const SITE = 'build/chromium';
const TARGET = 0.8;
const MOST_REQUEST_ROUNDS = 2;
const ROUNDS = 5;
const ROUND_TIME = Number(process.env.BENCH_TIME ?? 1000) / 3;

/** The built package as a page with no bundler meets it, and the workloads beside it. */
async function writeSite(): Promise<void> {
  rmSync(SITE, { recursive: true, force: true });
  await build({ input: 'bench/chromium/workloads.ts', platform: 'browser', output: { file: `${SITE}/workloads.js` } });
  cpSync('bench/chromium/index.html', `${SITE}/index.html`);
  cpSync('dist/lib', `${SITE}/dist/lib`, { recursive: true });
  cpSync('weights', `${SITE}/weights`, { recursive: true });
  for (const name of ['gen1', 'gen9', 'mos6502', 'lfsr']) cpSync(`build/${name}.wasm`, `${SITE}/build/${name}.wasm`);
}

/** The two take turns, so that a busy moment of the machine falls on both. */
async function race(
  inChromium: () => Promise<number>,
  inNode: () => Promise<number>,
): Promise<Omit<Row, 'work' | 'unit'>> {
  let [rate, nodeRate] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    rate = Math.max(rate, await inChromium());
    nodeRate = Math.max(nodeRate, await inNode());
  }
  return { rate, peer: { name: 'Node', rate: nodeRate } };
}

/** Code that gives loads per second. Nothing must be compiled yet, so it needs a new page or process each time. */
function firstLoad(lib: string, gen: number): string {
  return `(async () => {
    const start = performance.now();
    await (await import(${JSON.stringify(`${lib}gen${gen}.js`)})).createGen${gen}();
    return 1000 / (performance.now() - start);
  })()`;
}

async function inNewPage(browser: Browser, url: string, code: string): Promise<number> {
  const page = await browser.newPage();
  await page.goto(url);
  return page.evaluate<number>(code).finally(() => page.close());
}

async function inNewProcess(code: string): Promise<number> {
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', `console.log(String(await ${code}))`]));
}

async function* rows(): AsyncGenerator<Row> {
  if (!CHROMIUM) return console.log('  skipped: Chromium is not installed');
  await writeSite();
  const folder = pathToFileURL(`${SITE}/`).href;
  const { WORKLOADS, bestRate }: Workloads = await import(`${folder}workloads.js`);
  const browser = await launchChromium();
  const { url, server } = await serveFolder(SITE);
  try {
    const [servedLib, localLib] = [`${url}dist/lib/`, `${folder}dist/lib/`];
    const page = await browser.newPage();
    await page.goto(url);
    for (const [index, { work, unit }] of WORKLOADS.entries()) {
      const code = `import('./workloads.js').then(({ bestRate }) => bestRate('${servedLib}', ${index}, ${ROUND_TIME}))`;
      const rates = await race(
        () => page.evaluate<number>(code),
        () => bestRate(localLib, index, ROUND_TIME),
      );
      yield { work, unit, ...rates, target: TARGET };
    }
    for (const gen of [1, 9]) {
      const rates = await race(
        () => inNewPage(browser, url, firstLoad(servedLib, gen)),
        () => inNewProcess(firstLoad(localLib, gen)),
      );
      const { length: count } = await countRounds(browser, url, firstLoad(servedLib, gen));
      const limit = { of: 'rounds', count, most: MOST_REQUEST_ROUNDS };
      yield { work: `First import and load of \`cartwright/gen${gen}\``, unit: 'load', ...rates, limit };
    }
  } finally {
    await browser.close();
    server.close();
  }
}

export const suite: Suite = {
  title: 'In Chromium',
  method:
    'The built package runs the same work in headless Chromium and in Node, by turns. ' +
    'Each figure is the quickest call. A first load is in a new page, over HTTP on loopback with an empty ' +
    'cache and no bundler, against a new process that reads the files. Its target is a count of rounds of requests.',
  rows,
};
