import { chance, percent, table } from '../../core/format.ts';
import { describeFlag, type Damage, type TargetDamage } from '../../gen9/index.ts';
import { knockoutLines, likelyKnockout } from '../knockouts.ts';

export type Entry = Damage & { attacker: string };

function span(rolls: readonly number[], maxHp: number): [amounts: string, shares: string] {
  const ends = [...new Set([rolls[0], rolls.at(-1)!])];
  return [ends.join('-'), ends.map((amount) => percent(amount / maxHp, 1)).join(' to ')];
}

/** Why there are no rolls. */
function noDamage(target: TargetDamage): string {
  return target.flag === 'success' ? 'no damage of its own' : `fails: ${describeFlag(target)}`;
}

export function describeDamage(entry: Entry): string {
  return entry.targets.map((target) => describeTarget(entry, target)).join('\n\n');
}

function describeTarget({ attacker, move, type, category }: Entry, damage: TargetDamage): string {
  const { target, hp, maxHp, hits, rolls, criticalRolls, criticalChance } = damage;
  const heading = `${attacker}'s ${move} (${type}, ${category})${target ? ` against ${target.name}, which has ${hp} of ${maxHp} HP` : ''}`;
  if (!hits.length) return `${heading}\n\n${noDamage(damage).replace(/^./, (letter) => letter.toUpperCase())}`;
  const rollLines = (title: string, amounts: number[]): string => {
    const [range, shares] = span(amounts, maxHp);
    return `${title}: ${range} (${shares})\n  ${amounts.join(' ')}`;
  };
  const facts = [
    ['Hit', chance(damage.accuracy)],
    ['Critical hit', chance(criticalChance)],
    ['Type effectiveness', `${damage.effectiveness}x`],
    ['Rolls that reach its HP', `${rolls.filter((roll) => roll >= hp).length} of ${rolls.length}`],
  ];
  return [
    heading,
    rollLines(hits.length > 1 ? `${hits.length} hits` : 'A hit', rolls),
    ...(criticalChance && criticalChance < 1
      ? [rollLines(hits.length > 1 ? 'All critical' : 'A critical hit', criticalRolls)]
      : []),
    table(facts),
    knockoutLines(damage.knockout),
  ].join('\n\n');
}

export function describeTable(entries: readonly Entry[]): string {
  const rows = entries.flatMap(({ attacker, move, targets }) =>
    targets.map((damage) => {
      const names = [attacker, move, damage.target?.name ?? '-'];
      if (!damage.hits.length) return [...names, '-', '-', '-', noDamage(damage)];
      return [
        ...names,
        ...span(damage.rolls, damage.maxHp),
        chance(damage.accuracy, 0),
        likelyKnockout(damage.knockout),
      ];
    }),
  );
  return table([['Attacker', 'Move', 'Target', 'Damage', 'Of its HP', 'Hit', 'Knockout'], ...rows], 'lllrrrl');
}
