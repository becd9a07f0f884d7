// What a line has on it besides the background, and how long that makes its drawing.
import { EARLIEST_HBLANK, isCopying, lcd, Lcdc, OAM, OAM_SIZE, plain, Port, WIDTH } from './video';

const MOST_OBJECTS: u32 = 10;
/** An object's X and Y, and WX, are this much more than their places on the screen. */
export const OBJECT_LEFT: u32 = 8;
export const OBJECT_TOP: u32 = 16;
export const WINDOW_LEFT: u32 = 7;
const FETCH: u32 = 6;
export const LATEST_HBLANK: u32 = EARLIEST_HBLANK + 7 + FETCH + MOST_OBJECTS * 11 + 1;

@unmanaged
export class OamEntry {
  y: u8;
  x: u8;
  tile: u8;
  attributes: u8;
}

const FOUND = memory.data(MOST_OBJECTS * 4, 4);

@inline
export function foundObject(index: u32): OamEntry {
  return load<OamEntry>(index * 4, FOUND);
}

@inline
export function objectHeight(): u32 {
  return lcd.lcdc & Lcdc.TallObjects ? 16 : 8;
}

/** Finds the first ten objects on a line, in their order of priority, and returns how many. A DMA hides them all. */
export function findObjects(line: u32): u32 {
  if (!(lcd.lcdc & Lcdc.Objects) || isCopying()) return 0;
  const bottom = i8x16.splat(<i8>(line + OBJECT_TOP));
  const height = i8x16.splat(<i8>objectHeight());
  let count: u32 = 0;
  for (let four = OAM; four < OAM + OAM_SIZE; four += 16) {
    let hits = i8x16.bitmask(i8x16.lt_u(i8x16.sub(bottom, v128.load(four)), height)) & 0x1111;
    for (; hits; hits &= hits - 1) {
      const object = changetype<OamEntry>(four + ctz(hits));
      let place = count;
      for (; place && foundObject(place - 1).x > object.x; place--)
        store<OamEntry>(place * 4, foundObject(place - 1), FOUND);
      store<OamEntry>(place * 4, object, FOUND);
      if (++count == MOST_OBJECTS) return count;
    }
  }
  return count;
}

@inline
export function hasWindow(line: u32): bool {
  return (lcd.lcdc & Lcdc.Window) != 0 && line >= <u32>lcd.windowTop && plain(Port.Wx) < WIDTH + WINDOW_LEFT;
}

/** Each object costs a fetch, and the first in a tile also waits for that tile's fetch to end. */
function measureStall(line: u32): u32 {
  const fineScroll = (<u32>lcd.scx) & 7;
  const window = hasWindow(line) ? plain(Port.Wx) + OBJECT_LEFT - WINDOW_LEFT : 0x100;
  let stall = fineScroll + (hasWindow(line) ? FETCH : 0);
  let lastTile: u32 = -1;
  for (let index: u32 = 0, count = findObjects(line); index < count; index++) {
    const x = <u32>foundObject(index).x;
    if (x >= WIDTH + OBJECT_LEFT) break;
    const pixel = x >= window ? 0x100 + x - window : x ? x + fineScroll : 0;
    stall += FETCH + (pixel >> 3 == lastTile ? 0 : 5 - min<u32>(pixel & 7, 5));
    lastTile = pixel >> 3;
  }
  return stall;
}

/** Ask only once the line's drawing has begun: the answer then stands, whatever is written later. */
@inline
export function hblankDot(line: u32): u32 {
  if (lcd.measuredLine != line + 1) {
    lcd.measuredLine = <u8>(line + 1);
    lcd.stall = <u8>measureStall(line);
  }
  return EARLIEST_HBLANK + lcd.stall;
}
