// trainers.txt. What a Pokémon leaves out is filled in as Essentials fills it.
import { badInput, quote } from '../../core/errors.ts';
import { BUILT_IN } from '../../gen9/name-tables.ts';
import { written } from '../../teams/export-form.ts';
import { RawSet, type RawTeam } from '../../teams/raw-set.ts';
import type { ReadOptions } from '../../teams/read.ts';
import { natureNumbered } from '../../teams/spread.ts';
import { heldItem } from '../items.ts';
import { builtInLearnset, lastFour, movesAtLevel, type Learnset } from '../learnsets.ts';
import { stockForme } from './formes.ts';
import type { Form, Game, Unknown } from './game.ts';
import { listOf, Section } from './sections.ts';
import { genderOf, statsOf } from './species.ts';

/** The key of each line under a `Pokemon`, by the field of a set that it gives. */
const KEYS = {
  species: 'pokemon',
  name: 'name',
  ability: 'ability',
  item: 'item',
  gender: 'gender',
  nature: 'nature',
  ivs: 'iv',
  evs: 'ev',
  happiness: 'happiness',
  shiny: 'shiny',
  teraType: 'teratype',
};
const KNOWN_KEYS = [
  ...Object.values(KEYS),
  'moves',
  'form',
  'abilityindex',
  'shadow',
  'supershiny',
  'ball',
  'items',
  'losetext',
];
/** By `AbilityIndex`, for the engine to look up where there is no pokemon.txt. */
const ABILITY_SLOTS = [undefined, '1', 'H'];
const YES = /^(1|y|yes|t|true)$/i;
const [MOST_IV, MOST_EVEN_EVS, USUAL_HAPPINESS] = [31, 85, 50];

/** Why a trainer cannot be played. It stops only that trainer. */
class Unplayable extends Error {}

export function readTrainers(game: Game, sections: readonly Section[], { onNotice }: ReadOptions): RawTeam[] {
  const strange = new Map(
    sections.flatMap(({ entries }) =>
      entries.filter(({ key }) => !KNOWN_KEYS.includes(key)).map((entry) => [entry.key, entry]),
    ),
  );
  for (const { key, place } of strange.values())
    onNotice?.(`${place}: Essentials has no ${quote(key)}, so every such line was passed over`);
  return sections.flatMap((trainer) => {
    const [type, name, version = '0'] = trainer.name;
    const title = [type, name, Number(version) ? version : []].flat().join(' ');
    try {
      const sets = membersOf(trainer).map((member) => readMember(game, member, type));
      if (!sets.length) throw new Unplayable('has no Pokémon');
      return { title, sets };
    } catch (error) {
      if (!(error instanceof Unplayable)) throw error;
      onNotice?.(`${trainer.place}: ${title} ${error.message}, and was left out`);
      return [];
    }
  });
}

function membersOf({ entries }: Section): Section[] {
  const starts = entries.flatMap(({ key }, index) => (key === 'pokemon' ? index : []));
  return starts.map(
    (start, index) =>
      new Section(listOf(entries[start].value), entries[start].place, entries.slice(start, starts[index + 1])),
  );
}

function readMember(game: Game, member: Section, trainerType: string): RawSet {
  const [, id, suffix = 0] = /^(.*?)(?:_(\d+))?$/.exec(member.name[0] ?? '')!;
  const level = Number(member.name[1]);
  if (!Number.isInteger(level))
    badInput(`${member.place}: a Pokémon needs a species and a level, as in "Pokemon = ONIX,14"`);
  if (YES.test(member.text('shadow') ?? '')) throw new Unplayable('has a Shadow Pokémon');
  const [number = Number(suffix)] = member.numbers('form');
  const form = game.form(id, number);
  const species = form?.name ?? member.at('form', () => stockSpecies(game, id, number));
  // With no other file to go by, a name that is not known is left for the engine to refuse.
  const named = (kind: Unknown['kind'], given: string | undefined): string | undefined => {
    const name = given && game.named(kind, given, member.place);
    if (given && !name && form) throw new Unplayable(`has the ${kind} ${given}, whose behaviour is not known`);
    return name ?? given;
  };
  const listed = member.list('moves');
  const moves = listed.length
    ? lastFour(listed)
    : movesAtLevel(form ? learnsetOf(form) : builtInLearnset(species), level);
  const [index = 0] = member.numbers('abilityindex');
  const ability = member.text('ability') ?? (form && abilityAt(form, index));
  const item = member.text('item');
  const [ivs, evs] = [member.numbers('iv'), member.numbers('ev')];
  const fields = written({
    species,
    name: member.text('name'),
    level,
    gender: genderFor(game, member, form, trainerType),
    ability: named('ability', ability) ?? ABILITY_SLOTS[index],
    item: named('item', item && heldItem(item)),
    moves: moves.map((move) => named('move', move)),
    nature: member.text('nature') ?? natureFor(game, id, trainerType),
    ivs: statsOf(ivs.length ? ivs : [Math.min(MOST_IV, Math.floor(level / 2))]),
    evs: statsOf(evs.length ? evs : [Math.min(MOST_EVEN_EVS, Math.floor((level * 3) / 2))]),
    happiness: member.numbers('happiness')[0] ?? form?.section.numbers('happiness')[0] ?? USUAL_HAPPINESS,
    shiny: ['shiny', 'supershiny'].some((key) => YES.test(member.text(key) ?? '')) || undefined,
    teraType: member.text('teratype'),
  });
  const lines = [...Object.entries(KEYS), ...moves.map((_, slot) => [`moves.${slot}`, 'moves'])];
  const places = new Map(lines.map(([field, key]) => [field, member.entry(key)?.place ?? member.place]));
  return new RawSet(fields, { place: member.place, places, isTrainers: true });
}

function stockSpecies(game: Game, id: string, number: number): string {
  const species = game.species.find(id);
  if (!species) return id;
  const forme = stockForme(species, number);
  return forme && BUILT_IN.species.find(forme)
    ? forme
    : badInput(`only pokemon_forms.txt can say what form ${number} of ${species} is`);
}

function learnsetOf({ section }: Form): Learnset {
  const list = section.list('moves');
  return list.flatMap((level, index) => (index % 2 ? [] : [[Number(level), list[index + 1]] as const]));
}

/** 0 and 1 are its usual abilities, and the hidden ones follow. One that it lacks is its first. */
function abilityAt({ section }: Form, index: number): string | undefined {
  const usual = section.list('abilities');
  return (index < 2 ? usual[index] : section.list('hiddenabilities')[index - 2]) ?? usual[0];
}

/** That of its trainer, unless it is given or its species has only one. */
function genderFor(game: Game, member: Section, form: Form | undefined, trainerType: string): string | undefined {
  if (form && genderOf(form.section) !== 'either') return undefined;
  const given = member.text('gender');
  if (given) return /^(m|male|0)$/i.test(given) ? 'M' : /^(f|female|1)$/i.test(given) ? 'F' : given;
  const trainer = form && game.trainerTypes.get(trainerType.toUpperCase());
  return trainer && (trainer.isMale ? 'M' : 'F');
}

/** The same for every Pokémon of one species that trainers of one type have. */
function natureFor(game: Game, id: string, trainerType: string): string | undefined {
  const [species, trainer] = [
    game.speciesOrder.get(id.toUpperCase()),
    game.trainerTypes.get(trainerType.toUpperCase()),
  ];
  return species === undefined || !trainer ? undefined : natureNumbered(species + trainer.order);
}
