import { percent } from '../../core/format.ts';
import { keyed } from '../shell/controls.ts';
import { html, svg, type Child } from '../shell/dom.ts';
import { axis, percentTick, plot, type Scale } from './plot.ts';

export interface ChanceChart {
  /** Whose chance to win it is. */
  player: string;
  name?: string;
  /** In order. A point that is not known yet has no `chance`. */
  points: readonly { turn: number; chance?: number }[];
  /** The place in `points` to mark. */
  current?: number;
  /** Told which point was clicked. The keyboard must have another way there. */
  onPick?: (index: number) => void;
}

/** A chance to win, drawn over the turns. */
export function chanceChart({ player, name = player, points, current, onPick }: ChanceChart): HTMLElement {
  const first = Math.floor(points[0]?.turn ?? 0);
  const x = axis(first, Math.max(points.at(-1)?.turn ?? 0, first + 4), 8, String, 1);
  const known = points.filter(({ chance }) => chance !== undefined);
  const here = points[current ?? -1];
  const marks = (across: Scale, down: Scale): Child => {
    const line = known.map(({ turn, chance }) => `${across(turn)},${down(chance!)}`).join(' ');
    const level = (point: (typeof points)[number]): string => `${across(point.turn)},${down(0.5)}`;
    return [
      known.length > 0 &&
        svg('polygon', { class: `band ${player}`, points: `${level(known[0])} ${line} ${level(known.at(-1)!)}` }),
      svg('polyline', { class: `line ${player}`, points: line }),
      here && svg('path', { class: 'cursor', d: `M${across(here.turn)} 0V100` }),
    ];
  };
  const chart = plot({ label: `The chance to win of ${name}, by turn`, x, y: axis(0, 1, 2, percentTick), marks });
  if (onPick) {
    chart.classList.add('pickable');
    chart.addEventListener('click', ({ clientX }) => {
      const { left, width } = chart.getBoundingClientRect();
      const apart = points.map(({ turn }) => Math.abs(x.min + ((clientX - left) / width) * (x.max - x.min) - turn));
      onPick(apart.indexOf(Math.min(...apart)));
    });
  }
  const now = here?.chance !== undefined && [': ', html('strong', 'chance-now', percent(here.chance, 0)), ' here'];
  return html(
    'figure',
    'chances',
    chart,
    html('figcaption', {}, keyed(player, `${name}’s chance to win by turn`), now),
  );
}
