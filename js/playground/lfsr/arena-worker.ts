// Runs the arena cartridge on the Atari machine.
import { createAtari, type Atari, type Instruction, type Mos6502Registers, toRgba } from '../../cpu/index.ts';
import { ARENA_SYMBOLS, arenaRom } from '../../lfsr/arena.generated.ts';
import { answer } from '../shell/answer.ts';

export interface ArenaView {
  registers: Mos6502Registers;
  cycles: number;
  frames: number;
  scanline: number;
  variables: Record<(typeof VARIABLES)[number], number>;
  picture: ImageData;
  /** The instructions that were last stepped through, then those from PC on. */
  past: Instruction[];
  coming: Instruction[];
}

const VARIABLES = ['Random', 'Series', 'Arena', 'Bearing'] as const;
const {
  TAP: _tap,
  INVERSE_TAP: _inverse,
  ARENA_BYTES: _bytes,
  COURT_WIDTH: _width,
  COURT_HEIGHT: _height,
  ...ADDRESSES
} = ARENA_SYMBOLS;
/** The lines of a frame that a television shows. */
const [FIRST_SHOWN, LINES_SHOWN] = [31, 208];
const PAST_LINES = 3;
const LINES = 13;

let atari: Atari;
let past: Instruction[] = [];

function picture(): ImageData {
  const { width, pixels } = atari.screen;
  const shown = pixels.subarray(width * FIRST_SHOWN, width * (FIRST_SHOWN + LINES_SHOWN));
  return new ImageData(toRgba({ width, height: LINES_SHOWN, pixels: shown }, 'ntsc'), width);
}

function view(): ArenaView {
  const { registers, cycles, frames, scanline } = atari;
  return {
    registers,
    cycles,
    frames,
    scanline,
    past,
    variables: Object.fromEntries(VARIABLES.map((name) => [name, atari.peek(name)])) as ArenaView['variables'],
    picture: picture(),
    coming: atari.disassemble(atari.pc, LINES - past.length),
  };
}

const methods = {
  async powerOn(timer: number): Promise<ArenaView> {
    atari = await createAtari(arenaRom(), { timer });
    for (const [name, address] of Object.entries(ADDRESSES)) atari.symbols.define(name, address);
    // The second VSYNC ends the first whole frame.
    return methods.runFrames(2);
  },

  step(): ArenaView {
    past = [...past, ...atari.disassemble()].slice(-PAST_LINES);
    atari.step();
    return view();
  },

  /** Stops where the cartridge is about to step its register. */
  runFrames(frames: number): ArenaView {
    atari.run({ frames });
    atari.run({ until: 'NextRandom' });
    past = [];
    return view();
  },

  /** Holds a switch down for a frame, and lets go of it for another. */
  press(name: 'reset' | 'select', rightDifficulty: 'a' | 'b'): ArenaView {
    atari.run({ frames: 1 });
    atari.setSwitches({ [name]: true, rightDifficulty });
    atari.run({ frames: 1 });
    atari.setSwitches({ [name]: false });
    return methods.runFrames(1);
  },
};

export type ArenaApi = typeof methods;
answer(methods);
