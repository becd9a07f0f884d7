// Refuses a position whose fields are each in range, but which no battle can reach and the engine cannot play on from.
import { Exit, Flag, Request, Volatile } from '../../../assembly/gen9/terms.ts';
import { Battle as BattleAt, Mon, MoveData } from '../../../build/gen9.layout.ts';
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
  const exit: Exit = u8[mon + Mon.exit];
  if (exit && core.occupant(u8[mon + Mon.slot]) !== id) badInput(`${path}exit is only for a Pokémon on the field`);
  if (exit > Exit.Forced && !u8[mon + Mon.active]) badInput(`${path}exit can only be "forced" once it has fainted`);
  const order = core.order(u8[mon + Mon.sideIndex]).filter((member) => core.party(member) === core.party(id));
  if (exit === Exit.RevivalBlessing && !order.some((member) => u8[core.mon(member) + Mon.fainted]))
    badInput(`${path}exit cannot be "revivalBlessing" when nobody has fainted`);
  const isCommand = hasVolatile(core, mon, Volatile.Commanding) || hasVolatile(core, mon, Volatile.Commanded);
  if (isCommand && !u8[core.battle + BattleAt.doubles]) badInput(`${path}volatiles: Commander needs doubles`);
}

/** Once the engine has made its request. */
export function checkRequest(core: Gen9Core): void {
  const { u8, battle } = core;
  const inBall = u8[battle + BattleAt.inBall];
  if (
    inBall &&
    !(u8[battle + BattleAt.wild] && u8[core.mon(inBall) + Mon.active] && u8[core.mon(inBall) + Mon.sideIndex])
  )
    badInput('inBall must be a wild Pokémon on the field');
  const isMidTurn = u8[battle + BattleAt.queueLength] || u8[battle + BattleAt.residualDue];
  if (isMidTurn && u8[battle + BattleAt.request] === Request.Move)
    badInput('queue and residualDue are for a turn that has paused, but no Pokémon is waiting to be replaced');
}
