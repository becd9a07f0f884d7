import { streamOf } from '../../random/generator';
import { gameOf } from '../../search/game';
import { start } from '../../search/search';
import { Task } from '../../search/task-kinds';
import { run } from '../../search/tasks';
import { battle } from '../state';
import { Gen1Game } from './game';

export * from '../../search/exports';

/** A negative seed stands for the built-in policies' own, which the battle carries. */
export function startSearch(side: i32, seed: f64, isBare: bool): void {
  start<Gen1Game>(side, streamOf(seed < 0 ? battle.policy : <u64>seed, side), isBare);
}

export function searchNetwork(): i32 {
  return gameOf<Gen1Game>().network();
}

export function runSearch(task: Task, iterations: i32): void {
  run<Gen1Game>(task, iterations);
}
