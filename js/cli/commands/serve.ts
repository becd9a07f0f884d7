import type { Command } from 'commander';
import { seedNumber } from '../../core/seed.ts';
import { serve } from '../../showdown/server/server.ts';
import { integer } from '../options.ts';
import { print, printJson } from '../output.ts';
import { refuseListening } from '../site.ts';

/** Where Pokémon Showdown's own server listens, and so where its bots look first. */
const DEFAULT_PORT = 8000;
const DEFAULT_BATTLES = 10_000;

interface Flags {
  port: number;
  maxBattles: number;
  seed?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .option('--port <number>', 'the port on 127.0.0.1; 0 is any free one', integer(0, 65535), DEFAULT_PORT)
    .option('--max-battles <count>', 'the most battles that may go on at once', integer(1, 1_000_000), DEFAULT_BATTLES)
    .option('--seed <seed>', "for the battles' teams and luck (default: random)")
    .option('--json', 'print JSON')
    .action(run);
}

async function run({ port, maxBattles, seed, json }: Flags): Promise<void> {
  const { url } = await serve({ port, maxBattles, seed: seedNumber(seed) }).catch((cause) =>
    refuseListening(port, cause),
  );
  return json ? printJson({ url }) : print(`Listening at ${url}\nCtrl-C stops it.`);
}
