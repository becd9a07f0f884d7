import { chance, percent } from '../../core/format.ts';
import type { Spread } from '../../gen9/index.ts';
import { writeSpread } from '../../teams/spread.ts';
import { healthBar } from '../charts/health.ts';
import { facts, table } from '../shell/controls.ts';
import { html, type Child } from '../shell/dom.ts';
import { flagWords } from '../shell/words.ts';
import type { Gen9Odds, LeastSpreads } from './gen9.ts';
import { TERRAINS, WEATHERS } from './inputs.ts';
import { knockoutLabel, subject } from './subject.ts';

export function gen9View({ attacker, move, type, category, weather, terrain, target }: Gen9Odds): Child {
  const { hp, maxHp, rolls, criticalRolls, hits, flag, effectiveness } = target;
  const defender = target.target?.name ?? 'nobody';
  const climate = [WEATHERS[weather], TERRAINS[terrain]].filter((_, index) => [weather, terrain][index]);
  const heading = subject(attacker, move, defender, [`${hp}/${maxHp} HP`, ...climate].join(', in '));
  if (flag !== 'success') return [heading, html('p', 'callout', `${move} fails: ${flagWords(flag)}.`)];

  const range = (own: readonly number[]): Child => {
    const [least, most] = [own[0], own.at(-1)!];
    const left = [least, most].map((damage) => ({ hp: Math.max(hp - damage, 0), maxHp }));
    const share = `${percent(least / maxHp, 1)} to ${percent(most / maxHp, 1)} of its HP`;
    return [html('strong', 'p2', `${least} to ${most}`), html('small', {}, share), healthBar(defender, left)];
  };
  const chances = [
    ['It hits', target.accuracy] as const,
    ['A hit is critical', target.criticalChance] as const,
    ...target.knockout.map((p, index) => [knockoutLabel(index + 1), p] as const),
  ];
  const kind = `A ${category} ${type} move, at ×${effectiveness} by type${hits.length > 1 ? `, shown for ${hits.length} hits` : ''}.`;
  return [
    heading,
    facts(
      [
        ['Damage', range(rolls)],
        ['If critical', range(criticalRolls)],
      ],
      'headline',
    ),
    html('p', 'note rolls', `${kind} The 16 rolls: ${rolls.join(', ')}.`),
    table(
      ['Chance', ''],
      chances.map(([label, p]) => [label, chance(p)]),
    ),
    html('p', 'note', 'Knockouts count misses, critical hits and Berries, but nothing that happens between uses.'),
  ];
}

function spreadsView(spreads: readonly Spread[]): Child {
  const line = ({ needs, nature, fits }: Spread): Child =>
    html(
      'div',
      {},
      `${writeSpread(needs, 0) || 'None needed'}, ${nature}`,
      !fits && html('small', {}, ' (more than is left to spend)'),
    );
  return spreads.length ? spreads.map(line) : 'No spread is enough';
}

export function leastSpreadsView(found: readonly LeastSpreads[]): Child {
  const times = (uses: number): string => (uses > 1 ? `${uses} uses` : 'one use');
  const rows = [
    ...found.map(({ uses, survive }) => [`The defender survives ${times(uses)}`, spreadsView(survive)]),
    ...found.map(({ uses, knockOut }) => [`The attacker knocks out in ${times(uses)}`, spreadsView(knockOut)]),
  ];
  return html('div', 'spreads', table(['On every roll, with no critical hit', 'The least spread'], rows));
}
