// Many attacks, each on its own random numbers. Ordinary ones go sixteen at a time; the rest take the engine's draws.
import { LIST_LENGTH } from '../../random/constants';
import { WeightedList } from '../../random/lists';
import { Effect, RngModel } from '../constants';
import { moveData } from '../data/moves';
import { redraw } from '../setup';
import { hasDesyncClause } from '../desync-clause';
import { battle } from '../state';
import { attack, damageOfLuck, describeAttack, isCriticalLuck, MISS } from './attacks';
import { ATTACKERS, combatant, DEFENDERS } from './combatants';
import { SampleFlag, SAMPLES_PER_SLICE } from './constants';
import { drawOnFreshBytes, drawOnLists, luckOfKey, startKernel } from './kernel';
import { discardLists, drawLists } from './lane-lists';
import { LANES, loadLists, seedRows, skipRows } from './lanes';
import { drawLuckAt } from './luck';
import { useList } from './script';

/** The addresses of a slice's input and results, and of the counts of all slices. */
@unmanaged
export class SampleBuffers {
  /** Nine bytes for each sample. */
  lists: usize;
  /** A u16 for each sample. */
  damage: usize;
  draws: usize;
  flags: usize;
  /** A u32 for each damage, each count of draws and each value of the flags. */
  damageCounts: usize;
  drawCounts: usize;
  flagCounts: usize;
  /** The highest with a count. */
  mostDamage: u32;
  mostDraws: u32;
}

const KEY_VALUES: u32 = 65536;

export const SAMPLE_BUFFERS = memory.data(offsetof<SampleBuffers>(), 4);
const buffers = changetype<SampleBuffers>(SAMPLE_BUFFERS);
buffers.lists = heap.alloc(LIST_LENGTH * SAMPLES_PER_SLICE + 16);
buffers.damage = heap.alloc(2 * SAMPLES_PER_SLICE);
buffers.draws = heap.alloc(2 * SAMPLES_PER_SLICE);
buffers.flags = heap.alloc(2 * SAMPLES_PER_SLICE);
buffers.damageCounts = heap.alloc(4 * 65536);
buffers.drawCounts = heap.alloc(4 * 65536);
buffers.flagCounts = heap.alloc(4 * 4);

const KEYS = heap.alloc(2 * SAMPLES_PER_SLICE);
const KEY_COUNTS = heap.alloc(4 * KEY_VALUES);
/** For the low byte of each key, its damage and flags as two u16. */
const MEANINGS = memory.data(4 * 256, 4);

let seed: f64 = 0;
let place: u32 = 0;
let sampled: f64 = 0;
/** The samples that are still in `KEY_COUNTS`. */
let uncounted: u32 = 0;
let hasOwnLists = false;
let isOrdinary = false;

/** For the first attacker and defender. Returns false if the attack can hang the game, which leaves no sample. */
export function startSampling(move: u32, model: RngModel, at: u32, from: f64, ownLists: bool): bool {
  describeAttack(combatant(ATTACKERS, 0), combatant(DEFENDERS, 0), moveData(move));
  if (attack.freezes || (attack.psywaveBound == 1 && !hasDesyncClause())) return false;
  seed = from;
  place = at;
  sampled = 0;
  hasOwnLists = ownLists;
  isOrdinary = <i32>attack.effect < Effect.MultiHit && attack.hitThreshold != 0;
  battle.model = <u8>model;
  battle.turn = 1;
  seedRows(<u64>from);
  discardLists();
  const forgives = model == RngModel.NoEarlyMiss && attack.hitThreshold == 255;
  startKernel(forgives ? LIST_LENGTH - min<u32>(place, LIST_LENGTH) : 0);
  memory.fill(buffers.damageCounts, 0, 4 * (buffers.mostDamage + 1));
  memory.fill(buffers.drawCounts, 0, 4 * (buffers.mostDraws + 1));
  memory.fill(buffers.flagCounts, 0, 4 * 4);
  buffers.mostDamage = buffers.mostDraws = 0;
  for (let key: u32 = 0; key < 256; key++) store<u32>(MEANINGS + 4 * key, meaningOf(luckOfKey(key)));
  return true;
}

@inline
function meaningOf(luck: u32): u32 {
  if (luck == MISS) return SampleFlag.Miss << 16;
  return (damageOfLuck(luck) & 0xffff) | (isCriticalLuck(luck) ? SampleFlag.Critical << 16 : 0);
}

/** With `listEach`, it also writes each sample's damage, draws and flags. */
export function sampleSlice(count: u32, listEach: bool): void {
  if (!isOrdinary) return sampleOneByOne(count);
  if (battle.model == RngModel.Cartridge) sampleOnLists(count);
  else sampleOnFreshBytes(count);
  countKeys(count);
  if (!listEach) return;
  for (let offset: u32 = 0; offset < 2 * count; offset += 2) {
    const key = <u32>load<u16>(KEYS + offset);
    writeSample(offset, load<u32>(MEANINGS + 4 * (key & 255)), key >> 8);
  }
}

function sampleOnLists(count: u32): void {
  for (let index: u32 = 0; index < count; index += LANES) {
    if (hasOwnLists) loadLists(buffers.lists + LIST_LENGTH * index);
    else drawLists();
    if (place) skipRows(place);
    drawOnLists(KEYS + 2 * index);
  }
}

function sampleOnFreshBytes(count: u32): void {
  for (let index: u32 = 0; index < count; index += LANES) drawOnFreshBytes(KEYS + 2 * index);
}

function countKeys(count: u32): void {
  const counts = KEY_COUNTS;
  const end = KEYS + 2 * count;
  let at = KEYS;
  uncounted += count;
  // Reading eight keys before counting any keeps their loads from waiting on the stores.
  for (; at + 16 <= end; at += 16) {
    const later = load<u64>(at, 8);
    countFour(counts, load<u64>(at));
    countFour(counts, later);
  }
  for (; at < end; at += 2) add(counts, load<u16>(at), 1);
}

@inline
function countFour(counts: usize, keys: u64): void {
  add(counts, <u16>keys, 1);
  add(counts, (<u32>keys) >> 16, 1);
  add(counts, <u16>(keys >> 32), 1);
  add(counts, <u32>(keys >> 48), 1);
}

function sampleOneByOne(count: u32): void {
  for (let index: u32 = 0; index < count; index++) {
    if (hasOwnLists) useList(changetype<WeightedList>(buffers.lists + LIST_LENGTH * index));
    else redraw(seed, sampled++);
    const meaning = meaningOf(drawLuckAt(place));
    writeSample(2 * index, meaning, battle.draws - place);
    countSamples(meaning, battle.draws - place, 1);
  }
}

/** Call after the last slice, before reading the counts. It leaves the counts of keys at zero. */
export function finishSampling(): void {
  for (let key: u32 = 0; uncounted; key++) {
    const samples = load<u32>(KEY_COUNTS + 4 * key);
    if (!samples) continue;
    countSamples(load<u32>(MEANINGS + 4 * (key & 255)), key >> 8, samples);
    store<u32>(KEY_COUNTS + 4 * key, 0);
    uncounted -= samples;
  }
}

@inline
function writeSample(offset: u32, meaning: u32, draws: u32): void {
  store<u16>(buffers.damage + offset, meaning);
  store<u16>(buffers.flags + offset, meaning >> 16);
  store<u16>(buffers.draws + offset, draws);
}

function countSamples(meaning: u32, draws: u32, samples: u32): void {
  add(buffers.damageCounts, meaning & 0xffff, samples);
  add(buffers.flagCounts, meaning >> 16, samples);
  add(buffers.drawCounts, draws, samples);
  buffers.mostDamage = max(buffers.mostDamage, meaning & 0xffff);
  buffers.mostDraws = max(buffers.mostDraws, draws);
}

@inline
function add(counts: usize, index: u32, samples: u32): void {
  store<u32>(counts + 4 * index, load<u32>(counts + 4 * index) + samples);
}
