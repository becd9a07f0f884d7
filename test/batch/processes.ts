import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { BIN } from '../cli.ts';

/** Starts a program that is killed when the test ends. */
export function launch(program: string, args: string[]) {
  const child = spawn(program, args);
  onTestFinished(() => void child.kill('SIGKILL'));
  const closed = once(child, 'close');
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  return {
    get stderr() {
      return stderr;
    },
    stdout: text(child.stdout),
    status: closed.then(([status]) => status),
    stop: (signal) => (child.kill(signal), closed),
  };
}

export const launchCartwright = (args: string[]) => launch(process.execPath, [BIN, ...args]);

export const PATIENCE = { timeout: 60_000, interval: 10 };

/** Runs the command to its end, while this process goes on serving. */
export async function finished(args: string[]) {
  const command = launchCartwright(args);
  return { status: await command.status, stderr: command.stderr };
}
