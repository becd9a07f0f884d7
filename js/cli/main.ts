import { Command, CommanderError } from 'commander';
import { CartwrightError } from '../core/errors.ts';
import { VERSION } from '../core/version.ts';
import { COMMANDS } from './commands.ts';
import { BAD_INPUT, onOutputError, printError } from './output.ts';

async function main(argv: string[]): Promise<void> {
  const program = new Command('cartwright')
    .description('What a game would do, and how likely that is.')
    .version(VERSION)
    .exitOverride();
  const wanted = argv[0] === 'help' ? argv[1] : argv[0];
  for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name === wanted) (await load()).define(command);
  }
  await program.parseAsync(argv.length ? argv : ['--help'], { from: 'user' });
}

process.stdout.on('error', onOutputError);
// With nothing left to do, taking the heap apart would only cost time.
process.once('beforeExit', () => process.exit());

main(process.argv.slice(2)).catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && BAD_INPUT;
  } else if (error instanceof CartwrightError) {
    printError(error.message);
  } else {
    throw error;
  }
});
