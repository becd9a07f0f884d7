/** What Pokémon Champions does otherwise than Scarlet and Violet, as bits of `Battle.gameRules`. Its moves' data is apart. */
export enum GameRule {
  StatsIgnoreLevel = 1 << 0,
  RareParalysis = 1 << 1,
  ShortSleep = 1 << 2,
  ShortFreeze = 1 << 3,
  TrickRoomNeverOverflows = 1 << 4,
  MegasOutlastFainting = 1 << 5,
  AfterHitOutlastsUser = 1 << 6,
  EncoreRequeuesMove = 1 << 7,
  FakeOutRulesItselfOut = 1 << 8,
  BerryMovesAlwaysSelectable = 1 << 9,
  RageFistResets = 1 << 10,
  WeakSaltCure = 1 << 11,
  LikelierHealer = 1 << 12,
  UnseenFistIsWeakened = 1 << 13,
  DisguiseBluntsAllHits = 1 << 14,
  BerserkAlwaysDelaysBerry = 1 << 15,
  WhiteHerbWaits = 1 << 16,
}

export const CHAMPIONS_RULES = (GameRule.WhiteHerbWaits << 1) - 1;
