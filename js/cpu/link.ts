import { Stop } from '../../assembly/cpu/protocol.ts';
import { checkObject } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { checkCycles, RUN_CYCLES } from './cpu.ts';
import { hardwareOf, reasonOf } from './driver.ts';
import type { RunResult } from './types.ts';
import type { GameBoyExports } from './wasm.ts';

/** No byte takes less than this, so one machine may run this far ahead without missing the other's. */
const SHORTEST_TRANSFER = 7 * 512;

export interface LinkEnd {
  wasm: GameBoyExports;
  run(cycles: number): Stop;
}

export interface LinkResult extends Omit<RunResult, 'pc'> {
  /** Which machine stopped: 0 for the one whose `link` was called. Absent when the limit was reached. */
  machine?: 0 | 1;
}

/** Two Game Boys on one cable, run in step. */
export class Link {
  readonly #ends: readonly LinkEnd[];
  #unplug: (() => void) | undefined;
  /** How many cycles the first machine is ahead of the second. */
  #lead = 0;

  constructor(ends: readonly [LinkEnd, LinkEnd], unplug: () => void) {
    this.#ends = ends;
    this.#unplug = unplug;
  }

  /** Runs both until one of them stops. The other is then within one byte's time of it. */
  run(options: { maxCycles?: number } = {}): LinkResult {
    const limit = checkCycles(checkObject(options, 'the options', ['maxCycles']).maxCycles ?? RUN_CYCLES);
    if (!this.#unplug) throw new CartwrightError('argument', 'the link has been unplugged');
    const ends = this.#ends;
    const times = [Math.max(this.#lead, 0), Math.max(-this.#lead, 0)];
    let unemulated = 0;
    for (let behind = 0; behind < limit; behind = Math.min(times[0], times[1])) {
      const first = times[0] + ends[0].wasm.untilExchange();
      const second = times[1] + ends[1].wasm.untilExchange();
      const horizon = Math.min(limit, behind + SHORTEST_TRANSFER, first, second);
      // The machine that is clocking a byte goes last, so that the other has reached the moment of the exchange.
      for (let turn = 0; turn < 2; turn++) {
        const machine = (turn ^ Number(first <= second)) as 0 | 1;
        const { wasm, run } = ends[machine];
        const start = wasm.cycles();
        const stop = run(Math.max(horizon - times[machine], 0));
        times[machine] += wasm.cycles() - start;
        this.#lead = times[0] - times[1];
        unemulated |= wasm.unemulated();
        if (stop === Stop.Limit) continue;
        return { reason: reasonOf(stop), machine, cycles: times[machine], unemulated: hardwareOf(unemulated) };
      }
    }
    return { reason: 'limit', cycles: Math.min(times[0], times[1]), unemulated: hardwareOf(unemulated) };
  }

  unplug(): void {
    this.#unplug?.();
    this.#unplug = undefined;
  }
}
