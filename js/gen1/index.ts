export type { OwnView, OwnViewPolicy } from '../battle/own-view.ts';
export type { PlayoutOptions, PlayoutsOptions } from '../battle/playouts.ts';
export type { Playout } from '../battle/battle.ts';
export { Fleet, FLEET_RESULTS, type FleetOptions } from '../battle/fleet.ts';
export type {
  BattleEvent,
  BattleSnapshot,
  BattleTrace,
  MemberSnapshot,
  PokemonRef,
  SideSnapshot,
} from '../battle/shapes.ts';
export { addTallies, winRate, type Tally, type WinRate } from '../battle/tally.ts';
export type {
  BattleResult,
  Choices,
  IllegalChoice,
  Player,
  Policy,
  PolicyFunction,
  PolicyName,
} from '../battle/types.ts';
export { CartwrightError, type ErrorCode } from '../core/errors.ts';
export type { LoadOptions } from '../core/load.ts';
export type { Seed } from '../core/seed.ts';
export { findFormat, listFormats } from '../formats/formats.ts';
export type { FormatOptions, NamedFormat } from '../formats/types.ts';
export type { SearchOptions, SearchResult, WeighedChoice } from '../search/types.ts';
export type { TeamSource } from '../teams/read.ts';
export type { Combatant, CombatantSource, Condition } from './analysis/combatant.ts';
export type { AttackQuery, Damage, DamageOutcome, DamageQuery } from './analysis/damage.ts';
export type { Lists, WeightedLists } from './analysis/lists.ts';
export type { Luck, LuckOptions } from './analysis/luck.ts';
export type { ActiveOutcome, Odds, OddsOptions, Outcome } from './analysis/odds.ts';
export type { Prediction, Recovery } from './analysis/recovery.ts';
export type { SampleArrays, SampleQuery, Samples } from './analysis/sampling.ts';
export type { DamageEntry, DamageTable, TableQuery } from './analysis/table.ts';
export type { Gen1Battle } from './battle.ts';
export { createGen1, type Gen1 } from './engine.ts';
export type { Draw, DrawPurpose, Gen1Event, PokemonEvent, ReasonName, Subject } from './events.ts';
export { MOVE_NAMES, SPECIES_NAMES } from './names.generated.ts';
export type { AllStats, Stages, Stats, StatusName, StatusText } from './names.ts';
export { narrateEvent } from './narration.ts';
export { RNG_MODELS, type Gen1Options, type Gen1Settings, type RngModelName } from './options.ts';
export type { Gen1Position, MemberPosition, SidePosition, Volatiles } from './position/types.ts';
export type { Gen1Record, RecordStep } from './record.ts';
export { SAMPLE_TEAMS } from './samples.ts';
export type { Gen1Set } from './sets.ts';
export type { Gen1Trace } from './trace.ts';
export type { SideView } from './view.ts';
