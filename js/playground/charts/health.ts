import { animate, html, type Child } from '../shell/dom.ts';

export interface Health {
  hp: number;
  maxHp: number;
}

const HOLD = 350;
const SLIDE = 550;

function look({ hp, maxHp }: Health): { width: string; 'background-color': string } {
  const share = hp / maxHp;
  const colour = share > 0.5 ? 'good' : share > 0.2 ? 'warn' : 'bad';
  return { width: `${share * 100}%`, 'background-color': `var(--${colour}-mark)` };
}

/**
 * A bar that slides through `history`, a beat to each entry, and rests on the last. Bars with histories of the same
 * length move in step. What was lost since the first entry stays faintly marked.
 */
export function healthBar(name: string, history: readonly Health[]): HTMLElement {
  const now = history.at(-1)!;
  const level = html('span', { class: 'level', style: look(now) });
  const frames = history.map(look).map(({ width, 'background-color': backgroundColor }) => ({
    width,
    backgroundColor,
    easing: 'ease-in-out',
  }));
  if (frames.length > 1)
    animate(level, frames, { delay: HOLD, duration: SLIDE * (frames.length - 1), fill: 'backwards' });
  const meter = { role: 'meter', 'aria-valuemin': 0, 'aria-valuemax': now.maxHp, 'aria-valuenow': now.hp };
  const lost = html('span', { class: 'lost', style: { width: look(history[0]).width } });
  return html('div', { class: 'health', 'aria-label': `HP of ${name}`, ...meter }, lost, level);
}

/** A Pokémon's name, HP and bar. */
export function healthPlate(series: string, name: string, history: readonly Health[], ...badges: Child[]): HTMLElement {
  const { hp, maxHp } = history.at(-1)!;
  const title = html(
    'div',
    'plate-title',
    html('strong', `keyed ${series}`, name),
    badges,
    html('span', 'hp', `${hp}/${maxHp}`),
  );
  return html('div', hp ? 'plate' : 'plate fainted', title, healthBar(name, history));
}
