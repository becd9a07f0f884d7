// LY, STAT and their interrupts, and the locks on video memory, all worked out from the position in the frame.
import { countFrame, now } from '../shared/clock';
import { BOARD_STATE, NEVER } from '../shared/state';
import { M_CYCLE } from '../sm83/cycles';
import { cpu, Interrupt, requestInterrupt, Sleep } from '../sm83/registers';
import { hasBuses } from './dma';
import { abandonFrame, endFrame, storeVideo } from './journal';
import { hblankDot, LATEST_HBLANK } from './line';
// prettier-ignore
import {
  DRAWING, EARLIEST_HBLANK, FRAME, HEIGHT, isOn, isWaking, LAG, Lcd, lcd, Lcdc, LINE, PLAIN, plain, Port, positionAt, VBLANK,
} from './video';

const LAST_LINE: u32 = 153;
const NO_WINDOW: u32 = 0xff;
/** How far into an M-cycle drawing may end, and still be seen in that cycle by a read or by the check for interrupts. */
const READ_LEAD: u32 = 3;
const INTERRUPT_LEAD: u32 = 2;
/** A byte that is 1 while a halted CPU is yet to see a rise of the STAT line. */
const IS_RISE_UNSEEN = BOARD_STATE + 141;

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

@inline
function isPastDrawing(position: u32, lead: u32): bool {
  const dot = position % LINE;
  return dot >= EARLIEST_HBLANK && (dot >= LATEST_HBLANK || dot + lead >= hblankDot(position / LINE));
}

function modeAt(position: u32, lead: u32): Mode {
  if (position >= VBLANK) return Mode.VBlank;
  const dot = position % LINE;
  return dot < LAG || isPastDrawing(position, lead) ? Mode.HBlank : dot < DRAWING ? Mode.Search : Mode.Drawing;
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
  if (sources & Stat.OnHBlank && modeAt(position, INTERRUPT_LEAD) == Mode.HBlank) return true;
  return (sources & Stat.OnSearch) != 0 && dot < DRAWING && position < HEIGHT * LINE;
}

function statRisesAt(position: u32): bool {
  return statLineAt(position, lcd.sources) && !statLineAt((position + FRAME - M_CYCLE) % FRAME, lcd.sources);
}

/** Drawing may not have begun yet, so this gives the earliest end of it, and is asked again then. */
@inline
function nextHBlank(position: u32): u32 {
  const dot = position % LINE;
  const end = dot < EARLIEST_HBLANK ? EARLIEST_HBLANK : hblankDot(position / LINE);
  return position - dot + ((end - INTERRUPT_LEAD + M_CYCLE - 1) & -M_CYCLE);
}

function schedule(after: i64): void {
  const start = positionAt(after);
  const vblank = start < VBLANK ? VBLANK : VBLANK + FRAME;
  let position = lcd.sources ? start : vblank;
  while (position < vblank) {
    const dot = position % LINE;
    if (lcd.sources & Stat.OnHBlank && dot >= 3 * LAG && modeAt(position % FRAME, INTERRUPT_LEAD) >= Mode.Search) {
      position = nextHBlank(position);
      break;
    }
    position += (dot < LAG ? LAG : dot < 3 * LAG ? 3 * LAG : LINE) - dot;
    if (statRisesAt(position % FRAME)) break;
  }
  lcd.event = isOn() ? after + (position - start) : NEVER;
}

@inline
function setWindowTop(line: u32): void {
  storeVideo(changetype<usize>(lcd) + offsetof<Lcd>('windowTop'), line);
}

export function beginFrame(): void {
  lcd.measuredLine = 0;
  setWindowTop(plain(Port.Wy));
}

/** A halted CPU checks for interrupts at the start of an M-cycle, and so misses these until the next. */
@inline
function risesInMidCycle(position: u32): bool {
  const dot = position % LINE;
  return dot == 0 || (dot >= EARLIEST_HBLANK && !isPastDrawing(position, 0));
}

export function syncLcd(): void {
  while (lcd.event <= now()) {
    const position = positionAt(lcd.event);
    const rises = lcd.sources != 0 && statRisesAt(position);
    if (rises && cpu.sleep == Sleep.Halted && risesInMidCycle(position)) {
      store<bool>(IS_RISE_UNSEEN, true);
      lcd.event += M_CYCLE;
      continue;
    }
    if (rises || load<bool>(IS_RISE_UNSEEN)) requestInterrupt(Interrupt.Stat);
    store<bool>(IS_RISE_UNSEEN, false);
    if (position == VBLANK) {
      requestInterrupt(Interrupt.VBlank);
      endFrame();
      beginFrame();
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
  const mode = isWaking() ? Mode.HBlank : modeAt(position, READ_LEAD);
  return fixed | (coincidesAt(position) ? Stat.Coincidence : 0) | mode;
}

/** A read is shut out one M-cycle before the mode changes. */
export function isVramLocked(isWrite: bool): bool {
  if (!isOn()) return false;
  const position = positionAt(now());
  const firstDot = isWrite ? DRAWING : DRAWING - M_CYCLE;
  if (position >= VBLANK || position % LINE < firstDot) return false;
  return !isWaking() && !isPastDrawing(position, READ_LEAD);
}

/** The same goes for OAM, where a write also slips in between the search and the drawing. */
export function isOamLocked(isWrite: bool): bool {
  if (hasBuses()) return true;
  if (!isOn() || isWaking()) return false;
  const position = positionAt(now());
  const dot = position % LINE;
  if (position >= HEIGHT * LINE || (isWrite && (dot < LAG || dot == DRAWING - M_CYCLE))) return false;
  return !isPastDrawing(position, READ_LEAD);
}

/** Sets the registers that the interrupts depend on. */
export function configureLcd(lcdc: u32, lyc: u32): void {
  const before = statLine(lcd.sources);
  if (isOn()) {
    lcd.heldCoincidence = coincidesAt(positionAt(now()));
  } else {
    lcd.origin = now() - LAG;
    beginFrame();
  }
  if (isOn() && lcdc & Lcdc.On) {
    storeVideo(changetype<usize>(lcd) + offsetof<Lcd>('lcdc'), lcdc);
  } else {
    abandonFrame();
    lcd.lcdc = <u8>lcdc;
  }
  lcd.lyc = <u8>lyc;
  if (!before && statLine(lcd.sources)) requestInterrupt(Interrupt.Stat);
  schedule(now());
}

/** Once LY has met WY, the window is there for the rest of the frame. */
export function writeWindowY(value: u32): void {
  store<u8>(PLAIN + Port.Wy, value);
  const position = positionAt(now());
  const nextLine: u32 = position >= VBLANK || !isOn() ? 0 : (position + LINE - DRAWING) / LINE;
  if (<u32>lcd.windowTop >= nextLine) setWindowTop(value >= nextLine ? value : NO_WINDOW);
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
