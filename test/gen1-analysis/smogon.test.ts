import { calculate, Field, Generations, Move, Pokemon, toID } from '@smogon/calc';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MOVE_NAMES, SPECIES_NAMES } from '../../js/gen1/index.ts';
import { gen1 } from './support.ts';

const RBY = Generations.get(1);
/** That calculator has no rule for these. */
const UNMODELLED = ['Bide', 'Counter', 'Fissure', 'Guillotine', 'Horn Drill', 'Psywave', 'Super Fang'];
const MOVES = MOVE_NAMES.slice(1)
  .map((name) => RBY.moves.get(toID(name)))
  .filter((move) => (move.basePower || /Toss|Shade|Boom|Rage/.test(move.name)) && !UNMODELLED.includes(move.name));

function theirs({ attacker, defender, move }, isCrit) {
  const pokemon = ({ species, level, status, stages: { atk, def, spc } = {} }) =>
    new Pokemon(RBY, species, {
      level,
      status,
      boosts: { atk: atk ?? 0, def: def ?? 0, spa: spc ?? 0, spd: spc ?? 0 },
    });
  const field = new Field({ defenderSide: { isReflect: defender.reflect, isLightScreen: defender.lightScreen } });
  const used = new Move(RBY, move, { isCrit });
  const { damage } = calculate(RBY, pokemon(attacker), pokemon(defender), used, field);
  return typeof damage === 'number' ? Array(39).fill(damage) : [damage].flat(2).slice(0, 39);
}

const top = (attacker, move, defender) => {
  const query = {
    attacker: { species: attacker },
    defender: typeof defender === 'string' ? { species: defender } : defender,
    move,
  };
  return { cartridge: gen1.damage(query).rolls[38], calculator: theirs(query, false)[38] };
};

function resistsAndIsWeak(move, species) {
  const factors = new Pokemon(RBY, species).types.map(
    (type) => RBY.types.get(move.type.toLowerCase()).effectiveness[type],
  );
  return factors.includes(2) && factors.includes(0.5);
}

describe('@smogon/calc', () => {
  it('gives the same rolls, apart from the cases below', () => {
    const stage = fc.integer({ min: -6, max: 6 });
    const side = fc.record({
      species: fc.constantFrom(...SPECIES_NAMES.slice(1)),
      level: fc.oneof(fc.constant(100), fc.integer({ min: 1, max: 100 })),
      status: fc.constantFrom('', 'brn', 'par', 'slp'),
      stages: fc.record({ atk: stage, def: stage, spc: stage }),
      reflect: fc.boolean(),
      lightScreen: fc.boolean(),
    });
    const property = fc.property(side, fc.constantFrom(...MOVES), side, (attacker, move, defender) => {
      fc.pre(!/Explosion|Self-Destruct/.test(move.name) && !resistsAndIsWeak(move, defender.species));
      const query = { attacker, move: move.name, defender };
      const { rolls, criticalRolls, freezeChance } = gen1.damage(query);
      if (!freezeChance && !/Slash|Razor Leaf|Crabhammer/.test(move.name)) expect(rolls).toEqual(theirs(query, false));
      expect(criticalRolls).toEqual(theirs(query, true));
    });
    fc.assert(property, { seed: 1, numRuns: 2500 });
  });

  it("applies a weakness and a resistance in the defender's order, where the cartridge follows its chart's", () => {
    expect(top('Grimer', 'Thunder', 'Dragonite')).toEqual({ cartridge: 61, calculator: 60 });
    expect(top('Grimer', 'Smog', 'Weedle')).toEqual({ cartridge: 42, calculator: 43 });
  });

  it('halves Defense for an explosion before it scales the stats to a byte, where the cartridge does so after', () => {
    expect(top('Metapod', 'Explosion', 'Moltres')).toEqual({ cartridge: 144, calculator: 143 });
    expect(top('Paras', 'Self-Destruct', 'Tauros')).toEqual({ cartridge: 180, calculator: 182 });
  });

  it('gives damage where the cartridge divides by zero', () => {
    const defender = { species: 'Gyarados', stages: { def: 2 }, reflect: true };
    expect(top('Tauros', 'Body Slam', defender)).toEqual({ cartridge: 0, calculator: 1498 });
    expect(gen1.damage({ attacker: 'Tauros', move: 'Body Slam', defender }).freezeChance).toBe(201 / 256);
  });

  it('takes every Slash for a critical hit, which from a slow Pokémon it often is not', () => {
    expect(top('Graveler', 'Slash', 'Hypno')).toEqual({ cartridge: 73, calculator: 142 });
    expect(gen1.damage({ attacker: 'Graveler', move: 'Slash', defender: 'Hypno' }).criticalChance).toBe(136 / 256);
  });

  it('has no rule for Super Fang or a one-hit knockout', () => {
    expect(top('Dugtrio', 'Super Fang', 'Blastoise')).toEqual({ cartridge: 180, calculator: 2 });
    expect(top('Dugtrio', 'Fissure', 'Blastoise')).toEqual({ cartridge: 361, calculator: 0 });
  });
});
