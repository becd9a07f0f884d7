export enum Task {
  Iterate,
  /** Lists both sides' choices as `Verdict`s, with their weights. */
  Conclude,
  /** The same with more weight on choices that look worse, as self-play needs. */
  ConcludeLoosely,
  /** Tries the arms that search passed over, and lists the verdicts again for their values alone. */
  Appraise,
  WriteLesson,
}
