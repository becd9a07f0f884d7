// dist/lib and dist/cli are as deep as js/<subpath>, so `../../build/x.wasm` is right in all of them.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import type { OutputOptions } from 'rolldown';

const PAGE_SUBPATHS = ['gen1', 'gen9', 'random', 'lfsr', 'cpu', 'showdown'];

/** Each file is a millisecond in Node, so what is always used together is one chunk. */
const CHUNKS = [
  { name: 'core', test: /js[\\/]core[\\/](?!version)/ },
  { name: 'link-list', test: /js[\\/]random[\\/]bytes/ },
  { name: 'battles', test: /js[\\/](battle|teams|formats|search)[\\/](?!evidence|terms)/ },
  { name: 'gen1-names', test: /js[\\/]gen1[\\/]names\.ts/ },
  { name: 'gen1', test: /js[\\/]gen1[\\/](?!index)/ },
  { name: 'gen9', test: /js[\\/]gen9[\\/](?!index|custom)/ },
];

const COMMAND_CHUNKS = [
  { name: 'shell', test: /js[\\/](cli[\\/](input|options|output|tiering)|core[\\/]version)\.ts|commander/ },
  { name: 'jobs', test: /js[\\/](batch[\\/](sim|run)|cli[\\/](batch-options|assumptions|records))\.ts/ },
];

/** All else is bundled, so that a page with no bundler meets no bare import. */
const EXTERNAL = [/^node:/, 'piscina', 'write-file-atomic', 'bullmq', 'ioredis', 'ws', '@pkmn/randoms'];
const INPUT = { external: EXTERNAL, resolve: { mainFields: ['module', 'main'] } };
const LIBRARY = { dir: 'dist/lib', comments: false, minify: true, sourcemap: true };

const entryOf = (subpath: string): string => `js/${subpath}/index.ts`;

export async function bundle(): Promise<void> {
  await bundleShared();
  await Promise.all([...PAGE_SUBPATHS.map(bundleAlone), bundleCommand()]);
}

/** For Node and for bundlers: the subpaths share their chunks, so two of them load nothing twice. */
async function bundleShared(): Promise<void> {
  const { build } = await import('rolldown');
  const input = {
    ...Object.fromEntries(PAGE_SUBPATHS.map((subpath) => [`${subpath}.split`, entryOf(subpath)])),
    batch: entryOf('batch'),
    thread: 'js/batch/thread.ts',
  };
  const output = { ...LIBRARY, cleanDir: true, codeSplitting: { groups: CHUNKS } };
  await build({ ...INPUT, input, platform: 'neutral', output });
}

/** For a page with no bundler: one file, so that the next round of requests is the WebAssembly. */
async function bundleAlone(subpath: string): Promise<void> {
  const { build } = await import('rolldown');
  const output = { ...LIBRARY, codeSplitting: false };
  await build({ ...INPUT, input: { [subpath]: entryOf(subpath) }, platform: 'neutral', output });
}

/** The command is CommonJS, because Node's loader of ES modules adds about 15 ms to each start. */
async function bundleCommand(): Promise<void> {
  const { build } = await import('rolldown');
  const common = { dir: 'dist/cli', format: 'cjs', strict: true, comments: false } satisfies OutputOptions;
  // As js/cli/launch.ts runs them.
  const chunks = {
    entryFileNames: '[name]-[hash].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    postBanner: '(function (exports, require, module, __filename) {',
    postFooter: '})',
    dynamicImportInCjs: false,
    // Any other text is slower to read.
    charset: 'ascii',
    codeSplitting: { groups: [...CHUNKS, ...COMMAND_CHUNKS] },
  } satisfies OutputOptions;
  const { output } = await build({
    ...INPUT,
    input: 'js/cli/main.ts',
    platform: 'node',
    output: { ...common, ...chunks, cleanDir: true },
  });
  await build({
    input: 'js/cli/launch.ts',
    platform: 'node',
    transform: { define: { MAIN_CHUNK: JSON.stringify(`./${output[0].fileName}`) } },
    output: { ...common, entryFileNames: 'main.cjs' },
  });
}

export function writeTypes(): void {
  rmSync('dist/types', { recursive: true, force: true });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
    stdio: 'inherit',
  });
}
