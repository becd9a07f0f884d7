import { GameRule } from '../game-rules';
import { Rule } from '../rules';
import { Field, SideCondition } from '../terms';
import { MONS, STATE } from './block';
import { surelySingles } from './copies';
import {
  BATTLE_OFFSET,
  BATTLE_SIZE,
  ID_LIMIT,
  MON_SIZE,
  SIDES_OFFSET,
  SIDE_SIZE,
  SLOTS_OFFSET,
  SLOT_SIZE,
  STATE_SIZE,
  STORY_STATE_SIZE,
} from './layout';
import { Mon, NOBODY, monById } from './mon';

export { MONS, STATE };

@unmanaged
export class Battle {
  /** How far the game's table of moves lies from Scarlet and Violet's. It comes first, where `moveData` reads it. */
  moveTable: u32;
  gameRules: u32;
  /** The seeded generator. */
  seed: u64;
  /** The seed of the built-in policies, so that choosing spends nothing of the battle's generator. */
  policySeed: u64;
  /** The generator as it was before the leads entered, or 0 if they took no draw. */
  openingSeed: u64;
  /** The hooks to which anyone on the field listens. */
  hooks: u64;
  moreHooks: u64;
  /** For the custom field effect's own use. */
  fieldEffectState: u64;
  /** A byte for each counter of the custom field's rules. */
  fieldCounters: u64;
  /** The custom fields that it covers, the nearest lowest: `id | turns << 8` for each. */
  fieldsBeneath: u64;
  /** One byte for each `Field` condition: the turns that it has left. */
  fieldTurns: u64;
  moreFieldTurns: u64;
  /** The legal choices of each slot; see choice-codes.ts. All are 0 for a side that waits. */
  options0: u32;
  options1: u32;
  options2: u32;
  options3: u32;
  /** The id of the Pokémon in each slot, a byte each: p1 has slots 0 and 1, p2 has 2 and 3. */
  occupants: u32;
  rules: u32;
  turn: u32;
  /** The last move that anyone executed, for Copycat, and the last of this turn if it worked. */
  lastMove: u16;
  lastSuccess: u16;
  request: u8;
  result: u8;
  doubles: bool;
  sleepClause: bool;
  megaRayquaza: bool;
  /** How many Pokémon a side brings from team preview; 0 for no preview. */
  bring: u8;
  weather: u8;
  /** 0 for a weather that does not run out. */
  weatherTurns: u8;
  weatherSource: u8;
  terrain: u8;
  terrainTurns: u8;
  echoedVoices: u8;
  /** The custom field, and its turns (0 for no end). */
  fieldEffect: u8;
  fieldEffectTurns: u8;
  /** Neutralizing Gas is in force. */
  gas: bool;
  queueLength: u8;
  /** The times that this turn has paused. It is only held against a bound. */
  pauses: u8;
  /** The end of the turn is still to come. */
  residualDue: bool;
  /** A step has been played, or the battle came from a position. */
  underWay: bool;
  /** The caller is playing this turn one action at a time, and says when it ends. */
  ownTurn: bool;
  /** Some set gives its HP or its status. */
  comesHurt: bool;
  /** Some Pokémon is above level 100, so that the limits which no real battle reaches are lifted. */
  beyondHundred: bool;
  /** The state is `STORY_STATE_SIZE` long. Only then may the next five be set. */
  story: bool;
  wild: bool;
  skipping: bool;
  runAttempts: u8;
  /** The id of the Pokémon at which a ball has been thrown, until the game gives its verdict. */
  inBall: u8;
  ending: u8;
  /** Custom content's callbacks have a part in this battle. */
  scripted: bool;

  @inline follows(rule: Rule): bool {
    return (this.rules & rule) != 0;
  }
  @inline plays(rule: GameRule): bool {
    return (this.gameRules & rule) != 0;
  }
  @inline turnsOf(field: Field): i32 {
    return load<u8>(changetype<usize>(this) + field, offsetof<Battle>('fieldTurns'));
  }
  @inline setTurns(field: Field, turns: i32): void {
    store<u8>(changetype<usize>(this) + field, turns, offsetof<Battle>('fieldTurns'));
  }
  @inline has(field: Field): bool {
    return this.turnsOf(field) != 0;
  }
  /** Not 0 if any `Field` condition is in force. */
  @inline get anyField(): u64 {
    return this.fieldTurns | this.moreFieldTurns;
  }
  @inline options(slot: i32): i32 {
    return load<i32>(changetype<usize>(this) + (slot << 2), offsetof<Battle>('options0'));
  }
  @inline setOptions(slot: i32, options: i32): void {
    store<i32>(changetype<usize>(this) + (slot << 2), options, offsetof<Battle>('options0'));
  }
  /** Slots per side. */
  @inline get width(): i32 {
    return 1 + i32(this.doubles);
  }
  /** The step from one slot in use to the next. */
  @inline get stride(): i32 {
    return 3 - this.width;
  }
}

/** What belongs to one trainer. */
@unmanaged
export class Party {
  /** A bit for each position of the side that is not this trainer's; 0 unless the side is shared. */
  others: u16;
  /** A benched Pokémon's position less this is its place in the party. */
  benchShift: u8;
  totalFainted: u8;
  teraUsed: bool;
  megaUsed: bool;
  ultraUsed: bool;
  zMoveUsed: bool;
}

/** It begins with its first trainer's `Party`. */
@unmanaged
export class Side extends Party {
  /** The second trainer's `Party`. */
  partner: u64;
  /** One byte for each `SideCondition`: its layers or the turns that it has left. */
  counts0: u64;
  counts1: u64;
  counts2: u64;
  counts3: u64;
  /** The ids of the team in its current order, a byte each. */
  order: u64;
  laterOrder: u64;
  /** A bit for each `SideCondition` in force. */
  conditions: u32;
  /** The hazards in the order in which they were laid, four bits each. */
  hazardOrder: u16;
  /** A bit for each position whose Pokémon has not fainted. */
  standing: u16;
  index: u8;
  /** The Pokémon in this battle, and those that the player registered before team preview. */
  size: u8;
  registered: u8;
  /** In doubles, it has one Pokémon on the field at a time. */
  alone: bool;
  faintedThisTurn: bool;
  faintedLastTurn: bool;

  @inline has(condition: SideCondition): bool {
    return (((<i32>this.conditions) >> condition) & 1) != 0;
  }
  @inline count(condition: SideCondition): i32 {
    return load<u8>(changetype<usize>(this) + condition, offsetof<Side>('counts0'));
  }
  @inline setCount(condition: SideCondition, count: i32): void {
    store<u8>(changetype<usize>(this) + condition, count, offsetof<Side>('counts0'));
  }
  @inline member(position: i32): Mon {
    return monById(load<u8>(changetype<usize>(this) + position, offsetof<Side>('order')));
  }
  @inline get foe(): Side {
    return sideAt(this.index ^ 1);
  }
  /** A bit for each position whose Pokémon could switch in. */
  @inline get bench(): i32 {
    return (<i32>this.standing) & (-1 << battle.width);
  }
}

/** What waits in a slot for whoever stands there. */
@unmanaged
export class Slot {
  wishHp: u16;
  futureMove: u16;
  /** Ends of turn until each arrives; 0 for none, and `ENDLESS` for one that never will. */
  wishTurns: u8;
  futureTurns: u8;
  wisher: u8;
  futureSource: u8;
  healingWish: bool;
  lunarDance: bool;
  /** Z-Memento or Z-Parting Shot will heal the next to enter hurt. */
  zHealing: bool;
  /** Healing Wish and Lunar Dance both wait, and Lunar Dance is the older. */
  lunarDanceFirst: bool;

  /** Not 0 if a Wish or a future move is on its way. */
  @inline get waiting(): i32 {
    return load<u16>(changetype<usize>(this), offsetof<Slot>('wishTurns'));
  }
  /** Whether anything waits to heal the next to enter. */
  @inline get heals(): bool {
    return (load<u32>(changetype<usize>(this), offsetof<Slot>('healingWish')) & 0xffffff) != 0;
  }
}

if (offsetof<Mon>() > <usize>MON_SIZE) ERROR('Raise MON_SIZE');
if (offsetof<Battle>() > <usize>BATTLE_SIZE) ERROR('Raise BATTLE_SIZE');
if (offsetof<Side>() > <usize>SIDE_SIZE) ERROR('Raise SIDE_SIZE');
if (offsetof<Party>() != offsetof<Side>('partner')) ERROR('A Party must be as large as Side.partner');
if (ID_LIMIT > 32) ERROR('An id must fit five bits');
if (offsetof<Slot>() > <usize>SLOT_SIZE) ERROR('Raise SLOT_SIZE');

@lazy export const battle = changetype<Battle>(STATE + BATTLE_OFFSET);

@inline export function stateSize(): i32 {
  return battle.story ? STORY_STATE_SIZE : STATE_SIZE;
}

@inline export function sideAt(index: i32): Side {
  return changetype<Side>(STATE + SIDES_OFFSET + index * SIDE_SIZE);
}
@inline export function slotAt(slot: i32): Slot {
  return changetype<Slot>(STATE + SLOTS_OFFSET + slot * SLOT_SIZE);
}

/** The Pokémon in a slot, fainted or not; `NOBODY` if the slot is not in use. */
@inline export function monAt(slot: i32): Mon {
  if (surelySingles() && slot & 1) return NOBODY;
  return monById(load<u8>(changetype<usize>(battle) + slot, offsetof<Battle>('occupants')));
}

/** Puts a Pokémon at a position of its side's order, and so in a slot if that position is on the field. */
@hot export function place(mon: Mon, position: i32): void {
  const side = mon.side;
  mon.position = <u8>position;
  store<u8>(changetype<usize>(side) + position, mon.id, offsetof<Side>('order'));
  side.standing = <u16>(((<i32>side.standing) & ~(1 << position)) | ((<i32>!mon.fainted) << position));
  if (position >= battle.width) return;
  mon.slot = <u8>(<i32>mon.sideIndex * 2 + position);
  store<u8>(changetype<usize>(battle) + mon.slot, mon.id, offsetof<Battle>('occupants'));
}

/** Those of the first 64 volatile conditions that anyone on the field has. */
@inline export function volatilesOnField(): u64 {
  const leads = monAt(0).volatiles | monAt(2).volatiles;
  return surelySingles() ? leads : leads | monAt(1).volatiles | monAt(3).volatiles;
}

/** The same for the rest, none of which Scarlet and Violet have. */
@inline export function olderVolatilesOnField(): u64 {
  const leads = monAt(0).moreVolatiles | monAt(2).moreVolatiles;
  return surelySingles() ? leads : leads | monAt(1).moreVolatiles | monAt(3).moreVolatiles;
}

@inline export function anyOlderVolatiles(): bool {
  return olderVolatilesOnField() != 0;
}
