// The inputs that Battles and Play share.
import { listFormats } from '../../formats/formats.ts';
import type { NamedFormat } from '../../formats/types.ts';
import { SAMPLE_TEAMS as GEN1_TEAMS } from '../../gen1/samples.ts';
import { SAMPLE_TEAMS as GEN9_TEAMS, samplesIn } from '../../gen9/samples.ts';
import { html, type Child } from '../shell/dom.ts';
import { row, type Fields } from '../shell/fields.ts';
import type { Values } from '../shell/form.ts';
import { PLAIN_GAMES, PRESET_LABELS, RNG_LABELS, type Match, type MatchKey } from './inputs.ts';

const FORMATS = listFormats().filter(({ refusal, random }) => !refusal && !random);
const USUAL = { '': 'As the format has it' };
const TOGGLE = { ...USUAL, on: 'On', off: 'Off' };

function samplesFor({ gen, options }: NamedFormat): readonly [string, string] {
  return gen === 1 ? GEN1_TEAMS : samplesIn(options);
}

/** An example for each game, with sample teams that suit it. */
export function matchExamples<K extends string>(others: Values<K>): Record<string, Match & Values<K>> {
  const teams = {
    auto: GEN1_TEAMS,
    gen1: GEN1_TEAMS,
    'gen9-singles': GEN9_TEAMS.singles,
    'gen9-doubles': GEN9_TEAMS.doubles,
    ...Object.fromEntries(FORMATS.map((format) => [format.id, samplesFor(format)])),
  };
  const rules = { rng: '', rules: '', sleepClause: '', freezeClause: '', seed: '1' };
  return Object.fromEntries(
    Object.entries(teams).map(([game, [p1, p2]]) => [game, { game, p1, p2, ...rules, ...others }]),
  );
}

export function matchFields(fields: Pick<Fields<MatchKey>, 'menu' | 'paste'>): Child {
  const games = [...Object.entries(PLAIN_GAMES), ...FORMATS.map(({ id, name }) => [id, name] as const)];
  const rules = html(
    'div',
    'stack',
    row(
      fields.menu('sleepClause', 'Sleep Clause', TOGGLE),
      fields.menu('freezeClause', 'Freeze Clause (Red/Blue)', TOGGLE),
    ),
    row(
      fields.menu('rng', 'Random numbers (Red/Blue)', { ...USUAL, ...RNG_LABELS }),
      fields.menu('rules', 'Disputed rules follow (Gen 9)', { ...USUAL, ...PRESET_LABELS }),
    ),
  );
  return [
    fields.menu('game', 'Format', games),
    html('div', 'row pastes', fields.paste('p1', 'Team p1', 12), fields.paste('p2', 'Team p2', 12)),
    html('details', {}, html('summary', {}, 'Change the format’s rules'), rules),
  ];
}

export function newSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}
