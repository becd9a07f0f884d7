// Seeding from the Atari 2600's interval timer, whose count is unknown at power-on.

import { CartwrightError } from '../../core/errors.ts';
import type { Register } from '../register.ts';
import { dollars, op, type Instruction, type Line } from './listing.ts';
import type { Instructions } from './target.ts';

const INTIM = 0x284;
const TIM1T = 0x294;
export const BUTTONS = {
  fire: { port: 0x0c, mask: 0x80, comment: "INPT4: the left joystick's button" },
  reset: { port: 0x282, mask: 0x01, comment: 'SWCHB: the Reset switch' },
};

const MOST_GUARDS = 4;

function access(name: string, opcode: number, address: number, comment: string): Instruction {
  const text = `${name} ${dollars(address, address < 0x100 ? 2 : 4)}`;
  const instruction =
    address < 0x100 ? op(text, 3, opcode - 8, address) : op(text, 4, opcode, address & 0xff, address >> 8);
  return { ...instruction, comment };
}

interface Plan {
  /** The state with its low byte clear. */
  upper: number;
  /** The timer values that would stall the register, and one that does not. */
  stalling: number[];
  substitute: number;
}

/** The timer gives the low byte. The bytes above it are fixed, and chosen so that few values need a guard. */
function plan(register: Register): Plan {
  const probe = register.clone();
  const stalls = (state: number): boolean => {
    try {
      probe.state = state;
    } catch {
      return true;
    }
    // It may only come to the stuck state later, once a lead-in is over.
    return probe.peek(probe.width) === probe.peek(probe.width + 1);
  };
  const values = Array.from({ length: Math.min(2 ** register.width, 256) }, (_, value) => value);
  let best: Plan | undefined;
  for (const pattern of [Number(register.state), 0xa5a5a5a5, 0x5a5a5a5a]) {
    const upper = (pattern % 2 ** register.width) - (pattern % values.length);
    const stalling = values.filter((value) => stalls(upper + value));
    const substitute = values.find((value) => !stalling.includes(value)) ?? -1;
    if (substitute >= 0 && stalling.length < (best?.stalling.length ?? MOST_GUARDS + 1))
      best = { upper, stalling, substitute };
  }
  if (best) return best;
  throw new CartwrightError('unsupported', 'too many timer values would stall this register; choose a maximal tap');
}

/** Makes a seed of the timer value in A. */
function storeSeed(register: Register, cpu: Instructions): Line[] {
  const { upper, stalling, substitute } = plan(register);
  const guards = stalling.flatMap((value, i): Line[] => [
    // Zero comes first, when the flags still describe A.
    ...(value ? [cpu.compare(value).line] : []),
    cpu.branch('not equal', `.safe${i || ''}`),
    { ...cpu.constant('load', substitute), comment: `${dollars(value)} would stall the register` },
    { label: `.safe${i || ''}` },
  ]);
  const upperBytes = Array.from({ length: (register.width - 1) >> 3 }, (_, i) => [
    cpu.constant('load', (upper >>> (8 * i + 8)) & 0xff),
    ...cpu.store(i + 1),
  ]);
  const narrow = register.width < 8 ? [cpu.constant('and', 2 ** register.width - 1)] : [];
  return [...narrow, ...guards, ...cpu.store(0), ...upperBytes.flat()];
}

export function seedAtPowerOn(register: Register, cpu: Instructions): Line[] {
  return [access('lda', 0xad, INTIM, 'INTIM'), ...storeSeed(register, cpu), cpu.return()];
}

/**
 * The timer runs at one count a cycle. Frames are whole scanlines, so left alone it would show only every fourth or
 * eighth value; putting it back one higher on each call makes its change odd, which goes through all 256.
 */
export function seedOnPress(register: Register, cpu: Instructions, button: keyof typeof BUTTONS): Line[] {
  const { port, mask, comment } = BUTTONS[button];
  return [
    access('ldx', 0xae, INTIM, 'INTIM'),
    { ...op('inx', 2, 0xe8), comment: 'so that a frame changes it by an odd amount' },
    access('stx', 0x8e, TIM1T, 'TIM1T'),
    op('clc', 2, 0x18),
    access('lda', 0xad, port, comment),
    cpu.constant('and', mask),
    cpu.branch('not equal', '.done'),
    op('txa', 2, 0x8a),
    ...storeSeed(register, cpu),
    cpu.setCarry(),
    { label: '.done' },
    cpu.return(),
  ];
}
