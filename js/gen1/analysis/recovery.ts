import { MOST_CHECKS } from '../../../assembly/gen1/analysis/constants.ts';
import { RngModel } from '../../../assembly/gen1/constants.ts';
import { DISTINCT_LISTS, LIST_LENGTH } from '../../../assembly/random/constants.ts';
import { Check, WeightedList } from '../../../build/gen1.layout.ts';
import { PLAYERS, type Choices } from '../../battle/types.ts';
import { checkInteger, checkList } from '../../core/check.ts';
import { badInput, CartwrightError } from '../../core/errors.ts';
import type { Gen1Battle } from '../battle.ts';
import type { Gen1Core } from '../core.ts';
import { CHOICES } from '../names.ts';
import { readRecord } from '../record.ts';
import { listBlocks, type WeightedLists } from './lists.ts';
import { readObservations, type Observation } from './observations.ts';
import { scriptOdds, type Odds } from './odds.ts';
import { readScript, stage, stateAt, writeScript, type Script } from './script.ts';

export interface Prediction extends Odds {
  choices: Choices;
}

/** Any list will do to read a record with. */
const STAND_IN = Array<number>(LIST_LENGTH).fill(1);
const NO_TURN = 0xffff;

/** The lists that fit what was seen of a battle. It can stand wherever weighted lists are wanted. */
export class Recovery implements WeightedLists {
  /** Nine numbers for each candidate, one list after another. */
  readonly lists: Uint8Array;
  /** How many divider states make each. */
  readonly weights: Uint8Array;
  /** How many lists still fitted after each step. */
  readonly remaining: number[];
  readonly #start: Gen1Battle;
  readonly #played: Script;

  /** @internal */
  constructor(core: Gen1Core, record: unknown) {
    const { wasm, memory } = core;
    const { start, choices } = readRecord(core, record, { seed: STAND_IN });
    if (start.rn === null) badInput('the position needs its rn: a list is of no use without a place in its stream');
    if (start.settings.rng !== 'cartridge') badInput(`a battle under the ${start.settings.rng} model has no list`);
    const script = readScript(choices, 'step');
    writeScript(core, script);
    writeChecks(core, readObservations(start, script, record as Record<string, unknown>));
    stateAt(core, wasm.ORIGIN).set(stage(start, RngModel.Cartridge, start.rn));
    wasm.startRecovery(script.length);
    ({ lists: this.lists, weights: this.weights } = sift(core, script.length));
    let left = DISTINCT_LISTS;
    this.remaining = script.map((_, step) => (left -= memory.getUint32(wasm.RULED_OUT.value + 4 * step, true)));
    this.#start = start;
    this.#played = script;
  }

  /** How many lists fit. */
  get candidates(): number {
    return this.weights.length;
  }

  /** If no list fits, the step that ruled out the last one, from 1. */
  get ruledOutAt(): number | null {
    return this.remaining.indexOf(0) + 1 || null;
  }

  /** A candidate's nine numbers. It counts from 0. */
  list(candidate: number): number[] {
    this.#needList();
    const at = checkInteger(candidate, 'candidate', 0, this.candidates - 1) * LIST_LENGTH;
    return [...this.lists.subarray(at, at + LIST_LENGTH)];
  }

  /** The odds of the turns that follow the record, on the lists that fit. With one list they are certain. */
  predict(...turns: Choices[]): Odds {
    return this.#playOn(readScript(checkList(turns, 'turns', 1) as Choices[], 'turn'));
  }

  /** The next turn for each pair of choices that is legal on some list that fits. Empty if the battle is over. */
  predictAll(): Prediction[] {
    const stuck = this.#playOn([[[], []]]).outcomes.flatMap(({ illegal }) => illegal ?? []);
    const [p1, p2] = PLAYERS.map((name) =>
      CHOICES.filter((choice) => stuck.some(({ player, legal }) => player === name && legal.includes(choice))),
    );
    return p1.flatMap((one) =>
      p2.map((other): Prediction => ({ choices: [one, other], ...this.predict([one, other]) })),
    );
  }

  #playOn(turns: Script): Odds {
    this.#needList();
    const predicted = scriptOdds(this.#start, [...this.#played, ...turns], { lists: this });
    for (const { illegal } of predicted.outcomes) illegal?.forEach((choice) => (choice.turn -= this.#played.length));
    return predicted;
  }

  #needList(): void {
    if (!this.candidates) badInput(`no list fits: step ${this.ruledOutAt} ruled out the last one`);
  }
}

function writeChecks({ wasm, memory }: Gen1Core, observations: readonly Observation[]): void {
  if (observations.length > MOST_CHECKS) {
    throw new CartwrightError('limit', `a record may hold ${MOST_CHECKS} observations, not ${observations.length}`);
  }
  let at = wasm.CHECKS.value;
  for (const { step, offset, mask, least, most } of observations) {
    memory.setUint16(at + Check.turn, step, true);
    memory.setUint16(at + Check.offset, offset, true);
    memory.setUint16(at + Check.mask, mask, true);
    memory.setUint16(at + Check.least, least, true);
    memory.setUint16(at + Check.spread, most - least, true);
    at += Check.SIZE;
  }
  memory.setUint16(at + Check.turn, NO_TURN, true);
}

function sift(core: Gen1Core, steps: number): WeightedLists {
  const { wasm, bytes } = core;
  // The system gives these pages only as they are written.
  const lists = new Uint8Array(DISTINCT_LISTS * LIST_LENGTH);
  const weights = new Uint8Array(DISTINCT_LISTS);
  const block = wasm.LIST_BLOCK.value;
  let found = 0;
  for (const count of listBlocks(core)) {
    const end = block + wasm.siftLists(count, steps) * WeightedList.SIZE;
    for (let at = block; at < end; at += WeightedList.SIZE, found++) {
      for (let place = 0; place < LIST_LENGTH; place++) lists[found * LIST_LENGTH + place] = bytes[at + place];
      weights[found] = bytes[at + WeightedList.weight];
    }
  }
  return { lists: lists.slice(0, found * LIST_LENGTH), weights: weights.slice(0, found) };
}
