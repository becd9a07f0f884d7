/** The corner cases on which the sources disagree, as bits of `Battle.rules`. docs/gen9/rules.md gives the sources. */
export enum Rule {
  TantrumAfterNoEffect = 1 << 0,
  TantrumAfterSubstitute = 1 << 1,
  TantrumAfterPrimalWeather = 1 << 2,
  TantrumAfterPartialProtect = 1 << 3,
  TantrumAfterFailedRest = 1 << 4,
  TantrumAfterMissingType = 1 << 5,
  DartsKeepLastFlag = 1 << 6,
  DartsReportImmunity = 1 << 7,
  CartridgeOrderBeforePp = 1 << 8,
  OwnConditionsBeforeAbilities = 1 << 9,
  ChargeBeforeCancelling = 1 << 10,
  ProteanNeedsTarget = 1 << 11,
  CommanderBeforeHiding = 1 << 12,
  TerrainBeforeGuards = 1 << 13,
  EffectChecksBeforeAccuracy = 1 << 14,
  SubstituteDamageFirst = 1 << 15,
  StellarFloorFirstTargetOnly = 1 << 16,
  FlashFireMakesSureHit = 1 << 17,
  TeraShellLingers = 1 << 18,
  TantrumAfterBlockedRest = 1 << 19,
  TerrainEndsWithReplaced = 1 << 20,
  TurnCountOverflows = 1 << 21,
  EncoreKeepsAimAtUser = 1 << 22,
  BideSkipsChecks = 1 << 23,
  PowerRoundsToNothing = 1 << 24,
  HazardBounceAsksFirstFoe = 1 << 25,
  DragsAfterBattleEnds = 1 << 26,
  UnawareAsksLastTarget = 1 << 27,
}

const ARTICLE_AND_RESEARCH =
  Rule.TantrumAfterPrimalWeather |
  Rule.TantrumAfterMissingType |
  Rule.DartsKeepLastFlag |
  Rule.DartsReportImmunity |
  Rule.CartridgeOrderBeforePp |
  Rule.CommanderBeforeHiding |
  Rule.TerrainBeforeGuards |
  Rule.EffectChecksBeforeAccuracy;

export const REBORN_RULES = ARTICLE_AND_RESEARCH;

export const RESEARCH_RULES =
  ARTICLE_AND_RESEARCH |
  Rule.TantrumAfterSubstitute |
  Rule.TantrumAfterPartialProtect |
  Rule.TantrumAfterFailedRest |
  Rule.OwnConditionsBeforeAbilities |
  Rule.TurnCountOverflows;

export const SHOWDOWN_RULES =
  Rule.TantrumAfterNoEffect |
  Rule.TantrumAfterPartialProtect |
  Rule.TantrumAfterFailedRest |
  Rule.ChargeBeforeCancelling |
  Rule.ProteanNeedsTarget |
  Rule.SubstituteDamageFirst |
  Rule.StellarFloorFirstTargetOnly |
  Rule.FlashFireMakesSureHit |
  Rule.TeraShellLingers |
  Rule.TantrumAfterBlockedRest |
  Rule.TerrainEndsWithReplaced |
  Rule.EncoreKeepsAimAtUser |
  Rule.BideSkipsChecks |
  Rule.PowerRoundsToNothing |
  Rule.HazardBounceAsksFirstFoe |
  Rule.DragsAfterBattleEnds |
  Rule.UnawareAsksLastTarget |
  Rule.TurnCountOverflows;
