import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Assembled {
  bytes: Uint8Array;
  /** The global labels and constants. */
  symbols: Record<string, number>;
}

/** Assembles 6502 source with the `dasm` on the PATH. */
export function dasm(source: string): Assembled {
  const folder = mkdtempSync(join(tmpdir(), 'cartwright-dasm-'));
  try {
    writeFileSync(join(folder, 'in.asm'), source);
    execFileSync('dasm', ['in.asm', '-f3', '-oout.bin', '-sout.sym'], { cwd: folder, encoding: 'utf8' });
    const lines = readFileSync(join(folder, 'out.sym'), 'utf8').matchAll(/^([a-z]\w*) +([\da-f]+)/gim);
    return {
      bytes: new Uint8Array(readFileSync(join(folder, 'out.bin'))),
      symbols: Object.fromEntries([...lines].map(([, name, value]) => [name, parseInt(value, 16)])),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
