import { Option, type Command } from 'commander';
import { CPUS, SEEDINGS } from '../../lfsr/code/generate.ts';
import { FEEDBACKS, FORMS, SHIFTS } from '../../lfsr/wiring.ts';
import { integer } from '../options.ts';
import { printIdentification, printPresets, printTaps } from './lfsr/find.ts';
import { action, REGISTER_FLAGS, stepCount, unexpanded } from './lfsr/flags.ts';
import { printCode, printConversion, printDistance, printPairs } from './lfsr/inspect.ts';
import { printSequence } from './lfsr/sequence.ts';

function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((text) => text.toLowerCase());
}

export function define(lfsr: Command): void {
  lfsr
    .option(
      '--tap <tap>',
      "a mask (0xD4, '$D4'), bit positions (7,6,4,2) or a polynomial (x^8+x^7+x^5+x^3+1)",
      unexpanded,
    )
    .option('--preset <id>', "a game's or chip's register; `lfsr presets` lists them")
    .option('--width <bits>', 'from 2 to 64 (default: as wide as the tap)', integer(2, 64))
    .addOption(choice('--form <form>', 'default: galois', FORMS))
    .addOption(choice('--shift <direction>', 'default: right', SHIFTS))
    .addOption(choice('--feedback <gate>', 'default: xor', FEEDBACKS))
    .option('--seed <state>', "the first state (default: the preset's, else 1, or 0 under XNOR)", unexpanded)
    .option('--count <n>', 'how many states, bits or taps to print', integer(0))
    .option('--skip <n>', 'leave out this many first, such as 1000, 1e12 or 2^63', stepCount)
    .option('--back', 'go backwards')
    .option('--on-cycle', 'where a step loses a bit, go back to the earlier state on the cycle')
    .option('--bits', 'output bits instead of states')
    .option('--json', 'print JSON')
    .configureHelp({ showGlobalOptions: true })
    .action(action([...REGISTER_FLAGS, 'count', 'skip', 'back', 'onCycle', 'bits'], printSequence));

  lfsr
    .command('distance <state>')
    .description('count the steps from the seed to a state')
    .option('--limit <n>', 'give up past this many steps', stepCount)
    .action(action(REGISTER_FLAGS, printDistance));

  lfsr
    .command('convert')
    .description('show the registers of each form and direction that output the same bits')
    .action(action(REGISTER_FLAGS, printConversion));

  lfsr
    .command('pairs <bits>')
    .description('show which pairs of consecutive draws of that many bits come up')
    .option('--steps <n>', 'steps between draws (default: 1)', integer(1))
    .option('--lowest <bit>', 'the lowest bit of a draw (default: 0)', integer(0, 63))
    .action(action(REGISTER_FLAGS, printPairs));

  lfsr
    .command('code')
    .description('write the forward and backward routines in assembly')
    .addOption(choice('--cpu <cpu>', '6502 for dasm (the default), or sm83 for RGBDS', CPUS))
    .option('--steps <n>', 'steps per call (default: 1)', integer(1, 256))
    .option('--unroll', 'repeat the step instead of looping')
    .addOption(choice('--seeding <when>', "add a routine that seeds from the Atari 2600's timer", SEEDINGS))
    .option('--name <label>', "the state's label (default: Random)")
    .option('--address <address>', 'where the state is (default: 0x80, or 0xC000 on the SM83)', integer(0, 0xffff))
    .option('--origin <address>', 'where the code is', integer(0, 0xffff))
    .option('--fragment', "leave out the directives and the state's definition")
    .action(action(REGISTER_FLAGS, printCode));

  lfsr
    .command('taps [width]')
    .description('count the maximal taps of a width, and list the first 4,096 or --count')
    .action(action(['width', 'form', 'shift', 'count'], printTaps));

  lfsr
    .command('identify [sample...]')
    .description('find the register behind consecutive states, or with --bits output bits')
    .option('--file <path>', 'read the sample from a file, or - for standard input')
    .option('--hex', 'states with no prefix are hexadecimal, even if none has a letter')
    .action(action(['width', 'bits'], printIdentification));

  lfsr.command('presets').description('list the presets').action(action([], printPresets));
}
