import { checkObject, checkString } from '../core/check.ts';
import { refuseAll } from '../teams/problems.ts';
import type { RawTeam } from '../teams/raw-set.ts';
import { draftTeams, trainerFileKind, type ReadOptions } from '../teams/read.ts';
import { readParty } from './party.ts';
import { Game } from './pbs/game.ts';
import { readSections } from './pbs/sections.ts';
import { readTrainers } from './pbs/trainers.ts';

/**
 * Every team of a text: a Pokémon Showdown backup, Essentials' trainers.txt or pokeemerald-expansion's trainers.party.
 * Pass each one's `sets` to an engine to check them.
 */
export function readTeams(text: string, file = 'teams', options: ReadOptions = {}): RawTeam[] {
  const teams = draftAnyTeams(checkString(text, file), file, checkObject(options, 'options', ['onNotice']));
  refuseAll(teams.flatMap(({ sets }) => sets.flatMap(({ origin }) => origin.problems ?? [])));
  return teams;
}

/** As `readTeams`, with the bad lines left in the sets. */
export function draftAnyTeams(text: string, file: string, options: ReadOptions): RawTeam[] {
  const kind = trainerFileKind(text);
  if (kind === 'party') return readParty(text, file, options);
  return kind ? readTrainers(new Game(), readSections(text, file), options) : draftTeams(text, file, options);
}
