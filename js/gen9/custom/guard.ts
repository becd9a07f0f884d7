// Keeps a callback from spoiling a battle: it cannot enter the engine again, and if it throws the step is taken back.
import { BATTLE_OFFSET, STATE_SIZE, STORY_STATE_SIZE } from '../../../assembly/gen9/state/layout.ts';
import { Battle as BattleAt } from '../../../build/gen9.layout.ts';
import { Residence } from '../../battle/residence.ts';
import { CartwrightError } from '../../core/errors.ts';
import type { Wasm } from '../wasm.ts';

const DEEPEST = 32;

export class GuardedResidence extends Residence {
  private depth = 0;
  /** A callback that catches its own refusal still fails. */
  private trespass: Error | undefined;

  constructor(wasm: Wasm) {
    super(wasm.memory, wasm.stateAddress(), STATE_SIZE);
  }

  override enter(bytes: Uint8Array): void {
    this.refuseInCallback();
    super.enter(bytes);
  }

  override vacate(): void {
    this.refuseInCallback();
    super.vacate();
  }

  override current(bytes: Uint8Array): Uint8Array {
    this.refuseInCallback();
    return super.current(bytes);
  }

  private refuseInCallback(): void {
    if (!this.depth) return;
    throw (this.trespass = new CartwrightError(
      'argument',
      'a callback cannot use the engine or its battles; use what it is given',
    ));
  }

  /** Runs the callbacks of one phase. */
  calling(work: () => number): number {
    if (this.depth === DEEPEST)
      throw new CartwrightError('limit', `callbacks have set one another off ${DEEPEST} times over`);
    this.depth++;
    try {
      const answer = work();
      if (this.trespass) throw this.trespass;
      return answer;
    } finally {
      if (!--this.depth) this.trespass = undefined;
    }
  }

  /** The module's exports, each of which leaves the state as it was if a callback throws. */
  guard(wasm: Wasm): Wasm {
    const before = new Uint8Array(STORY_STATE_SIZE);
    const guarded =
      (call: (...numbers: unknown[]) => unknown) =>
      (...numbers: unknown[]): unknown => {
        const { state } = this;
        if (!state[BATTLE_OFFSET + BattleAt.scripted]) return call(...numbers);
        before.set(state);
        try {
          return call(...numbers);
        } catch (error) {
          state.set(before.subarray(0, state.length));
          wasm.abandonStep();
          throw error;
        }
      };
    const exports = Object.entries(wasm).map(([name, value]) => [
      name,
      typeof value === 'function' ? guarded(value) : value,
    ]);
    return Object.fromEntries(exports) as Wasm;
  }
}
