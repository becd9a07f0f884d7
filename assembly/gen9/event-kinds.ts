/**
 * What an event says. Most are Pokémon Showdown's line of the same name. Every event may carry a `mon`, a `subject`
 * (a cause word), a `value`, a cause `from` and a second Pokémon `other`, which is `[of]` unless a comment says otherwise.
 */
export enum EventKind {
  /** The leads are about to enter. */
  BattleStart,
  /** value: the turn that begins. */
  Turn,
  Upkeep,
  /** value: the `Result`. */
  Result,
  /** subject: the species shown. value: its Tera type, if in use. Likewise `Drag`, `Replace` and `DetailsChange`. */
  Switch,
  Drag,
  Replace,
  DetailsChange,
  /** subject: the species. */
  FormeChange,
  /** value: the new position. */
  Swap,
  /** subject: the move. other: its target. from: what called it. value: its `MoveMark`s. */
  Move,
  /** One for each target of a move, once the move is over. mon: the user. subject: the move. other: the target, if there was one. value: the `HitFlag`. */
  Flag,
  /** The `Damage` and substitute events up to `ImpactEnd` happen at once. mon: the user. value: the hit number. */
  Impact,
  ImpactEnd,
  /** from: the reason. subject: the move. */
  Cant,
  Faint,
  /** subject: the reason, if it has a name. value: the `HitFlag`. */
  Fail,
  /** mon: the user. other: the target. */
  Miss,
  /** value: 1 for a one-hit knockout that cannot work. */
  Immune,
  Block,
  /** value: the HP lost or gained. */
  Damage,
  Heal,
  SetHp,
  /** subject: the status. */
  Status,
  CureStatus,
  /** subject: the stat. value: the stages gained, or the stage set. */
  Boost,
  Unboost,
  SetBoost,
  /** other: the second Pokémon. value: for `SwapBoost`, a mask of stats. */
  SwapBoost,
  CopyBoost,
  InvertBoost,
  ClearBoost,
  ClearNegativeBoost,
  ClearAllBoost,
  /** subject: the weather, or 0 when it ends. */
  Weather,
  WeatherUpkeep,
  FieldStart,
  FieldEnd,
  FieldActivate,
  /** value: the side, 0 or 1. */
  SideStart,
  SideEnd,
  SwapSideConditions,
  /** subject: the condition. value: the count of Perish Song or Stockpile, the move of Disable or Mimic, or the stat of a Paradox ability. */
  Start,
  End,
  SingleTurn,
  SingleMove,
  Crit,
  /** value: how many times the damage is doubled, or halved. */
  SuperEffective,
  Resisted,
  /** value: the number of hits. */
  HitCount,
  Ohko,
  Item,
  EndItem,
  Ability,
  EndAbility,
  /** other: the Pokémon copied. */
  Transform,
  /** subject: the type. */
  Terastallize,
  TypeAdd,
  /** value: the new types, `first | second << 8`. */
  TypeChange,
  /** subject: what acts. value: a second cause word, such as the move that Spite drains, or 0. */
  Activate,
  /** subject: the move that charges. */
  Prepare,
  MustRecharge,
  /** other: the partner of a Pledge. */
  Waiting,
  Combine,
  Nothing,
  /** The end of the turn begins. */
  Residual,
  /** mon: whom it is used on, or else the user. value: its place in the bag. One that is kept had nothing left to do. */
  BagItem,
  BagItemKept,
  /** The Pokémon leaves a wild battle, or fails to. */
  Escape,
  NoEscape,
  /** The game's verdict on a ball. */
  Caught,
  BrokeFree,
  /** Only on request. subject: `outcomes | Purpose << 24`. value: `outcome | cut << 16`. mon and from: for whom and what. */
  Draw,
  /** subject: the new forme. from: the item, if it takes one. */
  Mega,
  Primal,
  Burst,
  ZPower,
  /** Its protection has only weakened a move. from: the attacker's ability, if that got through. */
  ZBroken,
  /** subject: the move. other: who takes the stages. */
  ClearPositiveBoost,
  /** Always silent: the announcement, if there is one, is another event. subject: the new ability. */
  AbilityChange,
  /** Custom content speaks. value: the number of its text. */
  Message,
  /** Always an aside. The move's animation plays again, at `other`; or with `MoveMark.Retargets`, it was at `other`. */
  Animation,
}

/** The `value` of a `Move` event: these bits, then its category and its type as it is played. */
export enum MoveMark {
  /** It hits several at once. */
  Spread = 1,
  AtAlly = 2,
  Terastallized = 4,
  Retargets = 8,
}
export const CATEGORY_SHIFT = 4;
export const TYPE_SHIFT = 8;

/** The part of a turn in which an event falls. Those from `Category0` to `Aftermath` are the resolver's phases. */
export enum EventPhase {
  /** Between actions, where Berries are eaten and late faints announced, and between turns. */
  Between,
  Switch,
  /** Hazards, and the abilities and items that act as their holders enter. */
  Entry,
  /** Before the turn's moves: Terastallization and its like, and the readying of Focus Punch. */
  Preparation,
  Category0,
  Declaration,
  Category1,
  Category2,
  Accuracy,
  Category3,
  Hits,
  Failures,
  Damage,
  Impact,
  Effects,
  Reactions,
  Aftermath,
  /** Plus the `EndOfTurn` step. */
  EndOfTurn,
}

/** What a draw decides. Spelt out, each is the `purpose` that users see. */
export enum Purpose {
  Accuracy,
  CriticalHit,
  Damage,
  SecondaryEffect,
  SpeedTie,
  FullParalysis,
  Thawing,
  Infatuation,
  ConfusionHit,
  /** Whether Protect or the like works again. */
  RepeatedUse,
  /** Whether an ability, an item or a field acts. */
  Activation,
  Escape,
  Duration,
  NumberOfHits,
  // Each of these is a choice of one.
  Target,
  Replacement,
  Move,
  Stat,
  Status,
  Type,
  Power,
  Category,
}
