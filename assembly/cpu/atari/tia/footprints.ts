// Two layers can collide only in a cell where both may be lit. On most lines there is none, and no pixel is worked out.
import { LAG, Movable, movable, shapeOf, sync } from './movable';
import { isMirrorPending } from './playfield';
import { Latch, Register, Vblank } from './registers';
import { ALL_CELLS, BLANK, CELLS, Layer, lowBits, video, WIDTH, written } from './video';

/** What HMOVE can draw through the blank, and the last cell of the line before, which is held there. */
export const SWEPT_CELLS: u64 = 0x80_0000_000f;

/** The cells that some pixels cover, and the same cells again for each extra copy. */
@inline
function cellsOf(x: u32, pixels: u32, copies: u32): u64 {
  const repeats = 1 | ((copies & 1) << 4) | ((copies & 2) << 7) | ((copies & 4) << 14);
  const cells = (lowBits(((x & 3) + pixels + 3) >> 2) * repeats) << ((x % WIDTH) >> 2);
  return (cells | (cells >> CELLS)) & ALL_CELLS;
}

/** Returns whether it is in the middle of a copy, which may be unlike those that follow. */
function measure(object: Movable): bool {
  sync(object);
  const x = max(video.beam, video.blankEnd) - BLANK;
  const width: u32 = object.isPlayer ? 2 + (8 << object.size) : 1 << object.size;
  const rest = shapeOf(object, 0xff) >> object.age;
  object.footprint = cellsOf(x + WIDTH + LAG - object.counter, width, object.copies);
  if (rest) object.footprint |= cellsOf(x, 64 - <u32>clz(rest), 0);
  return rest != 0;
}

/** Call this when objects move or change their size. */
export function loosen(layers: u32): void {
  video.loose |= layers;
  for (; layers; layers &= layers - 1) movable(ctz(layers)).footprint = ALL_CELLS;
}

@inline
function withNeighbours(cells: u64): u64 {
  return (cells | (cells << 1) | (cells >> 1) | (cells << (CELLS - 1)) | (cells >> (CELLS - 1))) & ALL_CELLS;
}

/** For objects that a whole HMOVE in one blank will move, by 8 pixels at the most. */
export function widen(layers: u32): void {
  video.loose |= layers;
  for (; layers; layers &= layers - 1) {
    const object = movable(ctz(layers));
    const cells = withNeighbours(withNeighbours(object.footprint));
    object.footprint = cells | (cells & SWEPT_CELLS ? SWEPT_CELLS : 0);
  }
}

/** Objects that are moving, or that show nothing, can wait. */
@inline
export function tightenable(): u32 {
  return video.loose & video.showing & ~video.moving;
}

export function tighten(): void {
  for (let layers = tightenable(); layers; layers &= layers - 1) {
    if (!measure(movable(ctz(layers)))) video.loose &= ~(layers & -layers);
  }
}

@inline
function reach(layer: Layer): u64 {
  return select<u64>(movable(layer).footprint, 0, movable(layer).graphics);
}

/** What the playfield holds through the blank meets the objects that HMOVE draws through the first two cells. */
@inline
function playfieldReach(): u64 {
  if (isMirrorPending()) return ALL_CELLS;
  return video.playfield | (((video.playfield | u64(video.isPlayfieldHeld)) & 1) * 3);
}

@inline
function unless(latch: Latch, cells: u64): u64 {
  return select<u64>(0, cells, video.collisions & (1 << latch));
}

/** The cells in which two layers may be lit. */
@inline
export function sharedCells(): u64 {
  if (written(Register.Vblank) & Vblank.Blanks) return 0;
  const player0 = reach(Layer.Player0);
  const player1 = reach(Layer.Player1);
  const missile0 = reach(Layer.Missile0);
  const missile1 = reach(Layer.Missile1);
  const ball = reach(Layer.Ball);
  const playfield = playfieldReach();
  const players = player0 | player1;
  const missiles = missile0 | missile1;
  const pairs = (player0 & player1) | (missile0 & missile1) | (ball & playfield);
  const cells = pairs | (players & missiles) | ((players | missiles) & (ball | playfield));
  if (!cells || !video.collisions) return cells;
  // A latch that is set has nothing more to learn.
  return (
    (player0 &
      (unless(Latch.M0P0, missile0) |
        unless(Latch.M1P0, missile1) |
        unless(Latch.P0Bl, ball) |
        unless(Latch.P0Pf, playfield) |
        unless(Latch.P0P1, player1))) |
    (player1 &
      (unless(Latch.M0P1, missile0) |
        unless(Latch.M1P1, missile1) |
        unless(Latch.P1Bl, ball) |
        unless(Latch.P1Pf, playfield))) |
    (missile0 & (unless(Latch.M0Bl, ball) | unless(Latch.M0Pf, playfield) | unless(Latch.M0M1, missile1))) |
    (missile1 & (unless(Latch.M1Bl, ball) | unless(Latch.M1Pf, playfield))) |
    (ball & unless(Latch.BlPf, playfield))
  );
}
