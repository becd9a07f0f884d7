// Finds out what Pokémon can do by having stand-ins do it on an empty field, so that custom content needs no special
// case. A stand-in takes from its model exactly what `keyOf` covers, so that each answer can be kept.

import { stir } from '../../search/cache';
import { forgetHit, resetHits } from '../hit';
import { refreshAll } from '../hooks/refresh';
import { reviewDepartures } from '../mechanics/departures';
import { forgetFaints } from '../mechanics/faint';
import { refreshTypes } from '../mechanics/types';
import { Battle, STATE, battle, place, sideAt } from '../state/battle';
import { BATTLE_OFFSET, STATE_SIZE, TEAM_SIZE } from '../state/layout';
import { Mon, bit, monById } from '../state/mon';
import { Request, Status, Volatile } from '../terms';
import { updateSpeeds } from '../turn/queue';

export const USER_SLOT = 0;
export const FOE_SLOT = 2;

const REAL = memory.data(STATE_SIZE, 64);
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

@inline export function keyOf(mon: Mon, climate: u64): u64 {
  const kind = halves(mon.species, mon.ability, mon.item, bytes(mon.level, statusOf(mon))),
    types = halves(bytes(mon.ownType1, mon.ownType2), bytes(mon.tera, mon.teraType), mon.spe, mon.maxHp),
    build = stir(
      stir(word(mon, offsetof<Mon>('move0')), bytes(mon.unhappiness, mon.hiddenPower)) +
        word(mon, offsetof<Mon>('atk')),
      types,
    ),
    key = stir(stir(stir(climate, kind), word(mon, offsetof<Mon>('hpBonus'))), build);
  return mon.isAny(EMPOWERED) ? stir(stir(key, mon.volatiles & EMPOWERED), mon.abilityState) : key;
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
  if (mon.volatiles) mon.abilityState = model.abilityState;
}

/** Sets the real battle aside, and leaves an empty one under the same rules. */
export function openRehearsal(withClimate: bool): void {
  memory.copy(REAL, STATE, STATE_SIZE);
  memory.fill(STATE, 0, STATE_SIZE);
  const real = changetype<Battle>(REAL + BATTLE_OFFSET);
  battle.rules = real.rules;
  battle.gameRules = real.gameRules;
  battle.moveTable = real.moveTable;
  battle.megaRayquaza = real.megaRayquaza;
  battle.scripted = real.scripted;
  battle.request = <u8>Request.Move;
  battle.turn = 1;
  sideAt(1).index = 1;
  resetHits();
  if (!withClimate) return;
  battle.weather = real.weather;
  battle.terrain = real.terrain;
  battle.fieldEffect = real.fieldEffect;
}

/** A Pokémon of the real battle, while that is set aside. */
@inline export function realMon(mon: Mon): Mon {
  return changetype<Mon>(changetype<usize>(mon) - STATE + REAL);
}

/** Adds a stand-in to a side. It is a point short of full HP, as most Pokémon are for most of a battle. */
export function cast(sideIndex: i32, model: Mon): Mon {
  const side = sideAt(sideIndex),
    position = <i32>side.size,
    id = 1 + sideIndex * TEAM_SIZE + position,
    mon = monById(id);
  imitate(mon, model);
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
  memory.copy(STATE, REAL, STATE_SIZE);
  forgetHit();
  forgetFaints();
  reviewDepartures();
}
