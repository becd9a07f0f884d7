import { Category, Flag, ItemFlag, Reach } from '../../../assembly/gen9/terms.ts';
import { ItemData, Mon, MoveData, SpeciesData } from '../../../build/gen9.layout.ts';
import { toId } from '../../core/nearest.ts';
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
  const isOwnMove = (move: string): boolean => !hasFlag(core, moveRow(move), Flag.ZMove);
  const typeOf = (move: string): string => dex.types.names[u8[moveRow(move) + MoveData.type]];
  const setUp = (member: object, options: { game?: string } = {}): void => {
    const side = { team: [member] };
    const game = options.game && { game: options.game };
    engine.fromPosition({ version: POSITION_VERSION, ...game, p1: side, p2: side }, { seed: 0 }).enter();
  };
  // A crystal for a type lists its Z-move, and one for a species the move that it needs.
  const crystals = dex.items.names.flatMap((name, item) => {
    const row = wasm.itemData(item);
    const isCrystal = core.u16(row + ItemData.flags) & ItemFlag.IsZCrystal;
    return isCrystal ? { item: toId(name), listed: dex.moves.names[core.u16(row + ItemData.zMove)] } : [];
  });
  const crystalFor: Game['crystalFor'] = (move, species) => {
    const isStatus = move.startsWith('Z-');
    if (!isStatus && isOwnMove(move)) return undefined;
    const ofType = crystals.find(({ listed }) =>
      isStatus ? !isOwnMove(listed) && typeOf(listed) === typeOf(move.slice('Z-'.length)) : listed === move,
    );
    if (ofType) return { item: ofType.item };
    const own = crystals.find(({ item, listed }) => {
      if (!listed || !isOwnMove(listed)) return false;
      setUp({ species, item, moves: [listed] });
      return dex.moves.names[wasm.zMoveAt(0, 0)] === move;
    });
    return own && { item: own.item, move: own.listed };
  };
  return {
    gen: 9,
    engine,
    species: dex.species,
    moves: dex.moves,
    familyOf: (species) => core.u16(speciesRow(species) + SpeciesData.family),
    looksOf: (species) => dex.species.names[wasm.looksOf(numberOf(species))],
    typesOf: (species) =>
      dex.typeNames(u8[speciesRow(species) + SpeciesData.type1], u8[speciesRow(species) + SpeciesData.type2]),
    abilitiesOf: (species) =>
      dex
        .facts(numberOf(species))
        .abilities.filter(Boolean)
        .map((ability) => dex.id(dex.abilities, ability)),
    measure(set, options, forme) {
      setUp({ ...set, forme }, options);
      const mon = core.mon(monId(0, 0));
      const [atk, def, spa, spd, spe] = [Mon.atk, Mon.def, Mon.spa, Mon.spd, Mon.spe].map((field) =>
        core.u16(mon + field),
      );
      return {
        stats: { hp: core.i32(mon + Mon.maxHp), atk, def, spa, spd, spe },
        pp: set.moves.map((_, slot) => u8[mon + Mon.maxPps + slot]),
        hectograms: core.u16(mon + Mon.weight),
      };
    },
    isOwnMove,
    crystalFor,
    pressureOf(move) {
      const row = moveRow(move);
      const reach: Reach = u8[row + MoveData.reach];
      return hasFlag(core, row, Flag.MustPressure) || EVERY_FOE.includes(reach)
        ? 'all'
        : OWN_SIDE.includes(reach)
          ? 'none'
          : 'target';
    },
    attackType: (move) => (u8[moveRow(move) + MoveData.category] === Category.Status ? '' : typeOf(move)),
    makesContact: (move) => hasFlag(core, moveRow(move), Flag.Contact),
  };
}
