// The battle as a callback sees it, while the engine waits in the middle of a step.
import { Category, CauseKind, Volatile } from '../../../assembly/gen9/terms.ts';
import { Battle as BattleAt, Mon, MoveData } from '../../../build/gen9.layout.ts';
import type { Player } from '../../battle/types.ts';
import { checkBoolean, checkInteger, checkObject, checkOneOf, refuse } from '../../core/check.ts';
import { CartwrightError } from '../../core/errors.ts';
import { causeOf } from '../causes.ts';
import type { Gen9Core } from '../core.ts';
import { playerOf, sideOf } from '../details.ts';
import { hasFlag, hasVolatile, readBoosts, TERRAINS, typesOf, WEATHERS, type Snapshot } from '../snapshot.ts';
import { keysOf, type Boosts, type StatusId } from '../vocabulary.ts';
import { MOVE_FLAGS } from './moves.ts';
import { checkText, named, readAnyVolatile, readStages, readStatus, readText, readVolatile } from './values.ts';
import type { LiveBattle, LiveMove, LivePokemon, MoveFlag } from './types.ts';

/** The callback that is running. */
export interface Frame {
  /** For messages: `abilities.Undertow.onHit`. */
  path: string;
  /** The Pokémon and the effect that what it does is put down to. */
  self: number;
  cause: number;
  mayAct: boolean;
}

const CATEGORIES = keysOf(Category);
const FLAG_NAMES = Object.keys(MOVE_FLAGS) as MoveFlag[];
const MOST_HP = 65535;

/** One for each engine. Its core has the module's own exports, with no guard against re-entry. */
export class Stage {
  frame: Frame | undefined;
  readonly battle: LiveBattle = new BattleHandle(this);
  private isQuiet = false;
  private readonly core: Gen9Core;
  private readonly handles: LivePokemon[] = [];

  constructor(core: Gen9Core) {
    this.core = core;
  }

  pokemon(id: number): LivePokemon {
    return (this.handles[id] ??= new PokemonHandle(this, id));
  }

  /** A property, so that a callback can take it out of its context. A text is kept only if events are. */
  readonly say = (text: string): void => {
    const { wasm, dex } = this.reading;
    checkText(text, 'text');
    if (!this.isQuiet && wasm.isRecording()) wasm.say(readText(dex, text, 'text'), this.frame!.self, this.frame!.cause);
  };

  quietly<T>(work: () => T): T {
    const { isQuiet } = this;
    this.isQuiet = true;
    try {
      return work();
    } finally {
      this.isQuiet = isQuiet;
    }
  }

  /** For a question. */
  get reading(): Gen9Core {
    if (!this.frame) throw new CartwrightError('argument', 'what a callback is given can be used only while it runs');
    return this.core;
  }

  /** For a change. The engine asks a `modify…` callback or a check as often as it needs, so those must not act. */
  get acting(): Frame & { core: Gen9Core } {
    const core = this.reading;
    if (!this.frame!.mayAct) throw new CartwrightError('argument', 'only an on… callback can change the battle');
    return { ...this.frame!, core };
  }
}

function checkHp(hp: unknown): number {
  return typeof hp === 'number' && hp >= 0
    ? Math.floor(Math.min(hp, MOST_HP))
    : refuse('hp', 'a number of at least 0', hp);
}

class PokemonHandle implements LivePokemon {
  readonly #stage: Stage;
  readonly #id: number;

  constructor(stage: Stage, id: number) {
    this.#stage = stage;
    this.#id = id;
  }

  get #core(): Gen9Core {
    return this.#stage.reading;
  }

  #at(field: number): number {
    return this.#core.mon(this.#id) + field;
  }

  #standing(side: number): LivePokemon[] {
    const ids = [2 * side, 2 * side + 1].map((slot) => this.#core.occupant(slot));
    return ids
      .filter((id) => id && id !== this.#id)
      .map((id) => this.#stage.pokemon(id))
      .filter(({ hp }) => hp);
  }

  get player(): Player {
    return playerOf(this.#id);
  }
  get species(): string {
    return this.#core.dex.species.names[this.#core.u16(this.#at(Mon.species))];
  }
  get level(): number {
    return this.#core.u8[this.#at(Mon.level)];
  }
  get hp(): number {
    return this.#core.i32(this.#at(Mon.hp));
  }
  get maxHp(): number {
    return this.#core.i32(this.#at(Mon.maxHp));
  }
  get types(): string[] {
    return typesOf(this.#core, this.#at(0));
  }
  get status(): StatusId {
    return this.#core.dex.statuses[this.#core.u8[this.#at(Mon.status)]];
  }
  get ability(): string {
    return this.#core.dex.abilities.names[this.#core.u16(this.#at(Mon.ability))];
  }
  get item(): string {
    return this.#core.dex.items.names[this.#core.u16(this.#at(Mon.item))];
  }
  get boosts(): Boosts {
    return readBoosts(this.#core, this.#at(Mon.boosts));
  }
  get volatiles(): string[] {
    return this.#core.dex.volatiles.filter((_, volatile) => hasVolatile(this.#core, this.#at(0), volatile));
  }
  get grounded(): boolean {
    return Boolean(this.#core.wasm.isMemberGrounded(this.#id));
  }
  get foes(): LivePokemon[] {
    return this.#standing(sideOf(this.#id) ^ 1);
  }
  get ally(): LivePokemon | null {
    return this.#standing(sideOf(this.#id))[0] ?? null;
  }

  damage(hp: number): number {
    const { core, self, cause } = this.#stage.acting;
    return checkHp(hp) || hp ? core.wasm.hurtMember(this.#id, checkHp(hp), self, cause) : 0;
  }

  heal(hp: number): number {
    const { core, self, cause } = this.#stage.acting;
    return checkHp(hp) || hp ? core.wasm.healMember(this.#id, checkHp(hp), self, cause) : 0;
  }

  boost(stages: Boosts): boolean {
    const { core, self, cause } = this.#stage.acting;

    return Boolean(core.wasm.boostMember(this.#id, readStages(stages, 'stages'), self, cause));
  }

  inflict(status: string): boolean {
    const { core, self, cause } = this.#stage.acting;
    const number = readStatus(core.dex, status, 'status') || refuse('status', 'a status', status);
    return Boolean(core.wasm.afflictMember(this.#id, number, self, cause));
  }

  cure(): boolean {
    const { core, cause } = this.#stage.acting;
    return Boolean(core.wasm.cureMember(this.#id, cause));
  }

  addVolatile(volatile: string): boolean {
    const { core, self, cause } = this.#stage.acting;
    const code = readVolatile(core, volatile, 'volatile');
    return Boolean(
      core.wasm.addToMember(this.#id, code & 255, self, code >> 8 ? causeOf(CauseKind.Move, code >> 8) : cause),
    );
  }

  removeVolatile(volatile: string): boolean {
    const { core } = this.#stage.acting;
    const number = readAnyVolatile(core.dex, volatile, 'volatile');
    // The others hold up something else, such as a move in progress.
    if (number !== Volatile.LeechSeed && number !== Volatile.PartiallyTrapped && number !== Volatile.Attract)
      readVolatile(core, volatile, 'volatile');
    return Boolean(core.wasm.removeFromMember(this.#id, number));
  }

  useItem(): boolean {
    return Boolean(this.#stage.acting.core.wasm.useMembersItem(this.#id));
  }

  setItem(item: string): boolean {
    const { core, cause } = this.#stage.acting;
    return Boolean(core.wasm.changeMembersItem(this.#id, item === '' ? 0 : named(core.dex.items)(item, 'item'), cause));
  }

  changeForme(species: string, options: { permanent?: boolean } = {}): void {
    const { core, cause } = this.#stage.acting;
    const permanent = checkBoolean(checkObject(options, 'options', ['permanent']).permanent ?? false, 'permanent');
    const number = core.dex.species.numberOf(species);
    if (this.hp && core.u8[this.#at(Mon.active)]) core.wasm.reshapeMember(this.#id, number, permanent, cause);
  }
}

class BattleHandle implements LiveBattle {
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  #byte(field: number): number {
    const { u8, battle } = this.#stage.reading;
    return u8[battle + field];
  }

  get turn(): number {
    return this.#stage.reading.i32(this.#stage.reading.battle + BattleAt.turn);
  }
  get weather(): Snapshot['weather'] {
    return WEATHERS[this.#stage.reading.wasm.weatherInForce()];
  }
  get terrain(): Snapshot['terrain'] {
    return TERRAINS[this.#byte(BattleAt.terrain)];
  }
  get field(): string {
    return this.#stage.reading.dex.fields.names[this.#byte(BattleAt.fieldEffect)];
  }

  get counters(): Record<string, number> {
    const { u8, battle, dex } = this.#stage.reading;
    return Object.fromEntries(dex.counters.map((name, index) => [name, u8[battle + BattleAt.fieldCounters + index]]));
  }

  chance(times: number, n: number): boolean {
    checkInteger(n, 'n', 1, 10_000);
    const { wasm } = this.#stage.reading;
    const { self, cause } = this.#stage.frame!;
    return Boolean(wasm.drawChance(checkInteger(times, 'times', 0, n), n, self, cause));
  }

  setWeather(weather: Snapshot['weather']): void {
    const { core, self, cause } = this.#stage.acting;
    core.wasm.changeWeather(WEATHERS.indexOf(checkOneOf(weather, 'weather', WEATHERS)), self, cause);
  }

  setTerrain(terrain: Snapshot['terrain']): void {
    const { core, self, cause } = this.#stage.acting;
    core.wasm.changeTerrain(TERRAINS.indexOf(checkOneOf(terrain, 'terrain', TERRAINS)), self, cause);
  }

  setField(field: string): void {
    const { core, self } = this.#stage.acting;
    core.wasm.changeCustomField(field === '' ? 0 : core.dex.fields.numberOf(field), self);
  }
}

/** `row` is the address of the move's data, or of the copy that one use of it has. */
export class MoveHandle implements LiveMove {
  readonly #stage: Stage;
  readonly #row: number;
  readonly name: string;

  constructor(stage: Stage, name: string, row: number) {
    this.#stage = stage;
    this.#row = row;
    this.name = name;
  }

  get type(): string {
    return this.#stage.reading.dex.types.names[this.#stage.reading.u8[this.#row + MoveData.type]];
  }
  get category(): LiveMove['category'] {
    return CATEGORIES[this.#stage.reading.u8[this.#row + MoveData.category]];
  }
  get power(): number {
    return this.#stage.reading.u16(this.#row + MoveData.power);
  }
  get priority(): number {
    return this.#stage.reading.view.getInt8(this.#row + MoveData.priority);
  }

  has(flag: MoveFlag): boolean {
    return hasFlag(this.#stage.reading, this.#row, MOVE_FLAGS[checkOneOf(flag, 'a flag', FLAG_NAMES)]);
  }
}
