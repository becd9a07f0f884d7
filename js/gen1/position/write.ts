// A battle as JSON. What follows from the rest is left out, so that editing a stage or a team member has its effect.
import { Cause, Link, Status } from '../../../assembly/gen1/constants.ts';
import { Battle, Cable, Pokemon, Side } from '../../../build/gen1.layout.ts';
import type { Gen1Battle } from '../battle.ts';
import type { Gen1Exports } from '../core.ts';
import { CABLE_AT, currentAt, driftAt, read16, read32, sideAt } from '../layout.ts';
import { HELD_MOVES, MOVES, SPECIES, STAGES, STATS, statusText, typeNames, type Stats } from '../names.ts';
import { copySet, mapStats, type Gen1Set } from '../sets.ts';
import { readMoves, readStage } from '../view.ts';
import { PARTY_UPS, ppToJson } from './pp.ts';
import {
  LAST_TURN,
  POSITION_VERSION,
  type Gen1Position,
  type HiddenPosition,
  type MemberPosition,
  type PpPosition,
  type SidePosition,
} from './types.ts';
import { fullPp, usualCursor, usualSelected } from './usual.ts';
import { volatilesToJson } from './volatiles.ts';

export function writePosition(battle: Gen1Battle): Gen1Position {
  const { state, rn, result } = battle;
  const cause = state[Battle.cause];
  const link = state[CABLE_AT + Cable.link];
  const isDrifting = link === Link.Drifting;
  return {
    version: POSITION_VERSION,
    gen: 1,
    ...battle.settings,
    turn: Math.min(battle.turn, LAST_TURN),
    ...(rn !== null && { rn }),
    ...(result && { result }),
    ...(cause !== Cause.None && { cause: Cause[cause] }),
    lastDamage: read16(state, Battle.lastDamage),
    p1: side(battle, 0),
    p2: side(battle, 1),
    ...(isDrifting && {
      drift: {
        lastDamage: read16(state, CABLE_AT + Cable.driftDamage),
        p1: hidden(state, driftAt(0)),
        p2: hidden(state, driftAt(1)),
      },
    }),
  };
}

function side({ core: { wasm }, state, details }: Gen1Battle, player: number): SidePosition {
  const at = sideAt(player);
  const slot = state[at + Side.slot];
  const team = details[player].map((set, index) => member(wasm, state, currentAt(state, player, index), set));
  const form = hidden(state, at);
  const { species, moves, volatiles } = form;
  const lastMove = state[at + Side.loaded];
  const status = state[at + Side.status];
  const stages = mapStats(STAGES, (_, stat) => readStage(state, at, stat));
  const pp = (field: number): PpPosition =>
    ppToJson(state, at + field, moves.length, volatiles.transformed ? 0 : PARTY_UPS);
  const ppIfOwn = (field: number, partyField: number): Partial<PpPosition> =>
    volatiles.transformed || read32(state, at + field) !== read32(state, at + partyField) ? pp(field) : {};
  const selectedMove = heldMove(state[at + Side.selected]);
  const far = {
    ...ppIfOwn(Side.farPp, Side.farPartyPp),
    ...unusual(
      { lastMove: heldMove(state[at + Side.farLoaded]), selectedMove: heldMove(state[at + Side.farSelected]) },
      { lastMove: heldMove(lastMove), selectedMove },
    ),
  };
  const { hp: _, ...partyStats } = team[slot].stats;
  const rest = unusual(
    { ...form, stats: statsAt(state, at + Side.atk), selectedMove, cursor: state[at + Side.cursor] + 1, far },
    {
      species: team[slot].species,
      types: typeNames(wasm.typesOf(SPECIES.numberOf(species))),
      moves: team[slot].moves,
      unmodifiedStats: partyStats,
      usedMove: MOVES.names[lastMove] || null,
      accuracy: wasm.accuracyOf(lastMove),
      stats: mapStats(STATS, (name, stat) => wasm.usualStat(stat, form.unmodifiedStats[name], stages[name], status)),
      selectedMove: heldMove(usualSelected(state, at, lastMove)),
      cursor: usualCursor(moves, lastMove),
      far: {},
    },
  );
  return {
    team,
    active: slot + 1,
    stages,
    volatiles,
    lastMove: heldMove(lastMove),
    ...ppIfOwn(Side.pp, Side.partyPp),
    ...rest,
  };
}

function unusual<T extends object>(values: T, usual: Partial<T>): Partial<T> {
  const kept: Partial<T> = {};
  for (const key in values) if (!isSame(values[key], usual[key])) kept[key] = values[key];
  return kept;
}

function isSame(value: unknown, other: unknown): boolean {
  return value === other || (typeof value === 'object' && JSON.stringify(value) === JSON.stringify(other));
}

function member(wasm: Gen1Exports, state: Uint8Array, at: number, set: Gen1Set): MemberPosition {
  const status = state[at + Pokemon.status];
  const own = ppToJson(state, at + Pokemon.partyPp, set.moves.length, PARTY_UPS);
  const far = ppToJson(state, at + Pokemon.farPartyPp, set.moves.length, PARTY_UPS);
  const json = Object.assign(copySet(set), own) as MemberPosition;
  json.hp = read16(state, at + Pokemon.hp);
  json.status = statusText(status);
  if (status & Status.Resting) json.resting = true;
  const full = fullPp(wasm, set);
  if (far.ppUps || far.pp.some((pp, slot) => pp !== full[slot])) json.far = far;
  return json;
}

function hidden(state: Uint8Array, at: number): HiddenPosition {
  return {
    species: SPECIES.names[state[at + Side.species]],
    types: typeNames(state[at + Side.types]),
    moves: readMoves(state, at),
    unmodifiedStats: statsAt(state, at + Side.baseAtk),
    volatiles: volatilesToJson(state, at),
    usedMove: heldMove(state[at + Side.usedMove]),
    accuracy: state[at + Side.accuracy],
  };
}

function statsAt(state: Uint8Array, at: number): Stats {
  return mapStats(STATS, (_, stat) => read16(state, at + 2 * stat));
}

function heldMove(move: number): string | null {
  return HELD_MOVES.names[move] || null;
}
