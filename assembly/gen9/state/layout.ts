// The state is one block: twelve Pokémon (p1's team, then p2's), the battle, two sides, four slots, what
// custom content's callbacks keep, and the queue. The build fails if a class outgrows its size here.

export const TEAM_SIZE = 6;
export const QUEUE_CAPACITY = 16;

export const MON_SIZE = 256;
export const BATTLE_SIZE = 112;
export const SIDE_SIZE = 48;
export const SLOT_SIZE = 12;
/** Three `i16` for each Pokémon: its ability's, its item's and its moves'. */
export const CUSTOM_SIZE = 80;
export const ACTION_SIZE = 16;

export const BATTLE_OFFSET = 2 * TEAM_SIZE * MON_SIZE;
export const SIDES_OFFSET = BATTLE_OFFSET + BATTLE_SIZE;
export const SLOTS_OFFSET = SIDES_OFFSET + 2 * SIDE_SIZE;
export const CUSTOM_OFFSET = SLOTS_OFFSET + 4 * SLOT_SIZE;
export const QUEUE_OFFSET = CUSTOM_OFFSET + CUSTOM_SIZE;
export const STATE_SIZE = QUEUE_OFFSET + QUEUE_CAPACITY * ACTION_SIZE;
