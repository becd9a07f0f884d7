// Builds a field's programs from parts, and writes them where the module reads them.
import * as At from '../../../assembly/gen9/hooks/field-program.ts';
import { MOST_RULES, MOST_STEPS, Who, type Moment, type Op } from '../../../assembly/gen9/hooks/field-program.ts';
import { MOVE_CAPACITY, TYPE_CAPACITY } from '../../../assembly/gen9/data/sizes.generated.ts';
import { CustomField, FieldStep } from '../../../build/gen9.layout.ts';
import { CartwrightError } from '../../core/errors.ts';
import type { Gen9Core } from '../core.ts';

/**
 * A piece of program. It is written last step first: given where to go when it holds, or is done, and where to go when it
 * does not, it writes its steps and returns the first.
 */
export type Part = (program: Program, next: number, otherwise: number) => number;

const END = 0;

export const step =
  (op: Op, operand: number | bigint = 0, who = Who.Self): Part =>
  (program, next, otherwise) =>
    program.add(op, who, operand, next, otherwise);

/** One after another, for as long as each holds. */
export const all =
  (parts: readonly Part[]): Part =>
  (program, next, otherwise) =>
    parts.reduceRight((rest, part) => part(program, rest, otherwise), next);

export const any =
  (parts: readonly Part[]): Part =>
  (program, next, otherwise) =>
    parts.reduceRight((rest, part) => part(program, next, rest), otherwise);

export const not =
  (part: Part): Part =>
  (program, next, otherwise) =>
    part(program, otherwise, next);

/** Goes on whether or not the part holds. */
export const regardless =
  (part: Part): Part =>
  (program, next) =>
    part(program, next, next);

/** A step that runs a program of its own for each of some Pokémon. */
export const forEach =
  (op: Op, who: Who, part: Part): Part =>
  (program, next, otherwise) =>
    program.add(op, who, part(program, END, END), next, otherwise);

/** The moves that a rule is about, by their ids, types, categories and flags. A list that is left out stands for all. */
export interface Selection {
  moves?: readonly number[];
  exceptMoves?: readonly number[];
  types?: readonly number[];
  categories?: readonly number[];
  /** These only narrow the choice, which a step must then make. */
  flags?: readonly number[];
}

/** The programs of one field. */
export class Program {
  private readonly core: Gen9Core;
  private readonly block: number;
  private readonly path: string;
  private steps = 1;
  private rules = 0;

  constructor(core: Gen9Core, id: number, path: string) {
    this.core = core;
    this.block = core.wasm.customField(id);
    this.path = path;
  }

  add(op: Op, who: Who, operand: number | bigint, next: number, otherwise: number): number {
    const { core } = this;
    if (this.steps === MOST_STEPS) this.refuse(`${MOST_STEPS - 1} tests and deeds`);
    const address = this.block + At.STEPS + this.steps * At.STEP_SIZE;
    core.view.setBigInt64(address + FieldStep.operand, BigInt(operand), true);
    core.setU16(address + FieldStep.next, next);
    core.setU16(address + FieldStep.otherwise, otherwise);
    core.u8[address + FieldStep.op] = op;
    core.u8[address + FieldStep.who] = who;
    return this.steps++;
  }

  /** Adds a rule for moves, with its part for each moment. */
  addRule(
    { moves, exceptMoves = [], types, categories = [0, 1, 2], flags }: Selection,
    parts: readonly (readonly [Moment, Part])[],
  ): void {
    if (this.rules === MOST_RULES) this.refuse(`${MOST_RULES} rules for moves`);
    const rule = this.rules++;
    for (const move of moves ?? Array(MOVE_CAPACITY).keys())
      if (!exceptMoves.includes(move)) this.mark(At.RULES_BY_MOVE, move, rule);
    for (const type of types ?? Array(TYPE_CAPACITY).keys()) this.mark(At.RULES_BY_TYPE, type, rule);
    for (const category of categories) this.mark(At.RULES_BY_CATEGORY, category, rule);
    if (flags?.every((flag) => flag < 64)) {
      this.mark(CustomField.flagRules, 0, rule);
      for (const flag of flags) this.mark(CustomField.wantedFlags, 0, flag);
    }
    for (const [moment, part] of parts) this.set(moment, part, rule);
  }

  set(moment: Moment, part: Part, rule = 0): void {
    const first = part(this, END, END);
    if (first === END) return;
    this.mark(At.RULES_BY_MOMENT, moment, rule);
    this.core.setU16(this.block + At.FIRST_STEPS + 2 * (moment * MOST_RULES + rule), first);
  }

  private mark(table: number, row: number, bit: number): void {
    this.core.u8[this.block + table + 8 * row + (bit >> 3)] |= 1 << (bit & 7);
  }

  private refuse(room: string): never {
    throw new CartwrightError('limit', `${this.path}: a field has room for ${room}`);
  }
}
