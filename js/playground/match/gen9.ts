import { Field, SideCondition, Terrain, Weather } from '../../../assembly/gen9/terms.ts';
import { PLAYERS } from '../../battle/types.ts';
import { toId } from '../../core/nearest.ts';
import { narrateEvent, type Draw, type Gen9Battle, type Gen9Event, type Trace } from '../../gen9/index.ts';
import { titlesOf } from '../../gen9/vocabulary.ts';
import { flagSentence } from '../shell/words.ts';
import { interleave, type Entries, type StoryDraw, type Teller } from './story.ts';

function sentence(event: Gen9Event): string {
  return event.type === 'flag' ? flagSentence(event) : narrateEvent(event);
}

function tellDraw({
  purpose,
  effect,
  value,
  range,
  threshold,
  eventsBefore,
}: Draw): StoryDraw & { eventsBefore: number } {
  const isYes = threshold !== undefined && value < threshold;
  const test =
    threshold === undefined ? '' : `, ${isYes ? 'under' : 'not under'} ${threshold}: ${isYes ? 'yes' : 'no'}`;
  return {
    purpose: effect && !purpose.includes(effect.name.toLowerCase()) ? `${effect.name}: ${purpose}` : purpose,
    value: String(value),
    verdict: `of 0 to ${range - 1}${test}`,
    eventsBefore,
  };
}

const CONDITIONS = [Weather, Terrain, Field, SideCondition];
const TITLES = new Map(CONDITIONS.flatMap(titlesOf).map((title) => [toId(title), title]));

function fieldOf(battle: Gen9Battle): string[] {
  const snapshot = battle.snapshot();
  const title = (id: string): string => TITLES.get(id) ?? id;
  const sides = PLAYERS.flatMap((player) =>
    Object.entries(snapshot[player].conditions).map(
      ([id, layers = 1]) => `${title(id)}${layers > 1 ? ` ×${layers}` : ''} on ${player}’s side`,
    ),
  );
  return [...[snapshot.weather, snapshot.terrain, ...snapshot.field].filter(Boolean).map(title), ...sides];
}

export function follow(battle: Gen9Battle): Teller {
  // Everyone starts at full HP, and an event tells of any later change to the maximum.
  const start = battle.snapshot();
  const maxHp = { p1: start.p1.team.map(({ hp }) => hp), p2: start.p2.team.map(({ hp }) => hp) };
  const entries = ({ events, draws }: Trace): Entries => {
    for (const event of events) if ('maxHp' in event) maxHp[event.pokemon.player][event.pokemon.member] = event.maxHp;
    return interleave(events.map(sentence), draws.map(tellDraw));
  };
  return {
    opening: entries(battle.opening()),
    step: ([p1, p2]) => entries(battle.trace(p1, p2, { draws: true })),
    maxHp: (player, member) => maxHp[player][member],
    field: () => fieldOf(battle),
  };
}
