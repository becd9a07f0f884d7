import { spawnSync } from 'node:child_process';

export const BIN = new URL('../bin/cartwright.js', import.meta.url).pathname;

/** Runs the built command, as a user would. */
export function cartwright(args: string[], input?: string | Uint8Array) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** What the command prints with `--json`. */
export const json = (args: string[], input?: string) => JSON.parse(cartwright([...args, '--json'], input).stdout);
