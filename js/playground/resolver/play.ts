import { PLAYERS } from '../../battle/types.ts';
import { at, badInput } from '../../core/errors.ts';
import { toId } from '../../core/nearest.ts';
import {
  narrateEvent,
  PRESETS,
  type Gen9,
  type Gen9Battle,
  type Gen9Event,
  type Player,
  type Preset,
  type SparseRolls,
} from '../../gen9/index.ts';
import { blame, blameTeam } from '../shell/problem.ts';
import { flagSentence } from '../shell/words.ts';
import { actsIn, type Act } from './columns.ts';
import type { LUCKS, Setup } from './inputs.ts';

export interface Resolution {
  acts: Act[];
  /** One for each event, and empty for a silent one. */
  lines: { text: string; type: Gen9Event['type'] }[];
  /** The other presets under which these turns go otherwise, each with the first line that only one of the two has. */
  disputes: { rules: Preset; instead?: string; without?: string }[];
}

const MOST_TURNS = 50;
const ROLLS: Record<keyof typeof LUCKS, SparseRolls | undefined> = {
  calm: {},
  miss: { acc: 65535 },
  seeded: undefined,
};
const AFTER_A_FAILURE = ['Stomping Tantrum', 'Temper Flare'];

/** Each part is in the words that the page uses for choices, or as on Showdown with or without the word `move`. */
function choiceOf(battle: Gen9Battle, player: Player, typed: string): string {
  const legal = battle
    .choices(player)
    .map((choice) => [choice.split(', '), battle.choiceParts(player, choice)] as const);
  const read = (part: string, place: number): string =>
    legal.find(([, words]) => toId(words[place]?.action ?? '') === toId(part))?.[0][place] ??
    (/^(move|switch|pass|default)\b|^$/i.test(part) ? part.replace(/^switch to /i, 'switch ') : `move ${part}`);
  return typed
    .split(',')
    .map((part, place) => read(part.trim(), place))
    .join(', ');
}

/** Also gives, for each turn from 1, whether each Pokémon's last move had failed. */
function playEvents(gen9: Gen9, setup: Setup): { events: Gen9Event[]; hadFailed: Record<Player, boolean[]>[] } {
  const options = { format: 'doubles', rules: setup.rules as Preset, seed: setup.seed.trim() } as const;
  const battle = blameTeam(() => gen9.battle(setup.p1, setup.p2, options));
  const rolls = ROLLS[setup.luck as keyof typeof LUCKS];
  const events = [...battle.opening().events];
  const hadFailed: Record<Player, boolean[]>[] = [];

  const playLine = (line: string): void => {
    const halves = line.split('/');
    if (halves.length !== 2) badInput('write the choices of p1, a slash, and the choices of p2');
    if (battle.turn === MOST_TURNS) badInput(`this tab plays at most ${MOST_TURNS} turns`);
    const position = battle.position();
    const [p1, p2] = PLAYERS.map((player) => position[player].team.map(({ lastOutcome }) => lastOutcome === 'failed'));
    hadFailed[battle.turn + 1] = { p1, p2 };
    events.push(
      ...battle.trace(choiceOf(battle, 'p1', halves[0]), choiceOf(battle, 'p2', halves[1]), { rolls }).events,
    );
    while (battle.snapshot().next === 'switch') {
      events.push(...battle.trace(battle.choices('p1')[0], battle.choices('p2')[0], { rolls }).events);
    }
  };
  blame('turns', () => {
    if (!setup.turns.trim()) badInput('write at least one turn');
    setup.turns.split('\n').forEach((line, index) => line.trim() && at(`line ${index + 1}`, () => playLine(line)));
  });
  if (events.at(-1)?.type === 'turn') events.pop();
  return { events, hadFailed };
}

function sentence(event: Gen9Event): string {
  return event.type === 'turn'
    ? `Turn ${event.turn}`
    : event.type === 'flag'
      ? flagSentence(event)
      : narrateEvent(event);
}

function disputesOf(gen9: Gen9, setup: Setup, own: readonly string[]): Resolution['disputes'] {
  return PRESETS.filter((rules) => rules !== setup.rules).flatMap((rules) => {
    let other: string[];
    try {
      other = playEvents(gen9, { ...setup, rules })
        .events.map(sentence)
        .filter(Boolean);
    } catch {
      return { rules, instead: 'a later turn cannot be played' };
    }
    const apart = [...own, ''].findIndex((line, index) => line !== (other[index] ?? ''));
    if (apart < 0) return [];
    return other.length < own.length ? { rules, without: own[apart] } : { rules, instead: other[apart] };
  });
}

export function playTurns(gen9: Gen9, setup: Setup): Resolution {
  const { events, hadFailed } = playEvents(gen9, setup);
  const acts = actsIn(events);
  for (const { user, turn, columns } of acts.filter(({ title }) => AFTER_A_FAILURE.includes(title))) {
    const power = hadFailed[turn][user!.player][user!.member] ? 'power doubled' : 'power not doubled';
    for (const { blows, told } of columns) if (blows.length) (told.damage ??= []).unshift(power);
  }
  const lines = events.map((event) => ({ text: sentence(event), type: event.type }));
  return { acts, lines, disputes: disputesOf(gen9, setup, lines.map(({ text }) => text).filter(Boolean)) };
}
