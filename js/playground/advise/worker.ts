import { PLAYERS } from '../../battle/types.ts';
import { CartwrightError, messageOf } from '../../core/errors.ts';
import { findFormat } from '../../formats/formats.ts';
import { readLogFile } from '../../showdown/log/file.ts';
import { openReview, type Review, type TurnReview } from '../../showdown/log/review.ts';
import { answer } from '../shell/answer.ts';
import { Problem } from '../shell/problem.ts';
import { guessedSets } from './guessed-sets.ts';
import { REPLAY_KEYS, type Replay } from './inputs.ts';

export interface Summary {
  format: string;
  names: readonly string[];
  turns: number;
  assumed: string[];
  /** No sets were given, and Random Battle's stand in. */
  isGuessed: boolean;
}

/** `field` names each side's Pokémon on the field. A turn that cannot be set up has only its `problem`. */
export type Judged = (TurnReview & { field: string[][] }) | { turn: number; problem: string };

const ITERATIONS = 1600;
const NEEDS_SETS = /give (its team, or )?sets\b.*/s;

function inPageWords(error: unknown): Problem {
  const message = messageOf(error);
  if (error instanceof CartwrightError && error.code === 'load' && error.cause)
    return Problem.from(error.cause instanceof TypeError ? error.cause : error);
  if (NEEDS_SETS.test(message))
    return new Problem(message.replace(NEEDS_SETS, 'paste some sets for the format here'), 'sets');
  const [, field = 'log', rest] = /^(?:(sets|team)(?=:))?(.*)$/s.exec(message)!;
  if (field === 'log')
    return Problem.from(error, /'s team has no/.test(message) ? 'team' : /own stream/.test(message) ? 'player' : field);
  return Problem.from(new Error(rest), field);
}

async function openAnew({ log, player, team, sets }: Replay): Promise<{ review: Review; summary: Summary }> {
  if (!log.trim()) throw new Problem('paste or drop a replay', 'log');
  if (/^\s*https?:\S+\s*$/.test(log)) {
    throw new Problem(
      'this page fetches nothing, so download that replay, or open it with .log at the end and paste the text',
      'log',
    );
  }
  if (team.trim() && !player) throw new Problem('say whose team that is', 'player');
  const options = { player: player || undefined, team: team.trim() ? team : undefined };
  const open = async (source: string | object | undefined, isGuessed = false): ReturnType<typeof openAnew> => {
    const review = await openReview(log, { ...options, sets: source });
    if (!review.turns) throw new Problem('this replay ends before its first turn', 'log');
    const views = review.players.map((each) => review.view(each, 1));
    for (const view of views) view.sample(0);
    const assumed = [...new Set(views.flatMap((view) => view.assumed))];
    return {
      review,
      summary: { format: findFormat(review.format).name, names: review.names, turns: review.turns, assumed, isGuessed },
    };
  };
  if (sets.trim()) return open(sets);
  return open(undefined).catch(async (error: unknown) => {
    if (!NEEDS_SETS.test(messageOf(error))) throw error;
    const { format } = await openReview(log, options);
    return open(await guessedSets(findFormat(format), readLogFile(log).lines), true);
  });
}

let last: { key: string; opened: Awaited<ReturnType<typeof openAnew>> } | undefined;

async function opened(replay: Replay): ReturnType<typeof openAnew> {
  const key = JSON.stringify(REPLAY_KEYS.map((name) => replay[name]));
  if (last?.key !== key)
    last = { key, opened: await openAnew(replay).catch((error: unknown) => Promise.reject(inPageWords(error))) };
  return last.opened;
}

function fieldAt(review: Review, turn: number): string[][] {
  const battle = review.view(review.players[0], turn).sample(0);
  const snapshot = battle.snapshot();
  return PLAYERS.map((player) =>
    battle
      .team(player)
      .flatMap(({ species }, member) => (snapshot[player].team[member].pos === undefined ? [] : species)),
  );
}

const methods = {
  summary: async (replay: Replay): Promise<Summary> => (await opened(replay)).summary,

  async judge(replay: Replay, turn: number): Promise<Judged> {
    const { review } = await opened(replay);
    try {
      return { ...review.turn(turn, { iterations: ITERATIONS, seed: turn }), field: fieldAt(review, turn) };
    } catch (error) {
      const problem = inPageWords(error);
      if (problem.remedy) throw problem;
      return { turn, problem: problem.message };
    }
  },
};

export type AdviseApi = typeof methods;
answer(methods);
