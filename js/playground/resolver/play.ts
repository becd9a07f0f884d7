import { at, badInput } from '../../core/errors.ts';
import { narrateEvent, type Gen9, type Gen9Event, type Preset, type SparseRolls } from '../../gen9/index.ts';
import { blame, blameTeam } from '../shell/problem.ts';
import type { LUCKS, Setup } from './inputs.ts';
import { usesIn, type Use } from './uses.ts';

export interface Resolution {
  uses: Use[];
  /** One for each event, and empty for a silent one. */
  lines: { text: string; type: Gen9Event['type'] }[];
}

const MOST_TURNS = 50;
const ROLLS: Record<keyof typeof LUCKS, SparseRolls | undefined> = {
  calm: {},
  miss: { acc: 65535 },
  seeded: undefined,
};

/** A bare name is a move, so that a turn fits on a line. */
function choiceOf(typed: string): string {
  const parts = typed.split(',').map((part) => part.trim());
  return parts.map((part) => (/^(move|switch|pass|default)\b|^$/i.test(part) ? part : `move ${part}`)).join(', ');
}

export function playTurns(gen9: Gen9, setup: Setup): Resolution {
  const options = { format: 'doubles', rules: setup.rules as Preset, seed: setup.seed.trim() } as const;
  const battle = blameTeam(() => gen9.battle(setup.p1, setup.p2, options));
  const rolls = ROLLS[setup.luck as keyof typeof LUCKS];
  const events = [...battle.opening().events];

  const playLine = (line: string): void => {
    const choices = line.split('/').map(choiceOf);
    if (choices.length !== 2) badInput('write the choices of p1, a slash, and the choices of p2');
    if (battle.turn === MOST_TURNS) badInput(`this tab plays at most ${MOST_TURNS} turns`);
    events.push(...battle.trace(choices[0], choices[1], { rolls }).events);
    while (battle.snapshot().next === 'switch') {
      events.push(...battle.trace(battle.choices('p1')[0], battle.choices('p2')[0], { rolls }).events);
    }
  };
  blame('turns', () => {
    if (!setup.turns.trim()) badInput('write at least one turn');
    setup.turns.split('\n').forEach((line, index) => line.trim() && at(`line ${index + 1}`, () => playLine(line)));
  });

  if (events.at(-1)?.type === 'turn') events.pop();
  const sentence = (event: Gen9Event): string => (event.type === 'turn' ? `Turn ${event.turn}` : narrateEvent(event));
  return { uses: usesIn(events), lines: events.map((event) => ({ text: sentence(event), type: event.type })) };
}
