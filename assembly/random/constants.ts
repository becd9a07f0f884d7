/** BattleRandom reads nine numbers of the ten that the game makes and sends. */
export const LIST_LENGTH = 9;
export const SENT_LIST_LENGTH = 10;
/** 5x + 1 visits all 256 bytes, so the stream repeats after 256 passes over the list. */
export const STREAM_PERIOD = 2304;

/** 16,384 values of the divider, which counts in fours, times 256 values of hRandomAdd. */
export const DIVIDER_STATES = 4194304;
export const DISTINCT_LISTS = 523959;
/** At most 2,086 lists share a first number. */
export const BLOCK_CAPACITY = 2112;

/** Starts each block on the cable. The list keeps below it. */
export const PREAMBLE_BYTE = 0xfd;
/** What a Game Boy sends when it has nothing ready. */
export const NO_DATA_BYTE = 0xfe;
/** Ends each of the patch list's two parts, and stands in for a patched byte. */
export const PATCH_BYTE = 0xff;

export const LIST_BLOCK_LENGTH = 17;
/** The trainer's name, the count and species list, six Pokémon, six trainer names and six nicknames. */
export const PARTY_DATA_LENGTH = 415;
export const PARTY_BLOCK_LENGTH = 424;
export const PATCH_LIST_LENGTH = 200;

/** The wrapper passes bytes in and out through three buffers of this size. */
export const BUFFER_SIZE = 4096;
