// pokemon.txt and pokemon_forms.txt as custom content.
import { badInput, quote } from '../../core/errors.ts';
import type { SpeciesDefinition } from '../../gen9/custom/types.ts';
import type { Stats } from '../../gen9/vocabulary.ts';
import { formeNamed } from './formes.ts';
import type { Game } from './game.ts';
import { listOf, type Section } from './sections.ts';

/** Essentials lists Speed fourth. */
const STAT_ORDER = ['hp', 'atk', 'def', 'spe', 'spa', 'spd'] as const;
const GENDERS: Record<string, SpeciesDefinition['gender']> = { AlwaysMale: 'M', AlwaysFemale: 'F', Genderless: 'N' };
/** In kilograms. Past these, no move can tell two weights apart. */
const [LIGHTEST, HEAVIEST] = [0.1, 6500];

export function statsOf(amounts: readonly number[]): Stats {
  return Object.fromEntries(STAT_ORDER.map((stat, index) => [stat, amounts[index] ?? amounts[0]])) as Stats;
}

export function genderOf(section: Section): SpeciesDefinition['gender'] {
  return GENDERS[section.text('genderratio') ?? ''] ?? 'either';
}

/** Also tells `game` of each species and form, for its trainers. */
export function readSpecies(
  game: Game,
  bases: readonly Section[],
  forms: readonly Section[],
): Record<string, SpeciesDefinition> {
  const formsOf = new Map(bases.map(({ name: [id] }) => [id.toUpperCase(), [] as Section[]]));
  for (const form of forms) {
    const [id] = form.name;
    (formsOf.get(id.toUpperCase()) ?? badInput(`${form.place}: ${quote(id)} is not in pokemon.txt`)).push(form);
  }
  const definitions = new Map<string, SpeciesDefinition>();
  for (const base of bases) {
    const family = game.species.of(base);
    const isBuiltIn = game.species.builtIn(base.name[0]) !== undefined;
    // A forme that has no name of its own, and fights as another does, is that one.
    const byBuild = new Map<string, string>();
    for (const own of [base, ...formsOf.get(base.name[0].toUpperCase())!]) {
      const section = own.over(base);
      const definition = define(game, section);
      const build = JSON.stringify([definition.types, definition.baseStats, definition.weightKg]);
      const [id, form = '0'] = own.name;
      const formName = own.text('formname') ?? '';
      const known =
        (isBuiltIn && formeNamed(family, formName)) || byBuild.get(build) || (!definitions.has(family) && family);
      const name =
        known ||
        game.species.add(`${id}_${form}`, [
          `${family}-${formName.replace(/ Forme?$/, '').replace(` ${family}`, '')}`,
          `${family}-${form}`,
        ]);
      if (!byBuild.has(build)) byBuild.set(build, name);
      // A built-in forme that the game changes into by an ability must keep that ability.
      if (known && own !== base && !own.entry('abilities')) delete definition.ability;
      if (!definitions.has(name)) definitions.set(name, known ? definition : { formeOf: family, ...definition });
      game.addForm(id, Number(form), { name, section });
      const stone = own.text('megastone');
      // Without its ability it would be another Pokémon, so its stone then stays unknown.
      if (stone && !known && definition.ability) {
        game.addMega(stone, game.form(id, own.numbers('unmegaform')[0] ?? 0)!.name, name);
      }
    }
  }
  return Object.fromEntries(definitions);
}

function define(game: Game, section: Section): SpeciesDefinition {
  const stats = section.numbers('basestats');
  if (stats.length !== STAT_ORDER.length)
    section.at('basestats', () => badInput(`${section.name[0]} needs six BaseStats`));
  const abilities = [...section.list('abilities'), ...section.list('hiddenabilities')];
  const [ability] = abilities.map((id) =>
    game.named('ability', id, section.entry('abilities')?.place ?? section.place),
  );
  const evolutions = section.entries.filter(({ key }) => key === 'evolutions' || key === 'evolution');
  return {
    types: section.at('types', () => [...new Set(section.list('types'))].map((id) => game.typeNamed(id))),
    baseStats: statsOf(stats),
    weightKg: Math.min(HEAVIEST, Math.max(LIGHTEST, section.numbers('weight')[0] ?? LIGHTEST)),
    ability: ability ?? '',
    gender: genderOf(section),
    canEvolve: evolutions.some(({ value }) => listOf(value).length > 1 && listOf(value)[1] !== 'None'),
  };
}
