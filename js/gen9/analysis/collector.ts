// Turns the states and summaries that exact odds end in into outcomes, and adds up those that look alike.
import { SUMMARY_SIZE } from '../../../assembly/gen9/analysis/limits.ts';
import { Occupant } from '../../../build/gen9.layout.ts';
import { RESULTS, type BattleResult, type IllegalChoice } from '../../battle/types.ts';
import type { Gen9Battle } from '../battle.ts';
import type { Gen9Core } from '../core.ts';
import type { Details } from '../details.ts';
import { adoptState } from '../start.ts';
import type { StatusId } from '../vocabulary.ts';
import type { States } from './explorer.ts';

export interface ActiveOutcome {
  hp: number;
  status: StatusId;
  /** Only if another Pokémon stands there now. */
  name?: string;
}

export interface Outcome {
  p: number;
  /** Null if the battle goes on; `illegal` if the script could not. */
  result: BattleResult | 'illegal' | null;
  /** Each side's first active Pokémon and, in doubles, its second. */
  p1: ActiveOutcome;
  p2: ActiveOutcome;
  p1b?: ActiveOutcome;
  p2b?: ActiveOutcome;
  illegal?: IllegalChoice[];
  battle?: Gen9Battle;
}

/** By slot. */
export const OUTCOME_PLACES = ['p1', 'p1b', 'p2', 'p2b'] as const;

export class Collector {
  readonly outcomes: Outcome[] = [];
  private readonly known = new Map<string, Outcome>();
  private readonly core: Gen9Core;
  private readonly details: Details;
  /** Given if each state is to be kept as a battle. */
  private readonly seed: number | undefined;
  private readonly firstOccupants: number[];
  private readonly summary: Uint8Array;

  /** Starts from the resident battle. */
  constructor(core: Gen9Core, details: Details, seed: number | undefined) {
    this.core = core;
    this.details = details;
    this.seed = seed;
    this.firstOccupants = OUTCOME_PLACES.map((_, slot) => core.occupant(slot));
    this.summary = new Uint8Array(core.u8.buffer, core.wasm.summarize(), SUMMARY_SIZE);
  }

  get keepsStates(): boolean {
    return this.seed !== undefined;
  }

  /** They are whole states if this keeps them, and otherwise summaries. */
  addAll(ends: States): void {
    for (let index = 0; index < ends.length; index++) {
      ends.write(index, this.keepsStates ? this.core.residence.state : this.summary);
      if (this.keepsStates) this.addState(ends.weight(index));
      else this.addSummary(ends.weight(index));
    }
  }

  /** The one in the module's state. */
  addState(p: number, illegal?: IllegalChoice[]): void {
    const { core, seed } = this;
    core.wasm.summarize();
    if (seed === undefined) return this.addSummary(p, illegal);
    const outcome = this.read(p, illegal);
    core.wasm.seedBattle(seed, this.outcomes.length);
    outcome.battle = adoptState(core, this.details);
    this.outcomes.push(outcome);
  }

  private addSummary(p: number, illegal?: IllegalChoice[]): void {
    const outcome = this.read(p, illegal);
    const { result, p1, p1b, p2, p2b } = outcome;
    // The module has merged the rest. It does not know of choices in words, or that two Pokémon have one name.
    if (illegal || p1.name || p2.name || p1b?.name || p2b?.name) {
      const actives = [p1, p1b, p2, p2b].map((one) => one && one.hp + one.status + one.name);
      const key = `${result}${illegal?.map(({ turn, player, legal }) => turn + player + legal)}${actives}`;
      const alike = this.known.get(key);
      if (alike) return void (alike.p += p);
      this.known.set(key, outcome);
    }
    this.outcomes.push(outcome);
  }

  private read(p: number, illegal?: IllegalChoice[]): Outcome {
    const result = illegal ? 'illegal' : RESULTS[this.summary[OUTCOME_PLACES.length * Occupant.SIZE]];
    const [p1, p2] = [this.active(0), this.active(2)];
    const outcome: Outcome = this.firstOccupants[1]
      ? { p, result, p1, p1b: this.active(1), p2, p2b: this.active(3) }
      : { p, result, p1, p2 };
    if (illegal) outcome.illegal = illegal;
    return outcome;
  }

  private active(slot: number): ActiveOutcome {
    const { summary } = this;
    const at = slot * Occupant.SIZE;
    const hp = summary[at + Occupant.hp] | (summary[at + Occupant.hp + 1] << 8);
    const status = this.core.dex.statuses[summary[at + Occupant.status]];
    const id = summary[at + Occupant.id];
    return id === this.firstOccupants[slot] ? { hp, status } : { hp, status, name: this.details.names[id] };
  }
}
