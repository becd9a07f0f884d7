// The figure of docs/gen1/link-rng.md. It needs the Gen 1 module to be built.
import { HIGHEST_ROLL, LOWEST_ROLL, ROLLS } from '../../../assembly/gen1/analysis/constants.ts';
import { createGen1 } from '../../gen1/index.ts';
import type { Generator } from '../main.ts';

const [WIDTH, HEIGHT, LEFT, TOP, BAR_PITCH, BOTTOM] = [760, 340, 46, 56, 18, 290];
const PIXELS_PER_PERCENT = 75;
const RIGHT = LEFT + ROLLS * BAR_PITCH;

function yOf(share: number): number {
  return Number((BOTTOM - 100 * share * PIXELS_PER_PERCENT).toFixed(1));
}

function label(x: number, y: number, anchor: string, text: string | number): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;
}

function draw(shares: readonly number[]): string {
  const mean = shares.reduce((sum, share, index) => sum + share * (LOWEST_ROLL + index), 0);
  const title = "The damage roll of a link battle's first attack";
  const grid = [0, 1, 2, 3].flatMap((percent) => [
    `<path d="M${LEFT} ${yOf(percent / 100)}H${RIGHT}" stroke="#ddd"/>`,
    label(LEFT - 6, yOf(percent / 100) + 4, 'end', `${percent}%`),
  ]);
  const bars = shares.flatMap((share, index) => {
    const x = LEFT + index * BAR_PITCH;
    const bar = `<path d="M${x + 2} ${BOTTOM}V${yOf(share)}h${BAR_PITCH - 4}V${BOTTOM}z" fill="#1b7f9e"/>`;
    return index % 2 ? bar : [bar, label(x + BAR_PITCH / 2, BOTTOM + 16, 'middle', LOWEST_ROLL + index)];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="12" fill="#222">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    `<text x="${LEFT}" y="22" font-size="15">${title}</text>`,
    label(
      LEFT,
      TOP - 14,
      'start',
      `Bars: the cartridge, with a mean of ${mean.toFixed(3)}. Line: uniform bytes, with a mean of 236.`,
    ),
    ...grid,
    ...bars,
    `<path d="M${LEFT} ${yOf(1 / ROLLS)}H${RIGHT}" stroke="#d95f02" stroke-width="2"/>`,
    label((LEFT + RIGHT) / 2, BOTTOM + 38, 'middle', `Roll: the damage is scaled by this over ${HIGHEST_ROLL}`),
    '</svg>\n',
  ].join('\n');
}

export const generate: Generator = async () => {
  const gen1 = await createGen1();
  // Swift cannot miss, so every roll counts.
  const { outcomes } = gen1.damage({ attacker: 'Tauros', defender: 'Snorlax', move: 'Swift', place: 0 });
  const shares = Array<number>(ROLLS).fill(0);
  for (const { p, roll } of outcomes) shares[roll! - LOWEST_ROLL] += p;
  return { 'docs/gen1/first-rolls.generated.svg': draw(shares) };
};
