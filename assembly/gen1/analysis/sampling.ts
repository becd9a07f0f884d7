// Many attacks, each on its own random numbers. Ordinary ones go sixteen at a time; the rest take the engine's draws.
import { LIST_LENGTH } from '../../random/constants';
import { WeightedList } from '../../random/lists';
import { Effect, RngModel } from '../constants';
import { moveData } from '../data/moves';
import { redraw } from '../setup';
import { battle } from '../state';
import { attack, damageOfLuck, describeAttack, isCriticalLuck, MISS } from './attacks';
import { ATTACKERS, combatant, DEFENDERS } from './combatants';
import { SampleFlag, SAMPLES_PER_SLICE } from './constants';
import { drawSixteen, luckOfKey } from './kernel';
import { drawLists, LANES, loadLists, seedRows, skipRows } from './lanes';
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
let hasOwnLists = false;
let isOrdinary = false;

/** For the first attacker and defender. Returns false if the attack can hang the game, which leaves no sample. */
export function startSampling(move: u32, model: RngModel, at: u32, from: f64, ownLists: bool): bool {
  describeAttack(combatant(ATTACKERS, 0), combatant(DEFENDERS, 0), moveData(move));
  if (attack.freezes || attack.psywaveBound == 1) return false;
  seed = from;
  place = at;
  sampled = 0;
  hasOwnLists = ownLists;
  isOrdinary = <i32>attack.effect < Effect.MultiHit && attack.hitThreshold != 0;
  battle.model = <u8>model;
  battle.turn = 1;
  seedRows(<u64>from);
  memory.fill(buffers.damageCounts, 0, 4 * (buffers.mostDamage + 1));
  memory.fill(buffers.drawCounts, 0, 4 * (buffers.mostDraws + 1));
  memory.fill(buffers.flagCounts, 0, 4 * 4);
  memory.fill(KEY_COUNTS, 0, 4 * KEY_VALUES);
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
    drawSixteen(true, 0, KEYS + 2 * index);
  }
}

function sampleOnFreshBytes(count: u32): void {
  const forgives = battle.model == RngModel.NoEarlyMiss && attack.hitThreshold == 255;
  const forgiven = forgives ? LIST_LENGTH - min<u32>(place, LIST_LENGTH) : 0;
  for (let index: u32 = 0; index < count; index += LANES) drawSixteen(false, forgiven, KEYS + 2 * index);
}

function countKeys(count: u32): void {
  const counts = KEY_COUNTS;
  const end = KEYS + 2 * count;
  let at = KEYS;
  for (; at + 8 <= end; at += 8) {
    add(counts, load<u16>(at), 1);
    add(counts, load<u16>(at, 2), 1);
    add(counts, load<u16>(at, 4), 1);
    add(counts, load<u16>(at, 6), 1);
  }
  for (; at < end; at += 2) add(counts, load<u16>(at), 1);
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

/** Call after the last slice, before reading the counts. */
export function finishSampling(): void {
  for (let key: u32 = 0; key < KEY_VALUES; key++) {
    const samples = load<u32>(KEY_COUNTS + 4 * key);
    if (samples) countSamples(load<u32>(MEANINGS + 4 * (key & 255)), key >> 8, samples);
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

