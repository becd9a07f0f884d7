// The built package in a page with no bundler.
import { cpSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serveFolder } from '../../js/cli/site.ts';
import { CHROMIUM, countRounds, launchChromium } from '../browser.ts';
import { scratchFolder } from '../scratch.ts';

const scratch = scratchFolder();
const PASTE = JSON.stringify('Mew\n- Pound');

const match = (format) => `(async () => {
  const stream = new subpath.BattleStream();
  const player = (side) => \`\\n>player \${side} {"team":"Mew||||Pound|||||||"}\`;
  stream.write('>start {"formatid":"${format}"}' + player('p1') + player('p2'));
  while (!(await stream.read()).includes('|request|'));
})()`;

describe.skipIf(!CHROMIUM)('with no bundler', () => {
  let browser, site;
  beforeAll(async () => {
    scratch('index.html', '<!doctype html><link rel="icon" href="data:,">');
    cpSync('dist/lib', scratch('dist/lib'), { recursive: true });
    cpSync('weights', scratch('weights'), { recursive: true });
    cpSync('build', scratch('build'), { recursive: true, filter: (path) => /^build$|\.wasm$/.test(path) });
    [browser, site] = await Promise.all([launchChromium(), serveFolder(scratch())]);
  });
  afterAll(() => Promise.all([browser.close(), site.server.close()]));

  it.each([
    ['gen1', 'gen1', `(await subpath.createGen1()).battle(${PASTE}, ${PASTE}).playouts({ battles: 1 })`],
    ['gen9', 'gen9', `(await subpath.createGen9()).battle(${PASTE}, ${PASTE}).playouts({ battles: 1 })`],
    ['gen9', 'gen9', 'subpath.createGen9({ content: { moves: { Pound: { power: 50 } } } })'],
    ['random', 'random', 'subpath.createRandom()'],
    ['lfsr', 'lfsr', 'subpath.createLfsr()'],
    ['cpu', 'mos6502', 'subpath.createMos6502()'],
    ['cpu', 'sm83', 'subpath.createSm83()'],
    ['cpu', 'atari', 'subpath.createAtari(new Uint8Array(4096))'],
    ['cpu', 'gameboy', 'subpath.createGameBoy(new Uint8Array(32768))'],
    ['showdown', 'gen1', match('gen1ou')],
    ['showdown', 'gen9', match('gen9ou')],
  ])('%s and %s.wasm load in two rounds of requests (%#)', async (name, wasm, use) => {
    const code = `import('./dist/lib/${name}.js').then(async (subpath) => void (await ${use}))`;
    expect(await countRounds(browser, site.url, code)).toEqual([[`${name}.js`], [`${wasm}.wasm`]]);
  });

  it.each([
    ['gen1', 'subpath.createGen1({ loadSearch: true })', ['gen1.wasm', 'gen1.weights']],
    ['gen9', 'subpath.createGen9({ loadSearch: true })', ['gen9-doubles.weights', 'gen9-singles.weights', 'gen9.wasm']],
  ])('%s searches after two rounds', async (name, create, files) => {
    const search = `(await ${create}).battle(${PASTE}, ${PASTE}, { seed: 1 }).search('p1', { iterations: 9 })`;
    const code = `import('./dist/lib/${name}.js').then(async (subpath) => void ${search})`;
    const rounds = await countRounds(browser, site.url, code);
    expect(rounds.map((round) => round.sort())).toEqual([[`${name}.js`], files]);
  });
});
