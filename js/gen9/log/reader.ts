import type { EventKind } from '../../../assembly/gen9/event-kinds.ts';
import { BattleEvent as At } from '../../../build/gen9.layout.ts';

/** A cursor over the engine's numeric events. `EventKind` says what the fields mean for each kind. */
export class EventReader {
  kind = 0 as EventKind;
  subject = 0;
  value = 0;
  from = 0;
  hp = 0;
  maxHp = 0;
  status = 0;
  phase = 0;
  silent = false;
  /** For each Pokémon: its id or 0, the id of the one whose looks it wears, and its slot. */
  mon = 0;
  monShown = 0;
  monSlot = 0;
  other = 0;
  otherShown = 0;
  otherSlot = 0;

  aside = false;

  private readonly bytes: Uint8Array;
  private offset: number;

  constructor(bytes: Uint8Array, offset = 0) {
    this.bytes = bytes;
    this.offset = offset;
  }

  /** A second cursor, for the events to come. */
  ahead(): EventReader {
    return new EventReader(this.bytes, this.offset);
  }

  /** Moves on to the next event, if there is one. */
  next(): boolean {
    const { bytes, offset } = this;
    if (offset === bytes.length) return false;
    this.offset += At.SIZE;
    this.silent = bytes[offset + At.silent] !== 0;
    this.aside = bytes[offset + At.aside] !== 0;
    this.phase = bytes[offset + At.phase];
    this.kind = bytes[offset + At.kind];
    this.subject = this.long(offset + At.subject);
    this.value = this.long(offset + At.value);
    this.from = this.long(offset + At.from);
    this.hp = this.word(offset + At.hp);
    this.maxHp = this.word(offset + At.maxHp);
    this.status = bytes[offset + At.status];
    this.mon = bytes[offset + At.mon];
    this.monShown = bytes[offset + At.monShown];
    this.monSlot = bytes[offset + At.monSlot];
    this.other = bytes[offset + At.other];
    this.otherShown = bytes[offset + At.otherShown];
    this.otherSlot = bytes[offset + At.otherSlot];
    return true;
  }

  private long(offset: number): number {
    return this.word(offset) | (this.word(offset + 2) << 16);
  }

  private word(offset: number): number {
    return this.bytes[offset] | (this.bytes[offset + 1] << 8);
  }
}
