// What the wrapper can ask of a search, through one export.

import { appraise, conclude } from './answer';
import { Task } from './task-kinds';
import { writeLesson } from './lesson';
import { iterate } from './search';
import { tuned } from './tuning';

/** Does a `Task` of the search that has been started, for a count of iterations or for a side. It spoils the state. */
export function run<G>(task: Task, argument: i32): i32 {
  if (task == Task.Conclude) return conclude<G>(argument, tuned(4));
  if (task == Task.ConcludeLoosely) return conclude<G>(argument, tuned(7));
  if (task == Task.Appraise) appraise<G>(argument);
  else if (task == Task.WriteLesson) writeLesson<G>(tuned(7));
  else for (let count = 0; count < argument; count++) iterate<G>();
  return 0;
}
