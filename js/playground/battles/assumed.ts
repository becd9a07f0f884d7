// What a win rate rests on, in sentences.
import type { Assumptions } from '../../batch/run.ts';
import { grouped } from '../../core/format.ts';
import { clausesIn } from '../../formats/clauses.ts';
import { findFormat } from '../../formats/formats.ts';
import type { Basis } from '../../formats/terms.ts';
import { PRESET_LABELS } from '../match/inputs.ts';
import { html } from '../shell/dom.ts';

const PLAYERS: Record<string, string> = {
  search: 'Both sides look ahead by search, and each knows the other’s whole team.',
  greedy: 'Both sides take the hardest hit and plan nothing, which undersells stall, support and set-up.',
  random: 'Both sides choose at random.',
};

const LUCK: Record<string, string> = {
  cartridge: 'Luck comes from the cartridge’s own random numbers.',
  'no-early-miss': 'Luck is fair, but for no 1/256 miss among the first nine random numbers.',
  uniform: 'Luck is fair, as on Pokémon Showdown.',
};

export function assumedView(assumed: Assumptions & Basis, policy: string): HTMLElement {
  const { gen, format, because, settings, level = 100, adjustLevel, maxTurns } = assumed;
  const plain = gen === 1 ? 'a Red/Blue link battle' : `Gen 9 ${settings.format}`;
  const clauses = clausesIn(settings);
  const bring =
    Number(settings.bring) < 6
      ? `Each side brings ${settings.bring} and chooses its leads`
      : 'Each side chooses its lead';
  const sentences = [
    `This is ${format ? findFormat(format).name : `${plain}, with no format`}${because ? `, as ${because}` : ''}.`,
    adjustLevel ? `Every Pokémon is at level ${level}.` : `A Pokémon with no level is at level ${level}.`,
    settings.teamPreview ? `${bring} at team preview.` : 'The first in each paste leads.',
    clauses.length ? `In force: ${clauses.join(', ')}.` : 'There are no clauses.',
    gen === 1 ? LUCK[String(settings.rng)] : `Disputed rules follow ${PRESET_LABELS[settings.rules as 'reborn']}.`,
    PLAYERS[policy],
    `A battle is left out after ${grouped(maxTurns)} turns.`,
    'The intervals cover luck, and not how well these players play.',
  ];
  return html('div', 'assumed', html('h3', {}, 'What was assumed'), html('p', 'note', sentences.join(' ')));
}
