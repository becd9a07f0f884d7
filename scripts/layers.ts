// Keeps the imports of the Gen 9 engine running one way.
import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { filesIn } from './files.ts';

const ROOT = 'assembly/gen9';
const LARGEST_CYCLE = 20;

/** Lowest first: a file imports only from its own layer and those before it. What is not listed is in the first. */
const LAYERS = [
  ['data/', 'state/', 'custom/borrowed.ts', 'custom/constants.ts'],
  ['hooks/'],
  ['mechanics/'],
  ['phases/'],
  ['turn/', 'story/', 'position.ts'],
  ['effects/', 'custom/'],
  ['analysis/'],
  ['policy/', 'search/', 'playout.ts', 'report.ts', 'observation.ts', 'sight/'],
  ['index.ts'],
];

const layerOf = (file: string): number => {
  const layer = LAYERS.findIndex((paths) => paths.some((path) => file.startsWith(path)));
  return Math.max(layer, 0);
};

function readImports(): Map<string, string[]> {
  const files = filesIn(ROOT).map((file) => relative(ROOT, file));
  const importsOf = (file: string): string[] =>
    Array.from(readFileSync(join(ROOT, file), 'utf8').matchAll(/(?:from|import) '(\.[^']+)'/g), ([, path]) =>
      join(dirname(file), `${path}.ts`),
    ).filter((target) => files.includes(target));
  return new Map(files.map((file) => [file, importsOf(file)]));
}

/** Each set of files that all reach one another. */
function cyclesIn(imports: Map<string, string[]>): string[][] {
  const reach = new Map<string, Set<string>>();
  for (const [file, direct] of imports) {
    const reached = new Set(direct);
    for (const next of reached) for (const target of imports.get(next)!) reached.add(target);
    reach.set(file, reached);
  }
  const cycleOf = (file: string): string[] =>
    [...reach.get(file)!].filter((other) => reach.get(other)!.has(file)).sort();
  return [...imports.keys()].flatMap((file) => (cycleOf(file)[0] === file ? [cycleOf(file)] : []));
}

export function layerFaults(): string[] {
  const imports = readImports();
  const upward = [...imports].flatMap(([file, targets]) =>
    targets
      .filter((target) => layerOf(target) > layerOf(file))
      .map((target) => `${file} imports ${target}, from a higher layer`),
  );
  const tangles = cyclesIn(imports)
    .filter((cycle) => cycle.length > LARGEST_CYCLE || new Set(cycle.map(dirname)).size > 1)
    .map((cycle) => `an import cycle spans two folders or more than ${LARGEST_CYCLE} files: ${cycle.join(' ')}`);
  return [...upward, ...tangles].map((fault) => `${ROOT}: ${fault} (see scripts/layers.ts)`);
}
