import { once } from 'node:events';

export const BAD_INPUT = 2;

let outlivesReader = false;

/** For a command whose exit code or files depend on its reaching the end. */
export function outliveReader(): void {
  outlivesReader = true;
}

/** A reader such as `head` may close the pipe early; that is not a failure. */
export function onOutputError(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') printError(`cannot write the output: ${error.message}`);
  if (error.code !== 'EPIPE' || !outlivesReader) process.exit();
}

/** Waits while the reader is behind, so that output never piles up in memory. */
export async function write(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain').catch(() => {});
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
