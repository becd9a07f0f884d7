// The battle as plain numbers, for stepping many battles at once. The wrapper names them after these fields.
import { spreadBits } from '../battle/masks';
import { PASS, SWITCH } from './choice-codes';
import { battle, Side, sideAt } from './state/battle';
import { TEAM_SIZE } from './state/layout';
import { Mon } from './state/mon';
import { Field, Request, SideCondition } from './terms';
import { gimmickMoves } from './turn/options';

@unmanaged
export class SeenBattle {
  turn: i32;
  /** 1 in a step that only brings Pokémon in. */
  replacing: i32;
  /** 1 at team preview. */
  previewing: i32;
  weather: i32;
  weatherTurns: i32;
  terrain: i32;
  terrainTurns: i32;
  trickRoomTurns: i32;
  gravityTurns: i32;
}

@unmanaged
class SeenSide {
  teraUsed: i32;
  megaUsed: i32;
  zMoveUsed: i32;
  /** A bit for each condition in force. */
  conditions: i32;
  spikes: i32;
  toxicSpikes: i32;
}

@unmanaged
export class SeenMember {
  species: i32;
  hp: i32;
  maxHp: i32;
  status: i32;
  ability: i32;
  item: i32;
  /** A bit for each type in force. */
  types: i32;
  terastallized: i32;
  move1: i32;
  move2: i32;
  move3: i32;
  move4: i32;
  pp1: i32;
  pp2: i32;
  pp3: i32;
  pp4: i32;
  atkStage: i32;
  defStage: i32;
  spaStage: i32;
  spdStage: i32;
  speStage: i32;
  accuracyStage: i32;
  evasionStage: i32;
  volatiles: i32;
  moreVolatiles: i32;
  /** The bits from 64, which are those of the National Dex. */
  olderVolatiles: i32;
  /** At team preview: 1 for the first that its side has picked, and so on. The wrapper writes it. */
  picked: i32;
}

const SEEN_SIDE_SIZE = <i32>(offsetof<SeenSide>() + TEAM_SIZE * offsetof<SeenMember>());
const OBSERVATION = memory.data(<i32>offsetof<SeenBattle>() + 2 * SEEN_SIDE_SIZE, 16);
/** A slot's choices without a gimmick, then its moves with the one that it is offered. */
const ACTION_COUNT = PASS + 1 + SWITCH;
/** With room for the last `spreadBits` to run over. */
const MASKS = memory.data(4 * ACTION_COUNT + 16, 16);

export function observationAddress(): usize {
  return OBSERVATION;
}

export function masksAddress(): usize {
  return MASKS;
}

@inline export function seenBattle(): SeenBattle {
  return changetype<SeenBattle>(OBSERVATION);
}
@inline function seenSide(side: i32): usize {
  return OBSERVATION + offsetof<SeenBattle>() + side * SEEN_SIDE_SIZE;
}
@inline export function seenMember(side: i32, position: i32): SeenMember {
  return changetype<SeenMember>(seenSide(side) + offsetof<SeenSide>() + <usize>position * offsetof<SeenMember>());
}

/** Writes a `SeenBattle`, then each `SeenSide` with its team in the current order, and each slot's legal actions. */
export function observe(): void {
  const seen = seenBattle();
  seen.previewing = i32(battle.request == Request.TeamPreview);
  seen.replacing = i32(battle.request == Request.Switch);
  seen.turn = battle.turn - i32(battle.request == Request.Move);
  seen.weather = battle.weather;
  seen.weatherTurns = battle.weatherTurns;
  seen.terrain = battle.terrain;
  seen.terrainTurns = battle.terrainTurns;
  seen.trickRoomTurns = battle.turnsOf(Field.TrickRoom);
  seen.gravityTurns = battle.turnsOf(Field.Gravity);
  for (let index = 0; index < 2; index++) {
    observeSide(sideAt(index));
    writeMasks(index);
  }
}

/** It runs over into the next side's masks. */
export function writeMasks(side: i32): void {
  for (let position = 0; position < battle.width; position++) {
    writeMask(MASKS + (side * battle.width + position) * ACTION_COUNT, 2 * side + position);
  }
}

/** A side that waits passes. */
function writeMask(to: usize, slot: i32): void {
  const options = battle.options(slot);
  const plain = options ? options & ((2 << PASS) - 1) : 1 << PASS;
  const actions = (<u64>plain) | ((<u64>gimmickMoves(slot)) << (PASS + 1));
  for (let first = 0; first < ACTION_COUNT; first += 16) spreadBits(to + first, <u32>(actions >> first));
}

function observeSide(side: Side): void {
  const seen = changetype<SeenSide>(seenSide(side.index));
  seen.teraUsed = i32(side.teraUsed);
  seen.megaUsed = i32(side.megaUsed);
  seen.zMoveUsed = i32(side.zMoveUsed);
  seen.conditions = side.conditions;
  seen.spikes = side.count(SideCondition.Spikes);
  seen.toxicSpikes = side.count(SideCondition.ToxicSpikes);
  for (let position = 0; position < TEAM_SIZE; position++) {
    const at = changetype<usize>(seenMember(side.index, position));
    if (position < <i32>side.size) observeMember(at, side.member(position));
    else memory.fill(at, 0, offsetof<SeenMember>());
  }
}

function observeMember(to: usize, mon: Mon): void {
  const seen = changetype<SeenMember>(to);
  seen.species = mon.species;
  seen.hp = mon.hp;
  seen.maxHp = mon.maxHp;
  seen.status = mon.status;
  seen.ability = mon.ability;
  seen.item = mon.item;
  seen.types = mon.typeMask;
  seen.terastallized = i32(mon.tera != 0);
  for (let slot = 0; slot < 4; slot++) {
    store<i32>(to + 4 * slot, mon.move(slot), offsetof<SeenMember>('move1'));
    store<i32>(to + 4 * slot, mon.pp(slot), offsetof<SeenMember>('pp1'));
  }
  for (let stat = 0; stat < 7; stat++) store<i32>(to + 4 * stat, mon.stage(stat), offsetof<SeenMember>('atkStage'));
  seen.picked = 0;
  store<u64>(to, mon.volatiles, offsetof<SeenMember>('volatiles'));
  seen.olderVolatiles = <i32>mon.moreVolatiles;
}
