export enum Task {
  Iterate,
  /** Lists a side's choices as `Verdict`s, and returns how many there are. */
  Conclude,
  /** The same with more weight on choices that look worse, as self-play needs. */
  ConcludeLoosely,
  Appraise,
  WriteLesson,
}
