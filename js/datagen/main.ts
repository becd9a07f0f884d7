// Usage: npm run datagen [-- MODULE… [--check]]. Each js/datagen/<module>/index.ts exports a `Generator` as `generate`.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';

/** Returns the text of each file, by its path from the repository's root. */
export type Generator = () => Record<string, string> | Promise<Record<string, string>>;

const { values: flags, positionals } = parseArgs({ allowPositionals: true, options: { check: { type: 'boolean' } } });
const modules = readdirSync('js/datagen').filter((name) => existsSync(`js/datagen/${name}/index.ts`));

for (const name of positionals.length ? positionals : modules) {
  const { generate } = (await import(`./${name}/index.ts`)) as { generate: Generator };
  for (const [path, text] of Object.entries(await generate())) {
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    if (flags.check) {
      console.error(`${path} is out of date; run npm run datagen`);
      process.exitCode = 1;
    } else {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
      console.error(`wrote ${path}`);
    }
  }
}
