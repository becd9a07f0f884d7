import { describe, expect, it } from 'vitest';
import { createGen1 } from '../../js/gen1/index.ts';
import { createGen9 } from '../../js/gen9/index.ts';

const [gen1, gen9] = [await createGen1(), await createGen9()];
const target = (query) => gen9.damage(query).targets[0];
const AMOUNTS = Array.from({ length: 64 }, (_, step) => 4 * step);

describe("an ability's weather or terrain", () => {
  const surf = { attacker: { species: 'Pelipper', ability: 'Drizzle' }, defender: 'Mew', move: 'Surf' };

  it('applies unless the query names one', () => {
    expect(gen9.damage(surf).weather).toBe('raindance');
    expect(['', undefined, 'sunnyday'].map((weather) => target({ ...surf, weather }).rolls[15])).toEqual([
      111, 166, 55,
    ]);
  });

  it("is the slower Pokémon's, in a table too", () => {
    const defenders = [{ species: 'Torkoal', ability: 'Drought' }, { species: 'Ninetales', ability: 'Drought' }, 'Mew'];
    const table = gen9.damageTable({ attackers: [surf.attacker], defenders, moves: ['Surf'] });
    const results = defenders.map((defender) => gen9.damage({ ...surf, defender }));
    expect(results.map(({ weather }) => weather)).toEqual(['sunnyday', 'raindance', 'raindance']);
    expect(results.map(({ targets }) => targets[0].rolls)).toEqual([0, 1, 2].map((at) => table.get(0, 0, at).rolls));
  });

  it('is kept apart: naming the weather leaves the terrain', () => {
    const query = { attacker: 'Miraidon', defender: 'Mew', move: 'Thunderbolt' };
    const rolls = target({ ...query, terrain: 'electricterrain' }).rolls;
    expect(target({ ...query, weather: 'raindance' }).rolls).toEqual(rolls);
  });
});

it('takes a screen of 0 turns for none', () => {
  const query = { attacker: 'Mew', defender: 'Mew', move: 'Pound' };
  expect(target({ ...query, defenderSide: { conditions: { reflect: 0 } } }).rolls).toEqual(target(query).rolls);
});

it('counts the fallen for Supreme Overlord', () => {
  const query = { attacker: { species: 'Kingambit', ability: 'Supreme Overlord' }, defender: 'Mew', move: 'Iron Head' };
  expect(target({ ...query, attackerSide: { totalFainted: 5 } }).rolls[15] / target(query).rolls[15]).toBeCloseTo(
    1.5,
    1,
  );
});

describe('knockout chances', () => {
  const PARALYSED = 63 / 256;

  it.each([undefined, 0])('count one Explosion in Gen 1, at place %s', (place) => {
    const query = { defender: 'Snorlax', move: 'Explosion', place };
    const [first, ...later] = gen1.damage({ ...query, attacker: 'Golem' }).knockoutChances;
    expect([first > 0, new Set(later)]).toEqual([true, new Set([first])]);
    const slowed = gen1.damage({ ...query, attacker: { species: 'Golem', status: 'par' } }).knockoutChances;
    expect(slowed[0]).toBeCloseTo(first * (1 - PARALYSED), 12);
    expect(slowed[7]).toBeCloseTo(first, 2);
  });

  it('count full paralysis in Gen 9', () => {
    const { knockout } = target({
      attacker: { species: 'Golem', status: 'par' },
      defender: 'Pichu',
      move: 'Earthquake',
    });
    expect(knockout.slice(0, 2)).toEqual([3 / 4, 15 / 16]);
  });

  it('are the exact odds of as many turns for a paralysed Gen 1 attacker', () => {
    const attacker = { species: 'Tauros', moves: ['Strength'], status: 'par' };
    const defender = { species: 'Alakazam', moves: ['Splash'] };
    const battle = gen1.fromPosition({ p1: { team: [attacker] }, p2: { team: [defender] } });
    const { outcomes } = gen1.odds(battle, Array(3).fill(['move 1', 'move 1']));
    const wins = outcomes.reduce((sum, { p, result }) => sum + (result === 'p1' ? p : 0), 0);
    expect(gen1.damage({ attacker, defender, move: 'Strength' }).knockoutChances[2]).toBeCloseTo(wins, 9);
  });
});

describe('the least spread', () => {
  const attacker = { species: 'Garchomp', nature: 'Jolly', evs: { atk: 252 }, item: 'Life Orb' };
  const query = { attacker, defender: { species: 'Gholdengo' }, move: 'Bulldoze', format: 'gen9bssregi' };
  const quake = {
    ...query,
    defender: { species: 'Iron Hands' },
    move: 'Earthquake',
    attacker: { ...attacker, item: '' },
  };

  it('that survives is the cheapest of all spreads whose highest roll is below the HP', () => {
    const defenders = AMOUNTS.flatMap((hp) => AMOUNTS.map((def) => ({ species: 'Gholdengo', evs: { hp, def } })));
    const table = gen9.damageTable({ attackers: [attacker], defenders, moves: [query.move], format: query.format });
    const surviving = defenders.filter((_, at) => table.get(0, 0, at).rolls[15] < table.get(0, 0, at).hp);
    const [own, raised] = gen9.leastToSurvive(query);
    expect(own.needs.hp + own.needs.def).toBe(Math.min(...surviving.map(({ evs }) => evs.hp + evs.def)));
    expect(own).toMatchObject({ nature: 'Serious', chance: 1, fits: true });
    expect(raised.nature).toBe('Bold');
  });

  it('that knocks out is the first whose lowest roll reaches the HP, in the stat that the move goes by', () => {
    const press = {
      attacker: { species: 'Corviknight' },
      defender: 'Chansey',
      move: 'Body Press',
      uses: 2,
      format: 'gen9ou',
    };
    const lowest = (def) => target({ ...press, attacker: { species: 'Corviknight', evs: { def } } });
    const def = AMOUNTS.find((amount) => lowest(amount).rolls[0] >= lowest(amount).hp);
    expect(gen9.leastToKnockOut({ ...press, uses: 1 })[0].needs).toEqual({ def });
    expect(gen9.leastToKnockOut(press)).toMatchObject([{ needs: { def: 0 } }]);
  });

  it('costs less for fewer rolls, and more against a critical hit', () => {
    const cost = (options) =>
      Object.values(gen9.leastToSurvive({ ...query, ...options })[0]?.needs ?? [999]).reduce((a, b) => a + b);
    expect(cost({ chance: 12 / 16 })).toBeLessThan(cost({}));
    expect(cost({ critical: true })).toBeGreaterThan(cost({}));
  });

  it('is in stat points in Champions', () => {
    const points = { ...attacker, nature: 'Adamant', evs: { atk: 32 } };
    const [{ needs, rolls, hp }] = gen9.leastToSurvive({ ...query, attacker: points, format: 'gen9championsbssregmb' });
    expect([needs, hp - rolls[15]]).toEqual([{ hp: 5, def: 11 }, 1]);
  });

  it('counts a Focus Sash, and is empty when nothing is enough', () => {
    const sash = { ...quake, defender: { species: 'Pikachu', item: 'Focus Sash' } };
    expect(gen9.leastToSurvive(sash)).toMatchObject([{ needs: { hp: 0, def: 0 } }]);
    expect([gen9.leastToKnockOut(sash), gen9.leastToSurvive({ ...sash, uses: 2 })]).toEqual([[], []]);
  });
});
