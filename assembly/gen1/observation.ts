// The battle as plain numbers, for stepping many battles at once. The wrapper names them after these fields.
import { spreadBits } from '../battle/masks';
import { CHOICE_MASK, PARTY_SIZE, PP_MASK, Status } from './constants';
import { battle, Pokemon, Side, sideOf } from './state';

@unmanaged
export class SeenBattle {
  turn: i32;
  lastDamage: i32;
}

@unmanaged
export class SeenSide {
  /** The party slot on the field, from 1. */
  active: i32;
  type1: i32;
  type2: i32;
  atk: i32;
  def: i32;
  spe: i32;
  spc: i32;
  atkStage: i32;
  defStage: i32;
  speStage: i32;
  spcStage: i32;
  accuracyStage: i32;
  evasionStage: i32;
  volatiles: i32;
  substituteHp: i32;
  disabledSlot: i32;
}

@unmanaged
export class SeenMember {
  species: i32;
  hp: i32;
  maxHp: i32;
  status: i32;
  move1: i32;
  move2: i32;
  move3: i32;
  move4: i32;
  pp1: i32;
  pp2: i32;
  pp3: i32;
  pp4: i32;
}

const SEEN_SIDE_SIZE = <i32>(offsetof<SeenSide>() + PARTY_SIZE * offsetof<SeenMember>());
const OBSERVATION = memory.data(<i32>(offsetof<SeenBattle>() + 2 * SEEN_SIDE_SIZE), 16);
const MASKS = memory.data(32, 16);
const CHOICE_COUNT = popcnt(CHOICE_MASK);

export function observationAddress(): usize {
  return OBSERVATION;
}

export function masksAddress(): usize {
  return MASKS;
}

@inline
export function seenBattle(): SeenBattle {
  return changetype<SeenBattle>(OBSERVATION);
}

@inline
export function seenSide(player: u32): SeenSide {
  return changetype<SeenSide>(OBSERVATION + offsetof<SeenBattle>() + player * SEEN_SIDE_SIZE);
}

@inline
export function seenMember(player: u32, slot: u32): SeenMember {
  return changetype<SeenMember>(
    changetype<usize>(seenSide(player)) + offsetof<SeenSide>() + slot * offsetof<SeenMember>(),
  );
}

/** Writes a `SeenBattle`, then each `SeenSide` with its party, and each side's legal choices. */
export function observe(): void {
  const seen = seenBattle();
  seen.turn = battle.turn;
  seen.lastDamage = battle.lastDamage;
  for (let player = 0; player < 2; player++) {
    const side = sideOf(player);
    observeSide(seenSide(player), side);
    for (let slot = 0; slot < PARTY_SIZE; slot++) {
      const to = changetype<usize>(seenMember(player, slot));
      if (slot == <i32>side.slot) observeMember(to, side, side.pp);
      else observeMember(to, side.member(slot), side.member(slot).partyPp);
    }
    spreadBits(MASKS + player * CHOICE_COUNT, side.choices);
  }
}

@inline
function observeSide(seen: SeenSide, side: Side): void {
  seen.active = <i32>side.slot + 1;
  seen.type1 = (<i32>side.types) & 15;
  seen.type2 = (<i32>side.types) >> 4;
  for (let stat = 0; stat < 4; stat++)
    store<i32>(changetype<usize>(seen) + 4 * stat, side.stat(stat), offsetof<SeenSide>('atk'));
  for (let stat = 0; stat < 6; stat++)
    store<i32>(changetype<usize>(seen) + 4 * stat, side.stage(stat), offsetof<SeenSide>('atkStage'));
  seen.volatiles = side.volatiles;
  seen.substituteHp = side.substituteHp;
  seen.disabledSlot = side.disabledSlot;
}

@inline
function observeMember(to: usize, member: Pokemon, pp: u32): void {
  const seen = changetype<SeenMember>(to);
  seen.species = member.species;
  seen.hp = member.hp;
  seen.maxHp = member.maxHp;
  seen.status = (<i32>member.status) & ~Status.Resting;
  v128.store(to, widen(member.moves), offsetof<SeenMember>('move1'));
  v128.store(to, widen(pp & (PP_MASK * 0x01010101)), offsetof<SeenMember>('pp1'));
}

@inline
function widen(bytes: u32): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(i32x4.splat(bytes)));
}
