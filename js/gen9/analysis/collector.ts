// Reads the states and summaries that exact odds end in.
import { SUMMARY_SIZE } from '../../../assembly/gen9/analysis/limits.ts';
import { Occupant } from '../../../build/gen9.layout.ts';
import { RESULTS, type IllegalChoice } from '../../battle/types.ts';
import type { Gen9Core } from '../core.ts';
import type { Details } from '../details.ts';
import { adoptState } from '../start.ts';
import type { States } from './explorer.ts';
import { entryOf, outcomeOf, type Ending, type Factor, type Outcome, type Terms } from './terms.ts';

/** Of `PLACES`. */
const SLOTS = [0, 2, 1, 3];

export class Collector {
  readonly terms: Terms = { byEnding: new Map(), actives: [] };
  /** In place of the terms, if this keeps states. */
  readonly successors: Outcome[] = [];
  private readonly endings = new Map<unknown, Ending>();
  private readonly factors = new Map<string, Factor>();
  /** Indices of actives by their status and name, and then by HP. */
  private readonly actives = new Map<string, number[]>();
  private readonly core: Gen9Core;
  private readonly details: Details;
  /** Given if each state is to be kept as a battle. */
  private readonly seed: number | undefined;
  private readonly slots: { slot: number; firstOccupant: number }[];
  private readonly summary: number;

  /** Starts from the resident battle. */
  constructor(core: Gen9Core, details: Details, seed: number | undefined) {
    this.core = core;
    this.details = details;
    this.seed = seed;
    this.slots = SLOTS.slice(0, core.occupant(1) ? 4 : 2).map((slot) => ({ slot, firstOccupant: core.occupant(slot) }));
    this.summary = core.wasm.summarize();
  }

  get keepsStates(): boolean {
    return this.seed !== undefined;
  }

  /** They are whole states if this keeps them, and otherwise summaries. */
  addAll(ends: States): void {
    const summary = this.core.u8.subarray(this.summary, this.summary + SUMMARY_SIZE);
    for (let index = 0; index < ends.length; index++) {
      ends.write(index, this.keepsStates ? this.core.residence.state : summary);
      if (this.keepsStates) this.addState(ends.weight(index));
      else this.addSummary(ends.weight(index));
    }
  }

  /** The one in the module's state. */
  addState(p: number, illegal?: IllegalChoice[]): void {
    const { core, seed } = this;
    core.wasm.summarize();
    if (seed === undefined) return this.addSummary(p, illegal);
    const actives = this.readFactors().map((factor) => this.terms.actives[factor.actives[0]]);
    const outcome = outcomeOf(p, this.readEnding(illegal), actives);
    core.wasm.seedBattle(seed, this.successors.length);
    outcome.battle = adoptState(core, this.details);
    this.successors.push(outcome);
  }

  private addSummary(p: number, illegal?: IllegalChoice[]): void {
    entryOf(this.terms.byEnding, this.readEnding(illegal), () => []).push({ p, factors: this.readFactors() });
  }

  private readEnding(illegal?: IllegalChoice[]): Ending {
    if (illegal) return entryOf(this.endings, JSON.stringify(illegal), () => ({ result: 'illegal', illegal }));
    const result = RESULTS[this.core.u8[this.summary + SLOTS.length * Occupant.SIZE]];
    return entryOf(this.endings, result, () => ({ result }));
  }

  private readFactors(): Factor[] {
    const { view } = this.core;
    return this.slots.map(({ slot, firstOccupant }) => {
      const at = this.summary + slot * Occupant.SIZE;
      const lowest = view.getInt32(at + Occupant.lowest, true);
      const shape = view.getUint32(at + Occupant.shape, true);
      const status = view.getUint16(at + Occupant.status, true);
      const id = view.getUint16(at + Occupant.id, true);
      const name = id === firstOccupant ? undefined : this.details.names[id];
      return entryOf(this.factors, `${lowest} ${shape} ${status} ${name}`, () =>
        this.readShape(lowest, shape, status, name),
      );
    });
  }

  /** A shape is its length and then its shares, in eight bytes each. */
  private readShape(lowest: number, shape: number, statusIndex: number, name: string | undefined): Factor {
    const { core, terms } = this;
    const start = core.wasm.SHAPES.value + shape;
    const status = core.dex.statuses[statusIndex];
    const byHp = entryOf(this.actives, `${status} ${name}`, () => []);
    const factor: Factor = { actives: [], shares: [] };
    for (let index = 0, length = core.view.getInt32(start, true); index < length; index++) {
      const share = core.view.getFloat64(start + 8 * (index + 1), true);
      if (!share) continue;
      const hp = lowest + index;
      byHp[hp] ??= terms.actives.push(Object.freeze(name === undefined ? { hp, status } : { hp, status, name })) - 1;
      factor.actives.push(byHp[hp]);
      factor.shares.push(share);
    }
    return factor;
  }
}
