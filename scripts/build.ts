// Usage: npm run build [-- TARGET… [--debug] [--if-stale]].
// A target is a WASM module, `cpu` (four of them), `js`, `types` or `playground`.
import { parseArgs } from 'node:util';
import { bundle, writeTypes } from './steps/javascript.ts';
import { buildPlayground } from './steps/playground.ts';
import { isFresh, markFresh } from './steps/staleness.ts';
import { compileModule, CPU_MODULES, MODULES } from './steps/wasm.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { debug: { type: 'boolean' }, 'if-stale': { type: 'boolean' } },
});

const ALL = [...MODULES, 'js', 'types', 'playground'];

async function build(target: string): Promise<void> {
  if (target === 'js') await bundle();
  else if (target === 'types') writeTypes();
  else if (target === 'playground') await buildPlayground();
  else if (MODULES.includes(target)) await compileModule(target, flags.debug ? 'debug' : 'release');
  else throw new Error(`unknown target ${target}; choose from ${ALL.join(', ')}`);
}

const targets = positionals.flatMap((target) => (target === 'cpu' ? CPU_MODULES : target));
for (const target of targets.length ? targets : ALL) {
  const stamp = flags.debug ? `${target}.debug` : target;
  if (flags['if-stale'] && isFresh(target, stamp)) continue;
  const start = performance.now();
  await build(target);
  markFresh(target, stamp);
  console.error(`built ${stamp} in ${((performance.now() - start) / 1000).toFixed(1)} s`);
}
