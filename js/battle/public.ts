// What both generations' subpaths export.
export type { OwnView, OwnViewPolicy } from './own-view.ts';
export type { PlayoutOptions, PlayoutsOptions } from './playouts.ts';
export type { Playout } from './battle.ts';
export { Fleet, FLEET_RESULTS, type FleetOptions } from './fleet.ts';
export type { BattleEvent, BattleSnapshot, BattleTrace, MemberSnapshot, PokemonRef, SideSnapshot } from './shapes.ts';
export { addTallies, winRate, type Tally, type WinRate } from './tally.ts';
export type { BattleResult, Choices, IllegalChoice, Player, Policy, PolicyFunction, PolicyName } from './types.ts';
export { CartwrightError, type ErrorCode } from '../core/errors.ts';
export type { Seed } from '../core/seed.ts';
export { findFormat, listFormats } from '../formats/formats.ts';
export type { FormatOptions, NamedFormat } from '../formats/types.ts';
export type { SearchOptions, SearchResult, WeighedChoice } from '../search/types.ts';
export type { TeamSource } from '../teams/read.ts';
