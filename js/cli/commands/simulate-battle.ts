import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { CartwrightError } from '../../core/errors.ts';
import { BattleStream } from '../../showdown/stream/battle-stream.ts';
import { printError } from '../output.ts';

interface Flags {
  replay?: boolean;
  spectate?: boolean;
}

export function define(command: Command): void {
  command
    .option('-R, --replay', "print only the battle's lines, with exact HP")
    .option('-S, --spectate', "print only the battle's lines, as a spectator sees them")
    .option('-D, --debug', 'accepted, and changes nothing')
    .action(run);
}

async function run({ replay, spectate }: Flags): Promise<void> {
  const stream = new BattleStream({ replay: spectate ? 'spectator' : replay });
  const input = createInterface({ input: process.stdin });
  input.on('line', (line) => stream.write(line.trim())).on('close', () => void stream.writeEnd());
  stream.listen({
    chunk: (chunk) => void process.stdout.write(`${chunk}\n\n`),
    error(error) {
      if (!(error instanceof CartwrightError)) throw error;
      printError(error.message);
      stream.destroy();
    },
    end: () => void process.stdin.destroy(),
  });
}
