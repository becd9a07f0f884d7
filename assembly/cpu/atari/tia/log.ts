// The CPU only logs its writes to the picture. They are played when a collision is read or a frame ends, and a frame's
// writes are played a second time, from the state that it began with, if somebody asks for its picture.
import { MOST_ROWS } from '../../protocol';
import { noteWrite } from '../../shared/baseline';
import { cycleAt, now } from '../../shared/clock';
import { advanceBeam, findBusyCells } from './beam';
import { loosen } from './footprints';
import { movable, powerOnMovable, sync } from './movable';
import { SCREEN, setPainting } from './pixels';
import { Register } from './registers';
import { cycleInLine, LINE_CYCLES, scanline, tia } from './sync';
import { ALL_MOVABLES, BLANK, LINE, MOVABLES, VIDEO, Video, video, VIDEO_OFFSET, VIDEO_SIZE, WIDTH } from './video';
import { applyWrite } from './writes';

const CLOCKS_PER_CYCLE = 3;
/** The log is trimmed this often, so logging needs no check. */
export const TRIM_PERIOD: u32 = 0x10000;

@unmanaged
class Entry {
  /** The low bits of the cycle. */
  cycle: i32;
  register: u8;
  value: u8;
}

const ENTRY: u32 = 8;
/** At most three cycles in seven are writes, in a run of BRKs. */
const FRAME_BYTES: u32 = ((MOST_ROWS * LINE_CYCLES * 3) / 7) * ENTRY;
const PERIOD_BYTES: u32 = (TRIM_PERIOD / 2) * ENTRY;

/** Offsets into the entries, which begin with those of the last whole frame. */
@unmanaged
export class Log {
  frameStart: usize;
  lineStart: usize;
  played: usize;
  end: usize;
  /** When the line of `LINE_BEGAN` began, and when the last whole frame ended. */
  lineTime: i32;
  frameTime: i32;
}

export const LOG_CAPACITY: u32 = 32 + 3 * <u32>VIDEO_SIZE + 2 * (FRAME_BYTES + PERIOD_BYTES);
/** A snapshot holds this, as far as the end of the entries. */
export const LOG = SCREEN + <usize>((MOST_ROWS + 1) * WIDTH);
export const log = changetype<Log>(LOG);
/** Copies of the state. VSYNC may come late in the line with which a frame begins, hence the third. */
const LAST_FRAME_BEGAN = LOG + 32;
const FRAME_BEGAN = LAST_FRAME_BEGAN + VIDEO_SIZE;
const LINE_BEGAN = FRAME_BEGAN + VIDEO_SIZE;
const ENTRIES = LINE_BEGAN + VIDEO_SIZE;
const SPARE = memory.data(<i32>VIDEO_SIZE, 16);

/** Takes `log.end` and the cycles left in the slice, which compiled code holds itself. Returns the new end. */
@inline
export function logWrite(register: Register, value: u32, end: usize, left: i32): usize {
  store<i32>(end, cycleAt(left), ENTRIES + offsetof<Entry>('cycle'));
  store<u16>(end, register | (value << 8), ENTRIES + offsetof<Entry>('register'));
  return end + ENTRY;
}

@inline
function clockAt(cycle: i64): i32 {
  return <i32>cycle * CLOCKS_PER_CYCLE;
}

/** Plays the entries from `offset` whose cycles end by `time`, and moves the beam there. Returns the next offset. */
function play(offset: usize, end: usize, time: i32): usize {
  for (; offset < end; offset += ENTRY) {
    const entry = changetype<Entry>(ENTRIES + offset);
    const written = (entry.cycle + 1) * CLOCKS_PER_CYCLE;
    if (written - time > 0) break;
    applyWrite(entry.register, entry.value, written);
  }
  advanceBeam(time);
  return offset;
}

@inline
function copyVideo(to: usize, from: usize): void {
  for (let offset: usize = 0; offset < VIDEO_SIZE; offset += 16) v128.store(to + offset, v128.load(from + offset));
}

function markLine(time: i32): void {
  copyVideo(LINE_BEGAN, VIDEO);
  log.lineStart = log.played;
  log.lineTime = time;
}

/** Brings the picture to the end of the present cycle. */
export function catchUpVideo(): void {
  const time = now();
  const lineTime = clockAt(time - cycleInLine(time));
  noteWrite(VIDEO_OFFSET);
  noteWrite(VIDEO_OFFSET + VIDEO_SIZE);
  if (lineTime - log.lineTime > 0) {
    log.played = play(log.played, log.end, lineTime);
    markLine(lineTime);
  }
  log.played = play(log.played, log.end, clockAt(time + 1));
}

/** Takes entries that have been played out of the log. */
function drop(from: usize, to: usize): void {
  memory.copy(ENTRIES + from, ENTRIES + to, log.end - to);
  log.lineStart -= to - from;
  log.played -= to - from;
  log.end -= to - from;
}

/** Drops the writes of an overlong frame that come after its last row. */
export function trimLog(): void {
  catchUpVideo();
  // An object may not fall so far behind that the count wraps.
  for (let layer: u32 = 0; layer < MOVABLES; layer++) sync(movable(layer));
  const limit = log.frameStart + FRAME_BYTES;
  if (log.end <= limit) return;
  // Only pokes, which take no time, can fill one line so.
  if (log.end - log.lineStart > LINE_CYCLES * ENTRY) markLine(log.lineTime);
  if (log.lineStart > limit) drop(limit, log.lineStart);
}

export function beginFrame(): void {
  catchUpVideo();
  drop(0, log.frameStart);
  log.frameStart = log.lineStart;
  log.frameTime = log.lineTime;
  copyVideo(LAST_FRAME_BEGAN, FRAME_BEGAN);
  copyVideo(FRAME_BEGAN, LINE_BEGAN);
  changetype<Video>(FRAME_BEGAN).row = 0;
}

/** Paints the last whole frame, and returns its height. */
export function paintScreen(): u32 {
  const rows = min<u32>(tia.lastFrameLines, MOST_ROWS);
  memory.fill(SCREEN, 0, rows * WIDTH);
  copyVideo(SPARE, VIDEO);
  copyVideo(VIDEO, LAST_FRAME_BEGAN);
  setPainting(true);
  video.busyCells = findBusyCells();
  play(0, log.frameStart, tia.lastFrameLines > rows ? video.time + rows * LINE : log.frameTime);
  setPainting(false);
  copyVideo(VIDEO, SPARE);
  return rows;
}

/** For a state that has been put back without its log. */
export function emptyLog(): void {
  log.frameStart = log.lineStart = log.played = log.end = 0;
  log.lineTime = log.frameTime = video.time;
}

/** Returns how many bytes of `LOG` are in use. */
export function logSize(): usize {
  return ENTRIES + log.end - LOG;
}

/** Starts with every register clear, wherever the beam is. */
export function powerOnVideo(): void {
  video.time = clockAt(now());
  video.beam = cycleInLine(now()) * CLOCKS_PER_CYCLE;
  video.row = scanline();
  video.blankEnd = BLANK;
  for (let layer: u32 = 0; layer < MOVABLES; layer++) powerOnMovable(layer);
  loosen(ALL_MOVABLES);
  emptyLog();
  for (let copy = LAST_FRAME_BEGAN; copy < ENTRIES; copy += VIDEO_SIZE) copyVideo(copy, VIDEO);
}
