import { Ctrlpf, Register } from './registers';
import { BLANK, CELLS, reverseByte, video, WIDTH, written } from './video';

/** The right half's direction is fixed as the left half's last pixel is drawn. */
export const MIRROR_LATCH: u32 = BLANK + WIDTH / 2 - 1;

/** For each direction of the right half, each of the three registers and each value, a u64 of the cells that it lights. */
const CELL_TABLE = memory.data(2 * 3 * 256 * 8, 8);

@inline
function tableEntry(isMirrored: bool, register: Register, value: u32): usize {
  return CELL_TABLE + (((u32(isMirrored) * 3 + register - Register.Pf0) << 8) + value) * 8;
}

/** PF0 is drawn from bit 4 up, PF1 from bit 7 down, and PF2 from bit 0 up. */
export function tabulatePlayfield(): void {
  for (let register = Register.Pf0; register <= Register.Pf2; register++) {
    for (let value: u32 = 0; value < 0x100; value++) {
      const left =
        register == Register.Pf0 ? value >> 4 : register == Register.Pf1 ? reverseByte(value) << 4 : value << 12;
      const mirrored =
        (reverseByte(left & 0xff) << 12) | (reverseByte((left >> 8) & 0xff) << 4) | (reverseByte(left >> 16) >> 4);
      store<u64>(tableEntry(false, register, value), (<u64>left) | ((<u64>left) << (CELLS / 2)));
      store<u64>(tableEntry(true, register, value), (<u64>left) | ((<u64>mirrored) << (CELLS / 2)));
    }
  }
}

@inline
export function cellsLitBy(register: Register, value: u32): u64 {
  return load<u64>(tableEntry(video.isMirrored, register, value));
}

@inline
export function isMirrorPending(): bool {
  return video.isMirrored != ((written(Register.Ctrlpf) & Ctrlpf.Mirrors) != 0);
}

export function latchMirror(): void {
  video.isMirrored = (written(Register.Ctrlpf) & Ctrlpf.Mirrors) != 0;
  video.playfield = 0;
  for (let register = Register.Pf0; register <= Register.Pf2; register++)
    video.playfield |= cellsLitBy(register, written(register));
}

/** The 64 pixels from the start of a cell. */
@inline
export function playfieldPixels(cell: u32): u64 {
  let bits = (video.playfield >> cell) & 0xffff;
  bits = (bits | (bits << 24)) & 0x000000ff000000ff;
  bits = (bits | (bits << 12)) & 0x000f000f000f000f;
  bits = (bits | (bits << 6)) & 0x0303030303030303;
  return ((bits | (bits << 3)) & 0x1111111111111111) * 15;
}
