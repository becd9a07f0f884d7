// The 6532's timer and ports. The timer is worked out when it is read, never ticked.
import { now } from '../shared/clock';
import { BOARD_STATE } from '../shared/state';

const TIMER_FLAG: u32 = 0x80;
const EDGE_FLAG: u32 = 0x40;

@unmanaged
export class Riot {
  /** The cycle of the last write to the timer, which fixes the phase of its interval. */
  writtenAt: i64;
  /** The cycle for which `count` and `hasExpired` are right. */
  countedAt: i64;
  count: u8;
  /** The interval is 2 to this power. */
  shift: u8;
  hasExpired: bool;
  /** PA7 has made the edge that it is watched for. */
  hasEdge: bool;
  watchesRise: bool;
  /** What the joysticks and the console's switches put on the two ports. */
  joysticks: u8;
  switches: u8;
  outputA: u8;
  outputB: u8;
  directionA: u8;
  directionB: u8;
}

export const riot = changetype<Riot>(BOARD_STATE);

/** The count drops 1, 1 + D, 1 + 2D … cycles after the write. */
@inline
function dropsBy(time: i64): i64 {
  return ((time - riot.writtenAt - 1) >> (<i64>riot.shift)) + 1;
}

function syncTimer(): void {
  const time = now();
  if (!riot.hasExpired) {
    const earlier = dropsBy(riot.countedAt);
    const drops = dropsBy(time) - earlier;
    if (drops <= <i64>riot.count) {
      riot.count -= <u8>drops;
    } else {
      riot.countedAt = riot.writtenAt + 1 + ((earlier + <i64>riot.count) << (<i64>riot.shift));
      riot.count = 0xff;
      riot.hasExpired = true;
    }
  }
  if (riot.hasExpired) riot.count -= <u8>(time - riot.countedAt);
  riot.countedAt = time;
}

/** How long until the count has dropped to a value, or 0 if it is past it. The timer must have just been read. */
export function cyclesUntilCount(count: i32): i32 {
  const drops = <i32>riot.count - count;
  if (riot.hasExpired || drops <= 0) return 0;
  return <i32>(riot.writtenAt + 1 + ((dropsBy(riot.countedAt) + drops - 1) << (<i64>riot.shift)) - riot.countedAt);
}

/** An access on the very cycle that the count turns $FF leaves the flag set. */
@inline
function acknowledgeTimer(): void {
  if (riot.count != 0xff) riot.hasExpired = false;
}

@inline
export function portA(): u32 {
  return ((<u32>riot.outputA) | ~(<u32>riot.directionA)) & (<u32>riot.joysticks);
}

@inline
function portB(): u32 {
  return (riot.outputB & riot.directionB) | (riot.switches & ~riot.directionB);
}

function watchEdge(before: u32): void {
  const after = portA();
  if ((before ^ after) & 0x80 && after >= 0x80 == riot.watchesRise) riot.hasEdge = true;
}

export function setJoysticks(pins: u32): void {
  const before = portA();
  riot.joysticks = <u8>pins;
  watchEdge(before);
}

export function powerOnRiot(): void {
  riot.shift = 10;
  riot.writtenAt = -1;
  riot.joysticks = 0xff;
}

export function peekRiot(address: u32): u32 {
  // prettier-ignore
  switch (address & 7) {
    case 0: return portA();
    case 1: return riot.directionA;
    case 2: return portB();
    case 3: return riot.directionB;
  }
  syncTimer();
  return address & 1 ? (riot.hasExpired ? TIMER_FLAG : 0) | (riot.hasEdge ? EDGE_FLAG : 0) : riot.count;
}

export function readRiot(address: u32): u32 {
  const value = peekRiot(address);
  if ((address & 5) == 4) acknowledgeTimer();
  if ((address & 5) == 5) riot.hasEdge = false;
  return value;
}

function writeTimer(interval: u32, count: u32): void {
  syncTimer();
  acknowledgeTimer();
  riot.count = <u8>count;
  riot.shift = <u8>(interval == 3 ? 10 : interval * 3);
  riot.writtenAt = now();
}

export function writeRiot(address: u32, value: u32): void {
  if ((address & 0x14) == 0x14) return writeTimer(address & 3, value);
  const before = portA();
  // prettier-ignore
  switch (address & 7) {
    case 0: riot.outputA = <u8>value; break;
    case 1: riot.directionA = <u8>value; break;
    case 2: riot.outputB = <u8>value; break;
    case 3: riot.directionB = <u8>value; break;
    default: riot.watchesRise = (address & 1) != 0;
  }
  watchEdge(before);
}
