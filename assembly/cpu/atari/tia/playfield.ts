import { Ctrlpf, Register } from './registers';
import { BLANK, CELLS, reverseByte, video, WIDTH, written } from './video';

/** The right half's direction is fixed as the left half's last pixel is drawn. */
export const MIRROR_LATCH: u32 = BLANK + WIDTH / 2 - 1;

/** PF0 is drawn from bit 4 up, PF1 from bit 7 down, and PF2 from bit 0 up. */
@inline
export function playfieldCells(): u64 {
  const pf0 = written(Register.Pf0);
  const pf1 = written(Register.Pf1);
  const pf2 = written(Register.Pf2);
  const left = (pf0 >> 4) | (reverseByte(pf1) << 4) | (pf2 << 12);
  const right = video.isMirrored ? reverseByte(pf2) | (pf1 << 8) | (reverseByte(pf0 & 0xf0) << 16) : left;
  return (<u64>left) | ((<u64>right) << (CELLS / 2));
}

@inline
export function isMirrorPending(): bool {
  return video.isMirrored != ((written(Register.Ctrlpf) & Ctrlpf.Mirrors) != 0);
}

export function latchMirror(): void {
  video.isMirrored = (written(Register.Ctrlpf) & Ctrlpf.Mirrors) != 0;
  video.playfield = playfieldCells();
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
