// The state is one block: twelve Pokémon (p1's team, then p2's), the battle, two sides, four slots, and the queue.
// The build fails if a class outgrows its size here. No stored format depends on any of this.

export const TEAM_SIZE = 6;
export const QUEUE_CAPACITY = 16;
// Each of these counts 0, which is none.
export const VOLATILE_CAPACITY = 128;
export const TIMER_CAPACITY = 40;
export const SIDE_CONDITION_CAPACITY = 32;

/** A multiple of 64. */
export const MON_SIZE = 320;
export const BATTLE_SIZE = 160;
export const SIDE_SIZE = 80;
export const SLOT_SIZE = 16;
export const ACTION_SIZE = 16;

export const BATTLE_OFFSET = 2 * TEAM_SIZE * MON_SIZE;
export const SIDES_OFFSET = BATTLE_OFFSET + BATTLE_SIZE;
export const SLOTS_OFFSET = SIDES_OFFSET + 2 * SIDE_SIZE;
export const QUEUE_OFFSET = SLOTS_OFFSET + 4 * SLOT_SIZE;
export const STATE_SIZE = QUEUE_OFFSET + QUEUE_CAPACITY * ACTION_SIZE;

// A story battle's state is longer. After the usual block come six more Pokémon for each side, and then the two bags.

/** The ids between 12 and this would fall on the rest of the usual block. */
export const FIRST_EXTRA_ID = 1 + (((STATE_SIZE + MON_SIZE - 1) / MON_SIZE) | 0);
export const ID_LIMIT = FIRST_EXTRA_ID + 2 * TEAM_SIZE;
export const BAG_CAPACITY = 64;
export const BAG_ITEM_SIZE = 24;
export const BAGS_OFFSET = (ID_LIMIT - 1) * MON_SIZE;
export const STORY_STATE_SIZE = BAGS_OFFSET + 2 * BAG_CAPACITY * BAG_ITEM_SIZE;

/** Counting 0, which is none. */
export const STATUS_CAPACITY = 16;

/** The rows that say what Mega Stones and the like give their holders, which an item finds by a byte. */
export const UNLOCK_CAPACITY = 256;
