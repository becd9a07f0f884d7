export { CartwrightError, type ErrorCode } from '../core/errors.ts';
export type { Match } from './match/match.ts';
export { BattleStream, type BattleStreamOptions } from './stream/battle-stream.ts';
export type { Channel } from './stream/channel.ts';
export { getPlayerStreams, type PlayerStreams } from './stream/player-streams.ts';
