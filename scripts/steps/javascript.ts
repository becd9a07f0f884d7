import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import type { OutputOptions } from 'rolldown';

const SUBPATHS = ['gen1', 'gen9', 'random', 'lfsr', 'cpu', 'batch', 'showdown'];

const ENTRIES: Record<string, string> = {
  ...Object.fromEntries(SUBPATHS.map((name) => [name, `js/${name}/index.ts`])),
  thread: 'js/batch/thread.ts',
};

/** Each file is a request in a page and a millisecond in Node, so what is always used together is one chunk. */
const CHUNKS = [
  { name: 'core', test: /js[\\/]core[\\/](?!version)/ },
  { name: 'link-list', test: /js[\\/]random[\\/]bytes/ },
  { name: 'battles', test: /js[\\/](battle|teams|formats|search)[\\/](?!evidence|terms)/ },
  { name: 'gen1', test: /js[\\/]gen1[\\/](?!index)/ },
  { name: 'gen9', test: /js[\\/]gen9[\\/](?!index)/ },
];

const COMMAND_CHUNKS = [
  { name: 'shell', test: /js[\\/](cli[\\/](input|options|output|tiering)|core[\\/]version)\.ts|commander/ },
  { name: 'jobs', test: /js[\\/](batch[\\/](sim|run)|cli[\\/](batch-options|assumptions|records))\.ts/ },
];

const EXTERNAL = [/^node:/, 'piscina', 'write-file-atomic', 'bullmq', 'ioredis', 'ws', '@pkmn/randoms'];
const OUTPUT = { cleanDir: true, comments: false, codeSplitting: { groups: CHUNKS } };
/** A page with no bundler downloads the library as it is. */
const SMALL = { minify: true, sourcemap: true };

/** dist/lib and dist/cli are as deep as js/<subpath>, so `../../build/x.wasm` is right in all of them. */
export async function bundle(): Promise<void> {
  const { build } = await import('rolldown');
  const shared = { external: EXTERNAL, resolve: { mainFields: ['module', 'main'] } };
  // Each subpath comes with what it needs, so that a page with no bundler meets no bare import.
  await build({ ...shared, input: ENTRIES, platform: 'neutral', output: { ...OUTPUT, ...SMALL, dir: 'dist/lib' } });
  // The command is CommonJS, because Node's loader of ES modules adds about 15 ms to each start.
  const names = { entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' };
  const output = {
    ...OUTPUT,
    ...names,
    codeSplitting: { groups: [...CHUNKS, ...COMMAND_CHUNKS] },
    dir: 'dist/cli',
    format: 'cjs',
    strict: true,
  } satisfies OutputOptions;
  await build({ ...shared, input: 'js/cli/main.ts', platform: 'node', output });
}

export function writeTypes(): void {
  rmSync('dist/types', { recursive: true, force: true });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
    stdio: 'inherit',
  });
}
