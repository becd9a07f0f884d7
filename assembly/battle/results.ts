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

