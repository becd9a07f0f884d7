import { percent } from '../../core/format.ts';
import type { WinRate } from '../../gen1/index.ts';
import { axis, percentTick, plot, type Axis, type Scale } from '../charts/plot.ts';
import { svg, type Child } from '../shell/dom.ts';

/** The win rate after some number of battles. */
export interface Estimate extends WinRate {
  battles: number;
  rate: number;
}

/** The frame reaches this far above and below the latest rate. */
const REACH = 0.2;

function powersOfTen(from: number, to: number): Axis {
  const [min, max] = [Math.log10(from), Math.log10(to)];
  const ticks: [number, string][] = [];
  for (let power = Math.ceil(min); power <= max; power++) {
    ticks.push([power, `${10 ** (power % 3)}${['', 'k', 'M', 'G'][Math.floor(power / 3)]}`]);
  }
  return { min, max, ticks };
}

export function convergenceChart(estimates: readonly Estimate[], first: number, last: number): HTMLElement {
  const latest = estimates.at(-1)?.rate ?? 0.5;
  // Rounding keeps the frame still while the estimate wobbles.
  const centre = Math.min(Math.max(Math.round(latest * 20) / 20, REACH), 1 - REACH);
  const marks = (x: Scale, y: Scale): Child => {
    const points = (field: 'rate' | 'low' | 'high'): string[] =>
      estimates.map((estimate) => `${x(Math.log10(estimate.battles))},${y(estimate[field])}`);
    return [
      svg('polygon', { class: 'band p1', points: [...points('high'), ...points('low').reverse()].join(' ') }),
      svg('polyline', { class: 'line p1', points: points('rate').join(' ') }),
    ];
  };
  return plot({
    label: `The win rate of p1 against the number of battles, settling at ${percent(latest)}`,
    x: powersOfTen(first, last),
    y: axis(centre - REACH, centre + REACH + 1e-9, 5, percentTick),
    marks,
  });
}
