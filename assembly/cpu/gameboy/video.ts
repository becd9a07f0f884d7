// The registers and memory that the picture is made from, and the frame's geometry. A position counts dots, or T-cycles.
import { now } from '../shared/clock';
import { BOARD_STATE, MEMORY } from '../shared/state';

export const WIDTH: u32 = 160;
export const HEIGHT: u32 = 144;
export const LINE: u32 = 456;
export const FRAME: u32 = 154 * LINE;
/** LY changes this long before the mode and the comparison with LYC follow it. */
export const LAG: u32 = 4;
export const VBLANK: u32 = HEIGHT * LINE + LAG;
/** The dot on which drawing begins, and the first on which it can end. */
export const DRAWING: u32 = LAG + 80;
export const EARLIEST_HBLANK: u32 = DRAWING + 172;

export const VRAM = MEMORY;
export const OAM_ADDRESS: u32 = 0xfe00;
export const OAM_SIZE: u32 = 0xa0;
export const OAM = MEMORY + OAM_ADDRESS - 0x8000;

/** The low byte of a register's address. */
// prettier-ignore
export enum Port {
  Joyp = 0x00, Sb, Sc, Div = 0x04, Tima, Tma, Tac, If = 0x0f, FirstSound, Nr52 = 0x26,
  Lcdc = 0x40, Stat, Scy, Scx, Ly, Lyc, Dma, Bgp, Obp0, Obp1, Wy, Wx, Ie = 0xff,
}

/** The registers from $FF10 to $FF4B that only hold what was written, by their ports. */
export const PLAIN = BOARD_STATE + 80 - Port.FirstSound;

export enum Lcdc {
  Background = 0x01,
  Objects = 0x02,
  TallObjects = 0x04,
  UpperBackgroundMap = 0x08,
  LowerTiles = 0x10,
  Window = 0x20,
  UpperWindowMap = 0x40,
  On = 0x80,
}

@unmanaged
export class Lcd {
  /** When the first frame began. */
  origin: i64;
  /** The next VBlank, or the next time that the STAT line may rise. */
  event: i64;
  lcdc: u8;
  /** STAT's four interrupt sources. */
  sources: u8;
  lyc: u8;
  scx: u8;
  /** The coincidence flag keeps its value while the LCD is off. */
  heldCoincidence: bool;
  /** One more than the line of this frame for which `stall` is right, or 0. */
  measuredLine: u8;
  /** The dots by which its drawing is longer than the shortest. */
  stall: u8;
  /** The line of this frame on which LY has met WY, or will. */
  windowTop: u8;
}

export enum DmaPhase {
  Idle,
  Starting,
  Copying,
}

@unmanaged
export class Dma {
  /** The time for which the latest copy has the buses. */
  startsAt: i64;
  endsAt: i64;
}

export const lcd = changetype<Lcd>(BOARD_STATE + 32);
export const dma = changetype<Dma>(BOARD_STATE + 144);
/** A byte that holds a `DmaPhase`. */
export const DMA_PHASE = BOARD_STATE + 140;

@inline
export function plain(port: Port): u32 {
  return load<u8>(PLAIN + port);
}

@inline
export function isOn(): bool {
  return (lcd.lcdc & Lcdc.On) != 0;
}

@inline
export function isCopying(): bool {
  return load<u8>(DMA_PHASE) != DmaPhase.Idle;
}

@inline
export function positionAt(time: i64): u32 {
  return <u32>(<u64>(time - lcd.origin) % FRAME);
}

/** The first line after the LCD comes on has no search for objects. */
@inline
export function isWaking(): bool {
  return now() - lcd.origin < <i64>DRAWING;
}
