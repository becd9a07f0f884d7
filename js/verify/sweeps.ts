// Holds the game's random-number routines against cartwright/random.

import { badInput } from '../core/errors.ts';
import type { GameBoy } from '../cpu/index.ts';
import { STREAM_PERIOD, type DividerState, type Random } from '../random/index.ts';
import type { Dice } from './dice.ts';
import type { Game } from './game.ts';
import { callRoutine } from './party.ts';

export interface SweepResult {
  checked: number;
  differences: number;
  /** The first of them. */
  example?: { input: object; game: unknown; library: unknown };
}

export const DIVIDER_PHASES = 2 ** 14;
const LIST_LOOP = 'CableClub_DoBattleOrTradeAgain.generateRandomNumberListLoop';
/** A call, a compare, a store, a decrement and two jumps back. */
const LIST_LOOP_BYTES = 11;
/** The stub that ends the loop takes as long as a RET. */
const RETURN_CLOCKS = 16;
const LONGEST_LOOP = 1e6;
const LIST_LENGTH = 10;
const BATTLING = 4;
const STREAMS = 8;

function tally(result: SweepResult, input: object, game: number[], library: number[]): void {
  result.checked++;
  if (game.every((value, i) => value === library[i])) return;
  result.differences++;
  result.example ??= { input, game, library };
}

/** Runs the loop that makes the list from one divider phase, for each value of hRandomAdd. */
export function sweepLists(machine: GameBoy, game: Game, random: Random, phase: number, result: SweepResult): void {
  const { at, places } = game;
  const loop = places[LIST_LOOP];
  const list = at.wLinkBattleRandomNumberList;
  const outputs = [...Array.from({ length: LIST_LENGTH }, (_, i) => list + i), at.hRandomAdd, at.hRandomSub];
  const start: DividerState = { divider: 4 * phase, hRandomAdd: 0, hRandomSub: phase & 0xff, carry: 0 };
  const inputs = {
    [at.hRandomAdd]: { from: 0, to: 0xff },
    [at.hRandomSub]: start.hRandomSub!,
    [at.hLoadedROMBank]: loop.bank || machine.bank,
    ime: 0,
    f: 0,
    b: LIST_LENGTH,
    hl: list,
  };
  machine.divider = start.divider;
  const unstub = machine.stub({ ...loop, address: loop.address + LIST_LOOP_BYTES });
  const table = machine.sweep(loop, { inputs, outputs, maxCycles: LONGEST_LOOP });
  unstub();
  if (table.unfinished.length) badInput(`${LIST_LOOP} does not finish; is the symbol file this ROM's?`);

  const columns = [
    ...outputs.map((place) => table.outputs[place]),
    table.cycles.map((clocks) => clocks - RETURN_CLOCKS),
  ];
  for (let row = 0; row < table.calls; row++) {
    const input = { ...start, hRandomAdd: row };
    const { list: numbers, state, clocks } = random.makeList(input);
    tally(
      result,
      input,
      columns.map((column) => column[row]),
      [...numbers, state.hRandomAdd, state.hRandomSub, clocks],
    );
  }
}

/** Draws a whole period from each of a few lists. One period already takes each of its places through every byte. */
export function sweepStreams(machine: GameBoy, game: Game, random: Random, dice: Dice): SweepResult {
  const { at } = game;
  const result: SweepResult = { checked: 0, differences: 0 };
  machine.poke(at.wLinkState, BATTLING);
  for (let i = 0; i < STREAMS; i++) {
    const list = Array.from({ length: LIST_LENGTH }, () => dice.between(0, 0xff));
    const stream = random.stream(list);
    machine.write(at.wLinkBattleRandomNumberList, list);
    machine.poke(at.wLinkBattleRandomNumberListIndex, 0);
    for (let draw = 0; draw <= STREAM_PERIOD; draw++) {
      tally(result, { list, draw }, [callRoutine(machine, game, 'BattleRandom')], [stream.next()]);
    }
  }
  return result;
}
