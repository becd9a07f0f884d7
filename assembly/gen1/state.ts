// A battle is 608 flat bytes at a fixed address.
//
// Each Game Boy holds its own idea of the battle, and the two are rarely the same. Fields come in three kinds:
// - Shown: HP, status, stats and stages. The first step after which they differ is a desync.
// - Paired: `x` as the owner's Game Boy has it and `farX` as the opponent's has it. These differ all the time.
// - Hidden: the rest. These seldom differ; while they do, p2's Game Boy keeps its own in `DRIFT`.
import { PARTY_SIZE, Stat, Volatile } from './constants';

/** A party member. While it is on the field, its side has the current HP, PP and status. */
@unmanaged
export class Pokemon {
  hp: u16;
  maxHp: u16;
  /** Four PP bytes. */
  partyPp: u32;
  farPartyPp: u32;
  level: u8;
  status: u8;
  species: u8;
  /** One type in each nibble. */
  types: u8;
  /** Four move numbers, with any empty slots last. */
  moves: u32;
  baseAtk: u16;
  baseDef: u16;
  baseSpe: u16;
  baseSpc: u16;

  /** A stat before stages, burn and paralysis. */
  @inline
  base(stat: Stat): u32 {
    return load<u16>(changetype<usize>(this) + 2 * stat, offsetof<Pokemon>('baseAtk'));
  }

  @inline
  move(slot: u32): u32 {
    return load<u8>(changetype<usize>(this) + slot, offsetof<Pokemon>('moves'));
  }

  /** A bit for each slot that holds a move. */
  @inline
  get filledSlots(): u32 {
    return 15 >> (clz(this.moves) >> 3);
  }

  @inline
  hasType(type: u32): bool {
    const types = <u32>this.types;
    return <bool>(u32((types & 15) == type) | u32(types >> 4 == type));
  }
}

/** A player and the Pokémon that it has on the field. */
@unmanaged
export class Side extends Pokemon {
  // Hidden, as is everything from `species` on.
  volatiles: u32;
  bideTotal: u16;
  /** The loaded move's accuracy, which each hit test overwrites. */
  accuracy: u8;
  /** What Mirror Move would copy. */
  usedMove: u8;
  /** Of Bide, Thrash or a trapping move. */
  turnsLeft: u8;
  confusionTurns: u8;
  toxicCount: u8;
  substituteHp: u8;
  disabledMove: u8;
  disabledSlot: u8;
  disabledTurns: u8;
  /** Fills the hidden fields to 32 bytes. */
  spare: u8;
  spareWord: u16;

  /** The legal choices, as the owner's Game Boy offers them. */
  choices: u16;

  // Shown.
  atk: u16;
  def: u16;
  spe: u16;
  spc: u16;
  atkStage: i8;
  defStage: i8;
  speStage: i8;
  spcStage: i8;
  accuracyStage: i8;
  evasionStage: i8;
  slot: u8;
  /** A bit for each party member that has not fainted. */
  standing: u8;

  // Paired. All but PP outlast a switch.
  pp: u32;
  farPp: u32;
  selected: u8;
  farSelected: u8;
  /** The move whose data the Game Boy read last. */
  loaded: u8;
  farLoaded: u8;
  /** The slot last picked in the owner's move menu. */
  cursor: u8;

  /** 0 for p1, 1 for p2. */
  player: u8;
  /** From `PARTIES` to this player's. */
  partyOffset: u16;

  @inline
  has(volatiles: u32): bool {
    return (this.volatiles & volatiles) != 0;
  }

  @inline
  add(volatiles: u32): void {
    this.volatiles |= volatiles;
  }

  @inline
  remove(volatiles: u32): void {
    this.volatiles &= ~volatiles;
  }

  @inline
  stat(stat: Stat): u32 {
    return load<u16>(changetype<usize>(this) + 2 * stat, offsetof<Side>('atk'));
  }

  @inline
  setStat(stat: Stat, value: u32): void {
    store<u16>(changetype<usize>(this) + 2 * stat, value, offsetof<Side>('atk'));
  }

  @inline
  stage(stat: Stat): i32 {
    return load<i8>(changetype<usize>(this) + stat, offsetof<Side>('atkStage'));
  }

  @inline
  setStage(stat: Stat, stage: i32): void {
    store<i8>(changetype<usize>(this) + stat, stage, offsetof<Side>('atkStage'));
  }

  @inline
  member(slot: u32): Pokemon {
    return changetype<Pokemon>(PARTIES + <usize>this.partyOffset + slot * offsetof<Pokemon>());
  }

  /** Where a critical hit finds the stats: Transform does not change them. */
  @inline
  get original(): Pokemon {
    return this.has(Volatile.Transformed) ? this.member(this.slot) : this;
  }

  /** A bit for each party member that could come in. */
  @inline
  get bench(): u32 {
    return (<u32>this.standing) & ~(1 << (<u32>this.slot));
  }
}

/** All that is random about a battle. It comes first in the state. */
@unmanaged
export class Randomness {
  /** The list's first eight numbers, or the seed of a model that has no list. */
  key: u64;
  ninth: u8;
  model: u8;
  /** False for a position that did not say how many numbers had been drawn. */
  placeKnown: bool;
  draws: u32;
  /** The built-in policies' random bits for the next step, which also seed those of the step after. */
  policy: u64;
}

@unmanaged
export class Battle extends Randomness {
  turn: u32;
  /** The last damage worked out by either side, which Counter, Bide and trapping moves read. Hidden. */
  lastDamage: u16;
  result: u8;
  cause: u8;
}

/** The rules agreed on, and how the two Game Boys stand. */
@unmanaged
export class Cable {
  rules: u8;
  link: u8;
  /** `lastDamage` on p2's Game Boy while the link drifts. */
  driftDamage: u16;
  /** Fills the state to a whole number of vectors. */
  padding: u32;
  morePadding: u64;
}

export const SIDE_SIZE: usize = offsetof<Side>();
export const HIDDEN_OFFSET: usize = offsetof<Side>('species');
export const HIDDEN_SIZE: usize = offsetof<Side>('choices') - HIDDEN_OFFSET;
/** The battle and both sides: all that must be put back to play a step again. */
export const FIELD_SIZE: usize = offsetof<Battle>() + 2 * SIDE_SIZE;
const PARTIES_SIZE: usize = 2 * PARTY_SIZE * offsetof<Pokemon>();
export const STATE_SIZE: usize = FIELD_SIZE + PARTIES_SIZE + 2 * HIDDEN_SIZE + offsetof<Cable>();

export const STATE: usize = memory.data(<i32>STATE_SIZE, 16);
const PARTIES: usize = STATE + FIELD_SIZE;
/** Both sides' hidden fields on p2's Game Boy while the link drifts; zeros otherwise. */
export const DRIFT: usize = PARTIES + PARTIES_SIZE;

export const battle: Battle = changetype<Battle>(STATE);
export const P1: Side = changetype<Side>(STATE + offsetof<Battle>());
export const P2: Side = changetype<Side>(STATE + offsetof<Battle>() + SIDE_SIZE);
export const cable: Cable = changetype<Cable>(DRIFT + 2 * HIDDEN_SIZE);

@inline
export function sideOf(player: u32): Side {
  return changetype<Side>(changetype<usize>(P1) + <usize>player * SIDE_SIZE);
}

@inline
export function foeOf(side: Side): Side {
  return changetype<Side>(changetype<usize>(side) ^ (changetype<usize>(P1) ^ changetype<usize>(P2)));
}

/** The address of a field of a side. */
@inline
export function fieldOf(side: Pokemon, offset: usize): usize {
  return changetype<usize>(side) + offset;
}
