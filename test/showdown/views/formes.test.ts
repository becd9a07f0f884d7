// Formes and types that the client loses track of.
import { expect, it } from 'vitest';
import { fromLog } from '../../../js/showdown/index.ts';

const START = `|gametype|singles
|gen|9
|tier|[Gen 9] Random Battle
|teamsize|p1|6
|teamsize|p2|6
|start`;

async function sampleAfter(lines) {
  const view = await fromLog([START, ...lines, '|upkeep', '|turn|2'].join('\n'), { player: 'p1' });
  return view.sample(1);
}

it.each(['Morpeko', 'Morpeko-Hangry'])(
  'a terastallized %s keeps its forme on the bench, and is known when it comes back',
  async (forme) => {
    const lines = [
      '|switch|p1a: Mew|Mew, L80|100/100',
      '|switch|p2a: Morpeko|Morpeko, L88, M|100/100',
      '|turn|1',
      `|-formechange|p2a: Morpeko|${forme}||[from] ability: Hunger Switch`,
      '|-terastallize|p2a: Morpeko|Electric',
      '|switch|p2a: Snorlax|Snorlax, L80, M|100/100',
    ];
    for (const more of [[], [`|switch|p2a: Morpeko|${forme}, L88, M, tera:Electric|100/100`]]) {
      const { team } = (await sampleAfter([...lines, ...more])).position().p2;
      const formes = team.map((mon) => mon.forme ?? mon.species);
      expect(formes.filter((name) => name.startsWith('Morpeko'))).toEqual([forme]);
    }
  },
);

it('a copy has the types that its model was given', async () => {
  const battle = await sampleAfter([
    '|switch|p1a: Pawmot|Pawmot, L80, M|100/100',
    '|switch|p2a: Snorlax|Snorlax, L80, M|100/100',
    '|turn|1',
    '|-start|p1a: Pawmot|typechange|???/Fighting|[from] move: Double Shock',
    '|switch|p2a: Ditto|Ditto, L87|100/100',
    '|-transform|p2a: Ditto|p1a: Pawmot|[from] ability: Imposter',
  ]);
  expect(battle.snapshot().p2.team.find(({ species }) => species === 'pawmot').types).toEqual(['???', 'Fighting']);
});
