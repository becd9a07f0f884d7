// Random kernels: cartridges that write anything to the TIA at any cycle, and keep what the collision registers say.
import { createAtari } from '../../js/cpu/index.ts';
import { peerAtari } from './peer-atari.ts';

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

const [WSYNC, HMOVE, CXCLR] = [0x02, 0x2a, 0x2c];
export const REGISTERS = {
  colours: range(0x06, 0x09),
  playfield: [0x0a, 0x0d, 0x0e, 0x0f],
  graphics: [0x0b, 0x0c, ...range(0x1b, 0x1f), ...range(0x25, 0x27)],
  sizes: [0x04, 0x05],
  resets: range(0x10, 0x14),
  motion: [...range(0x20, 0x24), 0x2b],
  hmove: [HMOVE],
  locks: [0x28, 0x29],
  vblank: [0x01],
};

const { colours, playfield, graphics, sizes, resets, motion, locks, vblank } = REGISTERS;

/** Each with its registers, and the share of its lines that begin with an HMOVE. */
export const KINDS = [
  ['with objects at rest', [...colours, ...playfield, ...graphics, ...resets, ...vblank], 0],
  ['with copies and sizes', [...colours, ...graphics, ...resets, ...sizes, ...locks], 0],
  ['with motion', [...colours, ...playfield, ...graphics, ...resets, ...sizes, ...motion], 0.3],
  ['with few objects, which seldom meet', [0x04, 0x0a, 0x0d, 0x1b, 0x1d, 0x1f, 0x10, 0x12, 0x14, ...motion], 0.9],
];

/** Each line has a few writes to `registers`, and perhaps begins with the usual HMOVE. */
export function randomKernel(seed, registers = Object.values(REGISTERS).flat(), hmoveShare = 0.3) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  const below = (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 8) % limit;
  };
  const code = [0xa9, 2, 0x85, WSYNC, 0x85, 0x00, 0xa9, 0, 0x85, WSYNC, 0x85, 0x00];
  for (let line = 0; code.length < 0xf40; line++) {
    code.push(0x85, WSYNC);
    const isMoving = below(100) < 100 * hmoveShare;
    if (isMoving) code.push(0x85, HMOVE);
    for (let writes = below(6); writes; writes--) {
      if (below(2)) code.push(0x24, 0x80);
      code.push(...Array(below(2) * below(7)).fill(0xea));
      const register = registers[below(registers.length)];
      // The manual asks for 24 cycles between an HMOVE and a change of motion.
      if (isMoving && motion.includes(register)) code.push(...Array(10).fill(0xea));
      // Blanks and locks are mostly off, so that there is something to see.
      const isRare = register === 0x01 || REGISTERS.locks.includes(register);
      code.push(0xa9, isRare ? 2 * Number(!below(4)) : below(4) ? below(256) : 0, 0x85, register);
    }
    if (!below(3)) code.push(0xa5, below(8), 0x85, 0x80 + (line & 0x7f));
    if (!below(4)) code.push(0x85, CXCLR);
  }
  const rom = new Uint8Array(0x1000);
  rom.set([...code, 0x4c, 0x00, 0xf0]);
  rom.set([0x00, 0xf0], 0xffc);
  return rom;
}

/** Says where the picture, or the RAM that holds the collisions, first differs from 6502.ts's. */
export async function firstDifference(rom, frames = 3) {
  const [ours, theirs] = [await createAtari(rom, { scheme: '4K' }), await peerAtari(rom, 'vanilla_4k')];
  for (let frame = 0; frame < frames; frame++) {
    ours.run({ frames: 1 });
    const [{ pixels }, wanted] = [ours.screen, theirs.nextFrame()];
    const pixel = pixels.findIndex((colour, index) => colour !== wanted[index]);
    const byte = ours.ram.findIndex((value, index) => value !== theirs.ram[index]);
    if (pixels.length !== wanted.length) return `frame ${frame} has ${pixels.length / 160} lines`;
    if (pixel >= 0) return `frame ${frame}, line ${Math.floor(pixel / 160)}, pixel ${pixel % 160}`;
    if (byte >= 0) return `frame ${frame}, byte ${byte} of RAM`;
  }
  return undefined;
}
