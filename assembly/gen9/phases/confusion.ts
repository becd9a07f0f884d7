import { byVolatile } from '../causes';
import { Move, Type } from '../data/ids.generated';
import { chance, draw, intend } from '../draw';
import { EventKind, Purpose } from '../event-kinds';
import { emit } from '../events';
import { closeHit, openHit } from '../hit';
import { atStage, underWonderRoom } from '../mechanics/stats';
import { removeVolatile } from '../mechanics/volatiles';
import { Mon } from '../state/mon';
import { Category, Roll, Stat, Volatile } from '../terms';
import { takeHit } from './apply-damage';
import { baseDamage } from './damage';

const POWER = 40;

/** A confused Pokémon tries to act. Returns whether it hit itself instead. */
export function hurtInConfusion(user: Mon): bool {
  user.setTimer(Volatile.Confusion, user.timer(Volatile.Confusion) - 1);
  if (!user.timer(Volatile.Confusion)) {
    removeVolatile(user, Volatile.Confusion);
    return false;
  }
  emit(EventKind.Activate, user, byVolatile(Volatile.Confusion));
  if (!chance(33, 100, Purpose.ConfusionHit, user, byVolatile(Volatile.Confusion))) return false;

  const attack = atStage(user.atk, user.stage(Stat.Atk)),
    defense = atStage(user.stat(underWonderRoom(Stat.Def)), user.stage(Stat.Def));
  // It counts as a hit for Focus Sash and Disguise, but not as a physical one for Ice Face.
  const hit = openHit(Move.None, user);
  hit.type = <u8>Type.Typeless;
  hit.category = <u8>Category.Special;
  hit.addTarget(user);
  hit.focus(1);
  const top = baseDamage(user.level, POWER, attack, defense) & 0xffff;
  intend(Purpose.Damage, user, byVolatile(Volatile.Confusion));
  hit.strike.damage = max((top * (100 - draw(Roll.Dmg, 16, hit.key))) / 100, 1);
  takeHit(hit, user, byVolatile(Volatile.Confusion));
  closeHit();
  return true;
}
