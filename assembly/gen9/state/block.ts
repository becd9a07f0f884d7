import { MON_SIZE, STORY_STATE_SIZE } from './layout';

/** Pokémon by id: 0 is `NOBODY`, which lies just before the state, 1-6 are p1's team and 7-12 are p2's. */
@lazy export const MONS = memory.data(MON_SIZE + STORY_STATE_SIZE, 64);
@lazy export const STATE = MONS + MON_SIZE;
