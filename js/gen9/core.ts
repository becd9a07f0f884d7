import { BATTLE_OFFSET, MON_SIZE, SIDE_SIZE, SIDES_OFFSET, STATE_SIZE } from '../../assembly/gen9/state/layout.ts';
import { Battle as BattleAt, BattleEvent, Mon, Party, Side } from '../../build/gen9.layout.ts';
import type { Core } from '../battle/battle.ts';
import { Residence } from '../battle/residence.ts';
import type { SaveFormat } from '../battle/saved.ts';
import { Slab } from '../battle/slab.ts';
import { Searcher } from '../search/searcher.ts';
import type { Entry } from './custom/names.ts';
import type { Dex } from './dex.ts';
import type { Rolls } from './rolls.ts';
import { FIRST_STATE_SIZE } from './stored/version-1.ts';
import type { Wasm } from './wasm.ts';

export const WEIGHT_FILES = [
  new URL('../../weights/gen9-singles.weights', import.meta.url),
  new URL('../../weights/gen9-doubles.weights', import.meta.url),
];

const SAVE_FORMAT: SaveFormat = { gen: 9, version: 2, stateSize: FIRST_STATE_SIZE };

/** What the module calls at a phase of custom content. */
export type Callback = (phase: number, self: number, subject: number) => number;

export interface Scripts {
  /** Switches callbacks on for the battle in the state, if it or one of these moves can meet any. */
  attach(moves?: readonly number[] | 'always'): void;
}

/** One loaded module, and the way to the fields of the battle that is resident in it. */
export class Gen9Core implements Core {
  readonly format = SAVE_FORMAT;
  readonly wasm: Wasm;
  readonly dex: Dex;
  readonly residence: Residence;
  readonly searcher: Searcher;
  /** A digest of the custom content; '' for none. */
  readonly content: string;
  /** A digest of all that the content defines, for records; '' for none. */
  readonly definitions: string;
  /** The definitions that the digest covers. */
  readonly added: readonly Entry[];
  /** Only if that content has callbacks. */
  readonly scripts: Scripts | undefined;
  /** All of the module's memory. */
  readonly u8: Uint8Array;
  readonly view: DataView;
  /** The addresses of the resident state, and of its `Battle`. */
  readonly state: number;
  readonly battle: number;
  /** The events of this recording that have already been copied out. */
  private taken: Uint8Array | undefined;
  private readonly eventSlab = new Slab(1);

  constructor(
    wasm: Wasm,
    dex: Dex,
    custom: Partial<Pick<Gen9Core, 'residence' | 'content' | 'added' | 'definitions' | 'scripts'>> = {},
  ) {
    this.wasm = wasm;
    this.dex = dex;
    this.residence = custom.residence ?? new Residence(wasm.memory, wasm.stateAddress(), STATE_SIZE);
    this.searcher = new Searcher(wasm, this.residence, WEIGHT_FILES);
    this.content = custom.content ?? '';
    this.definitions = custom.definitions ?? '';
    this.added = custom.added ?? [];
    this.scripts = custom.scripts;
    this.u8 = new Uint8Array(wasm.memory.buffer);
    this.view = new DataView(wasm.memory.buffer);
    this.state = wasm.stateAddress();
    this.battle = this.state + BATTLE_OFFSET;
  }

  moveName(move: number): string {
    return this.dex.moves.names[move];
  }

  causeName(cause: number): string {
    return this.dex.causeName(cause);
  }

  /** The address of a `Mon`. */
  mon(id: number): number {
    return this.state + (id - 1) * MON_SIZE;
  }

  /** The address of the three `i16` that custom callbacks keep for a Pokémon's ability, item and moves. */
  customState(id: number): number {
    return this.mon(id) + Mon.customAbilityState;
  }

  /** The address of a `Side`. */
  side(index: number): number {
    return this.state + SIDES_OFFSET + index * SIDE_SIZE;
  }

  /** The address of the `Party` of a Pokémon's trainer. */
  party(id: number): number {
    const mon = this.mon(id);
    return this.side(this.u8[mon + Mon.sideIndex]) + this.u8[mon + Mon.trainer] * Party.SIZE;
  }

  /** The ids of a side's Pokémon in their current order, without the stand-in for an empty place. */
  order(index: number): number[] {
    const start = this.side(index) + Side.order;
    const ids = this.u8.subarray(start, start + this.u8[this.side(index) + Side.size]);
    return [...ids].filter((id) => this.u16(this.mon(id) + Mon.setSpecies));
  }

  /** The id of the Pokémon in a slot, or 0. */
  occupant(slot: number): number {
    return this.u8[this.battle + BattleAt.occupants + slot];
  }

  /** The mask of a slot's legal choices. */
  options(slot: number): number {
    return this.i32(this.battle + BattleAt.options0 + 4 * slot);
  }

  u16(address: number): number {
    return this.view.getUint16(address, true);
  }

  i32(address: number): number {
    return this.view.getInt32(address, true);
  }

  setU16(address: number, value: number): void {
    this.view.setUint16(address, value, true);
  }

  /** Runs `work` with events on, and returns a copy of them. */
  recording(work: () => void): Uint8Array {
    const { wasm } = this;
    wasm.recordEvents(true);
    try {
      work();
      return this.takeEvents();
    } finally {
      this.taken = undefined;
      wasm.recordEvents(false);
    }
  }

  /** All of this recording so far. The module calls it whenever its buffer is full, and then starts that afresh. */
  takeEvents(): Uint8Array {
    const { wasm, taken } = this;
    const start = wasm.eventsAddress();
    const latest = this.eventSlab.copy(this.u8.subarray(start, start + wasm.eventCount() * BattleEvent.SIZE));
    if (!taken) return (this.taken = latest);
    this.taken = new Uint8Array(taken.length + latest.length);
    this.taken.set(taken);
    this.taken.set(latest, taken.length);
    return this.taken;
  }

  /** Runs `work` with these rolls, if any, in place of the battle's generator. `logged` puts each draw among the events. */
  rolling<T>(rolls: Rolls | undefined, work: () => T, logged = false): T {
    if (!rolls && !logged) return work();
    if (rolls) this.writeRolls(rolls);
    if (logged) this.wasm.logDraws(Boolean(rolls));
    else this.wasm.drawFromKeyedRolls();
    try {
      return work();
    } finally {
      this.wasm.drawFromSeed();
    }
  }

  private writeRolls({ acc, crit, dmg, sec, chance, pick }: Rolls): void {
    const address = this.wasm.rollsAddress();
    [acc, crit, dmg, sec, [chance], [pick]].forEach((list, kind) =>
      list.forEach((roll, key) => this.setU16(address + 8 * kind + 2 * key, roll)),
    );
  }
}
