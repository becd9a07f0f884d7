// Paints one line from video RAM, OAM and the registers as they are.
import {
  findObjects,
  foundObject,
  hasWindow,
  OamEntry,
  OBJECT_LEFT,
  OBJECT_TOP,
  objectHeight,
  WINDOW_LEFT,
} from './line';
import { lcd, Lcdc, plain, Port, VRAM, WIDTH } from './video';

const VECTOR: u32 = 16;
const TILE_BYTES: u32 = 16;
const MAP_WIDTH: u32 = 32;

enum Attribute {
  SecondPalette = 0x10,
  FlipX = 0x20,
  FlipY = 0x40,
  Behind = 0x80,
}

/** A byte for each pixel, with room for what hangs over either edge: the background's colour numbers, and the shades. */
const NUMBERS = memory.data(WIDTH + 3 * VECTOR, 16) + VECTOR;
export const SHADES = memory.data(WIDTH + 3 * VECTOR, 16) + VECTOR;

const LEFT_TO_RIGHT: i64 = 0x0102040810204080;
const RIGHT_TO_LEFT: i64 = 0x8040201008040201;

/** Turns a row of two tiles, each a byte of low bits and a byte of high bits, into 16 colour numbers. */
@inline
function decode(rows: u32, order: i64): v128 {
  const bits = i64x2.splat(order);
  const bytes = i32x4.splat(rows);
  const low = i8x16.swizzle(bytes, i64x2(0, 0x0202020202020202));
  const high = i8x16.swizzle(bytes, i64x2(0x0101010101010101, 0x0303030303030303));
  const ones = i8x16.eq(v128.and(low, bits), bits);
  const twos = i8x16.eq(v128.and(high, bits), bits);
  return i8x16.neg(i8x16.add(ones, i8x16.add(twos, twos)));
}

@inline
function shade(numbers: v128, palette: u32): v128 {
  return i8x16.swizzle(
    i32x4.splat((palette | (palette << 6) | (palette << 12) | (palette << 18)) & 0x03030303),
    numbers,
  );
}

/** Lays a row of a map from `x`, which may be left of the screen, to the right edge. */
function layTiles(x: i32, isUpperMap: bool, column: u32, y: u32): void {
  const map = VRAM + (isUpperMap ? 0x1c00 : 0x1800) + (y >> 3) * MAP_WIDTH;
  // With the upper tiles, a tile's number is signed and counts from $9000.
  const flip: u32 = lcd.lcdc & Lcdc.LowerTiles ? 0 : 0x80;
  const tiles = VRAM + flip * TILE_BYTES + (y & 7) * 2;
  for (; x < <i32>WIDTH; x += VECTOR, column += 2) {
    const first = <u32>load<u16>(tiles + ((<u32>load<u8>(map + (column % MAP_WIDTH))) ^ flip) * TILE_BYTES);
    const second = <u32>load<u16>(tiles + ((<u32>load<u8>(map + ((column + 1) % MAP_WIDTH))) ^ flip) * TILE_BYTES);
    v128.store(NUMBERS + x, decode(first | (second << 16), LEFT_TO_RIGHT));
  }
}

/** An object that is behind the background hides the objects under it all the same. */
@inline
function paintObject(object: OamEntry, line: u32): void {
  const x = <i32>object.x - OBJECT_LEFT;
  if (x >= <i32>WIDTH) return;
  const attributes = <u32>object.attributes;
  const last = objectHeight() - 1;
  const row = (line + OBJECT_TOP - object.y) ^ (attributes & Attribute.FlipY ? last : 0);
  const bytes = <u32>load<u16>(VRAM + ((<u32>object.tile) & ~(last >> 3)) * TILE_BYTES + row * 2);
  const numbers = decode(bytes, attributes & Attribute.FlipX ? RIGHT_TO_LEFT : LEFT_TO_RIGHT);
  const none = i8x16.splat(0);
  let shades = shade(numbers, plain(attributes & Attribute.SecondPalette ? Port.Obp1 : Port.Obp0));
  if (attributes & Attribute.Behind) {
    const background = v128.load(NUMBERS + x);
    shades = v128.bitselect(shades, shade(background, plain(Port.Bgp)), i8x16.eq(background, none));
  }
  v128.store64_lane(SHADES + x, v128.bitselect(v128.load64_zero(SHADES + x), shades, i8x16.eq(numbers, none)), 0);
}

/** Fills `SHADES`. */
export function paintLine(line: u32, windowRow: u32): void {
  const lcdc = <u32>lcd.lcdc;
  const scx = <u32>lcd.scx;
  if (lcdc & Lcdc.Background) {
    const windowX = hasWindow(line) ? <i32>(plain(Port.Wx) - WINDOW_LEFT) : <i32>WIDTH;
    const y = (line + plain(Port.Scy)) & 0xff;
    if (windowX > 0) layTiles(-(<i32>(scx & 7)), (lcdc & Lcdc.UpperBackgroundMap) != 0, scx >> 3, y);
    layTiles(windowX, (lcdc & Lcdc.UpperWindowMap) != 0, 0, windowRow);
  } else {
    memory.fill(NUMBERS, 0, WIDTH);
  }
  const palette = plain(Port.Bgp);
  for (let x: u32 = 0; x < WIDTH; x += VECTOR) v128.store(x, shade(v128.load(x, NUMBERS), palette), SHADES);
  for (let count = findObjects(line); count; count--) paintObject(foundObject(count - 1), line);
}
