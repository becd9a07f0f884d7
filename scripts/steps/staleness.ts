import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { filesIn } from '../files.ts';
import { CPU_MODULES, type Flavour } from './wasm.ts';

const STAMPS = 'build/stamps';
const OUTPUTS: Record<string, string> = { js: 'dist/lib', types: 'dist/types', playground: 'dist/playground' };

/** A hash of everything that a target is built from. */
export function fingerprint(target: string, flavour: Flavour): string {
  const sources = CPU_MODULES.includes(target)
    ? ['assembly/cpu', 'js/cpu/compiler']
    : [`assembly/${target}`, 'assembly/search'];
  const own = target in OUTPUTS ? ['js', 'assembly'] : [...sources, 'assembly/battle', 'assembly/random'];
  const hash = createHash('sha1').update(flavour);
  const settings = target in OUTPUTS ? 'package.json' : 'asconfig.json';
  for (const file of ['package-lock.json', settings, ...['scripts/steps', ...own].flatMap(filesIn)]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

export function isFresh(target: string, stamp: string, flavour: Flavour): boolean {
  if (!existsSync(OUTPUTS[target] ?? `build/${stamp}.wasm`) || !existsSync(`${STAMPS}/${stamp}`)) return false;
  return readFileSync(`${STAMPS}/${stamp}`, 'utf8') === fingerprint(target, flavour);
}

export function markFresh(stamp: string, sources: string): void {
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(`${STAMPS}/${stamp}`, sources);
}
