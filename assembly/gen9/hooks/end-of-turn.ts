/**
 * The steps of the end of a turn, first to last. Within a step the Pokémon go by speed, and on one Pokémon the field acts
 * first, then its status, its conditions, its ability and its item.
 */
export enum EndOfTurn {
  /** The rules of a custom field. */
  Field,
  Weather,
  FutureMove,
  Wish,
  /** The sea of fire, Grassy Terrain, abilities that cure, Leftovers and Black Sludge. */
  Recovery,
  AquaRing,
  Ingrain,
  LeechSeed,
  Poison,
  Burn,
  Nightmare,
  Curse,
  /** Bind and its like, and Salt Cure. */
  Binding,
  /** Syrup Bomb and Octolock. */
  StatDrain,
  Taunt,
  Encore,
  Disable,
  MagnetRise,
  Telekinesis,
  HealBlock,
  Embargo,
  ThroatChop,
  Yawn,
  PerishSong,
  Roost,
  /** Screens, Tailwind and the like run out. */
  SideTimers,
  /** Rooms, Gravity and the terrain run out. */
  FieldTimers,
  /** Uproar, most abilities, the orbs and Sticky Barb. */
  AbilitiesAndOrbs,
  /** Changes of forme, and whatever answers the stat changes of the steps before. */
  FormesAndHerbs,
  /** Conditions that only count down. */
  Last,
}
