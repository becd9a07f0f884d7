// Puts the state back as it was, at a cost that depends on how much was written.
import { HEADER_SIZE, LARGEST_MEMORY, MEMORY, settings, STATE } from './state';

const LINE: usize = 16;
const CAPACITY: u32 = 256;

const BASELINE = memory.data(<i32>(HEADER_SIZE + LARGEST_MEMORY), 16);
const COUNT = memory.data(4, 4);
const LINES = memory.data(CAPACITY * 4, 4);

@inline
function restoreLine(offset: usize): void {
  v128.store(STATE + offset, v128.load(BASELINE + offset));
}

/** Notes that a byte is about to be written. A location outside the board's RAM is ignored. */
@inline
export function journal(location: usize): void {
  if (!settings.isJournaling || location - MEMORY >= LARGEST_MEMORY) return;
  const count = load<u32>(COUNT);
  if (count == CAPACITY) {
    settings.isJournaling = false;
    return;
  }
  store<u32>(LINES + count * 4, (location - STATE) & ~(LINE - 1));
  store<u32>(COUNT, count + 1);
}

export function keepBaseline(): void {
  memory.copy(BASELINE, STATE, HEADER_SIZE + Board.memorySize());
}

/** Without a complete journal, this copies all of RAM. */
export function restoreBaseline(): void {
  if (settings.isJournaling) {
    for (let offset: usize = 0; offset < HEADER_SIZE; offset += LINE) restoreLine(offset);
    for (let index = load<u32>(COUNT); index; index--) restoreLine(load<u32>(LINES + (index - 1) * 4));
  } else {
    memory.copy(STATE, BASELINE, HEADER_SIZE + Board.memorySize());
  }
  store<u32>(COUNT, 0);
  Board.remap();
}
