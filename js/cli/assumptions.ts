import type { Assumptions } from '../batch/run.ts';
import { table } from '../core/format.ts';
import { clausesIn } from '../formats/clauses.ts';
import { findFormat } from '../formats/formats.ts';
import type { Basis } from '../formats/terms.ts';

type Settings = Readonly<Record<string, unknown>>;

function describeFormat({ gen, format, because }: Basis): string {
  const name = format ? `${findFormat(format).name} (${format})` : `none; Gen ${gen}`;
  return because ? `${name}, as ${because}` : name;
}

function describeLevels({ level = 100, adjustLevel }: Basis): string {
  return adjustLevel ? `${level} for every set` : `as given, and ${level} for a set with none`;
}

function describeLeads({ teamPreview, bring }: Settings): string {
  if (!teamPreview) return 'in the order given, with no team preview';
  return `chosen at team preview${Number(bring) < 6 ? `, bringing ${bring}` : ''}`;
}

/** What a result rests on, as rows of a table. A position has settled its levels and leads already. */
export function ruleRows(result: Basis & { settings: Settings }, isPosition: boolean): string[][] {
  const { gen, settings } = result;
  const switches = Object.entries(settings.switches ?? {}).map(([name, on]) => `, ${name} ${on ? 'on' : 'off'}`);
  const playOn = settings.playOn ? ", playing on from p1's view after a desync" : '';
  const game = settings.game === 'champions' ? 'Pokémon Champions' : 'Gen 9';
  const opening = [
    ['Levels', describeLevels(result)],
    ['Leads', describeLeads(settings)],
    ...(result.gen === 9 ? [['Genders', 'as given, and drawn for each battle for a set with none']] : []),
  ];
  return [
    ['Format', describeFormat(result)],
    ['Game', gen === 1 ? `Red/Blue link battle${playOn}` : `${game} ${settings.format}`],
    ...(isPosition ? [] : opening),
    gen === 1 ? ['RNG model', String(settings.rng)] : ['Rules', `${settings.rules}${switches.join('')}`],
    ['Clauses', clausesIn(settings).join(', ') || 'none'],
  ];
}

export function assumptionRows(result: Assumptions & Basis, [p1, p2]: string[], isPosition = false): string[][] {
  return [
    ...ruleRows(result, isPosition),
    ['Policies', `p1 ${p1}, p2 ${p2}`],
    ['Turn limit', String(result.maxTurns)],
    ['Seed', String(result.seed)],
  ];
}

/** What an answer of `damage` rests on. */
export function describeAssumed<Set>(
  basis: Basis,
  sets: { attackers: Set[]; defenders: Set[] },
  describeSet: (set: Set) => string,
  more: string[][] = [],
): string {
  const rowsOf = (title: string, list: Set[]): string[][] =>
    list.map((set, index) => [index ? '' : title, describeSet(set)]);
  const rows = [
    ['Format', describeFormat(basis)],
    ...rowsOf('Attacker', sets.attackers),
    ...rowsOf('Defender', sets.defenders),
    ...more,
  ];
  return `Assumed:\n${table(rows, 'll').replace(/^/gm, '  ')}`;
}
