// Moves that bring a Pokémon down or lift it up.

import { Move, Type } from '../../data/ids.generated';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { hasTrait } from '../../hooks/dispatch';
import { ability } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move, requires, worked } from '../../hooks/move';
import { Trait } from '../../hooks/trait';
import { isInSkyDrop } from '../../mechanics/switching';
import { dropVolatile, removeVolatile } from '../../mechanics/volatiles';
import { X1_5 } from '../../modifiers';
import { immunityOf } from '../../phases/category2';
import { scratch } from '../../scratch';
import { ActionKind } from '../../state/action-kinds';
import { cancelAction } from '../../state/actions';
import { battle } from '../../state/battle';
import { actives, first } from '../../state/lineup';
import { Mon } from '../../state/mon';
import { Field, Flag, Hiding, Volatile } from '../../terms';
import { when } from '../idioms';
import { showMove } from './phrases';

/** Ends Fly, Bounce, Magnet Rise and Telekinesis, and with enough force Sky Drop. Returns whether there was any. */
function bringDown(mon: Mon, forceful: bool = false): bool {
  const flying = mon.hiding == Hiding.Sky && mon.charged && (forceful || !isInSkyDrop(mon)),
    rising = mon.is(Volatile.MagnetRise) || mon.is(Volatile.Telekinesis);
  if (flying) {
    cancelAction(mon, ActionKind.Move);
    removeVolatile(mon, Volatile.TwoTurnMove);
  }
  dropVolatile(mon, Volatile.MagnetRise);
  dropVolatile(mon, Volatile.Telekinesis);
  return flying || rising;
}

function isHeldDown(mon: Mon): bool {
  return hasTrait(mon, Trait.Pinned) || mon.is(Volatile.Ingrain) || battle.has(Field.Gravity);
}

condition(Volatile.SmackDown)
  .announced()
  .notPassed()
  .onStart((mon) => {
    const aloft = mon.hasType(Type.Flying) || ability(mon.liveAbility).has(Trait.Floats);
    return bringDown(mon) || (aloft && !isHeldDown(mon));
  })
  .onRestart((mon) => bringDown(mon));

move(Move.Gravity)
  .onCheck(() => worked(!battle.has(Field.Gravity)))
  .onHit((user, target, hit) => {
    for (let rest = actives(); rest; rest >>= 8) if (bringDown(first(rest), true)) showMove(first(rest), hit);
  });

move(Move.GravApple).onPower(() => when(battle.has(Field.Gravity), X1_5));

condition(Volatile.MagnetRise).announced().lasts(5, EndOfTurn.MagnetRise);

// Z-Power gets it as far as its own check under Gravity.
move(Move.MagnetRise).onTry((user) =>
  requires(!user.is(Volatile.SmackDown) && !user.is(Volatile.Ingrain) && !battle.has(Field.Gravity)),
);

// Thousand Arrows is neutral to a Flying type that it has yet to ground, whatever that one's other type.
move(Move.ThousandArrows)
  .flagged(Flag.ReachesSky)
  .onEffectiveness((defending, doublings) => {
    const hit = scratch.hit,
      aloft = hit.target.hasType(Type.Flying) && immunityOf(hit.target, Type.Ground, hit) != HitFlag.Success;
    return aloft && hit.type == Type.Ground ? 0 : doublings;
  });
