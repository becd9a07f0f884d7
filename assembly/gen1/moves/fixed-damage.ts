// Seismic Toss, Night Shade, Sonic Boom, Dragon Rage, Super Fang and Psywave. GLITCH: all ignore type immunity.
import { hitTest } from '../accuracy';
import { strike } from '../attack';
import { Move } from '../data/ids.generated';
import { MoveData } from '../data/moves';
import { battle, Side } from '../state';
import { psywave } from './psywave';

export function useFixedDamageMove(user: Side, target: Side, move: MoveData): void {
  if (!hitTest(user, target, move)) return;
  if (move.id == Move.Psywave) return psywave(user, target);
  battle.lastDamage = <u16>fixedDamage(user, target, move);
  strike(user, target);
}

/** For all but Psywave. */
export function fixedDamage(user: Side, target: Side, move: MoveData): u32 {
  if (move.id == Move.SonicBoom) return 20;
  if (move.id == Move.DragonRage) return 40;
  if (move.id == Move.SuperFang) return max<u32>(1, (<u32>target.hp) >> 1);
  return user.level;
}
