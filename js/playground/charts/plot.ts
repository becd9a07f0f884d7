// Marks are SVG stretched over the frame and labels are HTML, so a chart fits any width and its text keeps its size.
import { html, svg, type Child } from '../shell/dom.ts';

export interface Axis {
  min: number;
  max: number;
  ticks: readonly (readonly [value: number, label: string])[];
}

/** From a value to hundredths of the frame, rightwards or downwards. */
export type Scale = (value: number) => number;

export interface Plot {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  x: Axis;
  y: Axis;
  marks: (x: Scale, y: Scale) => Child;
}

/** An axis with about `count` ticks, at multiples of 1, 2 or 5 times a power of ten. */
export function axis(
  min: number,
  max: number,
  count: number,
  format: (value: number, step: number) => string,
  finest = 0,
): Axis {
  const rough = Math.max((max - min) / count, finest);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough)!;
  const ticks: [number, string][] = [];
  for (let index = Math.ceil(min / step); index * step <= max; index++) {
    ticks.push([index * step, format(index * step, step)]);
  }
  return { min, max, ticks };
}

/** Shows as many decimals as the ticks need to differ. */
export function percentTick(share: number, step: number): string {
  return `${(share * 100).toFixed(Math.max(0, Math.ceil(-Math.log10(step * 100) - 1e-9)))}%`;
}

export function plot({ label, x, y, marks }: Plot): HTMLElement {
  const across: Scale = (value) => ((value - x.min) / (x.max - x.min)) * 100;
  const down: Scale = (value) => ((y.max - value) / (y.max - y.min)) * 100;
  const rules = y.ticks.map(([value]) => svg('path', { class: 'rule', d: `M0 ${down(value)}H100` }));
  return html(
    'div',
    { class: 'plot', role: 'img', 'aria-label': label },
    svg('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none' }, rules, marks(across, down)),
    y.ticks.map(([value, text]) => html('span', { class: 'tick y', style: { top: `${down(value)}%` } }, text)),
    x.ticks.map(([value, text]) => html('span', { class: 'tick x', style: { left: `${across(value)}%` } }, text)),
  );
}
