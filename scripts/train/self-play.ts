import { Task } from '../../assembly/search/task-kinds.ts';
import type { Battle } from '../../js/battle/battle.ts';
import { PLAYERS } from '../../js/battle/types.ts';
import { meanValue } from '../../js/search/mixtures.ts';
import type { Learner } from './learner.ts';
import { pickFrom, type Random } from './random.ts';

/** A battle that lasts longer is valued by its last search. */
const MOST_STEPS = 200;
/** How often a side makes any choice at all, so that the network also meets positions that it would avoid. */
const WHIM = 0.02;
/** A lesson's value is this much of the next one's, and the rest is what its own search found. */
const HINDSIGHT = 0.75;
const OUTCOMES: Record<string, number> = { p1: 1, p2: 0, tie: 0.5 };

interface Decision {
  lesson: number;
  value: number;
  /** What follows a whim says nothing of the position before it. */
  wasWhim: boolean;
}

/** One search serves both sides. Returns p1's chance, and each side's choice. */
function decide(battle: Battle, iterations: number, random: Random): { value: number; choices: string[] } {
  const { searcher, wasm } = battle.core;
  const deciders = [0, 1].filter((side) => battle.choices(PLAYERS[side]).length > 1);
  searcher.start(battle, deciders[0], Math.floor(random() * 2 ** 32));
  wasm.runSearch(Task.Iterate, iterations);
  wasm.runSearch(Task.ConcludeLoosely);
  let value = 0;
  const codes = [0, 1].map((side) => {
    const chance = meanValue(searcher.verdicts(side));
    if (deciders.includes(side)) value += (side ? 1 - chance : chance) / deciders.length;
    return wasm.drawChoice(side);
  });
  wasm.runSearch(Task.WriteLesson);
  battle.enter();
  return { value, choices: codes.map((code, side) => battle.choiceText(side, code)) };
}

/** Plays a battle out, gives the learner a lesson for each decision, and returns how many there were. */
export function playLessons(battle: Battle, learner: Learner, iterations: number, random: Random): number {
  const { wasm } = battle.core;
  const inputs = new Float32Array(wasm.memory.buffer, wasm.inputsAddress(), learner.inputs.length);
  const decisions: Decision[] = [];
  for (let step = 0; step < MOST_STEPS && !battle.result; step++) {
    const legal = PLAYERS.map((player) => battle.choices(player));
    if (legal.every(({ length }) => length === 1)) {
      battle.step(legal[0][0], legal[1][0]);
      continue;
    }
    const { value, choices } = decide(battle, iterations, random);
    const played = choices.map((choice, side) => (random() < WHIM ? pickFrom(legal[side], random) : choice));
    learner.inputs.set(inputs);
    decisions.push({ lesson: learner.keepLesson(), value, wasWhim: played.some((one, side) => one !== choices[side]) });
    battle.step(played[0], played[1]);
  }

  let later: number | undefined = OUTCOMES[battle.result ?? ''];
  for (const { lesson, value, wasWhim } of decisions.toReversed()) {
    later = later === undefined || wasWhim ? value : value + HINDSIGHT * (later - value);
    learner.setLessonValue(lesson, later);
  }
  return decisions.length;
}
