import type { Assumptions } from '../batch/run.ts';

const CLAUSES = { sleepClause: 'Sleep Clause', freezeClause: 'Freeze Clause' };

/** What a result rests on, as rows of a table. */
export function assumptionRows({ gen, seed, settings, maxTurns }: Assumptions, [p1, p2]: string[]): string[][] {
  const clauses = Object.entries(CLAUSES).flatMap(([key, name]) => (settings[key] ? name : []));
  const switches = Object.entries(settings.switches ?? {}).map(([name, on]) => `, ${name} ${on ? 'on' : 'off'}`);
  const playOn = settings.playOn ? ", playing on from p1's view after a desync" : '';
  const preview = settings.teamPreview ? `, bringing ${settings.bring} from team preview` : '';
  return [
    ['Game', gen === 1 ? `Red/Blue link battle${playOn}` : `Gen 9 ${settings.format}${preview}`],
    gen === 1 ? ['RNG model', String(settings.rng)] : ['Rules', `${settings.rules}${switches.join('')}`],
    ['Clauses', clauses.join(', ') || 'none'],
    ['Policies', `p1 ${p1}, p2 ${p2}`],
    ['Turn limit', String(maxTurns)],
    ['Seed', String(seed)],
  ];
}
