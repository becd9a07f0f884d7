// Small battles written in a line or two. Unless rolls are given, moves hit, do top damage and have no luck.
import { createGen9 } from '../../../js/gen9/index.ts';
import type { Member } from '../showdown/record.ts';

export const gen9 = await createGen9();

/** `Species [Ability] @Item: Move, Move`. The ability is Run Away unless given, and Splash is always the last move. */
function setOf(text: string) {
  const [, species, ability = 'Run Away', item = '', moves = ''] = /^(.*?)(?: \[(.*)\])?(?: @(.*?))?(?:: (.*))?$/.exec(
    text,
  )!;
  return { species, ability, item, level: 50, moves: [...moves.split(', ').filter(Boolean), 'Splash'] };
}

export const teamOf = (text: string) => text.split(' & ').map(setOf);

export type Turn = string | [choices: string, rolls: object];

/** Teams are sets joined by ` & `, and a turn is `p1's choice / p2's`. */
export function scene(p1: string, p2: string, turns: Turn[], settings: object = {}) {
  const steps = turns.map((turn) => {
    const [choices, rolls] = typeof turn === 'string' ? [turn, {}] : turn;
    return { choices: choices.split('/').map((choice) => choice.trim()), rolls };
  });
  const format = steps[0].choices[0].includes(',') ? 'doubles' : 'singles';
  return { id: 'scene', format, p1: teamOf(p1), p2: teamOf(p2), start: { rolls: {} }, steps, ...settings };
}

/** Plays a record, and answers questions about its steps, which count from the end if negative. */
export function play(record: object, options: object = {}) {
  const { steps } = gen9.replay(record as never, { log: true, flags: true, ...options });
  const member = (side: 'p1' | 'p2', index: number, step = -1) => steps.at(step)!.state![side].team[index] as Member;
  return {
    steps,
    member,
    log: (step = -1) => steps.at(step)!.log!,
    /** The flags of the targets of one of p1's moves. */
    flags: (move: string, step = -1) =>
      steps.at(step)!.flags!.filter((flag) => flag.move === move && flag.pokemon.player === 'p1'),
    /** The HP that p2's first Pokémon lost in the last step. */
    lastLoss: () => member('p2', 0, -2).hp - member('p2', 0).hp,
  };
}

export type Played = ReturnType<typeof play>;
