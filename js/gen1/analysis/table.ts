import { MOST_USES } from '../../../assembly/battle/limits.ts';
import {
  ENTRIES_PER_SLICE,
  MOST_COMBATANTS,
  MOST_TABLE_MOVES,
  ROLLS,
} from '../../../assembly/gen1/analysis/constants.ts';
import { Columns } from '../../../build/gen1.layout.ts';
import { checkInteger, checkList, checkObject } from '../../core/check.ts';
import { CartwrightError } from '../../core/errors.ts';
import { grouped } from '../../core/format.ts';
import type { Gen1Core } from '../core.ts';
import { MOVES } from '../names.ts';
import type { RngModelName } from '../options.ts';
import { combatantOf, writeCombatants, Combatant, type CombatantSource } from './combatant.ts';
import { chooseLuck, luckNumbers, stageRules, type AttackRules, type Luck } from './luck.ts';

export interface TableQuery extends AttackRules {
  attackers: readonly CombatantSource[];
  defenders: readonly CombatantSource[];
  /** The same moves for every attacker. By default each has its own. */
  moves?: readonly string[];
  /** Adds the chances of a knockout within 1 to this many uses, and of a recovery failure. */
  uses?: number;
}

export interface DamageEntry {
  attacker: string;
  move: string;
  defender: string;
  /** The damage of one hit for each roll from 217 to 255. All 0 for Psywave, which has no such roll. */
  rolls: number[];
  criticalRolls: number[];
  /** 0 if the target takes no damage from the move. */
  hitChance: number;
  /** The share of the hits that are critical. */
  criticalChance: number;
  /** The chance that the game hangs, by dividing by zero or in a level 1 Psywave. */
  freezeChance: number;
  /** The share of the hits that leave the target 255 or 511 HP down, where Recover, Soft-Boiled and Rest fail. */
  recoveryFailChance?: number;
  /** Within one use, two uses and so on, with misses and critical hits weighed. */
  knockoutChances?: number[];
}

const MOST_ENTRIES = 4_000_000;
const QUERY = ['attackers', 'defenders', 'moves', 'uses', 'rng', 'place', 'desyncClause'];
const COLUMNS = Object.keys(Columns).filter((name) => name !== 'SIZE') as Exclude<keyof typeof Columns, 'SIZE'>[];

/** Every attacker's moves against every defender. Each array holds a `DamageEntry` field for all entries, by `index`. */
export class DamageTable implements Luck {
  readonly rng: RngModelName;
  readonly place: number | null;
  readonly attackers: readonly Combatant[];
  readonly defenders: readonly Combatant[];
  /** Each attacker's moves. */
  readonly moves: readonly (readonly string[])[];
  /** The most moves that an attacker has. */
  readonly moveCount: number;
  readonly uses: number;
  readonly length: number;

  /** Rows of 39 rolls, which entries with the same damage share. */
  readonly rolls: Uint16Array;
  /** Where each entry's row starts in `rolls`, like `criticalRollsAt`. */
  readonly rollsAt: Uint32Array;
  readonly criticalRollsAt: Uint32Array;
  readonly hitChance: Float64Array;
  readonly criticalChance: Float64Array;
  readonly freezeChance: Float64Array;
  /** Empty without `uses`. */
  readonly recoveryFailChance: Float64Array;
  /** `uses` for each entry. */
  readonly knockoutChances: Float64Array;
  readonly #core: Gen1Core;

  /** @internal */
  constructor(core: Gen1Core, query: TableQuery) {
    checkObject(query, 'the query', QUERY);
    const list = (name: 'attackers' | 'defenders'): Combatant[] =>
      [...checkList(query[name], name, 1, MOST_COMBATANTS)].map((source, index) =>
        source instanceof Combatant ? source : combatantOf(core, source, `${name}[${index}]`),
      );
    const given = query.moves && checkList(query.moves, 'moves', 1, MOST_TABLE_MOVES);
    const shared = given && [...given].map((move) => MOVES.names[MOVES.numberOf(move)]);
    ({ rng: this.rng, place: this.place } = chooseLuck(query.rng, query.place));
    this.#core = core;
    this.attackers = list('attackers');
    this.defenders = list('defenders');
    this.moves = this.attackers.map((attacker) => shared ?? attacker.moves);
    this.moveCount = Math.max(...this.moves.map((moves) => moves.length));
    if (!this.moveCount) throw new CartwrightError('argument', 'no attacker has a move, so the query needs moves');
    this.uses = checkInteger(query.uses ?? 0, 'uses', 0, MOST_USES);
    const length = (this.length = this.attackers.length * this.moveCount * this.defenders.length);
    if (length > MOST_ENTRIES) {
      throw new CartwrightError(
        'limit',
        `a table has at most ${grouped(MOST_ENTRIES)} entries, not ${grouped(length)}`,
      );
    }

    // One buffer for all the columns, since allocation is most of a small table's cost.
    const chances = [length, length, length, this.uses && length, this.uses * length];
    const buffer = new ArrayBuffer(8 * chances.reduce((sum, count) => sum + count) + 8 * length);
    let used = 0;
    const cut = (count: number): Float64Array => new Float64Array(buffer, 8 * ((used += count) - count), count);
    [this.hitChance, this.criticalChance, this.freezeChance, this.recoveryFailChance, this.knockoutChances] =
      chances.map(cut);
    this.rollsAt = new Uint32Array(buffer, 8 * used, length);
    this.criticalRollsAt = new Uint32Array(buffer, 8 * used + 4 * length, length);
    stageRules(core, query);
    this.#fill(new Uint8Array(buffer));
    const { wasm, bytes } = core;
    this.rolls = new Uint16Array(bytes.buffer, wasm.ROLL_ROWS.value, ROLLS * wasm.countRollRows()).slice();
  }

  #fill(out: Uint8Array): void {
    const { wasm, bytes, memory } = this.#core;
    writeCombatants(this.#core, wasm.ATTACKERS, this.attackers);
    writeCombatants(this.#core, wasm.DEFENDERS, this.defenders);
    let at = wasm.TABLE_MOVES.value;
    let numbers: number[] = [];
    this.moves.forEach((moves, attacker) => {
      if (moves !== this.moves[attacker - 1]) numbers = moves.map((move) => MOVES.find(move)!);
      for (let slot = 0; slot < this.moveCount; slot++) bytes[at++] = slot < numbers.length ? numbers[slot] : 0;
    });
    wasm.startTable(this.moveCount, this.defenders.length, this.uses, ...luckNumbers(this));
    const addresses = wasm.COLUMNS.value;
    for (let first = 0; first < this.length; first += ENTRIES_PER_SLICE) {
      const count = Math.min(ENTRIES_PER_SLICE, this.length - first);
      const mayFreeze = wasm.fillSlice(first, count);
      for (const name of COLUMNS) {
        // Zeros that are never written cost no pages.
        if (name === 'freezeChance' && !mayFreeze) continue;
        const { byteOffset, byteLength } = this[name];
        const width = byteLength / this.length;
        const from = memory.getUint32(addresses + Columns[name], true);
        if (width) out.set(bytes.subarray(from, from + width * count), byteOffset + width * first);
      }
    }
  }

  /** Where an entry is in the arrays. All three count from 0. */
  index(attacker: number, move: number, defender: number): number {
    const row = checkInteger(attacker, 'attacker', 0, this.attackers.length - 1) * this.moveCount;
    const { length } = this.defenders;
    return (
      (row + checkInteger(move, 'move', 0, this.moveCount - 1)) * length +
      checkInteger(defender, 'defender', 0, length - 1)
    );
  }

  /** Null for an empty slot, and for a move with no damage of its own. The arrays have zeros there. */
  get(attacker: number, move: number, defender: number): DamageEntry | null {
    const index = this.index(attacker, move, defender);
    const name = this.moves[attacker][move];
    if (!name || !this.#core.wasm.isAttackWithDamage(MOVES.find(name)!)) return null;
    const cut = (column: Uint16Array | Float64Array, start: number, width: number): number[] => {
      const values: number[] = [];
      for (let at = start; values.length < width; at++) values.push(column[at]);
      return values;
    };
    const entry: DamageEntry = {
      attacker: this.attackers[attacker].species,
      move: name,
      defender: this.defenders[defender].species,
      rolls: cut(this.rolls, this.rollsAt[index], ROLLS),
      criticalRolls: cut(this.rolls, this.criticalRollsAt[index], ROLLS),
      hitChance: this.hitChance[index],
      criticalChance: this.criticalChance[index],
      freezeChance: this.freezeChance[index],
    };
    if (this.uses) {
      entry.recoveryFailChance = this.recoveryFailChance[index];
      entry.knockoutChances = cut(this.knockoutChances, index * this.uses, this.uses);
    }
    return entry;
  }
}
