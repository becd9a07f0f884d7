// LY, STAT and their interrupts, all worked out from the position in the frame. A position counts dots, or T-cycles.
import { Unemulated } from '../protocol';
import { countFrame, now } from '../shared/clock';
import { BOARD_STATE, NEVER, noteUnemulated } from '../shared/state';
import { M_CYCLE } from '../sm83/cycles';
import { Interrupt, requestInterrupt } from '../sm83/registers';

const LINE: u32 = 456;
const FRAME: u32 = 154 * LINE;
const VISIBLE_LINES: u32 = 144;
const LAST_LINE: u32 = 153;
/** LY changes this long before the mode and the comparison with LYC follow it. */
const LAG: u32 = 4;
const VBLANK: u32 = VISIBLE_LINES * LINE + LAG;
const DRAWING: u32 = LAG + 80;
const SHORTEST_DRAWING: u32 = 172;
const LONGEST_DRAWING: u32 = 296;

const LCD_ON: u32 = 0x80;
const WINDOW_OR_OBJECTS: u32 = 0x22;

enum Mode {
  HBlank,
  VBlank,
  Search,
  Drawing,
}

enum Stat {
  Coincidence = 0x04,
  OnHBlank = 0x08,
  OnVBlank = 0x10,
  OnSearch = 0x20,
  OnCoincidence = 0x40,
  Sources = 0x78,
}

@unmanaged
export class Lcd {
  /** When the first frame began. */
  origin: i64;
  /** The next VBlank, or rise of the STAT line. */
  event: i64;
  lcdc: u8;
  /** STAT's four interrupt sources. */
  sources: u8;
  lyc: u8;
  scx: u8;
  /** The coincidence flag keeps its value while the LCD is off. */
  heldCoincidence: bool;
}

export const lcd = changetype<Lcd>(BOARD_STATE + 32);

@inline
function isOn(): bool {
  return (lcd.lcdc & LCD_ON) != 0;
}

@inline
function positionAt(time: i64): u32 {
  return <u32>(<u64>(time - lcd.origin) % FRAME);
}

/** The dot on which drawing ends, with no window or objects to lengthen it. */
@inline
function hblankDot(): u32 {
  return DRAWING + SHORTEST_DRAWING + ((((<u32>lcd.scx) & 7) + M_CYCLE - 1) & -M_CYCLE);
}

function modeAt(position: u32): Mode {
  if (position >= VBLANK) return Mode.VBlank;
  const dot = position % LINE;
  return dot < LAG || dot >= hblankDot() ? Mode.HBlank : dot < DRAWING ? Mode.Search : Mode.Drawing;
}

/** LY reads 0 for nearly all of the last line. */
@inline
function lineAt(position: u32): u32 {
  return position >= LAST_LINE * LINE + LAG ? 0 : position / LINE;
}

function coincidesAt(position: u32): bool {
  const line = position / LINE;
  const dot = position % LINE;
  if (line == LAST_LINE && dot >= 2 * LAG) return dot >= 3 * LAG && lcd.lyc == 0;
  return (dot >= LAG || line == 0) && <u32>lcd.lyc == line;
}

/** The sources share one line, and only its rise requests an interrupt. */
function statLineAt(position: u32, sources: u32): bool {
  const dot = position % LINE;
  if (sources & Stat.OnCoincidence && coincidesAt(position)) return true;
  if (position >= VBLANK || position < LAG) {
    return (sources & (position == VBLANK ? Stat.OnVBlank | Stat.OnSearch : Stat.OnVBlank)) != 0;
  }
  if (sources & Stat.OnHBlank && modeAt(position) == Mode.HBlank) return true;
  return (sources & Stat.OnSearch) != 0 && dot < DRAWING && position < VISIBLE_LINES * LINE;
}

function statRisesAt(position: u32): bool {
  return statLineAt(position, lcd.sources) && !statLineAt((position + FRAME - M_CYCLE) % FRAME, lcd.sources);
}

/** The next dot of a line on which a source can come on. */
@inline
function nextChange(dot: u32): u32 {
  return dot < LAG ? LAG : dot < 3 * LAG ? 3 * LAG : dot < hblankDot() ? hblankDot() : LINE;
}

function schedule(after: i64): void {
  const start = positionAt(after);
  const vblank = start < VBLANK ? VBLANK : VBLANK + FRAME;
  let position = lcd.sources ? start : vblank;
  while (position < vblank) {
    position += nextChange(position % LINE) - (position % LINE);
    if (statRisesAt(position % FRAME)) break;
  }
  lcd.event = isOn() ? after + (position - start) : NEVER;
}

export function syncLcd(): void {
  while (lcd.event <= now()) {
    const position = positionAt(lcd.event);
    if (statRisesAt(position)) requestInterrupt(Interrupt.Stat);
    if (lcd.sources & Stat.OnHBlank && lcd.lcdc & WINDOW_OR_OBJECTS) noteUnemulated(Unemulated.PixelTiming);
    if (position == VBLANK) {
      requestInterrupt(Interrupt.VBlank);
      countFrame();
    }
    schedule(lcd.event);
  }
}

function statLine(sources: u32): bool {
  if (isOn()) return statLineAt(positionAt(now()), sources);
  return (sources & Stat.OnCoincidence) != 0 && lcd.heldCoincidence;
}

export function readLy(): u32 {
  return isOn() ? lineAt(positionAt(now())) : 0;
}

export function readStat(): u32 {
  const fixed = 0x80 | (<u32>lcd.sources);
  if (!isOn()) return fixed | (lcd.heldCoincidence ? Stat.Coincidence : 0);
  const position = positionAt(now());
  // The first line after the LCD comes on has no search.
  const mode = now() - lcd.origin < <i64>DRAWING ? Mode.HBlank : modeAt(position);
  return fixed | (coincidesAt(position) ? Stat.Coincidence : 0) | mode;
}

/** Whether the window or objects could be keeping a real LCD in its drawing mode now. */
export function isModeUncertain(): bool {
  if (!isOn() || !(lcd.lcdc & WINDOW_OR_OBJECTS)) return false;
  const position = positionAt(now());
  return position < VBLANK && position % LINE >= hblankDot() && position % LINE < DRAWING + LONGEST_DRAWING;
}

/** Sets the registers that timing depends on. */
export function configureLcd(lcdc: u32, lyc: u32, scx: u32): void {
  const before = statLine(lcd.sources);
  if (isOn()) lcd.heldCoincidence = coincidesAt(positionAt(now()));
  else lcd.origin = now() - LAG;
  lcd.lcdc = <u8>lcdc;
  lcd.lyc = <u8>lyc;
  lcd.scx = <u8>scx;
  if (!before && statLine(lcd.sources)) requestInterrupt(Interrupt.Stat);
  schedule(now());
}

/** GLITCH: for a moment, a write to STAT turns on sources that it does not ask for. */
export function writeStat(value: u32): void {
  const momentary = value | Stat.OnHBlank | Stat.OnVBlank | Stat.OnCoincidence;
  if (!statLine(lcd.sources) && statLine(momentary)) requestInterrupt(Interrupt.Stat);
  lcd.sources = <u8>(value & Stat.Sources);
  schedule(now());
}

/** The boot ROM hands over late in the last line. */
export function powerOnLcd(): void {
  lcd.lcdc = 0x91;
  lcd.origin = -(<i64>(LAST_LINE * LINE + 400));
  schedule(0);
}
