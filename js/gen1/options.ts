import { RngModel, Rule } from '../../assembly/gen1/constants.ts';
import { Battle, Cable } from '../../build/gen1.layout.ts';
import { checkBoolean, checkObject, checkOneOf } from '../core/check.ts';
import type { Seed } from '../core/seed.ts';
import { FORMAT_OPTIONS } from '../formats/spell-out.ts';
import type { FormatOptions } from '../formats/types.ts';
import { CABLE_AT } from './layout.ts';

/** By the core's `RngModel`. */
export const RNG_MODELS = ['cartridge', 'no-early-miss', 'uniform'] as const;
export type RngModelName = (typeof RNG_MODELS)[number];

/** The options in force in a battle. */
export interface Gen1Settings {
  /** Where the random numbers come from. `cartridge` by default. */
  rng: RngModelName;
  /** A move cannot put a second Pokémon of a party to sleep. Rest does not count. */
  sleepClause: boolean;
  /** A move cannot freeze a second Pokémon of a party. */
  freezeClause: boolean;
  /** Where the Game Boys would desync or freeze, play goes on as on Pokémon Showdown. */
  desyncClause: boolean;
  /** After a desync, the battle goes on as p1's Game Boy shows it. */
  playOn: boolean;
}

export interface Gen1Options extends Partial<Gen1Settings>, FormatOptions {
  /** Any number or text, or the link list itself as nine or ten bytes. Random by default. */
  seed?: Seed | readonly number[] | Uint8Array;
  /** Plays every step on both Game Boys. It is slower and never changes an outcome; it checks the engine. */
  bothGameBoys?: boolean;
}

const RULES = {
  sleepClause: Rule.SleepClause,
  freezeClause: Rule.FreezeClause,
  desyncClause: Rule.DesyncClause,
  playOn: Rule.PlayOn,
  bothGameBoys: Rule.BothGameBoys,
} as const;
const RULE_NAMES = Object.keys(RULES) as (keyof typeof RULES)[];

export const SETTING_NAMES = ['rng', 'sleepClause', 'freezeClause', 'desyncClause', 'playOn'] as const;
const OPTION_NAMES = ['seed', 'rng', ...RULE_NAMES, ...FORMAT_OPTIONS];

export function checkOptions(options: unknown): Gen1Options {
  return checkObject(options, 'options', OPTION_NAMES);
}

/** The options, with the settings of a position or a record for those that they leave out. */
export function withSettings(options: Gen1Options, stored: Record<string, unknown>): Gen1Options {
  return { ...options, ...Object.fromEntries(SETTING_NAMES.map((name) => [name, options[name] ?? stored[name]])) };
}

export function writeSettings(state: Uint8Array, options: Gen1Options): void {
  const { rng = RNG_MODELS[RngModel.Cartridge] } = options;
  state[Battle.model] = RNG_MODELS.indexOf(checkOneOf(rng, 'rng', RNG_MODELS));
  state[CABLE_AT + Cable.rules] = 0;
  for (const name of RULE_NAMES) {
    if (checkBoolean(options[name] ?? false, name)) state[CABLE_AT + Cable.rules] |= RULES[name];
  }
}

export function readSettings(state: Uint8Array): Gen1Settings {
  const has = (rule: Rule): boolean => (state[CABLE_AT + Cable.rules] & rule) !== 0;
  return {
    rng: RNG_MODELS[state[Battle.model]],
    sleepClause: has(Rule.SleepClause),
    freezeClause: has(Rule.FreezeClause),
    desyncClause: has(Rule.DesyncClause),
    playOn: has(Rule.PlayOn),
  };
}
