// What one player's observations share in both generations.

/** Stands in an observation for what its player has not seen. */
export const UNKNOWN = -1;
/** A foe's HP is out of this. */
export const FULL_BAR = 100;

/** Rounded up, but never to a full bar. */
export function barOf(hp: i32, maxHp: i32): i32 {
  return min((FULL_BAR * hp + maxHp - 1) / maxHp, FULL_BAR - i32(hp < maxHp));
}

/** The moves that a Pokémon has been seen to have, in the order in which they were, and how often each was used. */
@unmanaged
export class SeenMoves {
  ids: u64;
  uses: u32;

  @inline id(index: i32): i32 {
    return load<u16>(changetype<usize>(this) + 2 * index);
  }
  @inline usesOf(index: i32): i32 {
    return load<u8>(changetype<usize>(this) + index, offsetof<SeenMoves>('uses'));
  }

  /** Its place, or -1. Id 0 finds the first free place. */
  indexOf(id: i32): i32 {
    for (let index = 0; index < 4; index++) if (this.id(index) == id) return index;
    return -1;
  }

  note(id: i32, uses: i32): void {
    const known = this.indexOf(id),
      index = known >= 0 ? known : this.indexOf(0);
    if (index < 0) return;
    store<u16>(changetype<usize>(this) + 2 * index, id);
    store<u8>(changetype<usize>(this) + index, min(this.usesOf(index) + uses, 255), offsetof<SeenMoves>('uses'));
  }

  /** Writes four moves, and then the PP that each has left if it began with `fullPp` and spent one for each use. */
  show(to: usize, fullPp: (id: i32) => i32): void {
    for (let index = 0; index < 4; index++) {
      const id = this.id(index);
      store<i32>(to + 4 * index, id || UNKNOWN);
      store<i32>(to + 4 * index, id ? max(fullPp(id) - this.usesOf(index), 0) : UNKNOWN, 16);
    }
  }
}
