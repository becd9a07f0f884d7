// Nothing is painted until somebody looks. Each change to what the picture is made from is noted, with the pixel that
// the LCD had reached; painting takes the changes back, and makes them again one by one as it goes down the frame.
import { now } from '../shared/clock';
import { STATE } from '../shared/state';
import { hasWindow, hblankDot } from './line';
import { paintLine, SHADES } from './paint';
import { DRAWING, HEIGHT, isOn, LINE, positionAt, VBLANK, WIDTH } from './video';

const PIXELS: u32 = WIDTH * HEIGHT;

@unmanaged
class Change {
  /** The bits that it flipped, in the four bytes at an offset into the state. */
  bits: u32;
  offset: u16;
  pixel: u16;
}

const CHANGE: u32 = 8;
const CAPACITY: u32 = 2048 * CHANGE;
const CHANGES = memory.data(CAPACITY, 16);

/** Offsets into the changes, which begin with those of the last whole frame. */
@unmanaged
class Journal {
  frameStart: u32;
  end: u32;
}

const journal = changetype<Journal>(memory.data(offsetof<Journal>(), 4));

/** A frame that is painted up to some pixel. Its pixels follow. */
@unmanaged
class Canvas {
  painted: u32;
  /** The window counts only the lines that it is on. */
  windowRow: u32;
}

const CANVAS_HEADER: u32 = 16;
const CANVAS_SIZE: u32 = CANVAS_HEADER + PIXELS;
export const CANVASES_SIZE: u32 = 2 * CANVAS_SIZE + 32;
/** A snapshot holds these: the last whole frame, and as much of the next as has passed. */
export const CANVASES = memory.data(CANVASES_SIZE, 16);
export const SCREEN = CANVASES + CANVAS_HEADER;
const last = changetype<Canvas>(CANVASES);
const current = changetype<Canvas>(CANVASES + CANVAS_SIZE);

/** Within a line, this takes all of its stalls to have come first. VBlank belongs to the next frame. */
function presentPixel(): u32 {
  const position = positionAt(now());
  const line = position / LINE;
  const dot = position % LINE;
  if (line >= HEIGHT) return position < VBLANK ? PIXELS : 0;
  if (dot < DRAWING) return line * WIDTH;
  return line * WIDTH + min<i32>(max<i32>(WIDTH + dot - hblankDot(line), 0), WIDTH);
}

function paintUpTo(canvas: Canvas, pixel: u32): void {
  while (canvas.painted < pixel) {
    const line = canvas.painted / WIDTH;
    const x = canvas.painted % WIDTH;
    const count = min(WIDTH - x, pixel - canvas.painted);
    const to = changetype<usize>(canvas) + CANVAS_HEADER + canvas.painted;
    paintLine(line, canvas.windowRow);
    if (count < WIDTH) memory.copy(to, SHADES + x, count);
    else for (let at: u32 = 0; at < WIDTH; at += 16) v128.store(to + at, v128.load(at, SHADES));
    canvas.painted += count;
    if (x + count == WIDTH && hasWindow(line)) canvas.windowRow++;
  }
}

@inline
function changeAt(offset: u32): Change {
  return changetype<Change>(CHANGES + offset);
}

/** Takes a change back, or makes it again. */
@inline
function flip(change: Change): void {
  store<u32>(change.offset, load<u32>(change.offset, STATE) ^ change.bits, STATE);
}

function flipAll(from: u32): void {
  for (; from < journal.end; from += CHANGE) flip(changeAt(from));
}

function paintFrame(canvas: Canvas, from: u32, to: u32, pixel: u32): void {
  if (canvas.painted >= pixel) return;
  flipAll(from);
  for (; from < to; from += CHANGE) {
    paintUpTo(canvas, changeAt(from).pixel);
    flip(changeAt(from));
  }
  paintUpTo(canvas, pixel);
  flipAll(to);
}

/** Paints the last whole frame, and returns its height. */
export function paintScreen(): u32 {
  paintFrame(last, 0, journal.frameStart, PIXELS);
  return HEIGHT;
}

export function emptyJournal(): void {
  journal.frameStart = journal.end = 0;
}

/** Paints all that has passed, and returns how many bytes of `CANVASES` are in use. */
export function settlePicture(): u32 {
  paintScreen();
  if (isOn()) paintFrame(current, journal.frameStart, journal.end, presentPixel());
  emptyJournal();
  return CANVAS_SIZE + CANVAS_HEADER + current.painted;
}

/** Flips bits of the four bytes at a location in the state. */
export function changeVideo(location: usize, bits: u32): void {
  if (isOn()) {
    if (journal.end == CAPACITY) settlePicture();
    const change = changeAt(journal.end);
    change.bits = bits;
    change.offset = <u16>(location - STATE);
    change.pixel = <u16>presentPixel();
    journal.end += CHANGE;
  }
  store<u32>(location, load<u32>(location) ^ bits);
}

/** Every byte that painting reads is written through this. */
@inline
export function storeVideo(location: usize, value: u32): void {
  const bits = (<u32>load<u8>(location)) ^ value;
  if (bits) changeVideo(location, bits);
}

export function endFrame(): void {
  if (current.painted) memory.copy(SCREEN, SCREEN + CANVAS_SIZE, current.painted);
  last.painted = current.painted;
  last.windowRow = current.windowRow;
  current.painted = current.windowRow = 0;
  journal.end -= journal.frameStart;
  if (journal.end) memory.copy(CHANGES, CHANGES + journal.frameStart, journal.end);
  journal.frameStart = journal.end;
}

/** While the LCD is off nothing is noted, so the last frame cannot wait. */
export function abandonFrame(): void {
  paintScreen();
  emptyJournal();
  current.painted = current.windowRow = 0;
}

/** Until a frame ends, the screen is white. */
export function clearPicture(): void {
  if (last.painted) memory.fill(SCREEN, 0, PIXELS);
  last.painted = PIXELS;
  abandonFrame();
}
