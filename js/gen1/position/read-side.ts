// One side of a position, from JSON into the resident state.
import { MAX_STAGE, MOVE_SLOTS, Status, Volatile } from '../../../assembly/gen1/constants.ts';
import { Pokemon, Side } from '../../../build/gen1.layout.ts';
import { readHp, SLEEP_LENGTHS, turnsLeft } from '../../battle/gaps.ts';
import { PLAYERS } from '../../battle/types.ts';
import { checkBoolean, checkInteger, checkList, checkObject, checkOneOf } from '../../core/check.ts';
import { at, badInput } from '../../core/errors.ts';
import { RawSet } from '../../teams/raw-set.ts';
import { readTeam, type TeamSource } from '../../teams/read.ts';
import type { Gen1Core } from '../core.ts';
import { memberAt, read16, sideAt, write16 } from '../layout.ts';
import { HELD_MOVES, MOVES, SPECIES, STAGES, STATS, STATUS_BYTES, TYPES } from '../names.ts';
import { parseSet, type Gen1Set } from '../sets.ts';
import { readMoves } from '../view.ts';
import { PARTY_UPS, ppFromJson } from './pp.ts';
import { fullPp, usualCursor, usualSelected } from './usual.ts';
import { volatilesFromJson } from './volatiles.ts';

type Json = Record<string, unknown>;

export const HIDDEN_FIELDS = ['species', 'types', 'moves', 'unmodifiedStats', 'volatiles', 'usedMove', 'accuracy'];
const PAIRED_FIELDS = ['pp', 'ppUps', 'lastMove', 'selectedMove'];
const SIDE_FIELDS = ['team', 'active', 'stats', 'stages', 'cursor', 'far', ...HIDDEN_FIELDS, ...PAIRED_FIELDS];
const MEMBER_FIELDS = ['hp', 'status', 'resting', 'ppUps', 'far'];
const NEEDS_A_MOVE = Volatile.Thrash | Volatile.Trapping | Volatile.Charging | Volatile.Rage;
/** A stat held at 999 and then lowered from +6 gets near 3,500. */
const HIGHEST_STAT = 4000;
const TRANSFORMED_PP = 5;
const REST_SO_FAR = [1, 2];

export interface Party {
  json: Json;
  members: RawSet[];
  sets: Gen1Set[];
}

export function readParty({ wasm }: Gen1Core, given: unknown, player: string): Party {
  const json = checkObject(given, player, SIDE_FIELDS);
  const members = readTeam(json.team as TeamSource, `${player}.team`);
  return { json, members, sets: members.map((raw) => parseSet(wasm, withoutStrayPp(raw), MEMBER_FIELDS)) };
}

/** A position can have PP in an empty slot, which a set cannot. */
function withoutStrayPp(raw: RawSet): RawSet {
  const { pp, moves } = raw.fields as { pp: unknown; moves: unknown[] };
  return Array.isArray(pp) && pp.length > moves.length ? raw.with({ pp: pp.slice(0, moves.length) }) : raw;
}

export function readSide(core: Gen1Core, player: number, { json, members, sets }: Party, random: () => number): void {
  const { state } = core.residence;
  members.forEach((raw, slot) =>
    raw.at('hp', () => readMember(core, memberAt(player, slot), raw.fields, sets[slot], random)),
  );
  at(PLAYERS[player], () => {
    const firstStanding = sets.findIndex((_, slot) => read16(state, memberAt(player, slot) + Pokemon.hp));
    const active = checkInteger(json.active ?? Math.max(0, firstStanding) + 1, 'active', 1, sets.length);
    core.wasm.lead(player, active - 1);
    const side = sideAt(player);
    const isTransformed = readActive(core, side, json);
    // Only Transform parts the PP on the field from the party's.
    if (!isTransformed && members[active - 1].fields.pp === undefined) {
      state.copyWithin(side + Side.partyPp, side + Side.pp, side + Side.pp + MOVE_SLOTS);
    }
  });
}

function readMember(
  { wasm, residence: { state } }: Gen1Core,
  member: number,
  json: Json,
  set: Gen1Set,
  random: () => number,
): void {
  const hp = readHp(json.hp, 'hp', set.stats.hp, random);
  const sleep = json.status === 'slp' && `slp${turnsLeft(json.resting ? REST_SO_FAR : SLEEP_LENGTHS[1], 0, random)}`;
  const status = STATUS_BYTES.get(checkOneOf(sleep || (json.status ?? ''), 'status', [...STATUS_BYTES.keys()]))!;
  const isResting = checkBoolean(json.resting ?? false, 'resting');
  if (isResting && !(status & Status.Sleep)) badInput('only a sleeping Pokémon can be resting');
  write16(state, member + Pokemon.hp, hp);
  state[member + Pokemon.status] = hp && status | (isResting ? Status.Resting : 0);
  const moves = set.moves.length;
  ppFromJson(state, member + Pokemon.partyPp, json, moves, PARTY_UPS);
  const far = checkObject(json.far ?? { pp: fullPp(wasm, set) }, 'far', ['pp', 'ppUps']);
  at('far', () => ppFromJson(state, member + Pokemon.farPartyPp, far, moves, PARTY_UPS));
}

/** Returns whether it is transformed. */
function readActive(core: Gen1Core, side: number, json: Json): boolean {
  const { wasm, residence } = core;
  const { state } = residence;
  const isRecharging = (json.volatiles as Json | undefined)?.recharge === true;
  const lastMove = heldMove(json.lastMove, isRecharging ? MOVES.numberOf('Hyper Beam') : 0);
  const volatiles = readHidden(core, side, json, lastMove);

  const stages = checkObject(json.stages ?? {}, 'stages', STAGES);
  STAGES.forEach((stat, index) => {
    state[side + Side.atkStage + index] = checkInteger(stages[stat] ?? 0, `stages.${stat}`, -MAX_STAGE, MAX_STAGE);
  });
  wasm.restat(wasm.stateAddress() + side);
  readStats(state, side + Side.atk, json.stats, 'stats');

  const moves = readMoves(state, side);
  state[side + Side.cursor] = checkInteger(json.cursor ?? usualCursor(moves, lastMove), 'cursor', 1, MOVE_SLOTS) - 1;
  const selected = heldMove(json.selectedMove, usualSelected(state, side, lastMove));
  const far = checkObject(json.far ?? {}, 'far', PAIRED_FIELDS);
  state[side + Side.loaded] = lastMove;
  state[side + Side.selected] = selected;
  state[side + Side.farLoaded] = heldMove(far.lastMove, lastMove);
  state[side + Side.farSelected] = heldMove(far.selectedMove, selected);

  for (const loaded of [lastMove, state[side + Side.farLoaded]]) {
    // Only Rage outlasts a confused Pokémon's blow.
    const isKnown = volatiles & Volatile.Rage ? loaded : MOVES.names[loaded];
    if (volatiles & NEEDS_A_MOVE && !isKnown) badInput('a Pokémon that is locked into a move needs its lastMove');
  }

  const isTransformed = (volatiles & Volatile.Transformed) !== 0;
  const readPp = (field: number, copy: Json): void => {
    const pp = copy.pp ?? (isTransformed ? moves.map(() => TRANSFORMED_PP) : undefined);
    ppFromJson(state, side + field, { ...copy, pp }, moves.length, isTransformed ? 0 : PARTY_UPS);
  };
  readPp(Side.pp, json);
  at('far', () => readPp(Side.farPp, far));
  return isTransformed;
}

/** Changes the hidden fields at `side`, which hold the party member's form. Returns the volatiles' flags. */
export function readHidden(
  { wasm, residence: { state } }: Gen1Core,
  side: number,
  json: Json,
  lastMove: number,
): number {
  if (json.species !== undefined) {
    state[side + Side.species] = SPECIES.numberOf(json.species);
    state[side + Side.types] = wasm.typesOf(state[side + Side.species]);
  }
  if (json.types !== undefined) {
    const [first, second = first] = Array.from(checkList(json.types, 'types', 1, 2), (type) => TYPES.numberOf(type));
    state[side + Side.types] = first | (second << 4);
  }
  if (json.moves !== undefined) {
    const moves = Array.from(checkList(json.moves, 'moves', 1, MOVE_SLOTS), (move) => MOVES.numberOf(move));
    state.fill(0, side + Side.moves, side + Side.moves + MOVE_SLOTS).set(moves, side + Side.moves);
  }
  readStats(state, side + Side.baseAtk, json.unmodifiedStats, 'unmodifiedStats', 999);
  const usedMove = json.usedMove === undefined ? MOVES.names[lastMove] : json.usedMove;
  state[side + Side.usedMove] = usedMove ? MOVES.numberOf(usedMove) : 0;
  state[side + Side.accuracy] = checkInteger(json.accuracy ?? wasm.accuracyOf(lastMove), 'accuracy', 0, 255);
  return volatilesFromJson(state, side, json.volatiles ?? {});
}

function readStats(state: Uint8Array, first: number, given: unknown, name: string, max = HIGHEST_STAT): void {
  const stats = checkObject(given ?? {}, name, STATS);
  STATS.forEach((stat, index) => {
    if (stats[stat] !== undefined)
      write16(state, first + 2 * index, checkInteger(stats[stat], `${name}.${stat}`, 1, max));
  });
}

function heldMove(name: unknown, otherwise: number): number {
  if (name === undefined) return otherwise;
  return name === null ? 0 : (typeof name === 'string' && HELD_MOVES.find(name)) || MOVES.numberOf(name);
}
