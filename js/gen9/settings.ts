import { REBORN_RULES, RESEARCH_RULES, Rule, SHOWDOWN_RULES } from '../../assembly/gen9/rules.ts';
import { CHAMPIONS_RULES, GameRule } from '../../assembly/gen9/game-rules.ts';
import { TEAM_SIZE } from '../../assembly/gen9/state/layout.ts';
import { checkBoolean, checkInteger, checkObject, checkOneOf, checkString } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import type { Seed } from '../core/seed.ts';
import type { FormatOptions } from '../formats/types.ts';
import { readStorySettings, STORY_SETTING_NAMES, storySettingsOf, type StorySettings } from './story/settings.ts';
import { membersOf, type KeyOf } from './vocabulary.ts';

export const FORMATS = ['singles', 'doubles'] as const;
export type Format = (typeof FORMATS)[number];

const PRESET_MASKS = { reborn: REBORN_RULES, research: RESEARCH_RULES, showdown: SHOWDOWN_RULES };
export type Preset = keyof typeof PRESET_MASKS;
export const PRESETS = Object.keys(PRESET_MASKS) as readonly Preset[];

export const GAMES = ['champions'] as const;
export type Game = (typeof GAMES)[number];

export type Switch = KeyOf<typeof Rule>;
const SWITCH_BITS = membersOf(Rule);
export const SWITCHES = Object.keys(SWITCH_BITS) as readonly Switch[];

/** The switches that a game sets, where a preset sets the others. */
export type GameSwitch = KeyOf<typeof GameRule>;
const GAME_SWITCH_BITS = membersOf(GameRule);
export const GAME_SWITCHES = Object.keys(GAME_SWITCH_BITS) as readonly GameSwitch[];

/** The options that a battle keeps. */
export interface Settings extends StorySettings {
  /** `singles` by default. */
  format: Format;
  /** Absent for Scarlet and Violet with the National Dex. */
  game?: Game;
  /** Whom to follow where the sources disagree. `reborn` by default. */
  rules: Preset;
  /** Single rules that differ from the preset or the game. */
  switches: Partial<Record<Switch | GameSwitch, boolean>>;
  sleepClause: boolean;
  /** On by default, except in Champions. */
  terastallization: boolean;
  /** `false` turns Mega Evolution and Ultra Burst off, or Z-moves. Each is absent while on. */
  megaEvolution?: boolean;
  zMoves?: boolean;
  /** Rayquaza can Mega Evolve if it knows Dragon Ascent, and then cannot terastallize. Off by default. */
  megaRayquaza: boolean;
  /** The battle opens with a `team 123456` choice from each side. */
  teamPreview: boolean;
  /** How many Pokémon a side takes from team preview, which this implies. All of them by default. */
  bring: number;
  /** The custom field on which the battle starts. */
  startingField: string;
}

export interface BattleOptions extends Partial<Settings> {
  /** Random by default. */
  seed?: Seed;
}

/** As callers give them, who may name a format. */
export type WithFormat<Options> = Omit<Options, 'format'> & FormatOptions;

export const SETTING_NAMES = [
  'format',
  'rules',
  'switches',
  'sleepClause',
  'terastallization',
  'game',
  'megaRayquaza',
  'teamPreview',
  'bring',
  'startingField',
  'megaEvolution',
  'zMoves',
  ...STORY_SETTING_NAMES,
] as const;

/** `stored` is a record or a position, which `options` override. */
export function readSettings(options: Partial<Settings>, stored: Partial<Record<string, unknown>> = {}): Settings {
  const given = (name: keyof Settings): unknown => options[name] ?? stored[name] ?? undefined;
  const format = checkOneOf(given('format') ?? 'singles', 'format', FORMATS);
  const bring = checkInteger(given('bring') ?? TEAM_SIZE, 'bring', widthOf(format), TEAM_SIZE);
  const teamPreview = checkBoolean(given('teamPreview') ?? bring < TEAM_SIZE, 'teamPreview');
  if (!teamPreview && bring < TEAM_SIZE) throw new CartwrightError('argument', 'bring needs teamPreview');
  const game = given('game') === undefined ? undefined : checkOneOf(given('game'), 'game', GAMES);
  return Object.freeze({
    format,
    ...(game && { game }),
    rules: checkOneOf(given('rules') ?? 'reborn', 'rules', PRESETS),
    // A stored switch amends the stored preset, so it does not carry over to another.
    switches: Object.freeze({
      ...(!options.rules && readSwitches(stored.switches)),
      ...readSwitches(options.switches),
    }),
    sleepClause: checkBoolean(given('sleepClause') ?? false, 'sleepClause'),
    terastallization: checkBoolean(given('terastallization') ?? !game, 'terastallization'),
    megaRayquaza: checkBoolean(given('megaRayquaza') ?? false, 'megaRayquaza'),
    teamPreview,
    bring,
    startingField: checkString(given('startingField') ?? '', 'startingField'),
    ...(!checkBoolean(given('megaEvolution') ?? true, 'megaEvolution') && { megaEvolution: false }),
    ...(!checkBoolean(given('zMoves') ?? true, 'zMoves') && { zMoves: false }),
    ...readStorySettings(given),
  });
}

function readSwitches(switches: unknown): Settings['switches'] {
  const entries = Object.entries(checkObject(switches ?? {}, 'switches', [...SWITCHES, ...GAME_SWITCHES]));
  return Object.fromEntries(
    entries.flatMap(([name, on]) => (on === undefined ? [] : [[name, checkBoolean(on, `switches.${name}`)]])),
  );
}

/** What a record or a position must say for `readSettings` to give these again. */
export function unusualSettings(settings: Settings): Partial<Settings> {
  const {
    format,
    game,
    terastallization,
    megaRayquaza,
    rules,
    switches,
    sleepClause,
    teamPreview,
    bring,
    startingField,
  } = settings;
  return {
    format,
    rules,
    ...(Object.keys(switches).length > 0 && { switches: { ...switches } }),
    ...(sleepClause && { sleepClause }),
    ...(game && { game }),
    ...(terastallization === Boolean(game) && { terastallization }),
    ...(megaRayquaza && { megaRayquaza }),
    ...(teamPreview && { teamPreview, bring }),
    ...(startingField && { startingField }),
    ...(settings.megaEvolution === false && { megaEvolution: false }),
    ...(settings.zMoves === false && { zMoves: false }),
    ...storySettingsOf(settings),
  };
}

/** Active Pokémon on each side. */
export function widthOf(format: Format): number {
  return format === 'doubles' ? 2 : 1;
}

function amended(mask: number, bits: Partial<Record<string, number>>, switches: Settings['switches']): number {
  for (const name in switches) mask = switches[name as Switch] ? mask | (bits[name] ?? 0) : mask & ~(bits[name] ?? 0);
  return mask;
}

export function ruleMask({ rules, switches }: Settings): number {
  return amended(PRESET_MASKS[rules], SWITCH_BITS, switches);
}

export function gameRuleMask({ game, switches }: Settings): number {
  return amended(game ? CHAMPIONS_RULES : 0, GAME_SWITCH_BITS, switches);
}

/** Every switch as a preset sets it. */
export function presetSwitches(preset: Preset): Record<Switch, boolean> {
  const mask = PRESET_MASKS[checkOneOf(preset, 'preset', PRESETS)];
  return Object.fromEntries(SWITCHES.map((name) => [name, (mask & SWITCH_BITS[name]) !== 0])) as Record<
    Switch,
    boolean
  >;
}
