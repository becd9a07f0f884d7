import { LIST_LENGTH } from '../../../assembly/random/constants.ts';
import { chance, grouped, oneIn, percent, table } from '../../core/format.ts';
import type { Damage, DamageEntry, Luck, Samples } from '../../gen1/index.ts';
import { distribution, histogram } from '../histogram.ts';
import { knockoutLines, likelyKnockout } from '../knockouts.ts';

export type Row = DamageEntry & { hp: number; maxHp: number };

const ROLLS_PER_LINE = 13;

export function describeDamage(damage: Damage): string {
  const { attacker, move, defender, hp, maxHp, outcomes, hitChance, freezeChance } = damage;
  const heading = `${attacker}'s ${move} against ${defender}, which has ${hp} of ${maxHp} HP`;
  const freeze = freezeChance ? [['Freeze', chance(freezeChance, 3), 'the game hangs']] : [];
  if (!hitChance) return `${heading}\n\n${table([['Hit', chance(0, 3), 'it does no damage'], ...freeze], 'lrl')}`;

  const miss = 1 - hitChance - freezeChance;
  const misses = miss > 1e-12 ? [{ p: miss, damage: 0 }] : [];
  const meanRoll = outcomes.reduce((sum, { p, roll }) => sum + p * (roll ?? NaN), 0) / hitChance;
  const facts = [
    ['Hit', chance(hitChance, 3), misses.length ? `a miss is ${oneIn(miss)}` : 'it never misses'],
    ...freeze,
    ['Critical hit', chance(damage.criticalChance, 3), 'of the hits'],
    ['Recovery fails', chance(damage.recoveryFailChance, 3), 'of the hits leave it 255 or 511 HP down'],
    ...(meanRoll ? [['Mean roll', meanRoll.toFixed(3), 'of 217 to 255']] : []),
  ];
  const chances = distribution([...outcomes, ...misses], (outcome) => outcome.damage);
  return [
    heading,
    ...[false, true].flatMap((critical) => rollLines(damage, critical)),
    table(facts, 'lrl'),
    knockoutLines(damage.knockoutChances),
    histogram('Damage', [{ name: '', chances }]),
  ].join('\n\n');
}

function rollLines(damage: Damage, critical: boolean): string[] {
  const totals = damage.outcomes.flatMap((outcome) => (outcome.critical === critical ? outcome.damage : []));
  if (!totals.length) return [];
  const ends = [...new Set([Math.min(...totals), Math.max(...totals)])];
  const shares = ends.map((amount) => percent(amount / damage.maxHp, 1)).join(' to ');
  const heading = `${critical ? 'A critical hit' : 'A hit'}: ${ends.join('-')} (${shares})`;
  const rolls = critical ? damage.criticalRolls : damage.rolls;
  if (!rolls[0] || rolls[0] === ends.at(-1)) return [heading];
  const lines = [0, 1, 2].map((line) => [
    '',
    ...rolls.slice(line * ROLLS_PER_LINE, (line + 1) * ROLLS_PER_LINE).map(String),
  ]);
  return [`${heading}${rolls.at(-1) === ends.at(-1) ? '' : ' in all, from blows of'}\n${table(lines, 'r')}`];
}

export function describeTable(rows: readonly Row[]): string {
  const span = (rolls: number[]): string => (rolls[0] ? [...new Set([rolls[0], rolls.at(-1)])].join('-') : '-');
  const lines = rows.map((row) => {
    return [
      row.attacker,
      row.move,
      row.defender,
      String(row.hp),
      span(row.rolls),
      span(row.criticalRolls),
      chance(row.hitChance, 1),
      chance(row.criticalChance, 1),
      likelyKnockout(row.knockoutChances!),
      row.freezeChance ? `the game hangs: ${chance(row.freezeChance, 1)}` : '',
    ];
  });
  const heading = ['Attacker', 'Move', 'Defender', 'HP', 'Damage', 'Critical', 'Hit', 'Crit', 'Knockout'];
  return table([heading, ...lines], 'lllrrrrrrl');
}

export function describeSamples({ samples, seed, place, misses, criticalHits, damage, draws }: Samples): string {
  const mean = (counts: Uint32Array): string =>
    (counts.reduce((sum, n, value) => sum + n * value, 0) / samples).toFixed(3);
  const share = (count: number): string[] => [chance(count / samples, 3), grouped(count)];
  const late = draws.reduce((sum, n, used) => sum + ((place ?? 0) + used > LIST_LENGTH ? n : 0), 0);
  const rows = [
    ['Misses', ...share(misses)],
    ['Critical hits', ...share(criticalHits)],
    ...(place === null ? [] : [['Last draw after the ninth number', ...share(late)]]),
    ['Mean damage', mean(damage)],
    ['Mean count of random numbers', mean(draws)],
  ];
  return `${grouped(samples)} sampled attacks, with seed ${seed}\n${table(rows)}`;
}

export function describeLuck({ rng, place }: Luck): string {
  if (place !== null) {
    const started = rng === 'cartridge' ? ', in battles that get under way' : '';
    return `Model: ${rng}, with ${grouped(place)} random numbers drawn before the attack${started}. Later uses are uniform.`;
  }
  return 'Model: uniform, at no place in the stream.';
}
