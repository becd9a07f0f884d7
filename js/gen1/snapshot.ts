// A battle at a glance, in the shape that every generation gives.
import { Choice, Status, Volatile } from '../../assembly/gen1/constants.ts';
import { Side } from '../../build/gen1.layout.ts';
import type { BattleSnapshot, MemberSnapshot, SideSnapshot } from '../battle/shapes.ts';
import { toId } from '../core/nearest.ts';
import type { Gen1Battle } from './battle.ts';
import { forcedMove } from './choices.ts';
import { isReplacing, ownHiddenAt, read32, sideAt } from './layout.ts';
import { SPECIES, STAGES, typeNames, type StatusName } from './names.ts';
import { readMoves, sideView, type SideView } from './view.ts';

const SWITCHES = (1 << Choice.Fight) - (1 << Choice.Switch);

export function takeSnapshot(battle: Gen1Battle): BattleSnapshot {
  const next = battle.result ? 'end' : isReplacing(battle.state) ? 'switch' : 'move';
  const [p1, p2] = [0, 1].map((player) => sideSnapshot(battle, player, next === 'move'));
  return { turn: battle.turn + Number(next === 'move'), next, p1, p2, weather: '', terrain: '', field: [] };
}

function sideSnapshot(battle: Gen1Battle, player: number, isChoosing: boolean): SideSnapshot {
  const view = sideView(battle.state, player, battle.details[player].length);
  const team = view.hp.map((hp, slot): MemberSnapshot => {
    if (!hp) return { hp };
    const member = { hp, status: view.status[slot].slice(0, 3) as StatusName, item: '' };
    if (slot + 1 !== view.active) return member;
    return { ...member, ...activeFields(battle.state, player, view), ...(isChoosing && options(battle, player)) };
  });
  return { team, conditions: {} };
}

function activeFields(state: Uint8Array, player: number, { stages, pp }: SideView): Partial<MemberSnapshot> {
  const hidden = ownHiddenAt(state, player);
  const isToxic =
    state[sideAt(player) + Side.status] & Status.Poison && read32(state, hidden + Side.volatiles) & Volatile.Toxic;
  const boosts = STAGES.flatMap((stat, index) =>
    stages[index] ? (stat === 'spc' ? ['spa', 'spd'] : [stat]).map((name) => [name, stages[index]]) : [],
  );
  return {
    ...(isToxic ? { status: 'tox' } : {}),
    pos: 0,
    species: toId(SPECIES.names[state[hidden + Side.species]]),
    ability: '',
    types: typeNames(state[hidden + Side.types]),
    tera: '',
    boosts: Object.fromEntries(boosts),
    pp,
  };
}

function options(battle: Gen1Battle, player: number): Partial<MemberSnapshot> {
  const { state } = battle;
  const legal = battle.mask(player);
  const forced = forcedMove(state, player);
  const moves = forced
    ? [forced]
    : readMoves(state, ownHiddenAt(state, player)).filter((_, slot) => (legal >> slot) & 1);
  return { usable: moves.map(toId), canSwitch: (legal & SWITCHES) !== 0 };
}
