// Starting a battle whose parties the wrapper has written, and giving it its random numbers.
import { Result } from '../battle/results';
import { writeList } from '../random/divider';
import { GOLDEN_GAMMA, mix64, streamOf } from '../random/generator';
import { Cause, Link, PARTY_SIZE, RngModel, Stat } from './constants';
import { speciesData } from './data/species';
import { hasDesyncClause } from './desync-clause';
import { desync, refreshChoices } from './link';
import { battle, cable, Pokemon, Side, SIDE_SIZE, sideOf, STATE } from './state';
import { applyStatusPenalties, hpAtLevel, stagedStat, statAtLevel } from './stats';
import { sendOut } from './switching';

/** `stat` counts from 0 for HP. `dvs` has one nibble each for Attack, Defense, Speed and Special, from the top. */
export function statOf(species: u32, stat: u32, level: u32, dvs: u32, statExp: u32): u32 {
  const base = <u32>load<u8>(changetype<usize>(speciesData(species)) + stat);
  if (stat) return statAtLevel(base, level, (dvs >> (16 - 4 * stat)) & 15, statExp);
  return hpAtLevel(base, level, hpDvOf(dvs), statExp);
}

/** The low bit of each of the other four. */
export function hpDvOf(dvs: u32): u32 {
  return ((dvs >> 9) & 8) | ((dvs >> 6) & 4) | ((dvs >> 3) & 2) | (dvs & 1);
}

export function typesOf(species: u32): u32 {
  return speciesData(species).types;
}

/** Sends out a party member on a side that has nobody. */
export function lead(player: u32, slot: u32): void {
  const side = sideOf(player);
  side.player = <u8>player;
  side.partyOffset = <u16>(player * PARTY_SIZE * offsetof<Pokemon>());
  side.slot = <u8>slot;
  let standing: u32 = 0;
  for (let member: u32 = 0; member < <u32>PARTY_SIZE; member++) standing |= u32(side.member(member).hp != 0) << member;
  side.standing = <u8>standing;
  sendOut(side, side.member(slot));
}

/** Works a side's stats out from its stages, with the penalty of its status applied once. */
export function restat(side: Side): void {
  for (let stat = Stat.Atk; stat <= Stat.Spc; stat++) side.setStat(stat, stagedStat(side, stat));
  applyStatusPenalties(side);
}

const scratch = changetype<Side>(memory.data(<i32>SIDE_SIZE, 16));

/** One stat as `restat` would leave it. */
export function usualStat(stat: Stat, base: u32, stage: i32, status: u32): u32 {
  scratch.baseAtk = scratch.baseDef = scratch.baseSpe = scratch.baseSpc = <u16>base;
  scratch.setStage(stat, stage);
  scratch.status = <u8>status;
  restat(scratch);
  return scratch.stat(stat);
}

/** Replaces the numbers to come, and the policies' own, with a stream of a seed. The count of draws stays. */
export function redraw(seed: f64, stream: f64): void {
  let state = streamOf(<u64>seed, <u64>stream);
  battle.policy = mix64(state);
  battle.key = mix64((state += GOLDEN_GAMMA));
  battle.ninth = 0;
  if (battle.model != RngModel.Cartridge) return;
  writeList(<u32>(battle.key >> 42), STATE);
  // A battle that has got under way cannot be on a list that starts with 0.
  while (!isFresh() && !load<u8>(STATE)) writeList(<u32>(mix64((state += GOLDEN_GAMMA)) >> 42), STATE);
  sendList();
}

@inline
function isFresh(): bool {
  return !battle.turn && !battle.draws && (battle.cause == Cause.ListStartsWithZero || !battle.result);
}

/** GLITCH: p2's Game Boy skips leading zeros as it reads the list, and is left with other numbers than p1's. */
export function sendList(): void {
  const wasLost = battle.cause == Cause.ListStartsWithZero;
  if (!isFresh() || hasDesyncClause() || wasLost == !load<u8>(STATE)) return;
  battle.result = <u8>Result.None;
  battle.cause = <u8>Cause.None;
  cable.link = <u8>Link.Agreed;
  if (!wasLost) desync(Cause.ListStartsWithZero);
  refreshChoices();
}
