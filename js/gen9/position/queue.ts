// The actions that are still to come when a turn has paused for a replacement.
import { ACTION_SIZE, BAG_CAPACITY, QUEUE_OFFSET } from '../../../assembly/gen9/state/layout.ts';
import { CauseKind } from '../../../assembly/gen9/terms.ts';
import { ActionKind, ActionMark, Band } from '../../../assembly/gen9/state/action-kinds.ts';
import { Action, Battle as BattleAt, Mon } from '../../../build/gen9.layout.ts';
import { checkBoolean, checkList, checkObject, checkOneOf } from '../../core/check.ts';
import { at, badInput } from '../../core/errors.ts';
import { causeOf, idOf } from '../causes.ts';
import type { Gen9Core } from '../core.ts';
import { sideOf } from '../details.ts';
import { keysOf } from '../vocabulary.ts';
import * as as from './codecs.ts';
import { readFields, writeFields, type Codec, type Fields } from './codecs.ts';

/** Terastallization, readying and a move for each of the four slots; the rest of the queue is room for the turn to go on. */
const LONGEST_QUEUE = 10;
const KINDS = keysOf(ActionKind);

const caller: Codec = {
  size: 2,
  read: (core, address) => core.dex.moves.names[idOf(core.u16(address))],
  write: (core, address, value, name) =>
    core.setU16(
      address,
      value === ''
        ? 0
        : causeOf(
            CauseKind.Move,
            at(name, () => core.dex.moves.numberOf(value)),
          ),
    ),
};

const mark = (bit: ActionMark): Codec => ({
  size: 1,
  read: ({ u8 }, address) => (u8[address] & bit) !== 0,
  write: ({ u8 }, address, value, name) => (u8[address] |= checkBoolean(value, name) ? bit : 0),
});

/** The stand-in for an empty place counts as nobody. */
const aimedAt: Codec = {
  ...as.pokemonOrNone,
  read: (core, address) =>
    core.u16(core.mon(core.u8[address]) + Mon.setSpecies) ? as.pokemonOrNone.read(core, address) : '',
};

const COMMON: Fields = {
  action: [Action.kind, as.word(KINDS)],
  pokemon: [Action.actor, as.pokemon],
  band: [Action.band, as.word(keysOf(Band))],
  rank: [Action.rank, as.count(2 ** 32 - 1)],
};

/** These go ahead of the rest of their band. */
const AHEAD: Fields = { ...COMMON, priority: [Action.priority, as.signed(1)] };

const SWITCHING: Fields = { ...COMMON, other: [Action.aim, as.pokemon] };

const FIELDS: Record<ActionKind, Fields> = {
  [ActionKind.Replace]: SWITCHING,
  [ActionKind.Revive]: SWITCHING,
  [ActionKind.Switch]: SWITCHING,
  [ActionKind.Enter]: COMMON,
  [ActionKind.Terastallize]: COMMON,
  [ActionKind.MegaEvolve]: AHEAD,
  [ActionKind.UseItem]: AHEAD,
  [ActionKind.Run]: COMMON,
  [ActionKind.Bag]: {
    ...COMMON,
    item: [Action.move, as.count(BAG_CAPACITY - 1, 0, 2)],
    other: [Action.aim, as.pokemon],
    moveSlot: [Action.aimedAt, as.count(3)],
  },
  [ActionKind.Ready]: { ...COMMON, move: [Action.move, as.move] },
  [ActionKind.Move]: {
    ...COMMON,
    move: [Action.move, as.moveOrNone],
    aim: [Action.aim, as.placeOrNone],
    aimedAt: [Action.aimedAt, aimedAt],
    priority: [Action.priority, as.signed(127)],
    fraction: [Action.fraction, as.signed(1)],
    caller: [Action.caller, caller],
    pranksterBoosted: [Action.marks, mark(ActionMark.PranksterBoosted)],
    zPowered: [Action.marks, mark(ActionMark.ZPowered)],
  },
};

const addressOf = (core: Gen9Core, index: number): number => core.state + QUEUE_OFFSET + index * ACTION_SIZE;

export function readQueue(core: Gen9Core): object[] {
  return Array.from({ length: core.u8[core.battle + BattleAt.queueLength] }, (_, index) => {
    const address = addressOf(core, index);
    return readFields(core, address, FIELDS[core.u8[address + Action.kind] as ActionKind]);
  });
}

const isInParty = (core: Gen9Core, actor: number, other: number): boolean =>
  core.party(actor) === core.party(other) && core.order(sideOf(actor)).includes(other);

function canEnter(core: Gen9Core, kind: ActionKind, actor: number, other: number): boolean {
  // A chosen switch fails in its turn if its Pokémon has come in by other means.
  if (kind === ActionKind.Switch) return isInParty(core, actor, other) && other !== actor;
  const mon = core.mon(other);
  const isFainted = core.i32(mon + Mon.hp) === 0;
  return isInParty(core, actor, other) && !core.u8[mon + Mon.active] && isFainted === (kind === ActionKind.Revive);
}

/** Whether a Pokémon has been revived in its place on the field, and is yet to enter again. */
export function awaitsReturn(queue: unknown, id: number): boolean {
  const name = as.pokemonText(id);
  return (
    Array.isArray(queue) &&
    queue.some((action) => action?.action === 'replace' && action.pokemon === name && action.other === name)
  );
}

export function writeQueue(core: Gen9Core, queue: unknown): void {
  const actions = checkList(queue, 'queue', 0, LONGEST_QUEUE);
  const entrants = new Set<number>();
  for (const [index, action] of actions.entries()) {
    const name = `queue[${index}]`;
    const address = addressOf(core, index);
    const kind: ActionKind = KINDS.indexOf(checkOneOf(checkObject(action, name).action, `${name}.action`, KINDS));
    const fields = FIELDS[kind];
    const json = checkObject(action, name, Object.keys(fields));
    for (const field in fields)
      if (json[field] === undefined && field !== 'zPowered') badInput(`${name} needs ${field}`);
    writeFields(core, address, fields, json, `${name}.`);

    const [actor, other] = [Action.actor, Action.aim].map((field) => core.u8[address + field]);
    const isPossible =
      core.occupant(core.u8[core.mon(actor) + Mon.slot]) === actor &&
      (kind !== ActionKind.Ready || core.wasm.takesReadying(core.u16(address + Action.move))) &&
      (kind !== ActionKind.Run || core.u8[core.battle + BattleAt.wild]) &&
      (kind !== ActionKind.Bag || (core.u8[core.battle + BattleAt.story] && isInParty(core, actor, other))) &&
      (fields !== SWITCHING || (canEnter(core, kind, actor, other) && !entrants.has(other)));
    if (!isPossible) badInput(`${name} is not an action that its Pokémon could take`);
    if (fields === SWITCHING) entrants.add(other);
  }
  core.u8[core.battle + BattleAt.queueLength] = actions.length;
}
