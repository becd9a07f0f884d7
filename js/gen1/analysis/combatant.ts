import { MAX_STAGE, Volatile } from '../../../assembly/gen1/constants.ts';
import { Side } from '../../../build/gen1.layout.ts';
import { checkBoolean, checkInteger, checkObject, checkOneOf } from '../../core/check.ts';
import { atLevel, NO_LEVELS, queryInFormat } from '../../formats/spell-out.ts';
import type { FormatOptions, Levels } from '../../formats/types.ts';
import { RawSet } from '../../teams/raw-set.ts';
import { readTeam } from '../../teams/read.ts';
import { at, badInput } from '../../core/errors.ts';
import type { Gen1Core } from '../core.ts';
import { memberAt, sideAt, write16, write32 } from '../layout.ts';
import { STAGES, STATS, STATUS_BYTES, type Stages, type Stats, type StatusText } from '../names.ts';
import { parseSet, type Gen1Set } from '../sets.ts';
import { writeParties } from '../setup.ts';

/** How a Pokémon stands in battle. */
export interface Condition {
  /** Full by default. */
  hp?: number;
  status?: StatusText | 'slp' | 'tox';
  /** -6 to 6. */
  stages?: Partial<Stages>;
  /** Stats as they are in battle, in place of those that the stages and status give. Critical hits ignore them. */
  battleStats?: Partial<Stats>;
  reflect?: boolean;
  lightScreen?: boolean;
  focusEnergy?: boolean;
}

/** A species' name, the paste of one Pokémon, or a set with its condition. `moves` may be left out. */
export type CombatantSource = string | (Partial<Gen1Set> & Condition & { species: string }) | Combatant;

const VOLATILES = { reflect: Volatile.Reflect, lightScreen: Volatile.LightScreen, focusEnergy: Volatile.FocusEnergy };
const CONDITIONS = ['hp', 'status', 'stages', 'battleStats', ...Object.keys(VOLATILES)];
const STATUSES = new Map([...STATUS_BYTES, ['slp', STATUS_BYTES.get('slp1')!], ['tox', STATUS_BYTES.get('psn')!]]);
/** Lowering a stat that is held at 999 can take it past that. */
const HIGHEST_STAT = 9999;

/** A Pokémon that has been checked and is ready for any number of damage queries. */
export class Combatant {
  readonly species: string;
  readonly moves: readonly string[];
  readonly hp: number;
  readonly maxHp: number;
  /** @internal A side, as WASM has it. */
  readonly side: Uint8Array;

  /** @internal */
  constructor(set: Gen1Set, moves: readonly string[], hp: number, side: Uint8Array) {
    this.species = set.species;
    this.moves = moves;
    this.hp = hp;
    this.maxHp = set.stats.hp;
    this.side = side;
  }
}

export function combatantOf(core: Gen1Core, source: unknown, name: string, levels = NO_LEVELS): Combatant {
  if (source instanceof Combatant) return source;
  const written = typeof source === 'string' ? onlySet(source, name) : new RawSet(checkObject(source, name), name);
  const raw = atLevel(written, levels);
  const { moves = [] } = raw.fields;
  const hasMoves = !Array.isArray(moves) || moves.length > 0;
  const [checked] = readTeam([hasMoves ? raw : { ...raw.fields, moves: ['Splash'] }], name);
  const set = parseSet(core.wasm, hasMoves ? checked : new RawSet(checked.fields, name), CONDITIONS);
  const state = writeParties(core, [[set], []], {});
  const hp = at(name, () => writeCondition(core, raw.fields, set.stats.hp));
  return new Combatant(set, hasMoves ? set.moves : [], hp, state.slice(sideAt(0), sideAt(1)));
}

/** A query with its format spelt out, and its combatants at that format's level. */
export function plainQuery<Query extends FormatOptions>(core: Gen1Core, query: Query): Query {
  const [plain, levels] = queryInFormat(1, query, ['rng', 'desyncClause']) as [Record<string, unknown>, Levels];
  if (levels === NO_LEVELS) return query;
  for (const role of ['attacker', 'defender']) {
    const [one, many] = [plain[role], plain[`${role}s`]];
    if (one) plain[role] = combatantOf(core, one, role, levels);
    if (Array.isArray(many))
      plain[`${role}s`] = many.map((each, index) => combatantOf(core, each, `${role}s[${index}]`, levels));
  }
  return plain as Query;
}

function onlySet(text: string, name: string): RawSet {
  const sets = readTeam(text, name);
  return sets.length === 1 ? sets[0] : badInput(`${name}: give one Pokémon, not ${sets.length}`);
}

/** Sends the only party member out in this condition, and returns its HP. */
function writeCondition({ wasm, residence: { state } }: Gen1Core, given: RawSet['fields'], maxHp: number): number {
  const side = sideAt(0);
  const hp = checkInteger(given.hp ?? maxHp, 'hp', 1, maxHp);
  write16(state, memberAt(0, 0) + Side.hp, hp);
  wasm.lead(0, 0);
  state[side + Side.status] = STATUSES.get(checkOneOf(given.status ?? '', 'status', [...STATUSES.keys()]))!;
  const stages = checkObject(given.stages ?? {}, 'stages', STAGES);
  STAGES.forEach((stat, index) => {
    state[side + Side.atkStage + index] = checkInteger(stages[stat] ?? 0, `stages.${stat}`, -MAX_STAGE, MAX_STAGE);
  });
  wasm.restat(state.byteOffset + side);
  const stats = checkObject(given.battleStats ?? {}, 'battleStats', STATS);
  STATS.forEach((stat, index) => {
    if (stats[stat] === undefined) return;
    write16(state, side + Side.atk + 2 * index, checkInteger(stats[stat], `battleStats.${stat}`, 1, HIGHEST_STAT));
  });
  const flags = Object.entries(VOLATILES).filter(([field]) => checkBoolean(given[field] ?? false, field));
  write32(
    state,
    side + Side.volatiles,
    flags.reduce((all, [, flag]) => all | flag, 0),
  );
  return hp;
}

/** Lines combatants up in one of the module's two lists of them. */
export function writeCombatants({ bytes }: Gen1Core, list: WebAssembly.Global<'i32'>, all: readonly Combatant[]): void {
  const start = list.value;
  for (let index = 0; index < all.length; index++) bytes.set(all[index].side, start + index * Side.SIZE);
}
