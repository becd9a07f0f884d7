// The custom layer: one handler for each phase, which hands over to JavaScript. There the callbacks of the abilities,
// items, move and field concerned are called. A battle that has none does not listen to this layer at all.

import { Hit, NO_HIT } from '../hit';
import { HitFlag } from '../hit-flags';
import { listeners } from '../hooks/dispatch';
import { customLayer } from '../hooks/effect';
import { EndOfTurn } from '../hooks/end-of-turn';
import { Hook } from '../hooks/hook';
import { chartDoublings } from '../mechanics/types';
import { immunityByChart } from '../phases/category2';
import { scratch } from '../scratch';
import { first } from '../state/lineup';
import { Mon } from '../state/mon';
import { Flag } from '../terms';
import { IMMUNE, Phase } from './constants';

/** `subject` is the address of the `Hit`, or for `Phase.Priority` the move. */
@external('host', 'callback')
declare function callback(phase: Phase, self: i32, subject: usize): i32;

@inline function during(phase: Phase, self: Mon, hit: Hit): i32 {
  return callback(phase, self.id, changetype<usize>(hit));
}

/** Everyone hears that a move is over, and the first of them speaks for all. */
function afterMove(self: Mon): void {
  if (scratch.hit != NO_HIT && self == first(listeners(Hook.AfterAnyMove)))
    during(Phase.AfterMove, scratch.hit.user, scratch.hit);
}

function askEffectiveness(phase: Phase, target: Mon, hit: Hit, immune: bool, doublings: i32): i32 {
  hit.strike.effectiveness = <i8>(immune ? IMMUNE : doublings);
  return during(phase, target, hit);
}

function reviseImmunity(self: Mon, hit: Hit, flag: i32): i32 {
  if (hit.isStatus) return flag;
  const immune = askEffectiveness(Phase.Immunity, self, hit, flag != 0, chartDoublings(hit.type, self)) == IMMUNE;
  return immune ? flag || HitFlag.TypeImmunity : HitFlag.Success;
}

function reviseEffectiveness(self: Mon, hit: Hit, doublings: i32): i32 {
  const immune = !hit.has(Flag.IgnoreImmunity) && immunityByChart(hit, self) != HitFlag.Success,
    answer = askEffectiveness(Phase.Effectiveness, self, hit, immune, doublings);
  return answer == IMMUNE ? doublings : answer;
}

/** A phase for which no content has a callback stays off. */
export function enablePhase(phase: Phase): void {
  const layer = customLayer(true);
  if (phase == Phase.Category0) layer.onStopsUser((self, hit) => during(Phase.Category0, self, hit));
  if (phase == Phase.Category1) layer.onCancelsMove((self, hit) => during(Phase.Category1, self, hit));
  if (phase == Phase.Category2) layer.onImmune((self, hit) => during(Phase.Category2, self, hit));
  if (phase == Phase.Category3) layer.onThwarts((self, hit) => during(Phase.Category3, self, hit));
  if (phase == Phase.Type)
    layer.onModifyMove((self, hit) => {
      hit.type = <u8>during(Phase.Type, self, hit);
    });
  if (phase == Phase.Priority) layer.onPriority((self, move) => callback(Phase.Priority, self.id, move));
  if (phase == Phase.Accuracy) layer.onAccuracy((self, hit) => during(Phase.Accuracy, self, hit));
  if (phase == Phase.Power) layer.onPower((self, hit) => during(Phase.Power, self, hit));
  if (phase == Phase.Damage) layer.onDamage((self, hit) => during(Phase.Damage, self, hit));
  if (phase == Phase.Attack) layer.onAttack((self, hit) => during(Phase.Attack, self, hit));
  if (phase == Phase.Defense) layer.onDefense((self, hit) => during(Phase.Defense, self, hit));
  if (phase == Phase.Speed) layer.onSpeed((self) => during(Phase.Speed, self, NO_HIT));
  if (phase == Phase.SwitchIn)
    layer.onSwitchIn((self) => {
      during(Phase.SwitchIn, self, NO_HIT);
    });
  if (phase == Phase.Hit)
    layer.onHitDealt((self, hit) => {
      during(Phase.Hit, self, hit);
    });
  if (phase == Phase.CritStage) layer.onCritStage((self, hit) => during(Phase.CritStage, self, hit));
  if (phase == Phase.Effectiveness) layer.onImmunity(reviseImmunity).onEffectiveness(reviseEffectiveness);
  if (phase == Phase.Status)
    layer.onAfterStatus((self, target) => {
      if (self == target) during(Phase.Status, self, NO_HIT);
    });
  if (phase == Phase.SwitchOut)
    layer.onSwitchOut((self) => {
      during(Phase.SwitchOut, self, NO_HIT);
    });
  if (phase == Phase.Faint)
    layer.onFaint((self) => {
      during(Phase.Faint, self, NO_HIT);
    });
  if (phase == Phase.AfterMove) layer.onAfterAnyMove(afterMove);
  if (phase == Phase.EndOfTurn)
    layer.onResidual(EndOfTurn.FormesAndHerbs, (self) => {
      during(Phase.EndOfTurn, self, NO_HIT);
    });
}
