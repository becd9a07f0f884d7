export enum Result {
  None,
  P1,
  P2,
  Tie,
  Desync,
  Freeze,
}

export enum BuiltInPolicy {
  Random,
  Greedy,
}

/** How far a long job has come when a slice of it returns. */
export enum Progress {
  Done,
  Paused,
  TooLarge,
}
