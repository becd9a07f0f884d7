// Random numbers for exact odds, when each is an independent byte. No byte has a value here. The stream is a chain of
// cells, each a set of bytes that it could still be, and a draw narrows a cell to the class that the tape picks.
// The rerolls of a loop are one cell, a run of any length, so a loop is one weighted draw.
//
// The second Game Boy reads the same cells again. It may read them for other purposes, and then narrows them further.
// `battle.draws` names the last cell read, so the two have drawn as many numbers exactly when they agree on it.
import { branch, chargePaths } from '../../battle/tape';
import { LIST_LENGTH } from '../../random/constants';
import { Reading, REROLL } from '../draws';
import { battle } from '../state';
import { BYTE_SET_SIZE, ByteSet, Partition, partitionOf } from './partitions';

/** Whether a number is among the first nine, which only `no-early-miss` ever asks. */
enum Timing {
  Any,
  Early,
  Late,
}

/** Followed by its bytes. */
@unmanaged
class Cell {
  /** 0 for none: cell 0 stands before the first number. */
  next: u32;
  isRun: bool;
  timing: u8;
  /** The partition that its bytes lie within one class of. */
  key: u32;

  @inline
  get bytes(): ByteSet {
    return changetype<ByteSet>(changetype<usize>(this) + offsetof<Cell>());
  }
}

/** Sifting this many classes takes as long as playing a path. */
const CLASSES_PER_PATH: u32 = 16;
/**
 * Metronome can pick a Mirror Move that copies Metronome, without end. The paths that do so more often than this add up
 * to less than 2^-53, which a sum of probabilities cannot hold.
 */
const MOST_METRONOMES: u32 = 12;
const NO_KEY: u32 = u32.MAX_VALUE;
const CELL_SIZE: u32 = <u32>offsetof<Cell>() + BYTE_SET_SIZE;
/** A step makes at most some 40 draws on each Game Boy, and each adds at most two cells for each run that it meets. */
const CELLS = memory.data(4096 * CELL_SIZE, 16);
/** A probability for each count of numbers drawn, the last for nine or more. */
export const PLACES_SIZE = 8 * (LIST_LENGTH + 1);
export const PLACES = memory.data(PLACES_SIZE, 16);

let cells: u32 = 0;
/** Whether this path has asked if a number is among the first nine. */
export let isTimed = false;
let metronomes: u32 = 0;

@inline
function cellAt(index: u32): Cell {
  return changetype<Cell>(CELLS + index * CELL_SIZE);
}

@inline
export function startPath(): void {
  cells = metronomes = 0;
  isTimed = false;
  cellAt(0).next = 0;
  battle.draws = 0;
}

export function branchOnDraw(reading: Reading, given: u32): u32 {
  const partition = partitionOf(reading, given);
  const rerolled = partition.classAt(0);
  for (let next = cellAt(battle.draws).next; next; next = cellAt(next).next) {
    battle.draws = next;
    if (cellAt(next).isRun) {
      passRun(next, rerolled);
      continue;
    }
    if (cellAt(next).key != partition.key) narrowToClass(cellAt(next), partition);
    if (cellAt(next).bytes.value != REROLL) return cellAt(next).bytes.value;
  }
  if (rerolled.size) battle.draws = insert(battle.draws, rerolled, true);
  if (reading == Reading.Metronome) metronomes++;
  const bytes = partition.classAt(1 + (isCutOff() ? 0 : branch(partition.ways)));
  battle.draws = insert(battle.draws, bytes, false);
  cellAt(battle.draws).key = partition.key;
  return bytes.value;
}

/** Such a path is no outcome, and makes no more forks. */
@inline
export function isCutOff(): bool {
  return metronomes > MOST_METRONOMES;
}

/** Whether the number just drawn is among the first nine. */
export function branchOnEarly(): bool {
  const cell = cellAt(battle.draws);
  isTimed = true;
  if (cell.timing == Timing.Any) cell.timing = <u8>(Timing.Early + branch(2));
  return cell.timing == Timing.Early;
}

@inline
function insert(after: u32, bytes: ByteSet, isRun: bool): u32 {
  const cell = cellAt(++cells);
  cell.next = cellAt(after).next;
  cell.isRun = isRun;
  cell.timing = <u8>Timing.Any;
  cell.key = NO_KEY;
  cell.bytes.copy(bytes);
  cellAt(after).next = cells;
  return cells;
}

/** Either this draw rerolls the whole run too, or the run splits at the first byte that the draw keeps. */
function passRun(index: u32, rerolled: ByteSet): void {
  const run = cellAt(index).bytes;
  if (run.overlap(rerolled) == run.size) return;
  if (branch(2)) {
    insert(index, run, true);
    cellAt(insert(index, run, false)).bytes.narrow(rerolled, false);
  }
  run.narrow(rerolled);
}

function narrowToClass(cell: Cell, partition: Partition): void {
  const possible = cell.bytes;
  chargePaths(partition.ways / CLASSES_PER_PATH);
  let ways: u32 = 0;
  for (let index: u32 = 0; index <= partition.ways; index++)
    ways += u32(possible.overlap(partition.classAt(index)) != 0);
  let index: u32 = 0;
  for (let left = branch(ways); !possible.overlap(partition.classAt(index)) || left--;) index++;
  possible.narrow(partition.classAt(index));
  possible.value = partition.classAt(index).value;
  cell.key = partition.key;
}

/** The probability of a path that is not timed. */
@inline
export function chanceOfCells(): f64 {
  let numerator: f64 = 1;
  let denominator: f64 = 1;
  for (let index: u32 = 1; index <= cells; index++) {
    const cell = cellAt(index);
    const share = <f64>cell.bytes.size / 256;
    numerator *= select<f64>(1, share, cell.isRun);
    denominator *= select<f64>(1 - share, 1, cell.isRun);
  }
  return numerator / denominator;
}

/** The probability of the path that started at `place`. */
export function chanceFrom(place: u32): f64 {
  if (!isTimed) return chanceOfCells();
  memory.fill(PLACES, 0, PLACES_SIZE);
  store<f64>(PLACES + 8 * place, 1);
  passCells(place);
  return addUp(PLACES, place);
}

@inline
export function addUp(places: usize, earliest: u32): f64 {
  let total: f64 = 0;
  for (let place = earliest; place <= <u32>LIST_LENGTH; place++) total += load<f64>(places + 8 * place);
  return total;
}

/** Turns `PLACES` from those where the path may have started, none before `earliest`, into those where it ends. */
export function passCells(earliest: u32): void {
  const late = PLACES + 8 * LIST_LENGTH;
  let first = PLACES + 8 * earliest;
  for (let index = cellAt(0).next; index; index = cellAt(index).next) {
    const cell = cellAt(index);
    const share = <f64>cell.bytes.size / 256;
    const earlyShare = cell.timing == Timing.Late ? 0 : share;
    const lateShare = cell.timing == Timing.Early ? 0 : share;
    let carried: f64 = 0;
    for (let at = first; at < late; at += 8) {
      const before = load<f64>(at);
      store<f64>(at, cell.isRun ? before + carried : carried);
      carried = (cell.isRun ? before + carried : before) * earlyShare;
    }
    const before = load<f64>(late);
    store<f64>(late, cell.isRun ? (before + carried) / (1 - share) : before * lateShare + carried);
    if (!cell.isRun && first < late) first += 8;
  }
}
