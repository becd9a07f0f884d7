import { describe, expect, it } from 'vitest';
import { createGen1, Fleet, FLEET_RESULTS, SAMPLE_TEAMS } from '../../js/gen1/index.ts';
import { createGen9, SAMPLE_TEAMS as GEN9_TEAMS } from '../../js/gen9/index.ts';

const [gen1, gen9] = [await createGen1(), await createGen9()];
const doubles = gen9.battle(...GEN9_TEAMS.doubles, { format: 'doubles' });
const hpInFirstPlace = (battle) => battle.snapshot().p2.team.find(({ pos }) => pos === 0)?.hp ?? 0;

const observed = (fleet, index, feature) =>
  fleet.observations[index * fleet.features.length + fleet.features.indexOf(feature)];

function legalActions(fleet, seat) {
  return fleet.actions.filter((_, action) => fleet.masks[seat * fleet.actions.length + action]);
}

describe.each([
  ['Gen 1', gen1.battle(...SAMPLE_TEAMS, { seed: 1 }), (battle) => battle.side('p2').hp[0]],
  ['Gen 9 singles', gen9.battle(...GEN9_TEAMS.singles), hpInFirstPlace],
  ['Gen 9 doubles', doubles, hpInFirstPlace],
])('a %s fleet', (_, start, hpOfP2Lead) => {
  const newChoices = (fleet) => new Uint8Array(fleet.size * 2 * fleet.slots);

  it('shows and plays what single battles do', () => {
    const fleet = new Fleet(start, { size: 3, seed: 9 });
    const choices = newChoices(fleet);
    const { slots } = fleet;
    for (let step = 0; step < 250; step++) {
      const twin = fleet.battle(1);
      expect(observed(fleet, 1, 'turn')).toBe(twin.turn);
      expect(observed(fleet, 1, 'p2.1.hp')).toBe(hpOfP2Lead(twin));
      const firstSlots = twin.choices('p2').map((choice) => choice.split(', ')[0] || 'pass');
      expect(new Set(legalActions(fleet, 3 * slots))).toEqual(new Set(firstSlots));

      fleet.suggest(choices, 'random');
      const words = (side) =>
        [...choices.subarray(side * slots, (side + 1) * slots)].map((action) => fleet.actions[action]);
      const result = twin.step(words(2).join(', '), words(3).join(', '));
      fleet.step(choices);
      expect(FLEET_RESULTS[fleet.results[1]]).toBe(result);
      if (result) expect(fleet.battle(1).turn).toBe(0);
      else expect(Buffer.compare(fleet.battle(1).save(), twin.save())).toBe(0);
    }
    expect(fleet.tally.battles).toBeGreaterThan(2);
  });

  it('plays the battles of playouts when it follows the same policy', () => {
    const fleet = new Fleet(start, { size: 1, seed: 4, maxTurns: 30 });
    const choices = newChoices(fleet);
    while (fleet.tally.battles < 300) {
      fleet.suggest(choices, 'greedy', 'p1');
      fleet.suggest(choices, 'random', 'p2');
      fleet.step(choices);
    }
    const { battles } = fleet.tally;
    expect(fleet.tally).toEqual(start.playouts({ battles, seed: 4, maxTurns: 30, policy: ['greedy', 'random'] }));
  });

  it.each([200, -1, 0.5, NaN, 'pass'])('refuses the action %s, and no battle moves', (action) => {
    const fleet = new Fleet(start, { size: 2, seed: 1 });
    const choices = [...newChoices(fleet)];
    fleet.suggest(choices);
    choices[choices.length - 1] = action === 'pass' ? fleet.actions.indexOf(action) : action;
    const before = fleet.battle(0).save();
    expect(() => fleet.step(choices)).toThrow('in battle 1, p2 cannot take action');
    expect(fleet.battle(0).save()).toEqual(before);
  });

  it('refuses a start that is over', () => {
    expect(() => new Fleet(start.playout({ seed: 1 }).end, { size: 1 })).toThrow('finished battle');
  });
});

it('has a legend for the numbers that are names', () => {
  const old = new Fleet(gen1.battle('Mew\n- Reflect', 'Jolteon\n- Thunder Wave'), { size: 1, seed: 1 });
  old.step([0, 0]);
  const name = (fleet, kind, feature) => fleet.legend[kind][observed(fleet, 0, feature)];
  const bits = (fleet, kind, feature) =>
    fleet.legend[kind].filter((_, bit) => bit < 32 && (observed(fleet, 0, feature) >> bit) & 1);
  expect([name(old, 'species', 'p2.1.species'), name(old, 'status', 'p1.1.status')]).toEqual(['Jolteon', 'par']);
  expect(bits(old, 'volatiles', 'p1.volatiles')).toEqual(['Reflect']);

  const recent = new Fleet(gen9.battle('Mew\n- Reflect', 'Pelipper\nAbility: Drizzle\n- Roost'), { size: 1 });
  recent.step([0, 0]);
  expect([name(recent, 'weather', 'weather'), name(recent, 'move', 'p2.1.move1')]).toEqual(['raindance', 'Roost']);
  expect([bits(recent, 'conditions', 'p1.conditions'), bits(recent, 'types', 'p2.1.types').sort()]).toEqual([
    ['reflect'],
    ['Flying', 'Water'],
  ]);
});

it.each(['all', 'own'])("shows the National Dex's conditions to one that sees %s", (sees) => {
  const fleet = new Fleet(gen9.battle('Mew\n- Embargo', 'Golem\n- Ice Ball'), { size: 1, seed: 1, sees });
  fleet.step([0, 0]);
  const bits = observed(fleet, 0, 'p2.1.olderVolatiles');
  expect(fleet.legend.volatiles.slice(64).filter((_, bit) => (bits >> bit) & 1)).toEqual(['embargo', 'iceball']);
});

it('refuses two actions that clash', () => {
  const fleet = new Fleet(doubles, { size: 1 });
  const choices = new Uint8Array(4).fill(fleet.actions.indexOf('switch 3'));
  expect(() => fleet.step(choices)).toThrow('p1 cannot take actions 22 and 22 together');
});
