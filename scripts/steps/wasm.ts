import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Program } from 'assemblyscript';

function foldersWithIndex(parent: string): string[] {
  return readdirSync(parent)
    .map((name) => `${parent}/${name}`)
    .filter((folder) => existsSync(`${folder}/index.ts`));
}

/** A folder of assembly/ with an index.ts is a module, and so is each such folder of assembly/cpu/. */
const FOLDERS = new Map(
  ['assembly', 'assembly/cpu'].flatMap(foldersWithIndex).map((folder) => [folder.split('/').at(-1)!, folder]),
);

export const MODULES = [...FOLDERS.keys()];
export const CPU_MODULES = MODULES.filter((name) => FOLDERS.get(name)!.startsWith('assembly/cpu/'));

/** In pages, which cost nothing until they are touched. Nearly all is room for exact odds and for search's tree. */
const BATTLE_MEMORY = ['--initialMemory', '1936'];

/** Each memory has its full size from the start: once one grows, V8 slows every typed array in the process. */
const OWN_FLAGS: Record<string, string[]> = {
  gen1: BATTLE_MEMORY,
  gen9: ['--initialMemory', '2624'],
  lfsr: ['--importMemory', '--zeroFilledMemory'],
};

/** The modules that `streamline` optimises, in place of the compiler. */
const BRANCHY = ['gen1', 'gen9'];

const UNOPTIMISED = ['--optimizeLevel', '0'];

/** `quick` is the release build without its optimiser: it plays the same, and compiles ten times sooner. */
export type Flavour = 'release' | 'quick' | 'debug';

export async function compileModule(name: string, flavour: Flavour): Promise<void> {
  const target = flavour === 'debug' ? 'debug' : 'release';
  const [{ main }, { describeLayouts }] = await Promise.all([import('assemblyscript/asc'), import('./layout.ts')]);
  const output = `build/${name}${target === 'debug' ? '.debug' : ''}.wasm`;
  const isCpu = CPU_MODULES.includes(name);
  const outputs = isCpu
    ? ['--textFile', `${output}.wat`, '--exportTable', '--importMemory', '--zeroFilledMemory']
    : ['--outFile', output];
  const isStreamlined = flavour === 'release' && BRANCHY.includes(name);
  // The compiler of hot code reads the CPUs' optimised text.
  const effort = isStreamlined ? [...UNOPTIMISED, '--debug'] : flavour === 'quick' && !isCpu ? UNOPTIMISED : [];
  let program: Program | undefined;
  const transform = { afterInitialize: (initialized: Program): void => void (program = initialized) };
  const { error } = await main(
    [`${FOLDERS.get(name)}/index.ts`, '--target', target, ...outputs, ...effort, ...(OWN_FLAGS[name] ?? [])],
    {
      stdout: process.stdout,
      stderr: process.stderr,
      transforms: [transform as never],
    },
  );
  if (error) throw new Error(`${FOLDERS.get(name)} does not compile`);
  if (isCpu) (await import('./cpu.ts')).finishCpuModule(`${output}.wat`, output);
  else writeFileSync(`build/${name}.layout.ts`, describeLayouts(program!));
  if (!isStreamlined) return;
  const [{ streamline }, { marksIn }] = await Promise.all([
    import('./optimiser/streamline.ts'),
    import('./optimiser/specialise.ts'),
  ]);
  writeFileSync(output, streamline(readFileSync(output), marksIn(program!)));
}
