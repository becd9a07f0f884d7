import { chance, table } from '../../core/format.ts';
import { createGen9 } from '../../gen9/index.ts';
import type { ActiveOutcome, Chances, Gen9Battle } from '../../gen9/index.ts';
import type { OddsJob } from '../commands/odds.ts';
import { distribution, histogram } from '../histogram.ts';
import { print, printJson } from '../output.ts';
import { optimiseLater } from '../tiering.ts';

const RESULT_WORDS = { p1: 'p1 wins', p2: 'p2 wins', tie: 'A tie' };
const PLACES = ['p1', 'p1b', 'p2', 'p2b'] as const;

export async function run(job: OddsJob): Promise<void> {
  optimiseLater();
  const gen9 = await createGen9({ content: job.content });
  const battle = job.start(gen9, { seed: 0 });
  const { damageRoll, json } = job.flags;
  const rolls = damageRoll === undefined ? undefined : { dmg: (100 - damageRoll) * 4096 };
  const { format, rules } = battle.settings;
  if (json) return printJson({ ...gen9.odds(battle, job.turns, { rolls }), format, rules, damageRoll });
  const chances = gen9.chances(battle, job.turns, { rolls });
  const assumed = `${job.basis.format ?? format}, ${rules} rules${rolls ? `, every damage roll ${damageRoll}%` : ''}`;
  const heading = `${job.turns.map((turn) => turn.join(' / ')).join(', then ')}\nExact odds (${assumed})`;
  const places = PLACES.map((place) => chances[place] && describePlace(battle, chances[place], place));
  await print([heading, describeEndings(chances), ...places].filter(Boolean).join('\n\n'));
}

/** The chance of each of the words that `about` has for a case. */
function tallyWords<Case extends { p: number }>(cases: readonly Case[], about: (one: Case) => string[]): string {
  const chances = new Map<string, number>();
  for (const one of cases) for (const words of about(one)) chances.set(words, (chances.get(words) ?? 0) + one.p);
  return table([...chances].sort(([, a], [, b]) => b - a).map(([words, p]) => [words, chance(p)]));
}

function describeEndings({ endings }: Chances): string {
  return tallyWords(endings, ({ result, illegal = [] }) => [
    ...(result && result in RESULT_WORDS ? [RESULT_WORDS[result as 'tie']] : []),
    ...illegal.map(({ turn, player, choice }) => `Stops at step ${turn}, where ${player} cannot choose "${choice}"`),
  ]);
}

function describePlace(battle: Gen9Battle, cases: readonly (ActiveOutcome & { p: number })[], place: string): string {
  const player = place.startsWith('p1') ? 'p1' : 'p2';
  const member = battle.snapshot()[player].team.findIndex(({ pos }) => pos === Number(place.endsWith('b')));
  const set = battle.team(player)[member];
  const facts = tallyWords(
    cases,
    ({ hp, status, name }) =>
      [name && `${name} stands there`, !hp && 'Fainted', status && `Status ${status}`].filter(
        (words) => typeof words === 'string' && words,
      ) as string[],
  );
  const chances = distribution(cases, ({ hp }) => hp);
  return [`${place}: ${set?.name ?? set?.species ?? 'nobody'}`, facts, histogram('HP', [{ name: '', chances }])]
    .filter(Boolean)
    .join('\n');
}
