// The package as its users get it: installed outside the checkout, from a tarball and from a git URL.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build, preview, type Rolldown } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { CHROMIUM, launchChromium } from '../browser.ts';
import { scratchFolder } from '../scratch.ts';

const BROWSER_SUBPATHS = ['gen1', 'gen9', 'random', 'lfsr', 'cpu'];
const ANSWERS = { gen1: 0, gen9: 50, random: [1, 6], lfsr: 0xd4, cpu: [2, 42] };
const scratch = scratchFolder();

const imports = (specifier) =>
  BROWSER_SUBPATHS.map((name) => `import * as ${name} from '${specifier(name)}';`).join('\n');
const ASK = `probe({ ${BROWSER_SUBPATHS} })`;

async function run(cwd, program, ...args) {
  // npm's variables for this checkout must not steer the npm that runs elsewhere.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
  );
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

const SOURCES = {
  tarball: async () => {
    await run('.', 'npm', 'pack', '--pack-destination', scratch());
    return scratch(readdirSync(scratch()).find((name) => name.endsWith('.tgz')));
  },
  git: async () => `git+${pathToFileURL(resolve('.'))}`,
};

describe.each(Object.keys(SOURCES))('installed from a %s', (source) => {
  const file = (name, content?) => scratch(`${source}/${name}`, content);
  const inApp = (...command) => run(file('.'), ...command);

  beforeAll(async () => {
    file('package.json', '{ "private": true, "type": "module" }');
    file('probe.js', readFileSync('test/package/probe.js'));
    await inApp('npm', 'install', '--prefer-offline', await SOURCES[source]());
  }, 600_000);

  it('runs the command, threads included', async () => {
    const args = ['sim', '--battles', '200000', '--policy', 'greedy', '--threads', '2', '--json'];
    expect(JSON.parse(await inApp('npx', '--no', 'cartwright', ...args)).battles).toBe(200_000);
  });

  it('runs the main job, with search in a real format', async () => {
    const args = ['sim', '--format', 'gen9vgc2025regi', '--battles', '4', '--json'];
    expect(JSON.parse(await inApp('npx', '--no', 'cartwright', ...args))).toMatchObject({
      battles: 4,
      policies: ['search', 'search'],
    });
  });

  it('says what to install for Redis', async () => {
    await expect(inApp('npx', '--no', 'cartwright', 'worker', '--redis', 'redis://127.0.0.1:1')).rejects.toMatchObject({
      code: 2,
      stderr: expect.stringContaining('npm install bullmq'),
    });
  });

  it.each([
    [
      'app.mjs',
      `${imports((name) => `cartwright/${name}`)} import { sim } from 'cartwright/batch'; import { probe } from './probe.js';`,
    ],
    [
      'app.cjs',
      `${BROWSER_SUBPATHS.map((name) => `const ${name} = require('cartwright/${name}');`).join('\n')}
       const { sim } = require('cartwright/batch'); const { probe } = require('./probe.js');`,
    ],
  ])('loads each subpath in %s', async (name, head) => {
    const job = `sim({ p1: 'Mew\\n- Pound', p2: 'Mew\\n- Pound', battles: 3 }).then(({ battles }) => battles)`;
    file(name, `${head}\nPromise.all([${ASK}, ${job}]).then((all) => console.log(JSON.stringify(all)));`);
    expect(JSON.parse(await inApp(process.execPath, name))).toEqual([ANSWERS, 3]);
  });

  it('has types for each subpath', async () => {
    const uses = `${imports((name) => `cartwright/${name}`)}
      import { sim } from 'cartwright/batch';
      export async function use(): Promise<number> {
        // @ts-expect-error There is no third player.
        (await gen1.createGen1()).battle('', '').choices('p3');
        // @ts-expect-error A format is given by its name.
        (await gen9.createGen9()).battle('', '', { format: 3 });
        // @ts-expect-error Each subpath has types of its own.
        [random, lfsr, cpu].map((subpath) => subpath.absent);
        return (await sim({ p1: '', p2: '' })).p1 + (await cpu.createSm83()).step();
      }`;
    const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', types: [] };
    file('tsconfig.json', JSON.stringify({ compilerOptions, files: [file('uses.mts', uses), file('uses.cts', uses)] }));
    expect(
      await inApp(process.execPath, resolve('node_modules/typescript/bin/tsc')).catch((error) => error.stdout),
    ).toBe('');
  });

  it.each([
    ['lfsr', 25],
    ['gen1', 100],
    ['gen9', 300],
  ])('keeps %s under %i KB gzipped', (name, kilobytes) => {
    const files = new Set([file(`node_modules/cartwright/dist/lib/${name}.js`)]);
    for (const path of files) {
      const references = path.endsWith('.js')
        ? readFileSync(path, 'utf8').matchAll(/["'`](\.\.?\/[^"'`]+\.(?:js|wasm))["'`]/g)
        : [];
      for (const [, reference] of references) files.add(resolve(path, '..', reference));
    }
    expect([...files].some((path) => path.endsWith(`${name}.wasm`))).toBe(true);
    expect([...files].reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0)).toBeLessThan(
      kilobytes * 1000,
    );
  });

  describe.skipIf(!CHROMIUM)('in Chromium', () => {
    let browser;
    beforeAll(async () => void (browser = await launchChromium()));
    afterAll(() => browser.close());

    function writePage(name, specifier, head = '') {
      const show = `.then(JSON.stringify, (error) => error.message).then((text) => (document.body.textContent = text))`;
      file(`${name}.js`, `${imports(specifier)}\nimport { probe } from './probe.js';\n${ASK}${show};`);
      file(`${name}.html`, `<!doctype html>${head}<script type="module" src="./${name}.js"></script>`);
    }

    async function visit(outDir, name, prepare?) {
      const server = await preview({
        root: file('.'),
        appType: 'mpa',
        logLevel: 'error',
        build: { outDir },
        preview: { host: '127.0.0.1', port: 0 },
      });
      onTestFinished(() => server.close());
      const page = await browser.newPage();
      await prepare?.(page);
      await page.goto(`${server.resolvedUrls.local[0]}${name}.html`);
      return page.locator('body', { hasText: /./ }).textContent();
    }

    const unbundled = (name) => `./node_modules/cartwright/dist/lib/${name}.js`;

    it('works in a Vite production build', async () => {
      writePage('index', (name) => `cartwright/${name}`);
      await build({ root: file('.'), logLevel: 'warn' });
      expect(JSON.parse(await visit('dist', 'index'))).toEqual(ANSWERS);
    });

    it('gives Vite the build whose subpaths share their code', async () => {
      writePage('index', (name) => `cartwright/${name}`);
      const { output } = (await build({
        root: file('.'),
        logLevel: 'warn',
        build: { write: false },
      })) as Rolldown.RolldownOutput;
      const code = output.map((part) => (part.type === 'chunk' ? part.code : '')).join('');
      expect(code.match(/this JavaScript engine has no WebAssembly SIMD/g)).toHaveLength(1);
    });

    it('works with no bundler', async () => {
      writePage('plain', unbundled);
      expect(JSON.parse(await visit('.', 'plain'))).toEqual(ANSWERS);
    });

    it('names the URL that failed', async () => {
      const lose = (page) => page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }));
      writePage('plain', unbundled);
      expect(await visit('.', 'plain', lose)).toMatch(/cannot fetch http.*\.wasm: HTTP 404/);
    });

    it('names a content security policy', async () => {
      writePage('strict', unbundled, `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`);
      expect(await visit('.', 'strict')).toContain("add 'wasm-unsafe-eval'");
    });
  });
});
