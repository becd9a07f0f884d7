// Usage: npm run build [-- TARGET… [--debug | --quick | --names] [--if-stale]].
// A target is a WASM module, `cpu` (four of them), `js`, `types` or `playground`.
// `--names` keeps the names of functions in a release build, for a profiler.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { bundle, writeTypes } from './steps/javascript.ts';
import { buildPlayground } from './steps/playground.ts';
import { withOwnSettings } from './steps/settings.ts';
import { shrink } from './steps/shrink.ts';
import { fingerprint, isFresh, markFresh } from './steps/staleness.ts';
import { compileModule, CPU_MODULES, MODULES } from './steps/wasm.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    debug: { type: 'boolean' },
    quick: { type: 'boolean' },
    names: { type: 'boolean' },
    'if-stale': { type: 'boolean' },
  },
});

/** These read what the modules' builds write, so they come last. */
const LATER: Record<string, () => void | Promise<void>> = {
  js: bundle,
  types: writeTypes,
  playground: buildPlayground,
};
const ALL = [...MODULES, ...Object.keys(LATER)];

/** The modules that have a limit on their size to keep. */
const SHRUNK = ['gen1', 'gen9'];
const SLOWEST: string = 'gen9';

const FLAVOUR = flags.debug ? 'debug' : flags.quick ? 'quick' : 'release';

function stampOf(target: string): string {
  return flags.debug ? `${target}.debug` : target;
}

async function buildModule(name: string): Promise<void> {
  await withOwnSettings(() => compileModule(name, FLAVOUR));
  const file = `build/${name}.wasm`;
  if (FLAVOUR === 'release' && !flags.names && SHRUNK.includes(name)) writeFileSync(file, shrink(readFileSync(file)));
}

async function build(target: string): Promise<void> {
  const start = performance.now();
  const sources = fingerprint(target, FLAVOUR);
  await (LATER[target] ? LATER[target]() : buildModule(target));
  markFresh(stampOf(target), sources);
  console.error(`built ${stampOf(target)} in ${((performance.now() - start) / 1000).toFixed(1)} s`);
}

async function buildApart(module: string): Promise<void> {
  const child = fork(fileURLToPath(import.meta.url), [module, ...Object.keys(flags).map((flag) => `--${flag}`)]);
  if ((await once(child, 'close'))[0] !== 0) throw new Error(`${module} was not built`);
}

async function buildInTurn(targets: string[]): Promise<void> {
  for (const target of targets) await build(target);
}

const named = positionals.flatMap((target) => (target === 'cpu' ? CPU_MODULES : target));
const unknown = named.find((target) => !ALL.includes(target));
if (unknown) throw new Error(`unknown target ${unknown}; choose from ${ALL.join(', ')}`);

const targets = (named.length ? named : ALL).filter(
  (target) => !flags['if-stale'] || !isFresh(target, stampOf(target), FLAVOUR),
);
const modules = targets.filter((target) => !LATER[target]);
// The compiler takes seconds to warm up, so the modules share a process, except one that takes as long as all the rest.
const apart = modules.length > 1 ? modules.filter((module) => module === SLOWEST) : [];
await Promise.all([...apart.map(buildApart), buildInTurn(modules.filter((module) => !apart.includes(module)))]);
await buildInTurn(targets.filter((target) => LATER[target]));
