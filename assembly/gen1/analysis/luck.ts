// The exact chances of an attack's luck under a model, from a place in the stream.
// They depend on few of the attack's numbers, so a table of many attacks works out few of them.
import { startTape, walkTape } from '../../battle/tape';
import { LIST_LENGTH, PREAMBLE_BYTE } from '../../random/constants';
import { GOLDEN_GAMMA } from '../../random/generator';
import { listInBlock } from '../../random/lists';
import { RngModel } from '../constants';
import { hasDesyncClause } from '../desync-clause';
import { setBranching } from '../events';
import { battle } from '../state';
import { openWindow, slideWindow } from '../stream';
import { attack, drawLuck, FREEZE, isCriticalLuck, isRolled, LUCKS, MISS } from './attacks';
import { chanceFrom, startPath } from './branching';
import { findLists } from './kept-lists';
import { useList } from './script';

@unmanaged
export class Chance {
  luck: u32;
  chance: f64;
}

/** Followed by a `Chance` for each luck that hits. */
@unmanaged
export class Chances {
  key: u64;
  hit: f64;
  /** The share of the hits that are critical. */
  criticalShare: f64;
  miss: f64;
  freeze: f64;
  count: u32;
  spare: u32;

  @inline
  at(index: u32): Chance {
    return changetype<Chance>(changetype<usize>(this) + offsetof<Chances>() + index * offsetof<Chance>());
  }
}

const LARGEST = <u32>(offsetof<Chances>() + LUCKS * offsetof<Chance>());
const SLOT_BITS: u32 = 14;
const ROOM: u32 = 4 << 20;
const SLOTS = memory.data(4 << SLOT_BITS, 4);
const ARENA = heap.alloc(ROOM);
const WEIGHTS = memory.data(8 * LUCKS, 8);

let used: u32 = 0;
let startingPlace: u32 = 0;

/** Makes room for two calls of `chancesOf`, which may forget all earlier answers. */
@inline
export function reserveChances(): void {
  if (used + 2 * LARGEST <= ROOM) return;
  memory.fill(SLOTS, 0, 4 << SLOT_BITS);
  used = 0;
}

/** For `attack`. `place` is below the stream's period. */
export function chancesOf(model: RngModel, place: u32): Chances {
  const shape = u32(isRolled(false)) | (u32(isRolled(true)) << 1) | (u32(attack.freezes) << 2);
  const harmless = u32(!attack.damage) | (u32(!attack.criticalDamage) << 1);
  const thresholds = (<u32>attack.hitThreshold) | ((<u32>attack.criticalThreshold) << 9);
  const what =
    thresholds | ((<u32>attack.effect) << 17) | (shape << 23) | (harmless << 26) | (u32(hasDesyncClause()) << 28);
  const key = (<u64>what) | ((<u64>(model | (place << 2) | ((<u32>attack.psywaveBound) << 16))) << 32);
  const slot = SLOTS + 4 * <u32>((key * GOLDEN_GAMMA) >> (64 - SLOT_BITS));
  const known = load<Chances>(slot);
  if (changetype<usize>(known) && known.key == key) return known;

  memory.fill(WEIGHTS, 0, 8 * LUCKS);
  battle.model = <u8>model;
  startingPlace = place;
  if (model == RngModel.Cartridge) weighLists();
  else weighPaths();
  const chances = gather(key);
  store<Chances>(slot, chances);
  return chances;
}

/** A battle on a list that starts with 0 never gets to an attack. */
function weighLists(): void {
  for (let first: u32 = 1; first < <u32>PREAMBLE_BYTE; first++) weighBlock(findLists(first));
}

function weighBlock(count: u32): void {
  for (let index: u32 = 0; index < count; index++) {
    useList(listInBlock(index));
    addWeight(drawLuckAt(startingPlace), listInBlock(index).weight);
  }
}

/** On the state's own list or generator. */
@inline
export function drawLuckAt(place: u32): u32 {
  battle.draws = place;
  openWindow();
  slideWindow();
  return drawLuck();
}

function weighPaths(): void {
  setBranching(true);
  startTape();
  walkTape(weighPath, u32.MAX_VALUE);
  setBranching(false);
}

function weighPath(): void {
  const place = battle.model == RngModel.Uniform ? <u32>LIST_LENGTH : min<u32>(startingPlace, LIST_LENGTH);
  startPath();
  const luck = drawLuck();
  addWeight(luck, chanceFrom(place));
}

@inline
function addWeight(luck: u32, weight: f64): void {
  store<f64>(WEIGHTS + 8 * luck, weightOf(luck) + weight);
}

@inline
function weightOf(luck: u32): f64 {
  return load<f64>(WEIGHTS + 8 * luck);
}

function gather(key: u64): Chances {
  const chances = changetype<Chances>(ARENA + used);
  let hit: f64 = 0;
  let critical: f64 = 0;
  for (let luck: u32 = 0; luck < MISS; luck++) {
    hit += weightOf(luck);
    if (isCriticalLuck(luck)) critical += weightOf(luck);
  }
  const total = hit + weightOf(MISS) + weightOf(FREEZE);
  let count: u32 = 0;
  for (let luck: u32 = 0; luck < MISS; luck++) {
    if (!weightOf(luck)) continue;
    chances.at(count).luck = luck;
    chances.at(count++).chance = weightOf(luck) / total;
  }
  chances.key = key;
  chances.count = count;
  chances.hit = tidy(hit / total);
  chances.criticalShare = hit ? tidy(critical / hit) : 0;
  chances.miss = tidy(weightOf(MISS) / total);
  chances.freeze = tidy(weightOf(FREEZE) / total);
  used = <u32>(changetype<usize>(chances.at(count)) - ARENA);
  return chances;
}

/** Summing 39ths leaves a chance such as 255/256 wrong in its last digit. */
function tidy(chance: f64): f64 {
  const nearby = nearest(chance * 65536) / 65536;
  return abs(chance - nearby) < 1e-14 ? nearby : chance;
}
