// `advise` for a player who does not know everything: from a log, or from a position with gaps.
import { searchParts, type AdviceOptions } from '../batch/advice.ts';
import type { Player } from '../battle/types.ts';
import { grouped, table } from '../core/format.ts';
import type { Wishes } from '../formats/terms.ts';
import { fromLog } from '../showdown/log/log.ts';
import { viewOf } from '../showdown/view/position.ts';
import { mergeAcross, samplesFor } from '../showdown/view/search.ts';
import type { View } from '../showdown/view/view.ts';
import { adviceText } from './advice-text.ts';
import { readText } from './input.ts';
import { about, readLogOptions, type LogFlags } from './log-options.ts';
import { print, printJson } from './output.ts';
import { supervise } from './supervise.ts';

export async function viewOfLog(path: string, flags: LogFlags & { turn?: number }): Promise<View> {
  const [text, options] = [await readText(path), await readLogOptions(flags)];
  return about(path, () => fromLog(text, { ...options, turn: flags.turn }));
}

export async function viewOfPosition(
  path: string,
  position: unknown,
  flags: LogFlags,
  { gen, format, options }: Wishes,
): Promise<View> {
  const { sets } = await readLogOptions(flags);
  return about(path, () => viewOf(position, { player: flags.player as Player, sets, gen, format, options }));
}

export async function adviseView(view: View, options: Omit<AdviceOptions, 'gen'>, isJson: boolean): Promise<void> {
  const { gen, format, player, turn, assumed } = view;
  const { seed, budget } = options;
  const battles = Array.from({ length: samplesFor(budget) }, (_, index) => view.sample(`${seed}/${index}`));
  const searched = await supervise(({ signal }) => searchParts(battles, player, { ...options, gen, signal }));
  const result = { ...mergeAcross(view, searched, 0), samples: Math.min(battles.length, searched.length) };
  const advice = {
    player,
    ...result,
    choices: result.choices.map((entry) => ({ name: view.describe(entry.choice), ...entry })),
    replies: result.replies.map((entry) => ({ name: entry.choice, ...entry })),
  };
  if (isJson) return printJson({ ...advice, gen, format, turn, seed, assumed });
  const isPreview = battles[0].snapshot().next === 'teamPreview';
  const rows = [
    ['Game', `${format ?? `Gen ${gen}`}, ${isPreview ? 'team preview' : `turn ${turn}`}`],
    ...assumed.map((sentence, index) => [index ? '' : 'Sets', sentence]),
    [
      'Search',
      `${grouped(result.iterations)} iterations over ${result.samples} samples; in each, both sides know both teams`,
    ],
    ['Seed', String(seed)],
  ];
  await print(`${adviceText(advice)}\n\nAssumed:\n${table(rows, 'll').replace(/^/gm, '  ')}`);
}
