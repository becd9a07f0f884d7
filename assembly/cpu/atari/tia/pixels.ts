// Works out a stretch of a line, 64 pixels at a time with a bit for each, and then paints it or latches its collisions.
import { MOST_ROWS, TIA_ROOM_START } from '../../protocol';
import { sharedCells } from './footprints';
import { emit, movable, syncTo } from './movable';
import { playfieldPixels } from './playfield';
import { Ctrlpf, Latch, Register } from './registers';
import { cellsBetween, Layer, lowBits, MOVABLES, video, WIDTH, written } from './video';

const CHUNK: u32 = 64;
const VECTOR: u32 = 16;
/** V8 would build a constant afresh for each use. */
const PIXEL_BITS = memory.data<u64>([0x8040201008040201, 0x8040201008040201]);

export const SCREEN = <usize>TIA_ROOM_START;

/** The log is played once for collisions, and again for the picture if somebody looks. */
@lazy export let isPainting = false;

export function setPainting(isOn: bool): void {
  isPainting = isOn;
}

/** A u64 of pixels for each layer. */
const LIT = memory.data((MOVABLES + 1) * 8, 8);

@inline
function lit(layer: Layer): u64 {
  return load<u64>(layer * 8, LIT);
}

@inline
export function setLit(layer: Layer, pixels: u64): void {
  store<u64>(layer * 8, pixels, LIT);
}

@inline
function meets(latch: Latch, one: Layer, other: Layer): u32 {
  return u32((lit(one) & lit(other)) != 0) << latch;
}

export function latchCollisions(): void {
  const found =
    meets(Latch.M0P0, Layer.Missile0, Layer.Player0) |
    meets(Latch.M0P1, Layer.Missile0, Layer.Player1) |
    meets(Latch.M1P1, Layer.Missile1, Layer.Player1) |
    meets(Latch.M1P0, Layer.Missile1, Layer.Player0) |
    meets(Latch.P0Bl, Layer.Player0, Layer.Ball) |
    meets(Latch.P0Pf, Layer.Player0, Layer.Playfield) |
    meets(Latch.P1Bl, Layer.Player1, Layer.Ball) |
    meets(Latch.P1Pf, Layer.Player1, Layer.Playfield) |
    meets(Latch.M0Bl, Layer.Missile0, Layer.Ball) |
    meets(Latch.M0Pf, Layer.Missile0, Layer.Playfield) |
    meets(Latch.M1Bl, Layer.Missile1, Layer.Ball) |
    meets(Latch.M1Pf, Layer.Missile1, Layer.Playfield) |
    meets(Latch.BlPf, Layer.Ball, Layer.Playfield) |
    meets(Latch.M0M1, Layer.Missile0, Layer.Missile1) |
    meets(Latch.P0P1, Layer.Player0, Layer.Player1);
  if (!(found & ~video.collisions)) return;
  video.collisions |= found;
  video.busyCells = sharedCells();
}

/** Puts a colour over the pixels for which one of the low 16 bits is set. */
@inline
function cover(pixels: v128, bits: u64, colour: v128): v128 {
  const each = v128.load(PIXEL_BITS);
  const bytes = i8x16.swizzle(i32x4.splat(<i32>bits), i64x2(0, 0x0101010101010101));
  return v128.bitselect(colour, pixels, i8x16.eq(v128.and(bytes, each), each));
}

@inline
function colourOf(register: Register): v128 {
  return i8x16.splat(<i8>(written(register) & 0xfe));
}

/** Covers the pixels from `start` that have a bit set, and touches only the vectors that hold one. */
@inline
function overlay(start: usize, bits: u64, register: Register): void {
  for (; bits; bits &= ~((<u64>0xffff) << ctz(bits))) {
    const place = start + <u32>ctz(bits);
    v128.store(place, cover(v128.load(place), bits >> ctz(bits), colourOf(register)));
  }
}

/** Paints from `from` up to `to`, within one chunk. What spills to the right is made blank again. */
@inline
function paint(from: u32, to: u32): void {
  const left = from & -CHUNK;
  const start = SCREEN + video.row * WIDTH + left;
  const control = written(Register.Ctrlpf);
  const field = lit(Layer.Playfield) | lit(Layer.Ball);
  const background = colourOf(Register.Colubk);
  const fieldColour = colourOf(Register.Colupf);
  for (let x = from - left; x < to - left; x += VECTOR)
    v128.store(start + x, cover(background, field >> x, fieldColour));
  v128.store(start + to - left, i8x16.splat(0));

  let first = lit(Layer.Player0) | lit(Layer.Missile0);
  let second = lit(Layer.Player1) | lit(Layer.Missile1);
  if (control & Ctrlpf.InFront) {
    first &= ~field;
    second &= ~field;
  } else if (control & Ctrlpf.Scores) {
    // Each half of the playfield takes a player's priority along with its colour.
    const playfield = lit(Layer.Playfield) & (((<u64>-1) >> (CHUNK - (to - from))) << (from - left));
    const leftHalf: u64 = left == 0 ? -1 : left == CHUNK ? lowBits(WIDTH / 2 - CHUNK) : 0;
    first |= playfield & leftHalf;
    second |= playfield & ~leftHalf;
  }
  overlay(start, second, Register.Colup1);
  overlay(start, first, Register.Colup0);
}

/** Takes the pixels from `from` up to `to`. `video.ticks` is that of the first. */
export function scanPixels(from: u32, to: u32): void {
  for (let layer: u32 = 0; layer < MOVABLES; layer++) setLit(layer, 0);
  for (let x = from, end: u32 = 0; x < to; x = end) {
    const left = x & -CHUNK;
    end = min(left + CHUNK, to);
    const cells = cellsBetween(x, end) & video.busyCells;
    if (!cells) continue;
    let seen = playfieldPixels(left >> 2);
    let twice: u64 = 0;
    setLit(Layer.Playfield, seen);
    for (let layers = video.showing; layers; layers &= layers - 1) {
      const object = movable(ctz(layers));
      let pixels: u64 = 0;
      if (object.footprint & cells) {
        syncTo(object, video.ticks + (x - from));
        pixels = emit(object, end - x) << (x - left);
      }
      setLit(ctz(layers), pixels);
      twice |= seen & pixels;
      seen |= pixels;
    }
    if (isPainting && video.row < <u32>MOST_ROWS) paint(x, end);
    if (!isPainting && twice) latchCollisions();
  }
}
