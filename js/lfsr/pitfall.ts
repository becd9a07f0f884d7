// Pitfall!'s jungle, declared as fields of its register. From Thomas Jentzsch's disassembly and Jack Evoniuk's notes.

import type { Register } from './register.ts';
import { World, type Place } from './world.ts';

const GROUNDS = [
  'one hole',
  'three holes',
  'tar pit',
  'swamp',
  'crocodiles',
  'shifting tar pit with treasure',
  'shifting tar pit',
  'shifting swamp',
] as const;

const OBJECTS = [
  'one rolling log',
  'two rolling logs, close',
  'two rolling logs, wide',
  'three rolling logs',
  'one still log',
  'three still logs',
  'fire',
  'cobra',
] as const;

const TREASURES = ['money bag', 'silver bar', 'gold bar', 'ring'] as const;

const FIELDS = {
  ground: { bits: [5, 4, 3], values: GROUNDS },
  ladder: { bits: [5, 4], values: [true, false, false, false] },
  vine: { bits: [5, 4, 3], values: [false, false, true, true, false, false, true, false] },
  crocodileVine: { bits: 1, values: [false, true] },
  object: { bits: [2, 1, 0], values: OBJECTS },
  treasure: { bits: [1, 0], values: TREASURES },
  points: { bits: [1, 0], values: [2000, 3000, 4000, 5000] },
  treasureFlag: { bits: [7, 6, 2, 1, 0] },
  trees: { bits: [7, 6] },
  wall: { bits: 7, values: ['wall left', 'wall right'] },
} as const;

const TUNNEL_STRIDE = 3;
const START_SCORE = 2000;

export interface PitfallScreen {
  /** Screens to the right of the start, from 0 to 254. */
  index: number;
  byte: number;
  ground: (typeof GROUNDS)[number];
  object: (typeof OBJECTS)[number] | null;
  treasure: (typeof TREASURES)[number] | null;
  points: number;
  vine: boolean;
  /** One of four patterns, from 0 to 3. */
  trees: number;
  ladder: boolean;
  underground: 'scorpion' | 'wall left' | 'wall right';
  /** The screens that the tunnel leads to, walls aside. */
  tunnel: { left: number; right: number };
}

export interface PitfallTreasure {
  treasure: (typeof TREASURES)[number];
  points: number;
  /** Its screen's index, which is also how far it lies to the right of the start. */
  index: number;
  screensLeft: number;
  /** Which of the game's 32 flags says that it has been collected. */
  flag: number;
}

export interface Pitfall {
  /** The raw fields, to walk with any stride. */
  world: World<typeof FIELDS, number>;
  /** All 255, rightwards from the start. */
  screens: PitfallScreen[];
  treasures: PitfallTreasure[];
  startScore: number;
  perfectScore: number;
}

type JunglePlace = Place<typeof FIELDS, number>;

function hasTreasure({ ground }: JunglePlace): boolean {
  return ground === 'shifting tar pit with treasure';
}

/** The ground decides which of the other fields a screen uses. */
function toScreen(place: JunglePlace, index: number, { length }: JunglePlace[]): PitfallScreen {
  const crocodiles = place.ground === 'crocodiles';
  const treasure = hasTreasure(place);
  return {
    index,
    byte: place.state,
    ground: place.ground,
    object: crocodiles || treasure ? null : place.object,
    treasure: treasure ? place.treasure : null,
    points: treasure ? place.points : 0,
    vine: crocodiles ? place.crocodileVine : place.vine,
    trees: place.trees,
    ladder: place.ladder,
    underground: place.ladder ? place.wall : 'scorpion',
    tunnel: { left: (index + length - TUNNEL_STRIDE) % length, right: (index + TUNNEL_STRIDE) % length },
  };
}

export function mapPitfall(register: Register<number>): Pitfall {
  const world = new World(register, FIELDS);
  const places = [...world.walk()];
  const treasures = places.flatMap((place, index) => {
    const { treasure, points, treasureFlag: flag } = place;
    return hasTreasure(place) ? { treasure, points, index, screensLeft: places.length - index, flag } : [];
  });
  const perfectScore = treasures.reduce((score, { points }) => score + points, START_SCORE);
  return { world, screens: places.map(toScreen), treasures, startScore: START_SCORE, perfectScore };
}
