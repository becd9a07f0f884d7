// Moves whose power follows someone's HP.

import { Move } from '../../data/ids.generated';
import { move } from '../../hooks/move';
import { X1, X2, modify } from '../../modifiers';
import { exactHp } from '../../state/hp';
import { Mon } from '../../state/mon';
import { isDownTo, when } from '../idioms';

move(Move.Eruption).onBasePower((user, target, hit) => max((<i32>hit.power * exactHp(user)) / user.maxHp, 1));
move(Move.WaterSpout).borrow(move(Move.Eruption));
move(Move.DragonEnergy).borrow(move(Move.Eruption));

move(Move.Flail).onBasePower((user) => {
  const share = (exactHp(user) * 48) / user.maxHp;
  return share < 2 ? 200 : share < 5 ? 150 : share < 10 ? 100 : share < 17 ? 80 : share < 33 ? 40 : 20;
});
move(Move.Reversal).borrow(move(Move.Flail));

function byHpLeft(target: Mon, most: i32): i32 {
  return max(modify(most * 100, (exactHp(target) * X1) / target.maxHp) / 100, 1);
}

move(Move.CrushGrip).onBasePower((user, target) => byHpLeft(target, 120));
move(Move.WringOut).borrow(move(Move.CrushGrip));
move(Move.HardPress).onBasePower((user, target) => byHpLeft(target, 100));

move(Move.Brine).onPower((user, target) => when(isDownTo(target, 2), X2));
