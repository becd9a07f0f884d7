// A side's volatiles, between its hidden fields and JSON.
import { MOVE_SLOTS, Volatile } from '../../../assembly/gen1/constants.ts';
import { Side } from '../../../build/gen1.layout.ts';
import { checkBoolean, checkInteger, checkObject } from '../../core/check.ts';
import { badInput } from '../../core/errors.ts';
import { read16, read32, write16, write32 } from '../layout.ts';
import { MOVES } from '../names.ts';
import type { Volatiles } from './types.ts';

const FLAGS = Object.entries({
  reflect: Volatile.Reflect,
  lightScreen: Volatile.LightScreen,
  mist: Volatile.Mist,
  focusEnergy: Volatile.FocusEnergy,
  leechSeed: Volatile.LeechSeed,
  recharge: Volatile.Recharge,
  flinch: Volatile.Flinch,
  rage: Volatile.Rage,
  charging: Volatile.Charging,
  invulnerable: Volatile.Invulnerable,
  transformed: Volatile.Transformed,
});

const COUNTERS = Object.entries({
  substitute: { flag: Volatile.Substitute, field: Side.substituteHp, min: 0, max: 255 },
  confusion: { flag: Volatile.Confusion, field: Side.confusionTurns, min: 1, max: 5 },
  toxic: { flag: Volatile.Toxic, field: Side.toxicCount, min: 0, max: 255 },
  thrash: { flag: Volatile.Thrash, field: Side.turnsLeft, min: 1, max: 3 },
  trapping: { flag: Volatile.Trapping, field: Side.turnsLeft, min: 0, max: 4 },
});

const NAMES = [...[...FLAGS, ...COUNTERS].map(([name]) => name), 'bide', 'disable'];
const LOCKS = ['bide', 'thrash', 'trapping', 'charging', 'rage'];

export function volatilesToJson(state: Uint8Array, at: number): Volatiles {
  const flags = read32(state, at + Side.volatiles);
  const json: Record<string, unknown> = {};
  for (const [name, flag] of FLAGS) if (flags & flag) json[name] = true;
  for (const [name, { flag, field }] of COUNTERS) if (flags & flag) json[name] = state[at + field];
  if (flags & Volatile.Bide)
    json.bide = { turns: state[at + Side.turnsLeft], total: read16(state, at + Side.bideTotal) };
  if (flags & Volatile.Disable) {
    json.disable = {
      slot: state[at + Side.disabledSlot] + 1,
      move: MOVES.names[state[at + Side.disabledMove]],
      turns: state[at + Side.disabledTurns],
    };
  }
  return json;
}

/** The moves must be in place already. Returns the flags. */
export function volatilesFromJson(state: Uint8Array, at: number, given: unknown): number {
  const json = checkObject(given, 'volatiles', NAMES);
  const has = (name: string): boolean => json[name] !== undefined && json[name] !== false;
  const locks = LOCKS.filter(has);
  if (locks.length > 1) badInput(`volatiles cannot have both ${locks[0]} and ${locks[1]}`);
  let flags = 0;
  for (const [name, flag] of FLAGS) if (has(name) && checkBoolean(json[name], `volatiles.${name}`)) flags |= flag;
  for (const [name, { flag, field, min, max }] of COUNTERS) {
    if (!has(name)) continue;
    flags |= flag;
    state[at + field] = checkInteger(json[name], `volatiles.${name}`, min, max);
  }
  if (has('bide')) {
    const { turns, total = 0 } = checkObject(json.bide, 'volatiles.bide', ['turns', 'total']);
    flags |= Volatile.Bide;
    state[at + Side.turnsLeft] = checkInteger(turns, 'volatiles.bide.turns', 1, 3);
    write16(state, at + Side.bideTotal, checkInteger(total, 'volatiles.bide.total', 0, 0xffff));
  }
  if (has('disable')) {
    flags |= Volatile.Disable;
    disableFromJson(state, at, json.disable);
  }
  write32(state, at + Side.volatiles, flags);
  return flags;
}

/** Either the slot or the move is enough. */
function disableFromJson(state: Uint8Array, at: number, given: unknown): void {
  const json = checkObject(given, 'volatiles.disable', ['slot', 'move', 'turns']);
  const moves = state.subarray(at + Side.moves, at + Side.moves + MOVE_SLOTS);
  const named = json.move === undefined ? undefined : MOVES.numberOf(json.move);
  const found = (named && moves.indexOf(named) + 1) || undefined;
  const slot = checkInteger(json.slot ?? found, 'volatiles.disable.slot', 1, MOVE_SLOTS) - 1;
  state[at + Side.disabledSlot] = slot;
  state[at + Side.disabledMove] = named ?? (moves[slot] || badInput(`there is no move ${slot + 1} to disable`));
  state[at + Side.disabledTurns] = checkInteger(json.turns, 'volatiles.disable.turns', 1, 8);
}
