import { createGen9, narrateEvent } from '../../gen9/index.ts';
import type { Gen9Battle, Gen9Event, Player, Preset, Trace } from '../../gen9/index.ts';
import { lazy } from '../shell/answer.ts';
import type { Game, Teller } from './game.ts';
import { interleave, type Member, type StoryStep } from './story.ts';

/** A hit flag is told only if it is a failure's. */
function sentence(event: Gen9Event): string {
  return event.type === 'flag' && event.category === null ? '' : narrateEvent(event);
}

function follow(battle: Gen9Battle): Teller {
  // Everyone starts at full HP, and an event tells of any later change to the maximum.
  const start = battle.snapshot();
  const maxHp = { p1: start.p1.team.map(({ hp }) => hp), p2: start.p2.team.map(({ hp }) => hp) };

  const entries = ({ events, draws }: Trace): StoryStep['entries'] => {
    for (const event of events) if ('maxHp' in event) maxHp[event.pokemon.player][event.pokemon.member] = event.maxHp;
    return interleave(events.map(sentence), draws);
  };
  const members = (player: Player): Member[] => {
    const sets = battle.team(player);
    return battle.snapshot()[player].team.map(({ hp, status = '', pos }, index) => ({
      name: sets[index].name ?? sets[index].species,
      hp,
      maxHp: maxHp[player][index],
      status,
      active: pos !== undefined,
    }));
  };
  return {
    opening: entries(battle.opening()),
    step: ([p1, p2]) => entries(battle.trace(p1, p2, { draws: true })),
    members,
  };
}

export const game: Game<Gen9Battle> = {
  load: lazy(createGen9),
  options: ({ game, rules, sleepClause }) => ({
    format: game === 'gen9-doubles' ? 'doubles' : 'singles',
    rules: rules as Preset,
    sleepClause: Boolean(sleepClause),
  }),
  follow,
};
