import { byOther } from '../causes';
import { Species, Type } from '../data/ids.generated';
import { SpeciesData } from '../data/tables.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { GameRule } from '../game-rules';
import { battle } from '../state/battle';
import { exactHp } from '../state/hp';
import { Mon } from '../state/mon';
import { Other, Stat } from '../terms';
import { refreshTypes } from './types';

@inline function statLevel(mon: Mon): i32 {
  return battle.plays(GameRule.StatsIgnoreLevel) ? 50 : mon.level;
}

function statFor(mon: Mon, stat: Stat, base: i32, bonus: i32): u16 {
  const value = ((2 * base + bonus) * statLevel(mon)) / 100 + 5;
  const nature = 100 + 10 * (<i32>(<i32>mon.naturePlus == stat) - <i32>(<i32>mon.natureMinus == stat));
  // The game works in 16 bits, which only a level above its own limit would often overrun.
  return <u16>(((value * nature) & (mon.level > 100 ? -1 : 0xffff)) / 100);
}

/** The stat that a Pokémon would have as a species. */
export function statOfSpecies(mon: Mon, data: SpeciesData, stat: Stat): i32 {
  const base = load<u8>(changetype<usize>(data) + stat, offsetof<SpeciesData>('atk'));
  return statFor(mon, stat, base, load<u8>(changetype<usize>(mon) + stat, offsetof<Mon>('atkBonus')));
}

/** Gives a Pokémon a species' stats, types and weight, leaving its HP alone. */
export function setSpecies(mon: Mon, species: Species): void {
  mon.species = <u16>species;
  const data = mon.data;
  mon.atk = statFor(mon, Stat.Atk, data.atk, mon.atkBonus);
  mon.def = statFor(mon, Stat.Def, data.def, mon.defBonus);
  mon.spa = statFor(mon, Stat.Spa, data.spa, mon.spaBonus);
  mon.spd = statFor(mon, Stat.Spd, data.spd, mon.spdBonus);
  mon.speed = mon.spe = statFor(mon, Stat.Spe, data.spe, mon.speBonus);
  mon.weight = data.weight;
  mon.ownType1 = data.type1;
  mon.ownType2 = data.type2;
  mon.addedType = <u8>Type.None;
  mon.altered = true;
  refreshTypes(mon);
}

export function maxHpFor(mon: Mon): i32 {
  if (mon.data.hp == 1) return 1;
  return ((2 * <i32>mon.data.hp + <i32>mon.hpBonus + 100) * statLevel(mon)) / 100 + 10;
}

/** After a lasting change of forme, the HP lost stays the same. */
export function updateMaxHp(mon: Mon): void {
  const maxHp = maxHpFor(mon),
    gain = maxHp - mon.maxHp;
  if (!gain) return;
  const hp = exactHp(mon);
  mon.maxHp = maxHp;
  if (!hp) return;
  mon.hp = max(hp + gain, 1);
  emit(EventKind.Heal, mon, 0, gain, byOther(Other.Silent));
}
