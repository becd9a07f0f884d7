// Mega Evolution, Ultra Burst and Primal Reversion: formes that an item brings, and that outlast leaving the field.

import { bySpecies } from '../causes';
import { asMove } from '../custom/borrowed';
import { Move, Species } from '../data/ids.generated';
import { itemData } from '../data/tables.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { GameRule } from '../game-rules';
import { runAll } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { battle } from '../state/battle';
import { Mon } from '../state/mon';
import { ItemFlag, Outcome, SpeciesFlag, Volatile } from '../terms';
import { settleForme, takeFormesAbility } from './formes';
import { ownMove } from './move-slots';
import { unlockOf } from './unlocks';
import { removeVolatile } from './volatiles';

/** The forme that a Pokémon would reach by Mega Evolution or Ultra Burst, or 0. */
export function megaFormeOf(mon: Mon): Species {
  const flags = <i32>itemData(mon.item).flags;
  if (mon.baseData.flags & SpeciesFlag.MegaEvolvesByMove)
    return ascends(mon) && !(flags & ItemFlag.IsZCrystal) ? Species.RayquazaMega : Species.None;
  return flags & ItemFlag.IsPrimalOrb ? Species.None : unlockOf(mon.item, mon.baseSpecies).forme;
}

/** Rayquaza needs a move in place of a stone. */
function ascends(mon: Mon): bool {
  for (let slot = 0; slot < 4 && battle.megaRayquaza; slot++) {
    if (asMove(ownMove(mon, slot)) == Move.DragonAscent) return true;
  }
  return false;
}

export function empower(mon: Mon, forme: Species, announcement: EventKind): void {
  settleForme(mon, forme);
  emit(announcement, mon, bySpecies(forme), 0, itemData(mon.item).firstUnlock ? mon.itemCause : 0);
  if (!battle.plays(GameRule.MegasOutlastFainting)) mon.regresses = true;
  takeFormesAbility(mon);
}

export function megaEvolve(mon: Mon): void {
  const forme = megaFormeOf(mon),
    bursts = forme == Species.NecrozmaUltra;
  if (!forme) return;
  if (bursts) mon.party.ultraUsed = true;
  else mon.party.megaUsed = true;
  // Truant takes this for the turn's move.
  mon.outcome = <u8>Outcome.Succeeded;
  empower(mon, forme, bursts ? EventKind.Burst : EventKind.Mega);
  if (forme == Species.GengarMega) removeVolatile(mon, Volatile.Telekinesis);
  runAll(Hook.AfterAnyMove);
}
