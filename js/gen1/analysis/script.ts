import { MOST_ALTERNATIVES, MOST_SCRIPT_TURNS } from '../../../assembly/gen1/analysis/constants.ts';
import { Battle, ScriptTurn } from '../../../build/gen1.layout.ts';
import type { Choices } from '../../battle/types.ts';
import { checkList, checkString } from '../../core/check.ts';
import { at, CartwrightError, quote } from '../../core/errors.ts';
import { suggest } from '../../core/nearest.ts';
import type { Gen1Battle } from '../battle.ts';
import type { Gen1Core } from '../core.ts';
import { write32 } from '../layout.ts';
import { CHOICES } from '../names.ts';

/** For each turn, each side's choices by number, in order of preference. */
export type Script = readonly (readonly (readonly number[])[])[];

/** `unit` is what messages call a turn. A choice may list alternatives, as in `move 1|fight`. */
export function readScript(turns: readonly Choices[], unit: string): Script {
  return Array.from(turns, (pair, index) =>
    at(`${unit} ${index + 1}`, () => Array.from(checkList(pair, 'a pair of choices', 2, 2), readAlternatives)),
  );
}

function readAlternatives(text: unknown): number[] {
  const names = checkString(text, 'a choice').split('|');
  checkList(names, 'a choice with alternatives', 1, MOST_ALTERNATIVES);
  return names.map((name) => {
    const choice = CHOICES.indexOf(name.trim());
    if (choice < 0) throw new CartwrightError('choice', `${quote(name)} is not a choice${suggest(name, CHOICES)}`);
    return choice;
  });
}

export function textOf(alternatives: readonly number[]): string {
  return alternatives.map((choice) => CHOICES[choice]).join('|');
}

export function writeScript({ wasm, memory }: Gen1Core, script: Script): void {
  if (script.length > MOST_SCRIPT_TURNS) {
    throw new CartwrightError('limit', `the limit is ${MOST_SCRIPT_TURNS} pairs of choices, not ${script.length}`);
  }
  const pack = (choices: readonly number[]): number =>
    choices.reduceRight((rest, choice) => rest * 256 + choice + 1, 0);
  script.forEach(([p1, p2], turn) => {
    const address = wasm.SCRIPT.value + turn * ScriptTurn.SIZE;
    memory.setUint32(address + ScriptTurn.p1, pack(p1), true);
    memory.setUint32(address + ScriptTurn.p2, pack(p2), true);
  });
}

/** Puts a battle's position in the resident state, without its own random numbers, and returns that state. */
export function stage(battle: Gen1Battle, model: number, draws: number): Uint8Array {
  const { wasm, residence } = battle.core;
  residence.vacate();
  residence.state.set(battle.state);
  wasm.forgetNumbers();
  residence.state[Battle.model] = model;
  write32(residence.state, Battle.draws, draws);
  return residence.state;
}

/** A view of one of the module's spare states. */
export function stateAt({ wasm, residence }: Gen1Core, address: WebAssembly.Global<'i32'>): Uint8Array {
  return new Uint8Array(wasm.memory.buffer, address.value, residence.state.length);
}
