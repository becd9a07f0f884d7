/** Standing properties that an ability or an item grants its holder, where a rule needs only a yes or a no. */
export enum Trait {
  /** Its ability cannot be changed, suppressed or ignored. */
  ShieldsAbility,
  SuppressesAbilities,
  IgnoresItem,
  IgnoresSunAndRain,
  IgnoresSand,
  IgnoresHail,
  IgnoresPowder,
  IgnoresHazards,
  /** Other Pokémon's moves have no secondary effect on it. */
  IgnoresSecondaries,
  /** It disregards the stat stages of whoever it attacks or is attacked by. */
  IgnoresStages,
  /** A burn does not weaken its attacks. */
  IgnoresBurn,
  /** Paralysis does not slow it. */
  IgnoresParalysis,
  WakesEarly,
  /** It always gets away from a wild battle. */
  RunsAway,
  PoisonsAnyType,
  ResistsCrits,
  /** Its types make it immune to nothing. */
  LosesImmunities,
  /** No move misses, whether its own or one against it. */
  NoMisses,
  /** Its moves set off nothing that answers contact. */
  AvoidsContact,
  /** Its moves cannot be redirected, and follow a target that changes places. */
  TracksTargets,
  /** Its status moves have no effect on Dark foes. */
  Pranks,
  /** A move that gave up its secondary effects also skips all that follows its hits. */
  ForgoesAftermath,
  /** It uses up its item to skip a turn of charging. */
  SkipsCharge,
  Floats,
  /** It is on the ground, whatever else it has. */
  Pinned,
  /** It cannot be forced out. */
  Anchored,
  /** It cannot be trapped. */
  Escapes,
  /** Its moves work as they would in the sun. */
  MovesInSun,
}
