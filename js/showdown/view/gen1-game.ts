import { createGen1 } from '../../gen1/index.ts';
import { MOVES, SPECIES, typeNames, TYPES } from '../../gen1/names.ts';
import type { Game } from './game.ts';

export async function load(): Promise<Game> {
  const engine = await createGen1({ loadSearch: true });
  const { wasm } = engine.core;
  return {
    gen: 1,
    engine,
    species: SPECIES,
    moves: MOVES,
    familyOf: (species) => SPECIES.numberOf(species),
    looksOf: (species) => species,
    typesOf: (species) => typeNames(wasm.typesOf(SPECIES.numberOf(species))),
    abilitiesOf: () => [],
    measure(set) {
      const [{ stats, pp }] = engine.parseTeam([set], { format: 'gen1customgame' });
      const { spc, ...others } = stats;
      return { stats: { ...others, spa: spc, spd: spc }, pp };
    },
    isOwnMove: () => true,
    crystalFor: () => undefined,
    pressureOf: () => 'none',
    attackType: (move) =>
      wasm.isAttackWithDamage(MOVES.numberOf(move)) ? TYPES.names[wasm.typeOfMove(MOVES.numberOf(move))] : '',
    makesContact: () => false,
  };
}
