// Runs every example of the README and the manual against the built package.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { transformSync } from 'rolldown/utils';
import { describe, expect, it } from 'vitest';
import { BIN } from './cli.ts';

const run = promisify(execFile);
const SCRATCH = 'build/examples';
const PAGES = ['README.md', ...readdirSync('docs', { recursive: true }).map((name) => join('docs', name))].filter(
  (name) => name.endsWith('.md'),
);

function blocks(text, language) {
  const fences = text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'));
  return [...fences].map((match) => ({ code: match[1], line: text.slice(0, match.index).split('\n').length }));
}

/** Turns `expression; // => value` into an assertion. */
function withAssertions(code) {
  const asserted = code.replace(/^(\s*)(.+?);?\s*\/\/ => (.+)$/gm, '$1__assert.deepEqual($2, $3);');
  return `import __assert from 'node:assert/strict';\n${asserted}`;
}

/** As GitHub makes them from a page's headings. */
function anchorsOf(page) {
  const headings = readFileSync(page, 'utf8').match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function commandsIn(code) {
  const lines = code.replaceAll('\\\n', '').split('\n');
  return lines.map((line) => line.replace(/^npx /, '')).filter((line) => /(^|\| )cartwright /.test(line));
}

mkdirSync(SCRATCH, { recursive: true });

it.each(['gen1', 'gen9', 'batch', 'showdown', 'random', 'lfsr', 'cpu'])(
  'the API reference has every export of %s',
  async (name) => {
    const sections = readFileSync('docs/reference/api.md', 'utf8').split(/^## /m);
    const section = sections.find((text) => text.startsWith(`\`cartwright/${name}\``));
    const exported = Object.keys(await import(`../js/${name}/index.ts`));
    expect(exported.filter((key) => !new RegExp(`\`${key}\\b`).test(sections[0] + section))).toEqual([]);
  },
);

describe.each(PAGES)('%s', (page) => {
  const text = readFileSync(page, 'utf8');

  it('links only to files that exist', () => {
    const prose = text.replace(/^```.*?^```/gms, '').replace(/`[^`]*`/g, '');
    const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((match) => match[1]);
    expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
  });

  it('links only to headings that exist', () => {
    const links = [...text.matchAll(/\]\(([\w./-]*)#([^)]+)\)/g)];
    const broken = links.filter(
      ([, file, anchor]) => !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor),
    );
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  for (const { code, line } of blocks(text, 'ts')) {
    it.concurrent(`runs the example on line ${line}`, async () => {
      const file = join(SCRATCH, `${page.replaceAll('/', '-')}-${line}.mjs`);
      const { code: javascript, errors } = transformSync('example.ts', withAssertions(code));
      expect(errors).toEqual([]);
      writeFileSync(file, javascript);
      expect((await run(process.execPath, [file])).stderr).toBe('');
    });
  }

  for (const command of blocks(text, 'sh').flatMap(({ code }) => commandsIn(code))) {
    it.concurrent(`runs ${command}`, async () => {
      const script = `cartwright() { "${process.execPath}" "${BIN}" "$@"; }\n${command}`;
      expect((await run('sh', ['-c', script], { maxBuffer: 2 ** 28 })).stdout).not.toBe('');
    });
  }
});
