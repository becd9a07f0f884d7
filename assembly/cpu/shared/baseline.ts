// Keeps a copy of the state, and puts it back at a cost that depends on how much has been written since.
import { HEADER_SIZE, LARGEST_MEMORY, MEMORY, STATE } from './state';

const PAGE_BITS = 8;
const PAGE: usize = 1 << PAGE_BITS;
const VECTOR: usize = 16;

export const BASELINE = memory.data(<i32>(HEADER_SIZE + LARGEST_MEMORY), 16);
/** A byte for each page of the board's RAM, with its top bit set once the page is written. */
const WRITTEN = memory.data(<i32>(LARGEST_MEMORY >> PAGE_BITS), 16);

/** Takes an offset into the board's RAM. The first page needs no noting. */
@inline
export function noteWrite(offset: usize): void {
  store<u8>(offset >> PAGE_BITS, 0x80, WRITTEN);
}

@inline
function restorePage(offset: usize): void {
  for (let at = offset; at < offset + PAGE; at += 4 * VECTOR) {
    v128.store(at, v128.load(at, BASELINE), STATE);
    v128.store(at, v128.load(at, BASELINE + VECTOR), STATE + VECTOR);
    v128.store(at, v128.load(at, BASELINE + 2 * VECTOR), STATE + 2 * VECTOR);
    v128.store(at, v128.load(at, BASELINE + 3 * VECTOR), STATE + 3 * VECTOR);
  }
}

export function keepBaseline(): void {
  memory.copy(BASELINE, STATE, HEADER_SIZE + max(Board.memorySize(), PAGE));
  memory.fill(WRITTEN, 0, LARGEST_MEMORY >> PAGE_BITS);
}

/** JavaScript writes through views of memory, unnoted, so after a hook all of it has to be put back. */
export function restoreBaseline(hasUnnotedWrites: bool): void {
  if (hasUnnotedWrites) memory.copy(MEMORY, BASELINE + HEADER_SIZE, Board.memorySize());
  restorePage(0);
  restorePage(HEADER_SIZE);
  for (let first: usize = 0; first < Board.memorySize() >> PAGE_BITS; first += VECTOR) {
    let pages = i8x16.bitmask(v128.load(first, WRITTEN));
    if (!pages) continue;
    v128.store(first, i8x16.splat(0), WRITTEN);
    if (!first) pages &= ~1;
    for (; pages; pages &= pages - 1) restorePage(HEADER_SIZE + ((first + ctz(pages)) << PAGE_BITS));
  }
  Board.remap();
}
