import { Category, Flag, Reach } from '../../../assembly/gen9/terms.ts';
import { Mon, MoveData, SpeciesData } from '../../../build/gen9.layout.ts';
import { monId } from '../../gen9/details.ts';
import { createGen9 } from '../../gen9/index.ts';
import { POSITION_VERSION } from '../../gen9/position/types.ts';
import { hasFlag } from '../../gen9/snapshot.ts';
import type { Game } from './game.ts';

const OWN_SIDE = [
  Reach.Self,
  Reach.AdjacentAlly,
  Reach.AdjacentAllyOrSelf,
  Reach.Allies,
  Reach.AllySide,
  Reach.AllyTeam,
  Reach.FoeSide,
];
const EVERY_FOE = [Reach.AllAdjacentFoes, Reach.AllAdjacent, Reach.All];

export async function load(): Promise<Game> {
  const engine = await createGen9({ loadSearch: true });
  const { core } = engine;
  const { dex, wasm, u8 } = core;
  const numberOf = (species: string): number => dex.species.numberOf(species.replace(/-\*$/, ''));
  const speciesRow = (species: string): number => wasm.speciesData(numberOf(species));
  const moveRow = (move: string): number => wasm.moveData(dex.moves.find(move) ?? 0);
  return {
    gen: 9,
    engine,
    species: dex.species,
    moves: dex.moves,
    familyOf: (species) => core.u16(speciesRow(species) + SpeciesData.family),
    typesOf: (species) =>
      dex.typeNames(u8[speciesRow(species) + SpeciesData.type1], u8[speciesRow(species) + SpeciesData.type2]),
    abilitiesOf: (species) =>
      dex
        .facts(numberOf(species))
        .abilities.filter(Boolean)
        .map((ability) => dex.id(dex.abilities, ability)),
    measure(set, options, forme) {
      const side = { team: [{ ...set, forme }] };
      const { game } = options as { game?: string };
      engine
        .fromPosition({ version: POSITION_VERSION, ...(game && { game }), p1: side, p2: side }, { seed: 0 })
        .enter();
      const mon = core.mon(monId(0, 0));
      const [atk, def, spa, spd, spe] = [Mon.atk, Mon.def, Mon.spa, Mon.spd, Mon.spe].map((field) =>
        core.u16(mon + field),
      );
      return {
        stats: { hp: core.i32(mon + Mon.maxHp), atk, def, spa, spd, spe },
        pp: set.moves.map((_, slot) => u8[mon + Mon.maxPps + slot]),
      };
    },
    isOwnMove: (move) => !hasFlag(core, moveRow(move), Flag.ZMove),
    pressureOf(move) {
      const row = moveRow(move);
      const reach: Reach = u8[row + MoveData.reach];
      return hasFlag(core, row, Flag.MustPressure) || EVERY_FOE.includes(reach)
        ? 'all'
        : OWN_SIDE.includes(reach)
          ? 'none'
          : 'target';
    },
    attackType: (move) =>
      u8[moveRow(move) + MoveData.category] === Category.Status
        ? ''
        : dex.types.names[u8[moveRow(move) + MoveData.type]],
    makesContact: (move) => hasFlag(core, moveRow(move), Flag.Contact),
  };
}
