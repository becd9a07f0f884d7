import { once } from 'node:events';

export const BAD_INPUT = 2;

/** Waits while the reader is behind, so that output never piles up in memory. */
export async function write(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export function print(line: string): Promise<void> {
  return write(`${line}\n`);
}

export function printJson(value: unknown): Promise<void> {
  return print(JSON.stringify(value));
}

export function printNotice(message: string): void {
  process.stderr.write(`cartwright: ${message}\n`);
}

/** Reports bad input. The command may go on, but it will exit with 2. */
export function printError(message: string): void {
  printNotice(message);
  process.exitCode = BAD_INPUT;
}
