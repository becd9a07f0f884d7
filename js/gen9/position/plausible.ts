// Refuses a position whose fields are each in range, but which no battle can reach and the engine cannot play on from.
import { Exit, Flag, Request, Volatile } from '../../../assembly/gen9/terms.ts';
import { Battle as BattleAt, Mon, MoveData, Side } from '../../../build/gen9.layout.ts';
import { badInput, quote } from '../../core/errors.ts';
import type { Gen9Core } from '../core.ts';
import { hasFlag, hasVolatile } from '../snapshot.ts';
import * as as from './codecs.ts';
import type { Codec } from './codecs.ts';

/** A move of which `test` holds, given the address of its data. */
function moveThat(what: string, test: (core: Gen9Core, row: number) => boolean, codec = as.move): Codec {
  return {
    ...codec,
    write(core, address, value, name) {
      codec.write(core, address, value, name);
      if (value && !test(core, core.wasm.moveData(core.u16(address))))
        badInput(`${name} must be a move that ${what}, not ${quote(value)}`);
    },
  };
}

export const futureMove = moveThat('strikes later', (core, row) => hasFlag(core, row, Flag.FutureMove), as.moveOrNone);
export const chargingMove = moveThat('takes two turns', (core, row) => hasFlag(core, row, Flag.Charge));
export const lockingMove = moveThat(
  'locks its user in',
  ({ u8 }, row) => u8[row + MoveData.selfVolatile] === Volatile.LockedMove,
);
export const shieldMove = moveThat(
  'protects its user',
  ({ u8 }, row) => u8[row + MoveData.volatile] === Volatile.Protect,
);

/** Once all of the position has been written. */
export function checkMember(core: Gen9Core, id: number, path: string): void {
  const { u8 } = core;
  const mon = core.mon(id);
  const side = core.side(u8[mon + Mon.sideIndex]);
  const exit: Exit = u8[mon + Mon.exit];
  if (exit && core.occupant(u8[mon + Mon.slot]) !== id) badInput(`${path}exit is only for a Pokémon on the field`);
  if (exit > Exit.Forced && !u8[mon + Mon.active]) badInput(`${path}exit can only be "forced" once it has fainted`);
  const order = core.u8.subarray(side + Side.order, side + Side.order + u8[side + Side.size]);
  if (exit === Exit.RevivalBlessing && !order.some((member) => u8[core.mon(member) + Mon.fainted]))
    badInput(`${path}exit cannot be "revivalBlessing" when nobody has fainted`);
  const isCommand = hasVolatile(core, mon, Volatile.Commanding) || hasVolatile(core, mon, Volatile.Commanded);
  if (isCommand && !u8[core.battle + BattleAt.doubles]) badInput(`${path}volatiles: Commander needs doubles`);
}

/** Once the engine has made its request. */
export function checkRequest({ u8, battle }: Gen9Core): void {
  const isMidTurn = u8[battle + BattleAt.queueLength] || u8[battle + BattleAt.residualDue];
  if (isMidTurn && u8[battle + BattleAt.request] === Request.Move)
    badInput('queue and residualDue are for a turn that has paused, but no Pokémon is waiting to be replaced');
}
