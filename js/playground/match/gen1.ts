import { MOVE_NAMES, narrateEvent, type Draw, type Gen1Battle, type Gen1Trace } from '../../gen1/index.ts';
import { words } from '../shell/words.ts';
import { interleave, type Entries, type StoryDraw, type Teller } from './story.ts';

const LOWEST_ROLL = 217;
/** What a yes and a no mean, where those words alone would not say. */
const ANSWERS: Partial<Record<Draw['purpose'], readonly [no: string, yes: string]>> = {
  accuracy: ['misses', 'hits'],
  speedTie: ['p1 goes first', 'p2 goes first'],
  confusion: ['hits itself', 'goes ahead'],
  paralysis: ['goes ahead', 'fully paralyzed'],
};

function verdict({ purpose, value, read, threshold, outcome }: Draw): string {
  const reading = read === value ? '' : `reads ${read}, `;
  if (threshold !== undefined) {
    return `${reading}${outcome ? 'under' : 'not under'} ${threshold}: ${(ANSWERS[purpose] ?? ['no', 'yes'])[outcome!]}`;
  }
  if (outcome === null)
    return purpose === 'damageRoll' ? `read under ${LOWEST_ROLL}: drawn again` : 'out of range: drawn again';
  if (purpose === 'damageRoll') return `${reading}at least ${LOWEST_ROLL}: ${outcome} damage`;
  return `gives ${purpose === 'metronome' ? MOVE_NAMES[outcome] : outcome}`;
}

function entries({ events, draws }: Gen1Trace): Entries {
  const told: (StoryDraw & { eventsBefore: number })[] = [];
  draws.forEach((draw, index) => {
    const { purpose, value, outcome, eventsBefore } = draw;
    if (outcome === null && draws[index - 1]?.outcome === null) told.at(-1)!.value += `, ${value}`;
    else told.push({ purpose: words(purpose), value: String(value), verdict: verdict(draw), eventsBefore });
  });
  return interleave(
    events.map((event) => (event.type === 'turn' ? '' : narrateEvent(event).trim())),
    told,
  );
}

export function follow(battle: Gen1Battle): Teller {
  const teams = { p1: battle.team('p1'), p2: battle.team('p2') };
  return {
    opening: entries(battle.opening()),
    step: ([p1, p2]) => entries(battle.trace(p1, p2)),
    maxHp: (player, member) => teams[player][member].stats.hp,
    field: () => [],
  };
}
