// How a Pokémon stands between battles: as it enters one, and as it comes out.
import { Gender, Status } from '../../../assembly/gen9/terms.ts';
import { Battle as BattleAt, Mon } from '../../../build/gen9.layout.ts';
import { checkInteger, checkList, checkOneOf } from '../../core/check.ts';
import { badInput } from '../../core/errors.ts';
import type { RawSet } from '../../teams/raw-set.ts';
import type { Gen9Core } from '../core.ts';
import type { Dex } from '../dex.ts';
import type { PokemonSet } from '../sets.ts';
import type { StatusId } from '../vocabulary.ts';

/** Each is absent for a Pokémon that is fresh. */
export interface Condition {
  /** 0 if it has fainted. */
  readonly hp?: number;
  readonly status?: StatusId;
  /** Asleep: the attempt to move on which it wakes. It is drawn if not given. */
  readonly statusTurns?: number;
  /** For each move. */
  readonly pp?: readonly number[];
}

export const CONDITION_FIELDS = ['hp', 'status', 'statusTurns', 'pp'] as const;

export const hasCondition = ({ hp, status, pp }: Condition): boolean => (hp ?? status ?? pp) !== undefined;

export function withoutCondition<Set extends Condition>(set: Set): Omit<Set, keyof Condition> {
  const { hp: _hp, status: _status, statusTurns: _turns, pp: _pp, ...rest } = set;
  return rest;
}

/** The most that HP and PP can be depends on the battle, so `writeCondition` checks those. */
export function checkCondition(dex: Dex, raw: RawSet, moves: number): Condition {
  const field = <T>(name: keyof Condition, check: (value: unknown) => T): T | undefined =>
    (raw.fields[name] ?? undefined) === undefined ? undefined : raw.at(name, () => check(raw.fields[name]));
  const hp = field('hp', (value) => checkInteger(value, 'hp', 0, 65535));
  const status = field('status', (value) => checkOneOf(value, 'status', dex.statuses));
  const statusTurns = field('statusTurns', (value) => checkInteger(value, 'statusTurns', 0, 15));
  const pp = field('pp', (list) =>
    Array.from(checkList(list, 'pp', moves, moves), (left) => checkInteger(left, 'pp', 0, 255)),
  );
  return {
    ...(hp !== undefined && { hp }),
    ...(status && { status }),
    ...(status === 'slp' && statusTurns && { statusTurns }),
    ...(pp && { pp: Object.freeze(pp) }),
  };
}

/** For a Pokémon that the engine has prepared. */
export function writeCondition(
  core: Gen9Core,
  id: number,
  { species, hp, status, statusTurns, pp }: PokemonSet,
  player: string,
): void {
  const { u8 } = core;
  const mon = core.mon(id);
  const maxHp = core.i32(mon + Mon.maxHp);
  if (hp! > maxHp) badInput(`${player}: ${species} has at most ${maxHp} HP, not ${hp}`);
  pp?.forEach((left, slot) => {
    const most = u8[mon + Mon.maxPps + slot];
    if (left > most) badInput(`${player}: ${species}'s move ${slot + 1} has at most ${most} PP, not ${left}`);
    u8[mon + Mon.pps + slot] = left;
  });
  core.wasm.bringHurt(id, hp ?? maxHp, core.dex.statuses.indexOf(status ?? ''), statusTurns ?? 0);
}

export const isBorrowed = (core: Gen9Core, mon: number, slot: number): boolean =>
  (core.u8[mon + Mon.borrowedSlots] & (1 << slot)) !== 0;

/** The moves that a Pokémon would have on leaving the field. */
export function ownMoves(
  core: Gen9Core,
  mon: number,
  { moves }: PokemonSet,
): { move: string; pp: number; maxPp: number }[] {
  return moves.map((_, slot) => {
    const [ids, pps, maxPps] = isBorrowed(core, mon, slot)
      ? [Mon.ownMoves, Mon.ownPps, Mon.ownMaxPps]
      : [Mon.move0, Mon.pps, Mon.maxPps];
    return {
      move: core.dex.moves.names[core.u16(mon + ids + 2 * slot)],
      pp: core.u8[mon + pps + slot],
      maxPp: core.u8[mon + maxPps + slot],
    };
  });
}

/** The set with which a Pokémon of the resident battle would enter the next, in the forme in which it came. */
export function setAsItStands(core: Gen9Core, id: number, set: PokemonSet): PokemonSet {
  const { dex, u8 } = core;
  const mon = core.mon(id);
  const hp = Math.min(core.i32(mon + Mon.hp), core.wasm.maxHpOfSet(id));
  const status: Status = hp && u8[mon + Mon.status];
  const isEased = status === Status.Tox && u8[core.battle + BattleAt.result];
  const own = ownMoves(core, mon, set);
  return {
    ...withoutCondition(set),
    gender: set.gender || (u8[mon + Mon.gender] === Gender.Female ? 'F' : 'M'),
    item: dex.items.names[core.u16(mon + Mon.item)],
    // Sketch is the one change of move that lasts.
    moves: set.moves.map((move, slot) => (move === 'Sketch' ? own[slot].move : move)),
    hp,
    status: dex.statuses[isEased ? Status.Psn : status],
    ...(status === Status.Slp && { statusTurns: u8[mon + Mon.statusTurns] }),
    pp: own.map(({ pp }) => pp),
  };
}
