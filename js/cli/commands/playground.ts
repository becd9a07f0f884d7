import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { CartwrightError } from '../../core/errors.ts';
import { integer } from '../options.ts';
import { print, printJson } from '../output.ts';
import { PLAYGROUND_FOLDER as folder, refuseListening, serveFolder, type Site } from '../site.ts';

const DEFAULT_PORT = 6502;

interface Flags {
  port?: number;
  folder?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .option(
      '--port <number>',
      `the port on 127.0.0.1; 0 is any free one (default: ${DEFAULT_PORT}, if it is free)`,
      integer(0, 65535),
    )
    .option('--folder', 'print where the files are, for copying to a static host, and exit')
    .option('--json', 'print JSON')
    .action(run);
}

async function listen(port: number | undefined): Promise<Site> {
  try {
    return await serveFolder(folder, port ?? DEFAULT_PORT);
  } catch (cause) {
    return port === undefined ? listen(0) : refuseListening(port, cause);
  }
}

async function run(flags: Flags): Promise<void> {
  if (!existsSync(folder)) throw new CartwrightError('load', `the playground is not built: ${folder} is missing`);
  if (flags.folder) return flags.json ? printJson({ folder }) : print(folder);
  const { url } = await listen(flags.port);
  return flags.json ? printJson({ url, folder }) : print(`The playground is at ${url}\nCtrl-C stops it.`);
}
