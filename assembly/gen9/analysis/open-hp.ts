// Four attacks can leave four Pokémon's HP in millions of ways, nearly all of which play alike. So a state stands for all
// of them: each Pokémon's HP has a shape of its own, independent of the others', and is branched on when a rule asks about it.

import { branch, weighPath } from '../../battle/tape';
import { Ability } from '../data/ids.generated';
import { abilityData, speciesData } from '../data/tables.generated';
import { Hit } from '../hit';
import { listens } from '../hooks/dispatch';
import { ability } from '../hooks/effect';
import { Hook } from '../hooks/hook';
import { unlockOf } from '../mechanics/unlocks';
import { damageAt } from '../phases/damage';
import { battle } from '../state/battle';
import { isHpAtMost, isHurt, settleHpWith } from '../state/hp';
import { TEAM_SIZE } from '../state/layout';
import { Mon, monById } from '../state/mon';
import { DAMAGE_ROLLS } from './limits';
import { Spread, addToDraft, closeDraft, openDraft, partOf, shapeAt, sumOf } from './shapes';

function watchesHp(id: Ability): bool {
  return ability(abilityData(id).actsAs).handler(Hook.HalfHp) != 0;
}

/** Callbacks, the bag and Emergency Exit read HP without asking. */
export function canLeaveHpOpen(): bool {
  for (let id = 1; id <= 2 * TEAM_SIZE; id++) {
    const mon = monById(id),
      mega = speciesData(unlockOf(mon.item, mon.baseSpecies).forme);
    if (watchesHp(mon.ability) || watchesHp(mon.baseAbility) || watchesHp(mega.ability)) return false;
  }
  return !battle.scripted && !battle.story;
}

@inline export function highestHp(mon: Mon): i32 {
  return mon.hp + shapeAt(mon.hpShape).length - 1;
}

function branchOnHp(mon: Mon, limit: i32, inFull: bool): void {
  if (limit < mon.hp) return;
  if (limit < highestHp(mon)) {
    const isAbove = branch(2) != 0,
      part = partOf(mon.hpShape, limit + 1 - mon.hp, isAbove);
    weighPath(part.weight);
    mon.hp += part.lowest;
    mon.hpShape = part.shape;
    if (isAbove) return;
  }
  if (inFull) branchOnValue(mon);
}

settleHpWith(branchOnHp);

function branchOnValue(mon: Mon): void {
  const shape = shapeAt(mon.hpShape);
  let values = 0,
    at = 0;
  for (let index = 0; index < shape.length; index++) values += i32(shape.share(index) != 0);
  for (let skipped = branch(values); skipped; skipped -= i32(shape.share(at) != 0)) at++;
  weighPath(shape.share(at));
  mon.hp += at;
  mon.hpShape = 0;
}

const ROLLS = changetype<Spread>(memory.data(offsetof<Spread>(), 8));

/**
 * Branches only on whether the current strike is lethal, and returns a roll to play it with. If it is not, that is the
 * weakest, and the target's HP takes in what the stronger rolls would add.
 */
export function leaveRollOpen(hit: Hit): i32 {
  const strike = hit.strike,
    target = strike.target;
  // A Focus Sash tells one lethal hit from another.
  if (listens(target, Hook.Endure)) isHurt(target);
  const lowest = target.hp,
    highest = highestHp(target),
    most = min(damageAt(hit, strike, 0), highest),
    least = min(damageAt(hit, strike, DAMAGE_ROLLS - 1), highest);
  openDraft(most - least + 1);
  for (let roll = 0; roll < DAMAGE_ROLLS; roll++) addToDraft(most - min(damageAt(hit, strike, roll), most), 1);
  closeDraft(ROLLS, 0);
  const sum = sumOf(target.hpShape, ROLLS.shape);
  target.hp += sum.lowest - (most - least);
  target.hpShape = sum.shape;
  if (!isHpAtMost(target, least)) return DAMAGE_ROLLS - 1;
  target.hp = lowest;
  target.hpShape = 0;
  return 0;
}
