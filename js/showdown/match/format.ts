// A format as a match needs it: the engine's options, and what Pokémon Showdown tells and allows its players.
import { exactHealth, flooredHealth, percentHealth, type HealthDisplay } from '../../battle/audience.ts';
import { CartwrightError, quote } from '../../core/errors.ts';
import { toId } from '../../core/nearest.ts';
import { findFormat } from '../../formats/formats.ts';
import type { NamedFormat } from '../../formats/types.ts';
import { CUSTOMS, CUSTOMS_BY_FORMAT, RULE_TEXTS } from './facts.generated.ts';

export interface Customs {
  /** Its `|rule|` lines, as indices into `RULE_TEXTS`. */
  rules: readonly number[];
  /** Everyone sees exact HP. */
  exactHealth?: boolean;
  /** An Illusion takes on the level too. */
  illusionLevel?: boolean;
  /** A choice cannot be taken back. */
  noCancel?: boolean;
  teamSheets?: 'offered' | 'forced';
  /** The trapping abilities that a player must suspect of any foe whose species can have one. */
  suspectedTraps: readonly string[];
}

export interface MatchFormat extends Omit<Customs, 'rules'> {
  named: NamedFormat;
  /** For the engine, which is to play the teams as they are. */
  options: Readonly<Record<string, unknown>>;
  ruleLines: readonly string[];
  /** How many Pokémon a side takes from team preview, if the format says. */
  bring?: number;
}

type Change = (format: MatchFormat, on: boolean, value: string) => Partial<MatchFormat>;

const withOption = (format: MatchFormat, options: object): Partial<MatchFormat> => ({
  options: { ...format.options, ...options },
});

/** The rules that may follow `@@@`, or be lifted there with `!`. */
const CUSTOM_RULES = new Map<string, Change>([
  ['teampreview', (format, on) => withOption(format, { teamPreview: on })],
  ['pickedteamsize', (format, on, value) => withOption(format, { bring: on ? Number(value) : undefined })],
  ['sleepclausemod', (format, on) => withOption(format, { sleepClause: on })],
  ['freezeclausemod', (format, on) => withOption(format, { freezeClause: on })],
  ['terastalclause', (format, on) => withOption(format, { terastallization: !on })],
  ['exacthpmod', (_, on) => ({ exactHealth: on })],
  ['illusionlevelmod', (_, on) => ({ illusionLevel: on })],
  ['cancelmod', (_, on) => ({ noCancel: !on })],
  ['openteamsheets', (_, on) => ({ teamSheets: on ? 'offered' : undefined })],
  ['forceopenteamsheets', (_, on) => ({ teamSheets: on ? 'forced' : undefined })],
]);
/** Bans, and rules that only say which teams are legal. */
const LEGALITY = /^[-+*]|^!?\s*(obtainable|(species|item|nickname|ohko|evasion|sleep moves)\b.*clause)/i;

const known = new Map<string, MatchFormat>();

export function matchFormat(text: string): MatchFormat {
  const cached = known.get(text);
  if (cached) return cached;
  const [name, customRules = ''] = text.split('@@@');
  const named = findFormat(name);
  const { rules, ...customs } = CUSTOMS[CUSTOMS_BY_FORMAT[named.id]];
  const { level: _, adjustLevel: __, ...options } = named.options;
  const plain = { ...customs, named, options, ruleLines: rules.map((rule) => `|rule|${RULE_TEXTS[rule]}`) };
  const format = customRules.split(',').reduce(amend, plain);
  format.bring = format.options.bring as number | undefined;
  if (text === named.id) known.set(text, format);
  return format;
}

function amend(format: MatchFormat, written: string): MatchFormat {
  const rule = written.trim();
  if (!rule || LEGALITY.test(rule)) return format;
  const [name, value] = rule.split('=');
  const change = CUSTOM_RULES.get(toId(name));
  if (!change) throw new CartwrightError('unsupported', `the custom rule ${quote(rule)} cannot be played`);
  const on = !rule.startsWith('!');
  const isItsLine = (text: string): boolean => toId(text.replace('|rule|', '').split(':')[0]) === toId(name);
  const lines = on ? RULE_TEXTS.filter(isItsLine).map((text) => `|rule|${text}`) : [];
  return {
    ...format,
    ...change(format, on, value),
    ruleLines: [...format.ruleLines.filter((line) => !isItsLine(line)), ...lines.slice(0, 1)],
  };
}

/** How a player sees its foe's HP. */
export function healthDisplayOf(format: MatchFormat): HealthDisplay {
  return format.exactHealth ? exactHealth : format.options.game === 'champions' ? flooredHealth : percentHealth;
}
