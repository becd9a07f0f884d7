// Teams that are meant to find differences. Learnsets are ignored, and most battles draw on only a few moves, so that
// those moves keep meeting each other.

import { MOVE_NAMES, SPECIES_NAMES, type Gen1Set } from '../gen1/index.ts';
import { ALL_STATS, STATS } from '../gen1/names.ts';
import { mapStats } from '../gen1/sets.ts';
import type { Dice } from './dice.ts';

/** A set before the game has worked out its stats and PP. */
export interface Draft extends Omit<Gen1Set, 'stats' | 'pp'> {
  /** The most PP that each move starts with. */
  ppLimits: number[];
}

const SPECIES = SPECIES_NAMES.filter(Boolean);
const MOVES = MOVE_NAMES.filter((name) => name && name !== 'Struggle');

/** Moves that leave something behind, or that read what another move left. */
const ENTANGLED = (
  'Bide,Bind,Confuse Ray,Conversion,Counter,Dig,Disable,Double Kick,Dream Eater,Ember,Explosion,Fire Spin,Fly,' +
  'Focus Energy,Haze,Headbutt,High Jump Kick,Horn Drill,Hyper Beam,Ice Punch,Leech Seed,Light Screen,Mega Drain,' +
  'Metronome,Mimic,Mirror Move,Mist,Psywave,Quick Attack,Rage,Recover,Reflect,Rest,Screech,Sing,Solar Beam,' +
  'Substitute,Super Fang,Swords Dance,Thrash,Thunder Wave,Toxic,Transform,Twineedle'
).split(',');

type Levels = [lowest: number, highest: number];

const LOWEST_LEVELS: Levels = [1, 8];
const HIGHEST_LEVELS: Levels = [100, 100];
const LEVELS: Levels[] = [LOWEST_LEVELS, [15, 30], [50, 55], [80, 100], [1, 100], HIGHEST_LEVELS, HIGHEST_LEVELS];

const NO_LIMIT = 63;

export function draftTeams(dice: Dice): [Draft[], Draft[]] {
  const moves = dice.oneIn(4)
    ? MOVES
    : [...dice.sample(ENTANGLED, dice.between(1, 7)), ...dice.sample(MOVES, dice.between(2, 5))];
  // One species all round makes speed ties.
  const species = dice.oneIn(8) ? [dice.pick(SPECIES)] : SPECIES;
  // Giants against dwarfs overflow the damage formula.
  const levels = dice.oneIn(8) ? [LOWEST_LEVELS, HIGHEST_LEVELS] : [dice.pick(LEVELS)];
  const trained = dice.oneIn(2);
  const shortOfPp = dice.oneIn(8);
  const largest = dice.pick([2, 3, 6]);

  const member = (): Draft => {
    const known = dice.sample(moves, dice.oneIn(5) ? dice.between(1, 3) : 4);
    return {
      species: dice.pick(species),
      level: dice.between(...dice.pick(levels)),
      dvs: mapStats(STATS, () => (trained ? 15 : dice.between(0, 15))),
      statExp: mapStats(ALL_STATS, () => (trained ? 65_535 : dice.between(0, 65_535))),
      moves: known,
      ppLimits: known.map(() => (shortOfPp ? dice.between(0, 5) : NO_LIMIT)),
    };
  };
  const team = (): Draft[] => Array.from({ length: dice.between(1, largest) }, member);
  return [team(), team()];
}
