import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { hex } from '../../core/format.ts';
import type { Generator } from '../main.ts';
import { dasm } from './dasm.ts';

const SOURCE = 'docs/lfsrs/arena/arena.asm';
const VECTOR_BYTES = 4;
/** What dasm fills a gap with. */
const FILLER = 0xff;

function listOf(bytes: Uint8Array): string {
  const items = Array.from(bytes, (byte) => `0x${hex(byte).toLowerCase()},`);
  return items.map((item, i) => (i % 16 ? ` ${item}` : `\n  ${item}`)).join('');
}

export const generate: Generator = (): Record<string, string> => {
  if (spawnSync('dasm').error) {
    if (process.env.CI || process.env.CARTWRIGHT_NO_SKIPS)
      throw new Error('dasm is not installed, and CI skips nothing');
    console.error(`skipping ${SOURCE}: dasm is not on the PATH`);
    return {};
  }
  const { bytes, symbols } = dasm(readFileSync(SOURCE, 'utf8'));
  const used = bytes.subarray(0, -VECTOR_BYTES).findLastIndex((byte) => byte !== FILLER) + 1;
  const entries = Object.entries(symbols).map(([name, value]) => `  ${name}: 0x${hex(value).toLowerCase()},`);
  const text = `// Generated from ${SOURCE} by \`npm run datagen\`, with dasm.

const PROGRAM = [${listOf(bytes.subarray(0, used))}
];

const VECTORS = [${listOf(bytes.subarray(-VECTOR_BYTES))}
];

export function arenaRom(): Uint8Array {
  const rom = new Uint8Array(${bytes.length}).fill(0x${FILLER.toString(16)});
  rom.set(PROGRAM);
  rom.set(VECTORS, rom.length - VECTORS.length);
  return rom;
}

export const ARENA_SYMBOLS = {
${entries.join('\n')}
} as const;
`;
  return { 'js/lfsr/arena.generated.ts': text };
};
