// Runs the arena cartridge on the Atari machine.
import { createAtari, type Atari, type Instruction, type Mos6502Registers } from '../../cpu/index.ts';
import { ARENA_SYMBOLS, arenaRom } from '../../lfsr/arena.generated.ts';
import { answer } from '../shell/answer.ts';

export interface Court {
  width: number;
  height: number;
  /** The side of a block. */
  block: number;
  blocks: [x: number, y: number][];
}

export interface ArenaView {
  registers: Mos6502Registers;
  cycles: number;
  frames: number;
  scanline: number;
  variables: Record<(typeof VARIABLES)[number], number>;
  ball: [x: number, y: number];
  court: Court;
  /** The instructions that were last stepped through, then those from PC on. */
  past: Instruction[];
  coming: Instruction[];
}

const VARIABLES = ['Random', 'Series', 'Arena', 'Bearing'] as const;
const {
  TAP: _tap,
  INVERSE_TAP: _inverse,
  ARENA_BYTES: _bytes,
  COURT_WIDTH,
  COURT_HEIGHT,
  ...ADDRESSES
} = ARENA_SYMBOLS;
const BLOCK = 4;
const PAST_LINES = 3;
const LINES = 13;

let atari: Atari;
let past: Instruction[] = [];
const courts = new Map<number, Court>();

/** The machine draws nothing, so the cartridge's own collision routine is asked about every block. */
function surveyCourt(): Court {
  const across = { to: COURT_WIDTH - 1, step: BLOCK };
  const down = { to: COURT_HEIGHT - 1, step: BLOCK };
  const { inputs, outputs } = atari.sweep('BlockAtBall', { inputs: { Ball: across, 'Ball+1': down }, outputs: ['a'] });
  const blocks = [...outputs.a].flatMap((isBlock, call): Court['blocks'] =>
    isBlock ? [[inputs.Ball[call], inputs['Ball+1'][call]]] : [],
  );
  return { width: COURT_WIDTH, height: COURT_HEIGHT, block: BLOCK, blocks };
}

function view(): ArenaView {
  const { registers, cycles, frames, scanline } = atari;
  const start = atari.peek('ArenaStart');
  if (!courts.has(start)) courts.set(start, surveyCourt());
  return {
    registers,
    cycles,
    frames,
    scanline,
    past,
    variables: Object.fromEntries(VARIABLES.map((name) => [name, atari.peek(name)])) as ArenaView['variables'],
    ball: [atari.peek('Ball'), atari.peek('Ball+1')],
    court: courts.get(start)!,
    coming: atari.disassemble(atari.pc, LINES - past.length),
  };
}

const methods = {
  async powerOn(timer: number): Promise<ArenaView> {
    atari = await createAtari(arenaRom(), { timer });
    for (const [name, address] of Object.entries(ADDRESSES)) atari.symbols.define(name, address);
    return methods.runFrames(1);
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
