// Finds out what Pokémon can do by having stand-ins do it on an empty field, so that custom content needs no special
// case. A stand-in takes from its model exactly what `keyOf` covers, so that each answer can be kept.

import { stir } from '../../search/cache';
import { copyBlocks } from '../bytes';
import { Species } from '../data/ids.generated';
import { refreshAll } from '../hooks/refresh';
import { megaFormeOf } from '../mechanics/mega-evolution';
import { refreshTypes } from '../mechanics/types';
import { mayBeEmpowered } from '../mechanics/unlocks';
import { clearScratch } from '../scratch';
import { Battle, STATE, battle, place, sideAt } from '../state/battle';
import { BATTLE_OFFSET, MON_SIZE, STATE_SIZE, TEAM_SIZE } from '../state/layout';
import { Mon, bit, monById } from '../state/mon';
import { Request, Status, Volatile } from '../terms';
import { updateSpeeds } from '../turn/queue';

export const USER_SLOT = 0;
export const FOE_SLOT = 2;

const REAL = memory.data(STATE_SIZE, 64);
/** A bit for the id of each Pokémon that has made way for a stand-in. */
let displaced = 0;
const SOME_PP = 0x10101010;
/** The conditions in which an ability keeps a boost that shows nowhere else. */
const EMPOWERED: u64 = bit(Volatile.Protosynthesis) | bit(Volatile.QuarkDrive) | bit(Volatile.FlashFire);

/** Covers the rules. */
@inline export function rulesKey(): u64 {
  const flags = i32(battle.scripted) | (i32(battle.moveTable != 0) << 1) | (i32(battle.megaRayquaza) << 2);
  return stir(1, u64(battle.rules) | (u64(flags) << 32) | (u64(battle.gameRules) << 35));
}
/** Covers the rules and the field. */
@inline export function climateKey(): u64 {
  return stir(rulesKey(), u64(battle.weather) | (u64(battle.terrain) << 8) | (u64(battle.fieldEffect) << 16));
}

@inline function word(mon: Mon, offset: usize): u64 {
  return load<u64>(changetype<usize>(mon) + offset);
}
@inline function halves(a: u32, b: u32, c: u32, d: u32): u64 {
  return u64(a | (b << 16)) | (u64(c | (d << 16)) << 32);
}
@inline function bytes(low: u8, high: u8): u32 {
  return u32(low) | (u32(high) << 8);
}
@inline function statusOf(mon: Mon): u8 {
  return mon.status == Status.Tox ? <u8>Status.Psn : mon.status;
}

/** A Pokémon that can still Mega Evolve is judged as its Mega, which it will be by the time that it moves. */
@inline export function awaitsMega(mon: Mon): bool {
  return mayBeEmpowered(mon) && !mon.party.megaUsed && !mon.transformed && megaFormeOf(mon) != Species.None;
}

@inline export function keyOf(mon: Mon, climate: u64): u64 {
  const kind = halves(mon.species, mon.ability, mon.item, bytes(mon.level, statusOf(mon))),
    types = halves(bytes(mon.ownType1, mon.ownType2), bytes(mon.tera, mon.teraType), mon.spe, mon.maxHp),
    build = stir(
      stir(word(mon, offsetof<Mon>('move0')), bytes(mon.unhappiness, mon.hiddenPower)) +
        word(mon, offsetof<Mon>('atk')),
      types,
    ),
    key = stir(stir(stir(climate + u64(awaitsMega(mon)), kind), word(mon, offsetof<Mon>('hpBonus'))), build);
  return mon.isAny(EMPOWERED) ? stir(stir(key, mon.volatiles & EMPOWERED), mon.abilityMemory) : key;
}

function imitate(mon: Mon, model: Mon): void {
  mon.species = mon.baseSpecies = mon.setSpecies = model.species;
  mon.ability = mon.baseAbility = mon.setAbility = model.ability;
  mon.item = model.item;
  mon.level = model.level;
  mon.unhappiness = model.unhappiness;
  mon.hiddenPower = model.hiddenPower;
  mon.status = statusOf(model);
  mon.ownType1 = model.ownType1;
  mon.ownType2 = model.ownType2;
  mon.tera = model.tera;
  mon.teraType = model.teraType;
  mon.spe = model.spe;
  mon.maxHp = model.maxHp;
  store<u64>(changetype<usize>(mon), word(model, offsetof<Mon>('move0')), offsetof<Mon>('move0'));
  store<u64>(changetype<usize>(mon), word(model, offsetof<Mon>('atk')), offsetof<Mon>('atk'));
  store<u64>(changetype<usize>(mon), word(model, offsetof<Mon>('hpBonus')), offsetof<Mon>('hpBonus'));
  mon.volatiles = model.volatiles & EMPOWERED;
  if (mon.volatiles) mon.abilityMemory = model.abilityMemory;
}

/** Moves a part of the state to `REAL`. `size` is a multiple of 16. */
@inline function setAside(offset: usize, size: usize): void {
  for (let at = offset; at < offset + size; at += 16) {
    v128.store(REAL + at, v128.load(STATE + at));
    v128.store(STATE + at, i32x4.splat(0));
  }
}

/** Sets the real battle aside, and leaves an empty one under the same rules. */
export function openRehearsal(withClimate: bool): void {
  setAside(BATTLE_OFFSET, STATE_SIZE - BATTLE_OFFSET);
  displaced = 0;
  const real = changetype<Battle>(REAL + BATTLE_OFFSET);
  battle.rules = real.rules;
  battle.gameRules = real.gameRules;
  battle.moveTable = real.moveTable;
  battle.megaRayquaza = real.megaRayquaza;
  battle.scripted = real.scripted;
  battle.request = <u8>Request.Move;
  battle.turn = 1;
  sideAt(1).index = 1;
  clearScratch();
  if (!withClimate) return;
  battle.weather = real.weather;
  battle.terrain = real.terrain;
  battle.fieldEffect = real.fieldEffect;
}

@inline function offsetOf(id: i32): usize {
  return changetype<usize>(monById(id)) - STATE;
}

/** Where a Pokémon of the real battle is now. */
function whereabouts(mon: Mon): Mon {
  for (let rest = displaced; rest; rest &= rest - 1)
    if (mon == monById(ctz(rest))) return changetype<Mon>(REAL + offsetOf(ctz(rest)));
  return mon;
}

/** Adds a stand-in to a side. It is a point short of full HP, as most Pokémon are for most of a battle. */
export function cast(sideIndex: i32, model: Mon): Mon {
  const side = sideAt(sideIndex),
    position = <i32>side.size,
    id = 1 + sideIndex * TEAM_SIZE + position,
    mon = monById(id);
  setAside(offsetOf(id), MON_SIZE);
  displaced |= 1 << id;
  imitate(mon, whereabouts(model));
  mon.id = <u8>id;
  mon.sideIndex = <u8>sideIndex;
  mon.hp = max(mon.maxHp - 1, 1);
  mon.pps = mon.maxPps = SOME_PP;
  mon.weight = mon.data.weight;
  mon.active = !position;
  side.size = side.registered = <u8>(position + 1);
  refreshTypes(mon);
  place(mon, position);
  return mon;
}

/** Call once everyone is cast. */
export function raiseCurtain(): void {
  refreshAll();
  updateSpeeds();
}

export function closeRehearsal(): void {
  memory.copy(STATE + BATTLE_OFFSET, REAL + BATTLE_OFFSET, STATE_SIZE - BATTLE_OFFSET);
  for (let rest = displaced; rest; rest &= rest - 1)
    copyBlocks(STATE + offsetOf(ctz(rest)), REAL + offsetOf(ctz(rest)), MON_SIZE);
  clearScratch();
}
