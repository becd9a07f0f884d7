import {
  DISTINCT_LISTS,
  LIST_LENGTH,
  PREAMBLE_BYTE,
  SENT_LIST_LENGTH,
  STREAM_PERIOD,
} from '../../assembly/random/constants.ts';
import { DividerRandom, WeightedList } from '../../build/random.layout.ts';
import { checkInteger, checkObject, checkOneOf, refuse } from '../core/check.ts';
import type { Core } from './core.ts';

export interface DividerState {
  /** The 16-bit count of clocks whose high byte is DIV. It is a multiple of 4. */
  divider: number;
  hRandomAdd: number;
  /** Has no influence on the numbers made. Defaults to 0. */
  hRandomSub?: number;
  /** The carry flag, which is clear when the game starts on a list. Defaults to 0. */
  carry?: 0 | 1;
}

export interface DividerResult {
  /** The state afterwards. */
  state: Required<DividerState>;
  clocks: number;
}

export interface RandomCall extends DividerResult {
  value: number;
}

export interface MadeList extends DividerResult {
  /** Ten numbers, of which a battle reads nine. */
  list: number[];
  /** Ten, and one more for each reroll. */
  randomCalls: number;
}

export interface AllLists {
  /** Nine numbers for each list, one list after another. */
  lists: Uint8Array;
  /** How many of the `DIVIDER_STATES` make each list. */
  weights: Uint8Array;
}

const LAST_DIVIDER = 0xfffc;

export function callRandom(core: Core, state: DividerState): RandomCall {
  writeState(core, state);
  return { value: core.wasm.callRandom(), ...readResult(core, state) };
}

export function makeList(core: Core, state: DividerState): MadeList {
  const [out] = core.buffers;
  writeState(core, state);
  core.wasm.makeList(out);
  const randomCalls = core.view.getUint32(core.wasm.DIVIDER.value + DividerRandom.calls, true);
  return { list: [...core.read(out, SENT_LIST_LENGTH)], randomCalls, ...readResult(core, state) };
}

export function allLists({ wasm, bytes, view }: Core): AllLists {
  const lists = new Uint8Array(DISTINCT_LISTS * LIST_LENGTH);
  const weights = new Uint8Array(DISTINCT_LISTS);
  const block: number = wasm.LIST_BLOCK.value;
  let index = 0;
  for (let first = 0; first < PREAMBLE_BYTE; first++) {
    const end = block + wasm.findLists(first) * WeightedList.SIZE;
    for (let at = block; at < end; at += WeightedList.SIZE, index++) {
      for (let place = 0; place < LIST_LENGTH; place++) lists[index * LIST_LENGTH + place] = bytes[at + place];
      weights[index] = view.getUint32(at + WeightedList.weight, true);
    }
  }
  return { lists, weights };
}

export function census({ wasm, bytes, buffers: [out] }: Core, place: number): number[] {
  const counts = new Uint32Array(bytes.buffer, out, 256).fill(0);
  const inPeriod = checkInteger(place, 'place', 0) % STREAM_PERIOD;
  for (let first = 0; first < PREAMBLE_BYTE; first++) wasm.countNumbers(first, inPeriod, out);
  return [...counts];
}

function writeState({ wasm, view }: Core, state: DividerState): void {
  const fields = checkObject(state, 'the divider state', ['divider', 'hRandomAdd', 'hRandomSub', 'carry']);
  const divider = checkInteger(fields.divider, 'divider', 0, LAST_DIVIDER);
  if (divider % 4) refuse('divider', 'a multiple of 4', divider);
  const at: number = wasm.DIVIDER.value;
  view.setUint32(at + DividerRandom.clock, divider, true);
  view.setUint32(at + DividerRandom.calls, 0, true);
  view.setUint8(at + DividerRandom.add, checkInteger(fields.hRandomAdd, 'hRandomAdd', 0, 255));
  view.setUint8(at + DividerRandom.sub, checkInteger(fields.hRandomSub ?? 0, 'hRandomSub', 0, 255));
  view.setUint8(at + DividerRandom.carry, checkOneOf(fields.carry ?? 0, 'carry', [0, 1]));
}

function readResult({ wasm, view }: Core, before: DividerState): DividerResult {
  const at: number = wasm.DIVIDER.value;
  const state = {
    divider: view.getUint16(at + DividerRandom.clock, true),
    hRandomAdd: view.getUint8(at + DividerRandom.add),
    hRandomSub: view.getUint8(at + DividerRandom.sub),
    carry: view.getUint8(at + DividerRandom.carry) as 0 | 1,
  };
  return { state, clocks: view.getUint32(at + DividerRandom.clock, true) - before.divider };
}
