// Pastes often name a Pokémon by the Mega Evolution that it is to become.
import { RawSet } from '../teams/raw-set.ts';
import type { Dex } from './dex.ts';
import { checkSet, type PokemonSet } from './sets.ts';

/** A Mega Evolution that holds its own stone starts a battle as the Pokémon that it comes from. */
export function beforeMegaEvolution(dex: Dex, set: PokemonSet): PokemonSet {
  const forme = dex.species.find(set.species)!;
  const holder = set.item && dex.megaEvolvesFrom(forme, dex.items.find(set.item)!);
  if (!holder) return set;
  const [own, later] = [holder, forme].map((species) =>
    dex.facts(species).abilities.map((id) => dex.abilities.names[id]),
  );
  const ability = set.ability === later[0] && !own.includes(set.ability) ? own[0] : set.ability;
  return checkSet(dex, new RawSet({ ...set, species: dex.species.names[holder], ability }, set.species));
}
