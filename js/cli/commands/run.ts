import type { Command } from 'commander';
import { integer, repeated } from '../options.ts';
import { execute } from './run/execute.ts';

export function define(run: Command): void {
  run
    .argument('[program]', 'a ROM, or raw bytes for a bare core (default: a built-in 6502 shift register)')
    .optionsGroup('Machine:')
    .option('--machine <name>', '6502, sm83, atari or gameboy (default: from a name ending in .a26, .gb or .gbc)')
    .option('--origin <address>', 'where a bare core gets the bytes (default: 0)')
    .option('--symbols <file>', 'an RGBDS, dasm or ld65 symbol file', repeated)
    .option('--seed <seed>', "draw the Atari's power-on state at random")
    .option('--timer <count>', "the Atari's timer at power-on", integer(0, 0xff))
    .option('--scheme <name>', "the Atari cartridge's bank scheme, such as F8SC or E0 (default: as the ROM looks)")
    .option('--bank <n>', "the Atari's bank at power-on", integer(0, 0xff))
    .option('--hold <key>', 'a button, key or switch, such as start, fire, reset, paddle0:0.5 or keypad1:5', repeated)
    .option('--input <frames=keys>', 'hold keys on some frames, such as 30=start or 60..89=left,fire', repeated)
    .option('--restore <file>', 'start from a snapshot')
    .option('--start <address>', 'set PC first')
    .option('--set <place=value>', 'set a register or memory, such as a=3, seed=0xC4 or table=1,2,3', repeated)
    .option('--stub <routine>', 'make a routine return at once', repeated)
    .optionsGroup('Running:')
    .option('--until <address>', 'run to this address', repeated)
    .option('--break <address>', 'stop here, even inside a call', repeated)
    .option('--frames <n>', 'run this many frames', integer(1, 2 ** 31))
    .option('--max-cycles <n>', 'give up after this many (default: 1e9, or 1e7 for each call)', integer(0))
    .option('--call <routine>', 'call a routine, after any --until or --frames')
    .option('--sweep <place[=from..to[/step]]>', 'call it once for each value, such as seed or a=1..9', repeated)
    .option('--find-seeds <first..last>', "list the Atari's power-on seeds that meet every --expect")
    .option('--disassemble <count>', 'list instructions from PC instead of running', integer(1, 0x10000))
    .optionsGroup('Results:')
    .option('--show <place>', 'print a register or memory afterwards, such as a, seed or sum:2', repeated)
    .option('--dump <first..last>', 'print a range of memory afterwards', repeated)
    .option(
      '--expect <place=value>',
      'exit with 1 unless the run ends so, as in a=3, carry=1, scanlines=262 or picture=title.png',
      repeated,
    )
    .option('--histogram', "count a sweep's outcomes instead of listing them")
    .option('--trace', 'print each instruction')
    .option('--save <file>', 'write a snapshot afterwards')
    .option('--screenshot <file.png>', 'write the last whole frame afterwards')
    .option('--tv <system>', "the Atari's colours, ntsc or pal (default: by the frame's length)")
    .option('--json', 'print JSON')
    .action(execute);
}
