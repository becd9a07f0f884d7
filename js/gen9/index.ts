export type { Playout } from '../battle/battle.ts';
export type { OwnView, OwnViewPolicy } from '../battle/own-view.ts';
export type { PlayoutOptions, PlayoutsOptions } from '../battle/playouts.ts';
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
export type { Seed } from '../core/seed.ts';
export { findFormat, listFormats } from '../formats/formats.ts';
export type { FormatOptions, NamedFormat } from '../formats/types.ts';
export type { SearchOptions, SearchResult, WeighedChoice } from '../search/types.ts';
export type { TeamSource } from '../teams/read.ts';
export type { Gen9Battle, TraceOptions } from './battle.ts';
export { createGen9, type Gen9, type Gen9Options } from './engine.ts';
export { describeFlag, type FailureCategory, type HitFlagName } from './hit-flags.ts';
export type { Blow, Draw, Effect, Gen9Event, Message, TargetFlag } from './log/event-types.ts';
export { ENGLISH } from './log/english.ts';
export { wordEvent, type WordingOptions } from './log/messages.ts';
export { narrateEvent } from './log/narration.ts';
export type { Trace } from './log/trace.ts';
export type { MoveUse } from './move-use.ts';
export type { Place } from './places.ts';
export type { MemberPosition, Position, SidePosition } from './position/types.ts';
export type { Gen9Record, RecordedStep, ReplayOptions } from './replay.ts';
export type { Rolls, SparseRolls } from './rolls.ts';
export { SAMPLE_TEAMS } from './samples.ts';
export type { PokemonSet } from './sets.ts';
export { GAME_SWITCHES, PRESETS, presetSwitches, SWITCHES } from './settings.ts';
export type { BattleOptions, Format, Preset, Settings, Switch } from './settings.ts';
export type { Bag, BagEntry } from './story/bag.ts';
export { BAG_ITEMS, type BagEffect } from './story/items.ts';
export type { Snapshot } from './snapshot.ts';
export type { Boosts, Stats, StatusId } from './vocabulary.ts';
export type { DamageQuery, DamageTable, TableEntry, TableQuery } from './analysis/calculator.ts';
export type { Damage, DamageUse, TargetDamage } from './analysis/damage.ts';
export type { Spread, SpreadQuery } from './analysis/spreads.ts';
export type { Combatant, Surroundings } from './analysis/matchup.ts';
export type { ActiveOutcome, Outcome } from './analysis/collector.ts';
export type { Odds, OddsOptions } from './analysis/odds.ts';
export type * from './custom/field-types.ts';
export type * from './custom/types.ts';
