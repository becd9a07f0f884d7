// Half a million lists end in a few thousand ways, since a script's outcome depends only on what its draws decide.
// Those decisions are kept as a tree. A list is led down it, and is played only if it leaves the paths known so far.
import { MergedOutcome } from '../../battle/outcomes';
import { LIST_LENGTH } from '../../random/constants';
import { listInBlock } from '../../random/lists';
import { afterRounds, endsDamageRoll, nextRound, roundsLater } from '../../random/stream';
import { read, Reading, REROLL } from '../draws';
import { battle } from '../state';

/** How many lists are led down side by side, so that the processor never waits for one of them. */
export const PARTY: u32 = 128;
/** The numbers of each list that are laid out. One that needs more is played. */
const REACH: u32 = 48;
const ROW_SIZE: u32 = 64;
const ROOM: u32 = 2 << 20;
const MOST_SORTINGS: u32 = 512;

/** What one kind of draw makes of each byte: the number of a branch, where 0 is a reroll. */
@unmanaged
class Sorting {
  key: u32;
  branches: u32;
}

const SORTING_SIZE = <u32>offsetof<Sorting>() + 256;
const SORTINGS = heap.alloc(MOST_SORTINGS * SORTING_SIZE);
const VALUES = memory.data(4 * 256, 4);

// A node is the address of its sorting's bytes, marked if it is a damage roll, and then a link for each branch.
// A link is 0 while unknown, a node, or a marked outcome.
const MARK: u32 = 1;
const TREE = heap.alloc(ROOM);
const ROOT_LINK = memory.data(4, 4);

@unmanaged
class Walker {
  /** A bit for each of its numbers that a damage roll keeps. */
  rolls: u64;
  link: u32;
  place: u32;
}

const ROWS = memory.data(PARTY * ROW_SIZE, 16);
const WALKERS = memory.data(PARTY * offsetof<Walker>(), 16);
const WALKING = memory.data(PARTY + 1);

let used: u32 = 0;
let sortings: u32 = 0;
let firstDraw: u32 = 0;
/** Of the list being played: the link that it has come to, or 0 if its path cannot be kept, and its next draw. */
let link: usize = 0;
let nextDraw: u32 = 0;
/** A script with this many paths has too few lists on each for the tree to pay. */
export let isTreeFull = false;

export function plantTree(draws: u32): void {
  used = sortings = 0;
  firstDraw = draws;
  isTreeFull = false;
  store<u32>(ROOT_LINK, 0);
}

@inline
function walker(index: u32): Walker {
  return changetype<Walker>(WALKERS + index * offsetof<Walker>());
}

/** Leads `count` lists of the block, from `first`, as far down as the tree goes. */
export function leadDown(first: u32, count: u32): void {
  layOut(first, count);
  const root = load<u32>(ROOT_LINK);
  for (let index: u32 = 0; index < count; index++) {
    const row = ROWS + index * ROW_SIZE;
    const near = <u32>(rollsIn(row) | (rollsIn(row + 16) << 16));
    walker(index).rolls = (<u64>near) | ((<u64>(rollsIn(row + 32) | (1 << 16))) << 32);
    walker(index).link = root;
    walker(index).place = firstDraw % LIST_LENGTH;
    store<u8>(WALKING + index, index);
  }
  for (let left = isNode(root) ? count : 0; left;) left = stepDown(left);
}

@inline
function rollsIn(address: usize): i32 {
  return i8x16.bitmask(endsDamageRoll(v128.load(address)));
}

@inline
function isNode(link: u32): u32 {
  return u32(link != 0) & ~link;
}

function layOut(first: u32, count: u32): void {
  const offset = afterRounds(0, firstDraw / LIST_LENGTH);
  for (let index: u32 = 0; index < count; index++) {
    let numbers = roundsLater(v128.load(changetype<usize>(listInBlock(first + index))), offset);
    const row = ROWS + index * ROW_SIZE;
    for (let at: u32 = 0; at < REACH; at += 2 * LIST_LENGTH) {
      v128.store(row + at, numbers);
      numbers = nextRound(numbers);
      v128.store(row + at, numbers, LIST_LENGTH);
      numbers = nextRound(numbers);
    }
  }
}

/** One draw for each list that is still on its way, with no branch. Returns how many are left. */
function stepDown(count: u32): u32 {
  let left: u32 = 0;
  for (let at: u32 = 0; at < count; at++) {
    const index = <u32>load<u8>(at, WALKING);
    const own = walker(index);
    const node = own.link;
    const sorting = load<u32>(node);
    const place = own.place + ((<u32>ctz(own.rolls >> own.place)) & -(sorting & MARK));
    const branch = <u32>load<u8>((sorting & ~MARK) + <u32>load<u8>(index * ROW_SIZE + place, ROWS));
    const next = select<u32>(load<u32>(node + 4 * branch, 4), 0, place < REACH);
    own.link = next;
    own.place = place + 1;
    store<u8>(left, index, WALKING);
    left += isNode(next);
  }
  return left;
}

/** Adds a list's weight to the outcome that it was led to. Returns false if it must be played. */
@inline
export function arrives(index: u32, weight: u32): bool {
  const end = walker(index).link;
  if (end) changetype<MergedOutcome>(end & ~MARK).weight += <f64>weight;
  return end != 0;
}

export function startNoting(): void {
  link = ROOT_LINK;
  nextDraw = firstDraw;
}

/** Follows or grows the tree by one byte of the list being played. */
export function noteByte(reading: Reading, given: u32, byte: u32): void {
  // The second Game Boy reads the same numbers again, which a list on its way down does not.
  if (battle.draws != ++nextDraw) link = 0;
  if (!link) return;
  if (!load<u32>(link)) store<u32>(link, newNode(reading, given));
  const node = load<u32>(link);
  link = node ? <usize>node + 4 + 4 * <u32>load<u8>((load<u32>(node) & ~MARK) + byte) : 0;
}

export function noteOutcome(outcome: MergedOutcome): void {
  if (link) store<u32>(link, changetype<u32>(outcome) | MARK);
}

/** 0 if there is no room. */
function newNode(reading: Reading, given: u32): u32 {
  if (isTreeFull) return 0;
  const sorting = sortingOf(reading, given);
  if (used + 4 + 4 * sorting.branches > ROOM) {
    isTreeFull = true;
    return 0;
  }
  const node = <u32>TREE + used;
  used += 4 + 4 * sorting.branches;
  store<u32>(node, (changetype<u32>(sorting) + offsetof<Sorting>()) | u32(reading == Reading.DamageRoll));
  store<u32>(node, node, 4);
  for (let branch: u32 = 1; branch < sorting.branches; branch++) store<u32>(node + 4 * branch, 0, 4);
  return node;
}

function sortingOf(reading: Reading, given: u32): Sorting {
  const key = (given << 4) | reading;
  let at = SORTINGS;
  for (const end = at + sortings * SORTING_SIZE; at < end; at += SORTING_SIZE) {
    if (changetype<Sorting>(at).key == key) return changetype<Sorting>(at);
  }
  isTreeFull = ++sortings == MOST_SORTINGS;
  const sorting = changetype<Sorting>(at);
  sorting.key = key;
  sorting.branches = 1;
  store<u32>(VALUES, REROLL);
  for (let byte: u32 = 0; byte < 256; byte++) {
    const value = read(reading, given, byte);
    let branch: u32 = 0;
    while (branch < sorting.branches && load<u32>(VALUES + 4 * branch) != value) branch++;
    if (branch == sorting.branches) store<u32>(VALUES + 4 * sorting.branches++, value);
    store<u8>(at + byte, branch, offsetof<Sorting>());
  }
  return sorting;
}
