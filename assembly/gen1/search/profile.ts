// What a Gen 1 Pokémon can do. Its key covers its stats as they stand, so the damage here is the game's own.

import { Blow } from '../../search/board';
import { stir } from '../../search/cache';
import { MoveTrait } from '../../search/features';
import { Profile, USELESS, addMove } from '../../search/profiles';
import { Row, reserve } from '../../search/row';
import { MOVE_TRAITS, SIDE_PLACES } from '../../search/shape';
import { Effect, MOVE_SLOTS, Stat, Status, Volatile } from '../constants';
import { DIVISION_BY_ZERO, criticalThreshold, damageBeforeRoll } from '../damage';
import { Move, Type } from '../data/ids.generated';
import { isSpecial } from '../data/matchups';
import { MoveData, moveData } from '../data/moves';
import { speciesData } from '../data/species';
import { isGrounded } from '../effects/paralysis';
import { fixedDamage } from '../moves/fixed-damage';
import { oneHitKoDamage } from '../moves/one-hit-ko';
import { psywaveBound } from '../moves/psywave';
import { Pokemon, SIDE_SIZE, Side, sideOf } from '../state';
import { sendOut } from '../switching';

enum Trait {
  Hp = MOVE_TRAITS,
  /** And the three other stats. */
  Attack,
  CriticalRate = Attack + 4,
  /** One for each type, for the side effects that it is safe from. */
  Types,
}

const MEAN_ROLL: f32 = 236.0 / 255.0;
const DAMAGE_VOLATILES: u32 = Volatile.Reflect | Volatile.LightScreen | Volatile.FocusEnergy;
const STAND_INS = memory.data(2 * <i32>SIDE_SIZE, 16);
const LAST_MOVE = Move.Struggle;
const TRAITS = reserve((LAST_MOVE + 1) * MOVE_TRAITS);

function traitOfEffect(move: MoveData): i32 {
  switch (move.effect) {
    case Effect.BurnChance:
      return MoveTrait.Burns;
    case Effect.FreezeChance:
      return MoveTrait.Freezes;
    case Effect.ParalyzeChance:
    case Effect.Paralyze:
      return MoveTrait.Paralyzes;
    case Effect.PoisonChance:
    case Effect.Poison:
      return MoveTrait.Poisons;
    case Effect.FlinchChance:
      return MoveTrait.Flinches;
    case Effect.Sleep:
      return MoveTrait.Sleeps;
    case Effect.Heal:
      return MoveTrait.Heals;
    case Effect.Drain:
    case Effect.DreamEater:
      return MoveTrait.Drains;
    case Effect.Recoil:
    case Effect.JumpKick:
      return MoveTrait.CostsHp;
    case Effect.Explode:
      return MoveTrait.Sacrifices;
    case Effect.HyperBeam:
    case Effect.Charge:
    case Effect.Rage:
    case Effect.Thrash:
      return MoveTrait.TakesTwoTurns;
    case Effect.MultiHit:
    case Effect.DoubleHit:
    case Effect.Twineedle:
      return MoveTrait.HitsOften;
    case Effect.Trap:
      return MoveTrait.Restricts;
    case Effect.ConfuseChance:
    case Effect.Confuse:
    case Effect.LeechSeed:
      return MoveTrait.WearsDown;
    case Effect.Counter:
    case Effect.Bide:
      return MoveTrait.HasCondition;
    case Effect.Reflect:
    case Effect.LightScreen:
      return MoveTrait.Screens;
    case Effect.Substitute:
      return MoveTrait.Substitutes;
    case Effect.Haze:
      return MoveTrait.UndoesBoosts;
    case Effect.Transform:
    case Effect.Mimic:
    case Effect.Metronome:
    case Effect.MirrorMove:
      return MoveTrait.HelpsLater;
    case Effect.Raise:
      if (move.stat == Stat.Atk) return MoveTrait.RaisesAttack;
      if (move.stat == Stat.Spc) return MoveTrait.RaisesSpecial;
      return move.stat == Stat.Spe ? MoveTrait.RaisesSpeed : MoveTrait.RaisesDefense;
    case Effect.Lower:
    case Effect.LowerChance:
      if (move.stat == Stat.Spe) return MoveTrait.LowersSpeed;
      return move.stat == Stat.Def ? MoveTrait.LowersDefense : MoveTrait.LowersOffense;
  }
  return -1;
}

@inline export function traitsOfMove(id: u32): Row {
  return TRAITS.from(id * MOVE_TRAITS);
}

for (let id = 1; id <= LAST_MOVE; id++) {
  const move = moveData(id),
    traits = traitsOfMove(id),
    strength: f32 = move.chance ? f32(move.chance) / 128 : move.effect == Effect.Raise ? f32(move.stages) / 2 : 1;
  if (traitOfEffect(move) >= 0) traits.set(traitOfEffect(move), move.effect == Effect.HyperBeam ? 0.5 : strength);
  traits.flag(MoveTrait.IsStatus, !move.isAttack);
  traits.flag(MoveTrait.IsPhysical, move.isAttack && !isSpecial(move.type));
  traits.flag(MoveTrait.StrikesFirst, move.priority > 0);
  traits.flag(MoveTrait.GoesLast, move.priority < 0);
  traits.flag(MoveTrait.Rests, id == Move.Rest);
  traits.set(MoveTrait.Misses, move.accuracy ? (255 - f32(move.accuracy)) / 256 : 0);
}

@inline function isOnField(place: i32): bool {
  return <i32>sideOf(place >> 3).slot == (place & (SIDE_PLACES - 1));
}

@inline export function pokemonIn(place: i32): Pokemon {
  const side = sideOf(place >> 3);
  return isOnField(place) ? side : side.member(place & (SIDE_PLACES - 1));
}

@inline function statsAt(pokemon: Pokemon, offset: usize): u64 {
  return load<u64>(changetype<usize>(pokemon) + offset);
}

@inline export function keyOf(place: i32): u64 {
  const pokemon = pokemonIn(place),
    side = sideOf(place >> 3),
    kind = u32(pokemon.species) | (u32(pokemon.types) << 8) | (u32(pokemon.level) << 16),
    build = stir(stir(1, (u64(pokemon.moves) << 32) | kind), statsAt(pokemon, offsetof<Pokemon>('baseAtk')));
  if (pokemon != side) return stir(build, u32(pokemon.maxHp) | (u32(pokemon.status & Status.Burn) << 16));
  const stats = stir(
    stir(build, statsAt(side, offsetof<Side>('atk'))),
    statsAt(side.original, offsetof<Pokemon>('baseAtk')),
  );
  return stir(stats, (u64(side.volatiles & DAMAGE_VOLATILES) << 32) | pokemon.maxHp);
}

/** A Pokémon as it is on the field, or would be. Paralysis is left out, as the key leaves it out. */
function fighterIn(place: i32, standIn: i32): Side {
  if (isOnField(place)) return sideOf(place >> 3);
  const fighter = changetype<Side>(STAND_INS + <usize>standIn * SIDE_SIZE);
  sendOut(fighter, pokemonIn(place));
  fighter.spe = fighter.baseSpe;
  return fighter;
}

export function measureProfile(place: i32, profile: Row): void {
  const pokemon = pokemonIn(place),
    traits = profile.from(Profile.Traits),
    scale: f32 = 1 / (3 * f32(pokemon.level) + 10);
  for (let slot = 0; slot < MOVE_SLOTS && pokemon.move(slot); slot++)
    addMove(profile, slot, traitsOfMove(pokemon.move(slot)), Blow.Fixed);
  traits.set(Trait.Hp, f32(pokemon.maxHp) * scale - 1);
  for (let stat = Stat.Atk; stat <= Stat.Spc; stat++)
    traits.set(Trait.Attack + stat, f32(pokemon.base(stat)) * scale - 0.8);
  traits.set(Trait.CriticalRate, f32(speciesData(pokemon.species).spe) / 128);
  traits.set(Trait.Types + (pokemon.types & 15), 1);
  traits.set(Trait.Types + (pokemon.types >> 4), 1);
}

function hasNoEffect(target: Side, move: MoveData): bool {
  if (move.effect == Effect.Paralyze) return isGrounded(target, move);
  if (move.effect == Effect.Poison) return target.hasType(Type.Poison);
  return move.effect == Effect.LeechSeed && target.hasType(Type.Grass);
}

function meanDamage(user: Side, target: Side, move: MoveData): f32 {
  if (move.id == Move.Psywave) return f32(psywaveBound(user)) / 2;
  if (move.id == Move.SuperFang) return f32(target.maxHp) / 3;
  if (move.effect == Effect.FixedDamage) return f32(fixedDamage(user, target, move));
  if (move.effect == Effect.OneHitKo) return oneHitKoDamage(user, target, move) ? f32(target.maxHp) : 0;
  const plain = damageBeforeRoll(user, target, move, false),
    critical = damageBeforeRoll(user, target, move, true);
  if (plain == DIVISION_BY_ZERO || critical == DIVISION_BY_ZERO) return 0;
  // A rare critical hit is mostly left out, so that knockouts are judged by the usual one.
  const rate = f32(criticalThreshold(user, move)) / 256,
    hit = MEAN_ROLL * (f32(plain) + rate * Mathf.sqrt(rate) * (f32(critical) - f32(plain)));
  if (move.effect == Effect.MultiHit || move.effect == Effect.Trap) return 3 * hit;
  return move.effect == Effect.DoubleHit || move.effect == Effect.Twineedle ? 2 * hit : hit;
}

function shareTaken(user: Side, slot: i32, target: Side): f32 {
  const move = moveData(user.move(slot));
  if (!user.move(slot) || hasNoEffect(target, move)) return USELESS;
  if (!move.isAttack || move.effect == Effect.Counter) return 0;
  const damage = meanDamage(user, target, move);
  return damage || move.effect == Effect.Trap ? damage / f32(target.maxHp) : USELESS;
}

export function measurePair(place: i32, other: i32, pair: Row): void {
  const one = fighterIn(place, 0),
    two = fighterIn(other, 1);
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    pair.set(slot, shareTaken(one, slot, two));
    pair.set(MOVE_SLOTS + slot, shareTaken(two, slot, one));
  }
}
