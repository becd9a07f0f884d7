import { clearBit, hasBit, setBit } from '../bytes';
import { Cause, byAbility, byItem } from '../causes';
import { Ability, Item, Move, Type } from '../data/ids.generated';
import { SpeciesData, abilityData, speciesData } from '../data/tables.generated';
import { Stages } from '../stages';
import { Stat, Volatile } from '../terms';
import { MONS, Party, Side, monAt, sideAt } from './battle';
import { surelyNoStory, surelySingles } from './copies';
import { MON_SIZE, TEAM_SIZE } from './layout';
import { VolatileSet, timerPlace } from './volatiles';

/**
 * One Pokémon, on the field or off it. A field that refers to another Pokémon holds its id.
 * Narrow fields wrap in arithmetic, so widen them first; the methods return `i32`.
 */
@unmanaged
export class Mon {
  // Worked out by `refresh` and `refreshTypes`.
  /** The hooks to which the live ability, the live item and custom content listen. */
  hooks: u64;
  moreHooks: u64;
  typeMask: u32;
  /** What the ability and item in force act as: 0 while suppressed or off the field. */
  liveAbility: u16;
  liveItem: u16;

  hp: i32;
  /** Not 0 only within exact odds, while its HP is open: see hp.ts. It must come next after `hp`. */
  hpShape: u32;
  maxHp: i32;
  /** A bit for each type whose Stellar boost is spent. */
  stellarSpent: u32;
  atk: u16;
  def: u16;
  spa: u16;
  spd: u16;
  spe: u16;
  /** Speed as last ranked, inverted under Trick Room. */
  speed: u16;
  species: u16;
  /** The species and ability that return on leaving the field. */
  baseSpecies: u16;
  baseAbility: u16;
  /** The species and ability of the set. */
  setSpecies: u16;
  setAbility: u16;
  ability: u16;
  item: u16;
  lastItem: u16;
  move0: u16;
  move1: u16;
  move2: u16;
  move3: u16;
  /** One byte for each move. */
  pps: u32;
  maxPps: u32;
  /** The moves and PP of the slots that Transform or Mimic has borrowed. */
  ownMoves: u64;
  ownPps: u32;
  ownMaxPps: u32;
  /** In hectograms. */
  weight: u16;
  /** What custom content's callbacks keep for its ability, its item and its moves. */
  customAbilityState: i16;
  customItemState: i16;
  customMoveState: i16;
  /** IV + EV / 4 for each stat. */
  hpBonus: u8;
  atkBonus: u8;
  defBonus: u8;
  spaBonus: u8;
  spdBonus: u8;
  speBonus: u8;
  /** The `Stat` that the nature raises and the one that it lowers; equal if it is neutral. */
  naturePlus: u8;
  natureMinus: u8;
  level: u8;
  gender: u8;
  /** 255 less its happiness. */
  unhappiness: u8;
  /** The type of its Hidden Power. */
  hiddenPower: u8;
  id: u8;
  sideIndex: u8;
  /** 1 if it is the second trainer's on its side. */
  trainer: u8;
  /** The place in the side's current order. */
  position: u8;
  /** `sideIndex * 2 + position`, while on the field. */
  slot: u8;
  /** The types in force, after Terastallization and Roost; `Type.None` where there is none. */
  type1: u8;
  type2: u8;
  type3: u8;
  /** The types before those. */
  ownType1: u8;
  ownType2: u8;
  addedType: u8;
  teraType: u8;
  /** `teraType` once terastallized. */
  tera: u8;
  status: u8;
  /** Attempts to move until it wakes, or the turns that bad poison has run. */
  statusTurns: u8;
  sleptByFoe: bool;
  /** On the field and not fainted. A fainted Pokémon keeps its slot until it is replaced. */
  active: bool;
  /** Set once the faint is announced; until then only `hp` is 0. */
  fainted: bool;
  faintQueued: bool;
  /** Returns to the set's species and ability on fainting. */
  regresses: bool;
  timesAttacked: u8;
  ateBerry: bool;
  /** Bits for abilities that act once in a battle. */
  spent: u8;
  /** The Pokémon whose looks it wears. */
  illusion: u8;
  exit: u8;
  /** Will be dragged out when the action ends. */
  dragged: bool;
  /** A bit for each move slot whose move can rule itself out, such as Belch. */
  pickySlots: u8;

  // From here on, all is zeroed on leaving the field.
  /** Each is zeroed when its effect changes. Effects read them through `recall` and `recallItem`. */
  abilityMemory: u64;
  itemMemory: u64;
  /** A bit for the id of each Pokémon that has damaged it this turn. */
  damagedBy: u32;
  lastMove: u16;
  /** The HP left after the last damage of this turn, or 0. */
  hurtTo: u16;
  /** The last damage from a foe's move, for Metal Burst. */
  lastDamage: u16;
  lastAttacker: u8;
  lastAttackerSlot: u8;
  attackedThisTurn: bool;
  /** The slot at which `lastMove` was aimed. */
  lastAim: u8;
  /** The type of the last move that it executed, called ones included. */
  lastMoveType: u8;
  /** `lastMove` had Z-Power, so that it cannot be copied or held against it. */
  lastMoveZPowered: bool;
  outcome: u8;
  lastOutcome: u8;
  activeTurns: u8;
  moveActions: u8;
  /** False until the first turn begins after it enters. */
  settled: bool;
  statsRaised: bool;
  statsLowered: bool;
  usedItemThisTurn: bool;
  transformed: bool;
  /** Its ability's end has begun: Air Lock and Neutralizing Gas no longer hold. */
  abilityEnding: bool;
  leaving: bool;
  /** Its stats, types or weight may differ from those of `baseSpecies`. */
  altered: bool;
  /** Bits for move slots: those used since entering, and those that Transform or Mimic has borrowed. */
  usedSlots: u8;
  borrowedSlots: u8;
  /** True between the two turns of a two-turn move. */
  charged: bool;
  hiding: u8;
  /** A bit for each move slot that it may choose this turn. */
  usableSlots: u8;
  commander: u8;
  /** The other foe that has attacked it, which becomes `lastAttacker` if that one leaves. */
  earlierAttacker: u8;

  // From here on, Baton Pass hands all over. A condition's details mean nothing without its bit.
  boosts: Stages;
  /** A bit for each `Volatile`. Only the first word is tested by masks. */
  volatiles: u64;
  moreVolatiles: u64;
  /** `TIMER_CAPACITY` bytes, by `timerPlace`. */
  timers0: u64;
  timers1: u64;
  timers2: u64;
  timers3: u64;
  timers4: u64;
  substituteHp: u16;
  /** The moves of `LockedMove` and of `TwoTurnMove`. */
  chargingMove: u16;
  lockedMove: u16;
  choiceMove: u16;
  encoreMove: u16;
  disabledMove: u16;
  bindingMove: u16;
  protectMove: u16;
  counterDamage: u16;
  bideDamage: u16;
  bideTarget: u8;
  octolocker: u8;
  /** Who holds it in the sky. */
  carrier: u8;
  trapSprung: bool;
  counterSlot: u8;
  counterCategory: u8;
  rolloutHits: u8;
  /** Turns of Outrage left. */
  lockCount: u8;
  chargeAim: u8;
  /** Uses in a row of a protection, of Ally Switch and of Fury Cutter. */
  stallCount: u8;
  allySwitchCount: u8;
  furyCutterCount: u8;
  helpingHands: u8;
  stockpile: u8;
  stockpileDef: u8;
  stockpileSpd: u8;
  bindingDivisor: u8;
  dragonCheerStages: u8;
  lostFocus: bool;
  leechSlot: u8;
  binder: u8;
  trapper: u8;
  attractor: u8;
  syrupSource: u8;
  yawnSource: u8;
  lockOnTarget: u8;

  @inline get side(): Side {
    return sideAt(this.sideIndex);
  }
  @inline get foeSide(): Side {
    return sideAt(this.sideIndex ^ 1);
  }
  @inline get party(): Party {
    return changetype<Party>(
      changetype<usize>(this.side) + (surelyNoStory() ? 0 : <usize>this.trainer * offsetof<Party>()),
    );
  }
  /** A bit for each position that its trainer's Pokémon have. */
  @inline get partyPositions(): i32 {
    return ((1 << (<i32>this.side.size)) - 1) & ~(<i32>this.party.others);
  }
  /** A bit for each position whose Pokémon could take its place. */
  @inline get bench(): i32 {
    return surelyNoStory() ? this.side.bench : this.side.bench & ~(<i32>this.party.others);
  }
  /** The position of a member of its party, counted as by a switch. */
  @inline positionInParty(index: i32): i32 {
    if (surelyNoStory()) return index;
    return index ? index + <i32>this.party.benchShift : <i32>this.trainer;
  }
  @inline hasPartyMember(index: i32): bool {
    return index < TEAM_SIZE && ((this.partyPositions >> this.positionInParty(index)) & 1) != 0;
  }
  @inline partyMember(index: i32): Mon {
    return this.side.member(this.positionInParty(index));
  }
  /** The Pokémon in the other slot of its side, fainted or not; `NOBODY` in singles. */
  @inline get ally(): Mon {
    return surelySingles() ? NOBODY : monAt(this.slot ^ 1);
  }
  @inline get exists(): bool {
    return this != NOBODY;
  }
  @inline get data(): SpeciesData {
    return speciesData(this.species);
  }
  @inline get baseData(): SpeciesData {
    return speciesData(this.baseSpecies);
  }
  /** Its ability or, for a custom one, the ability whose behaviour that borrows. */
  @inline get abilityActsAs(): u16 {
    return abilityData(this.ability).actsAs;
  }
  /** Its last move, unless that had Z-Power. */
  @inline get lastPlainMove(): Move {
    return this.lastMoveZPowered ? Move.None : this.lastMove;
  }
  @inline get abilityCause(): Cause {
    return byAbility(this.ability);
  }
  @inline get itemCause(): Cause {
    return byItem(this.item);
  }

  /** What its ability remembers, as that ability's own class. js/gen9/position/memory.ts names the fields for positions. */
  @inline recall<T>(): T {
    if (offsetof<T>() > sizeof<u64>()) ERROR('A memory is at most 8 bytes');
    return changetype<T>(changetype<usize>(this) + offsetof<Mon>('abilityMemory'));
  }
  @inline recallItem<T>(): T {
    if (offsetof<T>() > sizeof<u64>()) ERROR('A memory is at most 8 bytes');
    return changetype<T>(changetype<usize>(this) + offsetof<Mon>('itemMemory'));
  }

  /** False only if its ability and its item are both in force, and neither is custom content. */
  @inline get differsFromLive(): bool {
    const self = changetype<usize>(this);
    return load<u32>(self, offsetof<Mon>('liveAbility')) != load<u32>(self, offsetof<Mon>('ability'));
  }

  @inline has(ability: Ability): bool {
    return <i32>this.liveAbility == ability;
  }
  @inline holds(item: Item): bool {
    return <i32>this.liveItem == item;
  }
  @inline is(volatile: Volatile): bool {
    return hasBit(changetype<usize>(this) + offsetof<Mon>('volatiles'), volatile);
  }
  @inline isAny(volatiles: u64): bool {
    return (this.volatiles & volatiles) != 0;
  }
  @inline get allVolatiles(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Mon>('volatiles'));
  }
  @inline volatilesIn(set: VolatileSet): v128 {
    return v128.and(this.allVolatiles, set.bits);
  }
  @inline isAnyIn(set: VolatileSet): bool {
    return set.meets(this.volatiles, this.moreVolatiles);
  }
  // These change bits and nothing more.
  @inline mark(volatile: Volatile): void {
    setBit(changetype<usize>(this) + offsetof<Mon>('volatiles'), volatile);
  }
  @inline unmark(volatile: Volatile): void {
    clearBit(changetype<usize>(this) + offsetof<Mon>('volatiles'), volatile);
  }
  @inline unmarkAll(set: VolatileSet): void {
    v128.store(changetype<usize>(this), v128.andnot(this.allVolatiles, set.bits), offsetof<Mon>('volatiles'));
  }
  @inline get allHooks(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Mon>('hooks'));
  }
  @inline set allHooks(hooks: v128) {
    v128.store(changetype<usize>(this), hooks, offsetof<Mon>('hooks'));
  }
  @inline hasType(type: Type): bool {
    return ((this.typeMask >> type) & 1) != 0;
  }
  /** True of itself too. */
  @inline isAllyOf(other: Mon): bool {
    return this.sideIndex == other.sideIndex;
  }
  @inline stage(stat: Stat): i32 {
    return load<i8>(changetype<usize>(this) + stat, offsetof<Mon>('boosts'));
  }

  /** A stat before stages and modifiers. */
  @inline stat(stat: Stat): i32 {
    return load<u16>(changetype<usize>(this) + (stat << 1), offsetof<Mon>('atk'));
  }
  @inline setStat(stat: Stat, value: i32): void {
    store<u16>(changetype<usize>(this) + (stat << 1), value, offsetof<Mon>('atk'));
  }

  @inline move(slot: i32): Move {
    return load<u16>(changetype<usize>(this) + (slot << 1), offsetof<Mon>('move0'));
  }
  @inline pp(slot: i32): i32 {
    return load<u8>(changetype<usize>(this) + slot, offsetof<Mon>('pps'));
  }
  @inline maxPp(slot: i32): i32 {
    return load<u8>(changetype<usize>(this) + slot, offsetof<Mon>('maxPps'));
  }
  @inline setPp(slot: i32, pp: i32): void {
    store<u8>(changetype<usize>(this) + slot, pp, offsetof<Mon>('pps'));
  }

  /** A bit for each slot that holds the move. */
  @inline slotsOf(move: Move): i32 {
    return (
      i16x8.bitmask(
        i16x8.eq(v128.load64_zero(changetype<usize>(this), offsetof<Mon>('move0')), i16x8.splat(<i16>move)),
      ) & 15
    );
  }
  /** The first slot that holds the move, or -1. */
  @inline slotOf(move: Move): i32 {
    const slots = this.slotsOf(move);
    return slots ? ctz(slots) : -1;
  }

  @inline timer(volatile: Volatile): i32 {
    return load<u8>(changetype<usize>(this) + timerPlace(volatile), offsetof<Mon>('timers0'));
  }
  @inline setTimer(volatile: Volatile, turns: i32): void {
    assert(timerPlace(volatile));
    store<u8>(changetype<usize>(this) + timerPlace(volatile), turns, offsetof<Mon>('timers0'));
  }
}

/** For masks of the first 64 volatiles, hooks or flags. Those beyond are tested one by one. */
@inline export function bit(index: i32): u64 {
  assert(index < 64);
  return (<u64>1) << u64(index);
}

/** Stands for an empty slot or a missing source: fainted, on no side, and listening to nothing. Never write to it. */
@lazy export const NOBODY = changetype<Mon>(MONS);

@inline export function monById(id: i32): Mon {
  return changetype<Mon>(MONS + id * MON_SIZE);
}
