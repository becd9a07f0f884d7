import { chance, grouped, table } from '../../core/format.ts';
import { OUTCOME_PLACES } from '../../gen9/analysis/collector.ts';
import { createGen9 } from '../../gen9/index.ts';
import type { Gen9Battle, Outcome } from '../../gen9/index.ts';
import type { OddsJob } from '../commands/odds.ts';
import { distribution, histogram } from '../histogram.ts';
import { print, printJson } from '../output.ts';
import { optimiseLater } from '../tiering.ts';

const RESULT_WORDS = { p1: 'p1 wins', p2: 'p2 wins', tie: 'A tie' };

export async function run(job: OddsJob): Promise<void> {
  optimiseLater();
  const gen9 = await createGen9({ content: job.content });
  const battle = job.start(gen9, { seed: 0 });
  const { damageRoll, json } = job.flags;
  const rolls = damageRoll === undefined ? undefined : { dmg: (100 - damageRoll) * 4096 };
  const { outcomes } = gen9.odds(battle, job.turns, { rolls });
  const { format, rules } = battle.settings;
  if (json) return printJson({ outcomes, format, rules, damageRoll });
  const assumed = `${job.basis.format ?? format}, ${rules} rules${rolls ? `, every damage roll ${damageRoll}%` : ''}`;
  const count = outcomes.length === 1 ? 'One outcome' : `${grouped(outcomes.length)} outcomes`;
  const heading = `${job.turns.map((turn) => turn.join(' / ')).join(', then ')}\n${count} (${assumed})`;
  const places = OUTCOME_PLACES.filter((place) => outcomes[0][place]);
  await print(
    [heading, describeEndings(outcomes), ...places.map((place) => describePlace(battle, outcomes, place))]
      .filter(Boolean)
      .join('\n\n'),
  );
}

/** The chance of each of the words that `about` has for an outcome. */
function tallyWords(outcomes: readonly Outcome[], about: (outcome: Outcome) => string[]): string {
  const chances = new Map<string, number>();
  for (const outcome of outcomes)
    for (const words of about(outcome)) chances.set(words, (chances.get(words) ?? 0) + outcome.p);
  return table([...chances].sort(([, a], [, b]) => b - a).map(([words, p]) => [words, chance(p)]));
}

function describeEndings(outcomes: readonly Outcome[]): string {
  return tallyWords(outcomes, ({ result, illegal = [] }) => [
    ...(result && result in RESULT_WORDS ? [RESULT_WORDS[result as 'tie']] : []),
    ...illegal.map(({ turn, player, choice }) => `Stops at step ${turn}, where ${player} cannot choose "${choice}"`),
  ]);
}

function describePlace(
  battle: Gen9Battle,
  outcomes: readonly Outcome[],
  place: (typeof OUTCOME_PLACES)[number],
): string {
  const player = place.startsWith('p1') ? 'p1' : 'p2';
  const member = battle.snapshot()[player].team.findIndex(({ pos }) => pos === Number(place.endsWith('b')));
  const set = battle.team(player)[member];
  const facts = tallyWords(outcomes, (outcome) => {
    const { hp, status, name } = outcome[place]!;
    return [name && `${name} stands there`, !hp && 'Fainted', status && `Status ${status}`].filter(
      (words) => typeof words === 'string' && words,
    ) as string[];
  });
  const chances = distribution(outcomes, (outcome) => outcome[place]!.hp);
  return [`${place}: ${set?.name ?? set?.species ?? 'nobody'}`, facts, histogram('HP', [{ name: '', chances }])]
    .filter(Boolean)
    .join('\n');
}
