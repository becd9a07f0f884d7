// Most cartridges spend a quarter of each frame in a loop of two instructions that waits for the timer. Compiled code
// lets those laps pass at once: all that they change, the last lap sets again.
import { Mark } from '../protocol';
import { control, marksAt, settings } from '../shared/state';
import { cyclesUntilCount, peekRiot } from './riot';

// prettier-ignore
enum Opcode {
  Bpl = 0x10, Bit = 0x2c, Bmi = 0x30, Ldy = 0xac, Lda = 0xad, Ldx = 0xae, Bne = 0xd0,
}

const LOAD_BYTES: u32 = 3;
const LOOP_BYTES: u32 = LOAD_BYTES + 2;
const LAP_CYCLES: i32 = 7;

/** The count at which the branch is no longer taken, where -1 is the timer running out. */
@inline
function awaitedCount(loader: Opcode, branch: Opcode, readsFlag: bool, count: i32): i32 {
  if (branch == Opcode.Bpl && (readsFlag || count < 0x80)) return -1;
  if (branch == Opcode.Bmi && !readsFlag) return 0x7f;
  return branch == Opcode.Bne && !readsFlag && loader != Opcode.Bit ? 0 : count;
}

/** Call this as the timer is read. `next` is the address of the next instruction. */
export function skipLaps(address: u32, next: u32): void {
  const start = Board.locate(next - LOAD_BYTES);
  if (
    !start ||
    Board.locate(next + 1) != start + LOOP_BYTES - 1 ||
    load<i8>(start, LOOP_BYTES - 1) != -(<i8>LOOP_BYTES)
  )
    return;
  const loader = <Opcode>load<u8>(start);
  if (loader != Opcode.Bit && (loader < Opcode.Ldy || loader > Opcode.Ldx)) return;
  if (<u32>load<u16>(start, 1) != address || settings.hasAccessHooks || marksAt(next) & Mark.Stop) return;
  const awaited = awaitedCount(loader, load<u8>(start, LOAD_BYTES), (address & 1) != 0, peekRiot(address & ~1));
  const lap = LAP_CYCLES + i32(((next - LOAD_BYTES) ^ (next + 2)) > 0xff);
  const cycles = min(cyclesUntilCount(awaited), control.left);
  if (cycles > 0) control.left -= cycles - (cycles % lap);
}
