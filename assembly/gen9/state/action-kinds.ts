export enum ActionKind {
  Replace,
  Revive,
  Enter,
  Switch,
  Terastallize,
  Ready,
  Move,
  MegaEvolve,
  /** An item that waited for the last action to end has its turn. */
  UseItem,
  Run,
  Bag,
}

/** The bands in which actions run, first to last. Within one, priority and then speed decide. */
export enum Band {
  Replace,
  Hurried,
  Revive,
  Enter,
  Switch,
  Terastallize,
  Ready,
  Move,
  Quashed,
  AfterResidual,
}

export enum ActionMark {
  PranksterBoosted = 1,
  ZPowered = 2,
}
