import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';

const SUBPATHS = ['gen1', 'gen9', 'random', 'lfsr', 'cpu', 'batch'];

const ENTRIES: Record<string, string> = {
  ...Object.fromEntries(SUBPATHS.map((name) => [name, `js/${name}/index.ts`])),
  cli: 'js/cli/main.ts',
  thread: 'js/batch/thread.ts',
};

/** Each file is a request in a page and a millisecond in Node, so what is always used together is one chunk. */
const CHUNKS = [
  { name: 'core', test: /js[\\/]core[\\/](?!version)/ },
  { name: 'link-list', test: /js[\\/]random[\\/]bytes/ },
  { name: 'battles', test: /js[\\/](battle|teams)[\\/]/ },
  { name: 'gen1', test: /js[\\/]gen1[\\/](?!index)/ },
  { name: 'gen9', test: /js[\\/]gen9[\\/](?!index)/ },
];

/**
 * Bundles each subpath with what it needs, so that a page with no bundler meets no bare import.
 * dist/lib is as deep as js/<subpath>, so `../../build/x.wasm` is right in both.
 */
export async function bundle(): Promise<void> {
  const { build } = await import('rolldown');
  await build({
    input: ENTRIES,
    external: [/^node:/, 'commander', 'piscina', 'bullmq', 'ioredis'],
    platform: 'neutral',
    resolve: { mainFields: ['module', 'main'] },
    output: { dir: 'dist/lib', cleanDir: true, format: 'esm', comments: false, codeSplitting: { groups: CHUNKS } },
  });
}

export function writeTypes(): void {
  rmSync('dist/types', { recursive: true, force: true });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
    stdio: 'inherit',
  });
}
