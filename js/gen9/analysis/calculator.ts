import { Arrival, DAMAGE_ROLLS, TABLE_WIDTH } from '../../../assembly/gen9/analysis/limits.ts';
import { MON_SIZE } from '../../../assembly/gen9/state/layout.ts';
import { Mon } from '../../../build/gen9.layout.ts';
import { checkBoolean, checkInteger, checkList, checkObject } from '../../core/check.ts';
import { at, CartwrightError } from '../../core/errors.ts';
import { grouped } from '../../core/format.ts';
import { queryInFormat, type Plain } from '../../formats/spell-out.ts';
import type { Levels } from '../../formats/types.ts';
import { RawSet } from '../../teams/raw-set.ts';
import type { Gen9Core } from '../core.ts';
import { monId } from '../details.ts';
import type { Dex } from '../dex.ts';
import { typeInHiddenPower } from '../hidden-power.ts';
import { categoryOf } from '../hit-flags.ts';
import { moveNumber } from '../move-use.ts';
import type { SparseRolls } from '../rolls.ts';
import { checkSet } from '../sets.ts';
import type { WithFormat } from '../settings.ts';
import { movesOf } from '../snapshot.ts';
import { adoptState } from '../start.ts';
import { damage, type Damage, type TargetDamage } from './damage.ts';
import { layOut, readCombatant, SURROUNDINGS, type Combatant, type Member, type Surroundings } from './matchup.ts';

export interface DamageQuery extends WithFormat<Surroundings> {
  attacker: Combatant;
  defender: Combatant;
  move: string;
  /** `knockout` goes up to this many uses. 4 by default. */
  uses?: number;
  /** The first use is a Z-move. */
  zMove?: boolean;
}

export interface TableQuery extends WithFormat<Surroundings> {
  attackers: readonly Combatant[];
  defenders: readonly Combatant[];
  /** For every attacker, in place of its own. */
  moves?: readonly string[];
  /** Every hit is critical. */
  critical?: boolean;
}

export type TableEntry = Pick<TargetDamage, 'flag' | 'category' | 'rolls' | 'hp' | 'maxHp'> & { hits: number };

export const QUERY_FIELDS = [...SURROUNDINGS, 'attacker', 'defender', 'move', 'uses', 'zMove'];
const TABLE_FIELDS = [...SURROUNDINGS, 'attackers', 'defenders', 'moves', 'critical'];
export const MOST_ENTRIES = 4_000_000;

const ROLES = ['attacker', 'defender'];
const ATTACKER = monId(0, 0);
const DEFENDER = monId(1, 0);

interface Attack {
  attacker: Member;
  defender: Member;
  move: number;
}

export function calculate(core: Gen9Core, given: DamageQuery): Damage {
  const [query, levels] = queryInFormat(9, given, SURROUNDINGS);
  checkObject(query, 'the query', QUERY_FIELDS);
  return measure(core, readAttack(core, query, levels), query, levels);
}

export function readAttack(core: Gen9Core, query: Plain<DamageQuery>, levels: Levels): Attack {
  const attacker = readCombatant(core, query.attacker, 'attacker', levels);
  const defender = readCombatant(core, query.defender, 'defender', levels);
  const move = at('move', () => moveNumber(core.dex, query.move));
  const hpType = typeInHiddenPower(query.move);
  if (hpType) attacker.set = checkSet(core.dex, new RawSet({ ...attacker.set, hpType }, 'move'));
  if (!attacker.hasMoves) attacker.set = { ...attacker.set, moves: [core.dex.moves.names[move]] };
  return { attacker, defender, move };
}

/** An ability's weather or terrain applies unless the query names one. */
function arrivalOf({ entryEffects, weather, terrain }: Surroundings): number {
  if (entryEffects) return Arrival.InFull;
  return (weather === undefined ? Arrival.Weather : 0) | (terrain === undefined ? Arrival.Terrain : 0);
}

export function measure(
  core: Gen9Core,
  attack: Attack,
  query: Plain<DamageQuery>,
  levels: Levels,
  rolls?: SparseRolls,
): Damage {
  const { move, uses, zMove, defenderAlly } = query;
  const details = layOut(core, attack.attacker, attack.defender, query, ROLES, levels);
  core.scripts?.attach([attack.move]);
  core.wasm.arriveForQuery(arrivalOf(query));
  const result = damage(adoptState(core, details), { move, uses, zMove }, rolls);
  if (details.settings.format === 'singles') return result;
  // The defender comes first, and a stand-in ally not at all.
  const foes = result.targets.filter(({ target }) => target?.player === 'p2' && (defenderAlly || !target.member));
  return { ...result, targets: [...foes, ...result.targets.filter(({ target }) => target?.player !== 'p2')] };
}

/** Each attacker's moves against each defender. */
export class DamageTable {
  /** By attacker. Each of them is a row. */
  readonly moves: string[][];
  readonly defenders: { hp: number; maxHp: number }[];
  /** By row, then defender: 16 rolls, lowest first, with all of the move's hits at the same roll. */
  readonly rolls: Uint16Array;
  /** By row, then defender: how many hits that is, which is 0 if the move fails or does no damage. */
  readonly hits: Uint8Array;
  /** @internal */
  readonly flags: Uint8Array;
  readonly #firstRows: number[] = [];
  readonly #dex: Dex;

  /** @internal */
  constructor(dex: Dex, moves: string[][], defenders: DamageTable['defenders']) {
    let rows = 0;
    for (const { length } of moves) {
      this.#firstRows.push(rows);
      rows += length;
    }
    const entries = checkSize(rows * defenders.length);
    this.#dex = dex;
    this.moves = moves;
    this.defenders = defenders;
    this.rolls = new Uint16Array(entries * DAMAGE_ROLLS);
    this.hits = new Uint8Array(entries);
    this.flags = new Uint8Array(entries);
  }

  /** An entry's place in `hits`, and a sixteenth of its place in `rolls`. All count from 0. */
  indexOf(attacker: number, move: number, defender: number): number {
    checkInteger(attacker, 'attacker', 0, this.moves.length - 1);
    checkInteger(move, 'move', 0, this.moves[attacker].length - 1);
    checkInteger(defender, 'defender', 0, this.defenders.length - 1);
    return (this.#firstRows[attacker] + move) * this.defenders.length + defender;
  }

  get(attacker: number, move: number, defender: number): TableEntry {
    const index = this.indexOf(attacker, move, defender);
    const rolls = [...this.rolls.subarray(index * DAMAGE_ROLLS, (index + 1) * DAMAGE_ROLLS)];
    const flag = this.flags[index];
    return {
      ...this.defenders[defender],
      flag: this.#dex.flagName(flag),
      category: categoryOf(flag),
      hits: this.hits[index],
      rolls,
    };
  }
}

function checkSize(entries: number): number {
  if (entries <= MOST_ENTRIES) return entries;
  throw new CartwrightError('limit', `a table has at most ${grouped(MOST_ENTRIES)} entries, not ${grouped(entries)}`);
}

export function tabulate(core: Gen9Core, given: TableQuery): DamageTable {
  const [query, levels] = queryInFormat(9, given, SURROUNDINGS);
  const { wasm, u8, dex } = core;
  checkObject(query, 'the query', TABLE_FIELDS);
  const critical = checkBoolean(query.critical ?? false, 'critical');
  const [attackers, defenders] = (['attackers', 'defenders'] as const).map((role) =>
    Array.from(checkList(query[role], role, 1), (combatant, index) =>
      readCombatant(core, combatant, `${role}[${index}]`, levels),
    ),
  );
  checkSize(attackers.length * defenders.length);
  const common =
    query.moves && Array.from(checkList(query.moves, 'moves', 1), (move) => at('moves', () => moveNumber(dex, move)));
  const { images, moves, health } = portray(core, attackers, defenders, query, levels, common);
  const table = new DamageTable(
    dex,
    moves.map((ids) => ids.map((id) => dex.moves.names[id])),
    health,
  );
  core.scripts?.attach('always');

  for (let from = 0; from < defenders.length; from += TABLE_WIDTH) {
    const width = Math.min(TABLE_WIDTH, defenders.length - from);
    u8.set(images[1].subarray(from * MON_SIZE, (from + width) * MON_SIZE), wasm.tableDefenders());
    moves.forEach((ids, attacker) => {
      u8.set(images[0].subarray(attacker * MON_SIZE, (attacker + 1) * MON_SIZE), core.mon(ATTACKER));
      for (let first = 0; first < ids.length; first += 4) {
        const batch = ids.slice(first, first + 4);
        wasm.fillRows(
          batch.reduceRight((all, id) => (all << 16n) | BigInt(id), 0n),
          width,
          arrivalOf(query),
          critical,
        );
        batch.forEach((_, row) => copyRow(core, table, row * width, width, table.indexOf(attacker, first + row, from)));
      }
    });
  }
  return table;
}

interface Portraits {
  /** The attackers' bytes in the state, and the defenders'. */
  images: Uint8Array[];
  moves: number[][];
  health: DamageTable['defenders'];
}

/** Lays out one attacker and one defender at a time. The surroundings are left in the state. */
function portray(
  core: Gen9Core,
  attackers: Member[],
  defenders: Member[],
  query: Surroundings,
  levels: Levels,
  common?: number[],
): Portraits {
  const images = [attackers, defenders].map(({ length }) => new Uint8Array(length * MON_SIZE));
  const { moves, health }: Omit<Portraits, 'images'> = { moves: [], health: [] };
  const [attacker, defender] = [core.mon(ATTACKER), core.mon(DEFENDER)];
  for (let index = 0; index < Math.max(attackers.length, defenders.length); index++) {
    const [a, d] = [index % attackers.length, index % defenders.length];
    if (!common && !attackers[a].hasMoves)
      throw new CartwrightError('argument', `attackers[${a}] has no moves, and the query names none`);
    layOut(core, attackers[a], defenders[d], query, [`attackers[${a}]`, `defenders[${d}]`], levels);
    images[0].set(core.u8.subarray(attacker, attacker + MON_SIZE), a * MON_SIZE);
    images[1].set(core.u8.subarray(defender, defender + MON_SIZE), d * MON_SIZE);
    moves[a] = common ?? movesOf(core, attacker);
    health[d] = { hp: core.i32(defender + Mon.hp), maxHp: core.i32(defender + Mon.maxHp) };
  }
  return { images, moves, health };
}

function copyRow({ wasm, u8 }: Gen9Core, table: DamageTable, entry: number, width: number, to: number): void {
  table.rolls.set(
    new Uint16Array(u8.buffer, wasm.tableRolls() + 2 * DAMAGE_ROLLS * entry, width * DAMAGE_ROLLS),
    to * DAMAGE_ROLLS,
  );
  table.flags.set(new Uint8Array(u8.buffer, wasm.tableFlags() + entry, width), to);
  table.hits.set(new Uint8Array(u8.buffer, wasm.tableHits() + entry, width), to);
}
