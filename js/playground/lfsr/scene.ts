// One of Pitfall!'s screens as a diagram of plain shapes, on a canvas of 48 by 32.
import type { PitfallScreen } from '../../lfsr/index.ts';
import { svg, type Child } from '../shell/dom.ts';

const shape = (kind: string, d: string): SVGElement => svg('path', { class: kind, d });
const box = (x: number, y: number, width: number, height: number): string => `M${x} ${y}h${width}v${height}h${-width}z`;
const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
const each = (places: readonly number[], draw: (x: number) => string): string => places.map(draw).join('');

/** Where the trunks of each pattern stand, in the left half. */
const TRUNKS = [
  [4, 14],
  [6, 18],
  [9, 15],
  [3, 20],
];

const pool = (kind: string): SVGElement => shape(kind, oval(22, 20, 10, 2.2));
const shifting = (kind: string): Child => [shape(kind, oval(22, 20, 6, 1.5)), pool('reach')];
const holes = (...places: number[]): Child =>
  shape(
    'hole',
    each(places, (x) => box(x - 2, 19, 4, 5.2)),
  );
const logs = (kind: string, ...places: number[]): Child =>
  shape(
    `log ${kind}`,
    each(places, (x) => oval(x, 19.6, 1.5)),
  );

const GROUNDS: Record<PitfallScreen['ground'], () => Child> = {
  'one hole': () => holes(22),
  'three holes': () => holes(13, 22, 31),
  'tar pit': () => pool('tar'),
  swamp: () => pool('water'),
  crocodiles: () => [
    pool('water'),
    shape(
      'crocodile',
      each([15, 20.2, 25.4], (x) => `M${x} 20.8l3.8 -2.4v2.4z`),
    ),
  ],
  'shifting tar pit with treasure': () => shifting('tar'),
  'shifting tar pit': () => shifting('tar'),
  'shifting swamp': () => shifting('water'),
};

const OBJECTS: Record<NonNullable<PitfallScreen['object']>, () => Child> = {
  'one rolling log': () => logs('rolling', 40),
  'two rolling logs, close': () => logs('rolling', 38, 42),
  'two rolling logs, wide': () => logs('rolling', 36, 44),
  'three rolling logs': () => logs('rolling', 36, 40, 44),
  'one still log': () => logs('still', 40),
  'three still logs': () => logs('still', 36, 40, 44),
  fire: () => shape('fire', 'M40 15.5l2.4 3.8a2.5 2.2 0 1 1 -4.8 0z'),
  cobra: () => shape('cobra', 'M37.5 21h4c1.6 0 1.6 -2 0 -2h-1.5c-1.6 0 -1.6 -2.4 0 -2.4h1.2'),
};

const TREASURES: Record<NonNullable<PitfallScreen['treasure']>, () => Child> = {
  'money bag': () => shape('treasure bag', `${oval(40, 19.2, 2.4)}M40 17l-1.5 -2h3z`),
  'silver bar': () => shape('treasure silver', 'M36.5 21.2l1.4 -3.2h4.2l1.4 3.2z'),
  'gold bar': () => shape('treasure gold', 'M36.5 21.2l1.4 -3.2h4.2l1.4 3.2z'),
  ring: () => shape('treasure gem', 'M40 15.2l3 3.2l-3 3.2l-3 -3.2z'),
};

const UNDERGROUNDS: Record<PitfallScreen['underground'], () => Child> = {
  scorpion: () => shape('scorpion', 'M20 30.2h4.5c2 0 2 -3.2 -0.5 -3'),
  'wall left': () => shape('wall', box(4, 24, 3, 7)),
  'wall right': () => shape('wall', box(41, 24, 3, 7)),
};

export function scene({ ground, object, treasure, vine, trees, ladder, underground }: PitfallScreen): SVGElement {
  const trunks = TRUNKS[trees].flatMap((x) => [x, 47 - x]);
  return svg(
    'svg',
    { class: 'scene', viewBox: '0 0 48 32', 'aria-hidden': 'true' },
    shape('air', box(0, 0, 48, 18)),
    shape(
      'trunk',
      each(trunks, (x) => box(x, 0, 1, 18)),
    ),
    shape(
      'leaves',
      each([0, 47, 23.5, ...trunks], (x) => oval(x + 0.5, 1, 6, 4)),
    ),
    shape('soil', box(0, 22, 48, 10)),
    shape('path', box(0, 17.5, 48, 5)),
    shape('hole', box(0, 24, 48, 7)),
    GROUNDS[ground](),
    ladder && shape('ladder', `M20.8 19.5v11.5M23.2 19.5v11.5${each([21, 23, 25, 27, 29], (y) => `M20.8 ${y}h2.4`)}`),
    vine && shape('vine', 'M22 2q-1 7 -6 12'),
    object && OBJECTS[object](),
    treasure && TREASURES[treasure](),
    UNDERGROUNDS[underground](),
  );
}
