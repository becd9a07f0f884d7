import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Program } from 'assemblyscript';

/** A folder of assembly/ with an index.ts is a module. */
export const MODULES = readdirSync('assembly').filter((name) => existsSync(`assembly/${name}/index.ts`));

/** Rewrites of a module's release binary, after the compiler's own optimiser. */
const REWRITES: Record<string, (binary: Uint8Array) => Promise<Uint8Array>> = {};

export async function compileModule(name: string, target: 'release' | 'debug'): Promise<void> {
  const [{ main }, { describeLayouts }] = await Promise.all([import('assemblyscript/asc'), import('./layout.ts')]);
  const output = `build/${name}${target === 'debug' ? '.debug' : ''}.wasm`;
  const rewrite = target === 'release' ? REWRITES[name] : undefined;
  let program: Program | undefined;
  const transform = { afterInitialize: (initialized: Program): void => void (program = initialized) };
  const { error } = await main([`assembly/${name}/index.ts`, '--target', target, '--outFile', output], {
    stdout: process.stdout,
    stderr: process.stderr,
    transforms: [transform as never],
  });
  if (error) throw new Error(`assembly/${name} does not compile`);
  writeFileSync(`build/${name}.layout.ts`, describeLayouts(program!));
  if (rewrite) writeFileSync(output, await rewrite(readFileSync(output)));
}
