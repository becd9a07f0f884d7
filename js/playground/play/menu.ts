// What a player may choose, as one question for each of its Pokémon or for each place in its line-up.
import type { Battle } from '../../battle/battle.ts';
import type { Player } from '../../battle/types.ts';

export interface Question {
  label: string;
  /** A part of a choice, and its words. */
  answers: [part: string, words: string][];
}

export interface Menu {
  questions: Question[];
  /** Each legal set of answers, joined by `|`, and the choice that it makes. */
  choices: Record<string, string>;
  /** The answers to start from. */
  usual: string[];
  /** Why some answers do not go together. */
  rule: string;
}

export function menuOf(battle: Battle, player: Player): Menu {
  return battle.snapshot().next === 'teamPreview' ? lineUpMenu(battle, player) : turnMenu(battle, player);
}

function turnMenu(battle: Battle, player: Player): Menu {
  const questions: Question[] = [];
  const choices: Menu['choices'] = {};
  for (const choice of battle.choices(player)) {
    const parts = choice.split(', ');
    choices[parts.join('|')] = choice;
    battle.choiceParts(player, choice).forEach(({ pokemon, action }, place) => {
      const { answers } = (questions[place] ??= { label: pokemon!, answers: [] });
      if (!answers.some(([part]) => part === parts[place])) answers.push([parts[place], action]);
    });
  }
  return {
    questions,
    choices,
    usual: battle.choices(player)[0].split(', '),
    rule: 'They cannot switch to the same Pokémon or both transform, and all who can must come in.',
  };
}

/** The order of those at the back does not matter enough to ask, if everyone comes. */
function lineUpMenu(battle: Battle, player: Player): Menu {
  const team = battle.team(player);
  const legal = battle.choices(player);
  const digitsOf = (choice: string): string[] => choice.match(/\d/g)!;
  const leads = (battle.settings as { format?: string }).format === 'doubles' ? 2 : 1;
  const brought = digitsOf(legal[0]).length;
  const asked = brought === team.length ? leads : brought;
  const answers = team.map(({ name, species }, index): [string, string] => [String(index + 1), name ?? species]);
  const label = (place: number): string =>
    place < leads ? (leads > 1 ? `Lead ${place + 1}` : 'Lead') : `At the back ${place - leads + 1}`;
  return {
    questions: Array.from({ length: asked }, (_, place) => ({ label: label(place), answers })),
    choices: Object.fromEntries(
      legal.toReversed().map((choice) => [digitsOf(choice).slice(0, asked).join('|'), choice]),
    ),
    usual: digitsOf(legal[0]),
    rule: 'A Pokémon can have only one place.',
  };
}
