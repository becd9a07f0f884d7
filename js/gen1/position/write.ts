// A battle as JSON.
import { Cause, Link, Status } from '../../../assembly/gen1/constants.ts';
import { Battle, Cable, Pokemon, Side } from '../../../build/gen1.layout.ts';
import type { Gen1Battle } from '../battle.ts';
import { CABLE_AT, currentAt, driftAt, read16, sideAt } from '../layout.ts';
import { HELD_MOVES, SPECIES, STAGES, STATS, statusText, typeNames, type Stats } from '../names.ts';
import { mapStats, type Gen1Set } from '../sets.ts';
import { readMoves, readStage } from '../view.ts';
import { PARTY_UPS, ppToJson } from './pp.ts';
import {
  POSITION_VERSION,
  type Gen1Position,
  type HiddenPosition,
  type MemberPosition,
  type PairedPosition,
  type SidePosition,
} from './types.ts';
import { volatilesToJson } from './volatiles.ts';

export function writePosition(battle: Gen1Battle): Gen1Position {
  const { state, details, rn, result } = battle;
  const cause = state[Battle.cause];
  const link = state[CABLE_AT + Cable.link];
  const isDrifting = link === Link.Drifting;
  return {
    version: POSITION_VERSION,
    gen: 1,
    ...battle.settings,
    turn: battle.turn,
    ...(rn !== null && { rn }),
    ...(result && { result }),
    ...(cause !== Cause.None && { cause: Cause[cause] }),
    lastDamage: read16(state, Battle.lastDamage),
    p1: side(state, 0, details[0]),
    p2: side(state, 1, details[1]),
    ...(isDrifting && {
      drift: {
        lastDamage: read16(state, CABLE_AT + Cable.driftDamage),
        p1: hidden(state, driftAt(0)),
        p2: hidden(state, driftAt(1)),
      },
    }),
  };
}

function side(state: Uint8Array, player: number, team: readonly Gen1Set[]): SidePosition {
  const at = sideAt(player);
  const active = hidden(state, at);
  const paired = (pp: number, loaded: number, selected: number): PairedPosition => ({
    ...ppToJson(state, at + pp, active.moves.length, active.volatiles.transformed ? 0 : PARTY_UPS),
    lastMove: heldMove(state[at + loaded]),
    selectedMove: heldMove(state[at + selected]),
  });
  return {
    team: team.map((set, slot) => member(state, currentAt(state, player, slot), set)),
    active: state[at + Side.slot] + 1,
    ...active,
    stats: statsAt(state, at + Side.atk),
    stages: mapStats(STAGES, (_, stat) => readStage(state, at, stat)),
    ...paired(Side.pp, Side.loaded, Side.selected),
    cursor: state[at + Side.cursor] + 1,
    far: paired(Side.farPp, Side.farLoaded, Side.farSelected),
  };
}

function member(state: Uint8Array, at: number, set: Gen1Set): MemberPosition {
  const status = state[at + Pokemon.status];
  return {
    ...set,
    dvs: { ...set.dvs },
    statExp: { ...set.statExp },
    stats: { ...set.stats },
    moves: [...set.moves],
    ...ppToJson(state, at + Pokemon.partyPp, set.moves.length, PARTY_UPS),
    hp: read16(state, at + Pokemon.hp),
    status: statusText(status),
    ...((status & Status.Resting) !== 0 && { resting: true }),
    far: ppToJson(state, at + Pokemon.farPartyPp, set.moves.length, PARTY_UPS),
  };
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
