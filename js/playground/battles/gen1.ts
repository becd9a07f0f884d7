import { createGen1, narrateEvent } from '../../gen1/index.ts';
import type { Gen1Battle, Gen1Trace, Player, RngModelName } from '../../gen1/index.ts';
import { lazy } from '../shell/answer.ts';
import type { Game } from './game.ts';
import { interleave, type Member, type StoryStep } from './story.ts';

function members(battle: Gen1Battle, player: Player): Member[] {
  const { active, hp, status } = battle.side(player);
  return battle.team(player).map((set, index) => ({
    name: set.name ?? set.species,
    hp: hp[index],
    maxHp: set.stats.hp,
    status: status[index].slice(0, 3),
    active: index + 1 === active,
  }));
}

function entries({ events, draws }: Pick<Gen1Trace, 'events' | 'draws'>): StoryStep['entries'] {
  const sentences = events.map((event) => (event.type === 'turn' ? '' : narrateEvent(event).trim()));
  return interleave(sentences, draws);
}

export const game: Game<Gen1Battle> = {
  load: lazy(createGen1),
  options: ({ rng, sleepClause, freezeClause }) => ({
    rng: rng as RngModelName,
    sleepClause: Boolean(sleepClause),
    freezeClause: Boolean(freezeClause),
  }),
  follow: (battle) => ({
    opening: entries({ ...battle.opening(), draws: [] }),
    step: ([p1, p2]) => entries(battle.trace(p1, p2)),
    members: (player) => members(battle, player),
  }),
};
