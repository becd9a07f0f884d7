// The options of a story game's battles, and the teams that they allow.
import { TEAM_SIZE } from '../../../assembly/gen9/state/layout.ts';
import { PLAYERS, type Player } from '../../battle/types.ts';
import { checkBoolean, checkOneOf } from '../../core/check.ts';
import { badInput } from '../../core/errors.ts';
import type { PokemonSet } from '../sets.ts';
import type { Settings } from '../settings.ts';
import { checkBags, type Bags } from './bag.ts';

/** Each is absent unless it is given. */
export interface StorySettings {
  /** p2 has no trainer, so p1 may run and throw balls. */
  wild?: boolean;
  /** In doubles, this side has one Pokémon on the field at a time. */
  alone?: Player;
  /** The items that each side may use in place of a move. */
  bag?: Bags;
  /** A Pokémon may be told to `skip` its turn. */
  skipping?: boolean;
}

export const STORY_SETTING_NAMES = ['wild', 'alone', 'bag', 'skipping'] as const;

export function readStorySettings(given: (name: keyof StorySettings) => unknown): StorySettings {
  const [wild, alone, bag, skipping] = STORY_SETTING_NAMES.map(given);
  return {
    ...(checkBoolean(wild ?? false, 'wild') && { wild: true }),
    ...(alone !== undefined && { alone: checkOneOf(alone, 'alone', PLAYERS) }),
    ...(bag !== undefined && { bag: checkBags(bag) }),
    ...(checkBoolean(skipping ?? false, 'skipping') && { skipping: true }),
  };
}

export const storySettingsOf = (settings: Settings): StorySettings =>
  Object.fromEntries(STORY_SETTING_NAMES.flatMap((name) => (settings[name] ? [[name, settings[name]]] : [])));

export const hasPartner = (team: readonly PokemonSet[]): boolean => team.at(-1)!.trainer === 2;

/** Whether a side in doubles has only one place on the field. */
export function isAlone({ format, alone }: Settings, team: readonly PokemonSet[], side: number): boolean {
  return format === 'doubles' && (alone === PLAYERS[side] || team.length === 1);
}

/** Whether the battle needs the longer state, and the choices that go with it. */
export function isStory(settings: Settings, teams: readonly (readonly PokemonSet[])[]): boolean {
  const isUnusual = (team: readonly PokemonSet[], side: number): boolean =>
    hasPartner(team) || isAlone(settings, team, side);
  return Boolean(settings.wild || settings.bag || settings.skipping) || teams.some(isUnusual);
}

export function checkSide(settings: Settings, team: readonly PokemonSet[], side: number): void {
  const player = PLAYERS[side];
  const isDoubles = settings.format === 'doubles';
  const firsts = team.filter(({ trainer }) => !trainer).length;
  if (!firsts || team[firsts - 1].trainer || team.slice(0, firsts).some(({ trainer }) => trainer))
    badInput(`${player}: the first trainer's Pokémon come first, and then those with trainer: 2`);
  if (Math.max(firsts, team.length - firsts) > TEAM_SIZE) badInput(`${player}: a trainer has at most six Pokémon`);
  if (hasPartner(team) && !isDoubles) badInput(`${player}: two trainers need the format "doubles"`);
  if (settings.alone === player && (!isDoubles || hasPartner(team)))
    badInput(`${player}: alone is for one trainer in the format "doubles"`);
  const isOneOut = !isDoubles || isAlone(settings, team, side);
  if (settings.teamPreview && (hasPartner(team) || (isDoubles && isOneOut)))
    badInput(`${player}: team preview in doubles needs one trainer with two Pokémon or more`);
  if (settings.wild && side === 1 && (team.length > (isOneOut ? 1 : 2) || hasPartner(team)))
    badInput('p2: wild Pokémon have no trainer and no bench, so there is one of them, or two in doubles');
  if (team.every(({ hp }) => hp === 0)) badInput(`${player}: every Pokémon has fainted`);
}
