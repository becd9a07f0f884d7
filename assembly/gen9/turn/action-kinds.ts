export enum ActionKind {
  Replace,
  Revive,
  Enter,
  Switch,
  Terastallize,
  Ready,
  Move,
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
