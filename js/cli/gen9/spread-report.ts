import { chance, percent, table } from '../../core/format.ts';
import type { PokemonSet, Spread } from '../../gen9/index.ts';
import { writeSpread } from '../../teams/spread.ts';

const PERFECT_IV = 31;

/** All of a set that bears on damage. */
export function describeSet(set: PokemonSet & { status?: string; terastallized?: boolean }): string {
  const { species, level, nature, evs, ivs, ability, item, status, terastallized, teraType } = set;
  const lowIvs = writeSpread(ivs, PERFECT_IV);
  const words = [
    `${species}${item && ` @ ${item}`}`,
    `level ${level}`,
    ability || 'no ability',
    nature,
    writeSpread(evs, 0) || 'no EVs',
    lowIvs && `IVs ${lowIvs}`,
    terastallized && `Tera ${teraType}`,
    status,
  ];
  return words.filter(Boolean).join(', ');
}

export interface Answer {
  attacker: string;
  move: string;
  defender: string;
  spreads: Spread[];
}

export function describeSpreads(answers: readonly Answer[], goal: string): string {
  const rows = answers.flatMap(({ attacker, move, defender, spreads }) => {
    if (!spreads.length) return [[attacker, move, defender, 'no spread is enough']];
    return spreads.map(({ needs, nature, rolls, hp, fits, chance: share }) => [
      attacker,
      move,
      defender,
      writeSpread(needs),
      nature,
      `${rolls[0]}-${rolls.at(-1)} of ${hp} (${percent(rolls[0] / hp, 1)} to ${percent(rolls.at(-1)! / hp, 1)})`,
      chance(share, 1),
      fits ? '' : "over the total with the set's other EVs",
    ]);
  });
  const heading = ['Attacker', 'Move', 'Defender', 'Needs', 'Nature', 'Damage', 'Chance'];
  return `${goal}\n\n${table([heading, ...rows], 'llllllrl')}`;
}
