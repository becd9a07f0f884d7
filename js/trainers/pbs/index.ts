// Reads the PBS folder of a game made with Pokémon Essentials 20 or later.
import { checkObject, checkString } from '../../core/check.ts';
import { badInput } from '../../core/errors.ts';
import type { Content, Matchup, TypeDefinition } from '../../gen9/custom/types.ts';
import type { RawTeam } from '../../teams/raw-set.ts';
import { Game, type Unknown } from './game.ts';
import { readMoves } from './moves.ts';
import { readSections, type Section } from './sections.ts';
import { readSpecies } from './species.ts';
import { readTrainers } from './trainers.ts';

export type { Unknown };

export interface PbsGame {
  /** For `createGen9` and batch jobs. It is plain JSON. */
  content: Content;
  /** The trainers that can be played, as `readTeams` gives them. */
  teams: RawTeam[];
  /** The moves, abilities and items whose behaviour cannot be told. They are left out, and never guessed. */
  unknown: Unknown[];
  /** Which trainers were left out and why, and which lines were passed over. */
  notices: string[];
}

/** A file's kind is its name up to any suffix, as in `pokemon_forms_gen9.txt`. The longer name comes first. */
const FILE = /^(pokemon_forms|pokemon(?!_metrics)|moves|types|trainer_types|trainers)(?:_.*)?\.txt$/i;
const MATCHUPS: [key: string, Matchup][] = [
  ['weaknesses', 2],
  ['resistances', 0.5],
  ['immunities', 0],
];

export function pbsKindOf(path: string): string | undefined {
  return FILE.exec(path.replace(/^.*[/\\]/, ''))?.[1].toLowerCase();
}

/** `files` has each file's text by its name or path. Those that say nothing of battles are passed over. */
export function readPbs(files: Readonly<Record<string, string>>): PbsGame {
  const paths = Object.keys(checkObject(files, 'files')).sort();
  if (!paths.some(pbsKindOf))
    badInput('there is no pokemon.txt, moves.txt, types.txt or trainers.txt among the PBS files');
  const sectionsOf = (kind: string): Section[] => {
    const all = paths.flatMap((path) =>
      pbsKindOf(path) === kind ? readSections(checkString(files[path], path), path) : [],
    );
    // A later file's section replaces an earlier one's.
    return [...new Map(all.map((section) => [section.name.join().toUpperCase(), section])).values()];
  };
  const game = new Game();
  const types = readTypes(game, sectionsOf('types'));
  const moves = readMoves(game, sectionsOf('moves'));
  const species = readSpecies(game, sectionsOf('pokemon'), sectionsOf('pokemon_forms'));
  for (const [order, section] of sectionsOf('trainer_types').entries()) {
    game.trainerTypes.set(section.name[0].toUpperCase(), {
      order,
      isMale: /^(m|male|0)$/i.test(section.text('gender') ?? ''),
    });
  }
  const notices: string[] = [];
  const teams = readTrainers(game, sectionsOf('trainers'), { onNotice: (notice) => notices.push(notice) });
  return {
    content: { types, species, moves, items: game.stones },
    teams,
    unknown: [...game.unknowns.values()],
    notices,
  };
}

function readTypes(game: Game, sections: readonly Section[]): Record<string, TypeDefinition> {
  // Nothing is weak or strong against ???.
  const real = sections.map((section) => [game.types.of(section), section] as const).filter(([name]) => name !== '???');
  return Object.fromEntries(
    real.map(([name, section]) => {
      const defending: Record<string, Matchup> = Object.fromEntries(real.map(([attacking]) => [attacking, 1]));
      for (const [key, matchup] of MATCHUPS) {
        for (const id of section.list(key)) defending[section.at(key, () => game.typeNamed(id))] = matchup;
      }
      return [name, { defending }];
    }),
  );
}
