// The arithmetic of an attack. Nothing here draws a number, emits an event or changes a side.
import { Effect, Stat, Volatile } from './constants';
import { Move } from './data/ids.generated';
import { applyMatchup, isSpecial } from './data/matchups';
import { MoveData, moveData } from './data/moves';
import { speciesData } from './data/species';
import { hasDesyncClause } from './desync-clause';
import { Side } from './state';
import { atStage } from './stats';

/** In place of a damage: the game divides by zero and hangs. Under the Desync Clause it divides by 1. */
export const DIVISION_BY_ZERO: u32 = u32.MAX_VALUE;

/** Out of 256. GLITCH: Focus Energy quarters the chance. */
@inline
export function criticalThreshold(user: Side, move: MoveData): u32 {
  const half = (<u32>speciesData(user.species).spe) >> 1;
  const rate = select<u32>(half >> 1, half << 1, user.volatiles & Volatile.FocusEnergy);
  return select<u32>(min<u32>(255, rate << 2), rate >> 1, move.highCritical);
}

/** Out of 256, from an accuracy out of 256. */
@inline
export function hitThreshold(user: Side, target: Side, accuracy: u32): u32 {
  if (!(user.accuracyStage | target.evasionStage)) return accuracy;
  return min<u32>(255, atStage(atStage(accuracy, user.accuracyStage), -(<i32>target.evasionStage)));
}

/** With the same-type bonus and the type chart. 0 is a miss; 1 is not rolled. May be `DIVISION_BY_ZERO`. */
@inline
export function damageBeforeRoll(user: Side, target: Side, move: MoveData, critical: bool): u32 {
  const special = isSpecial(move.type);
  const attacking = select<Stat>(Stat.Spc, Stat.Atk, special);
  const defending = select<Stat>(Stat.Spc, Stat.Def, special);
  const screened = target.has(select<u32>(Volatile.LightScreen, Volatile.Reflect, special));
  // A critical hit ignores stages, burn and screens.
  const attack = select<u32>(user.original.base(attacking), user.stat(attacking), critical);
  const defense = select<u32>(target.original.base(defending), target.stat(defending) << u32(screened), critical);
  const damage = formula((<u32>user.level) << u32(critical), move, attack, defense);
  return damage == DIVISION_BY_ZERO ? damage : applyTypes(damage, user, target, move);
}

/** GLITCH: the opponent's Reflect, not its own, softens a confused Pokémon's blow. May be `DIVISION_BY_ZERO`. */
export function confusionDamage(user: Side, foe: Side): u32 {
  const blow = moveData(Move.SelfHit);
  const defense = (<u32>user.def) << u32(foe.has(Volatile.Reflect));
  // Showdown's ruling takes the stats whole, with no screen.
  const isZero = !((defense >> shiftOf(user.atk, defense)) & 255);
  if (isZero && hasDesyncClause()) return scaled(user.level, blow, user.atk, user.def);
  return formula(user.level, blow, user.atk, defense);
}

/** GLITCH: if either stat needs two bytes, both are quartered and cut to one, which can wrap or leave a zero. */
@inline
function shiftOf(attack: u32, defense: u32): u32 {
  return select<u32>(2, 0, (attack | defense) > 255);
}

@inline
function formula(level: u32, move: MoveData, attack: u32, defense: u32): u32 {
  const shift = shiftOf(attack, defense);
  const dividend = max<u32>(1, attack >> shift) & 255;
  let divisor = (defense >> shift) & 255;
  divisor = select<u32>(max<u32>(1, divisor >> 1), divisor, move.effect == Effect.Explode);
  if (!divisor) {
    if (!hasDesyncClause()) return DIVISION_BY_ZERO;
    divisor = 1;
  }
  return scaled(level, move, dividend, divisor);
}

@inline
function scaled(level: u32, move: MoveData, attack: u32, defense: u32): u32 {
  return min<u32>(997, (((2 * level) / 5 + 2) * <u32>move.power * attack) / (defense * 50)) + 2;
}

@inline
export function applyTypes(damage: u32, user: Side, target: Side, move: MoveData): u32 {
  const boosted = damage + select<u32>(damage >> 1, 0, user.hasType(move.type));
  return applyMatchup(boosted & 0xffff, move.type, target.types);
}

/** `roll` is 217 to 255. */
@inline
export function applyRoll(damage: u32, roll: u32): u32 {
  return (damage * roll) / 255;
}
