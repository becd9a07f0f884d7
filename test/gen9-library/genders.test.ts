import { expect, it } from 'vitest';
import { createGen9 } from '../../js/gen9/index.ts';

const gen9 = await createGen9();
const [CLEFABLE, PIKACHU] = ['Clefable\n- Attract\n- Moonblast', 'Pikachu\n- Thunder'];
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const genders = (battle) => ['p1', 'p2'].map((player) => battle.team(player)[0].gender).join('');

it("draws a gender by the species' ratio", () => {
  const team = `${CLEFABLE}\n\nCharizard\n- Ember\n\nTauros\n- Tackle\n\nMew\n- Pound\n\nEevee (F)\n- Tackle`;
  const teams = seeds(800).map((seed) => gen9.battle(team, PIKACHU, { seed }).team('p1'));
  const female = (member) => teams.filter((sets) => sets[member].gender === 'F').length / teams.length;
  [3 / 4, 1 / 8, 0, 0, 1].forEach((share, member) => expect(female(member)).toBeCloseTo(share, 1));
});

it('draws again for each playout, and Attract works just when they differ', () => {
  const battle = gen9.battle(CLEFABLE, PIKACHU, { seed: 1 });
  const starts = seeds(40).map((first) => battle.playout({ seed: 2, first }).start);
  expect(new Set(starts.map(genders)).size).toBe(4);
  for (const start of starts) {
    const { flags } = start.clone().trace('move 1', 'move 1', { rolls: {} });
    const attract = flags.find(({ move }) => move === 'Attract');
    expect(attract.flag === 'success').toBe(['MF', 'FM'].includes(genders(start)));
  }
});

it('leaves the other random numbers as they are', () => {
  const play = (mark) => gen9.battle(`Clefable${mark}\n- Moonblast`, PIKACHU).playouts({ battles: 200, seed: 3 });
  expect(play('')).toEqual(play(' (F)'));
});

it('keeps what was drawn in lines, positions, saves, records and reseeded battles', () => {
  for (const seed of seeds(8)) {
    const battle = gen9.battle(CLEFABLE, PIKACHU, { seed });
    const drawn = genders(battle);
    expect(battle.opening().lines.join()).toContain(`Clefable, ${drawn[0]}`);
    const copies = [gen9.fromPosition(battle.position()), gen9.restore(battle.save()), battle.clone().reseed(9)];
    expect(copies.map(genders)).toEqual([drawn, drawn, drawn]);
    const { p1, p2 } = gen9.record(battle, []);
    expect(p1[0].gender + p2[0].gender).toBe(drawn);
  }
});

it('plays a record that gives no gender as male, whatever its seed', () => {
  const played = seeds(8).map((seed) => gen9.replay({ p1: CLEFABLE, p2: PIKACHU, seed, steps: [] }).p1[0].gender);
  expect(played.join('')).toBe('MMMMMMMM');
});
