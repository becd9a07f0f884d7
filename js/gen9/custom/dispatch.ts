// Answers the module's one call to JavaScript, by calling the callbacks of the effects concerned.
import { IMMUNE, Phase } from '../../../assembly/gen9/custom/constants.ts';
import { MON_SIZE } from '../../../assembly/gen9/state/layout.ts';
import { Category, CauseKind } from '../../../assembly/gen9/terms.ts';
import { Battle as BattleAt, Hit, Mon, Strike } from '../../../build/gen9.layout.ts';
import { checkBoolean, checkInteger, checkOneOf, refuse } from '../../core/check.ts';
import { at, badInput } from '../../core/errors.ts';
import { causeOf, idOf, kindOf } from '../causes.ts';
import type { Gen9Core } from '../core.ts';
import { hasVolatile } from '../snapshot.ts';
import { BOOSTS } from '../vocabulary.ts';
import { MoveHandle, Stage } from './live.ts';
import type { Callback, CallbackName, Script } from './scripts.ts';
import { checkMultiplier } from './values.ts';
import type { Context, LiveBattle, LivePokemon } from './types.ts';

/** The engine's modifiers are in 4096ths. */
const NO_CHANGE = 4096;
const EFFECTIVENESSES = [0, 0.125, 0.25, 0.5, 1, 2, 4, 8];
const STATE_KINDS = [CauseKind.Ability, CauseKind.Item, CauseKind.Move];

/** An effect that is in force, and the Pokémon for which it acts. */
type Actor = readonly [script: Script, self: number];

class CallbackContext implements Context {
  readonly self: LivePokemon;
  readonly battle: LiveBattle;
  readonly say: Context['say'];
  readonly #stage: Stage;
  readonly #address: number;

  constructor(stage: Stage, self: number, address: number) {
    this.self = stage.pokemon(self);
    this.battle = stage.battle;
    this.say = stage.say;
    this.#stage = stage;
    this.#address = address;
  }

  get #stateAddress(): number {
    return this.#address || badInput('a status or a volatile condition has no state');
  }

  get state(): number {
    return this.#stage.reading.view.getInt16(this.#stateAddress, true);
  }

  set state(value: number) {
    this.#stage.reading.view.setInt16(this.#stateAddress, checkInteger(value, 'state', -32768, 32767), true);
  }
}

export class Dispatcher {
  private readonly core: Gen9Core;
  private readonly scripts: ReadonlyMap<number, Script>;
  /** The conditions that have callbacks. */
  private readonly volatiles: number[];
  private readonly stage: Stage;

  constructor(core: Gen9Core, scripts: ReadonlyMap<number, Script>) {
    this.core = core;
    this.scripts = scripts;
    this.volatiles = [...scripts.keys()].filter((cause) => kindOf(cause) === CauseKind.Volatile).map(idOf);
    this.stage = new Stage(core);
  }

  /** `subject` is the address of the `Hit`, or for `Phase.Priority` the move. */
  answer(phase: Phase, self: number, subject: number): number {
    const { u8 } = this.core;
    switch (phase) {
      case Phase.Category0:
      case Phase.Category1:
      case Phase.Category2:
      case Phase.Category3:
        return this.check(phase - Phase.Category0, self, subject);
      case Phase.Type:
        return this.retype(self, subject);
      case Phase.Priority:
        return this.addedPriority(self, subject);
      case Phase.Accuracy:
        return this.modifier('modifyAccuracy', subject);
      case Phase.Power:
        return this.modifier('modifyPower', subject);
      case Phase.Damage:
        return this.modifier('modifyDamage', subject);
      case Phase.Attack:
        return this.statModifier(self, u8[subject + Hit.category] === Category.Physical ? 'atk' : 'spa');
      case Phase.Defense:
        return this.statModifier(self, BOOSTS[u8[subject + Hit.defenseStat]]);
      case Phase.Speed:
        return this.statModifier(self, 'spe');
      case Phase.SwitchIn:
        return this.notify('onSwitchIn', this.actors(self), () => ({}));
      case Phase.EndOfTurn:
        return this.notify('onEndOfTurn', this.actors(self), () => ({}));
      case Phase.SwitchOut:
        return this.notify('onSwitchOut', this.actors(self), () => ({}));
      case Phase.Status:
        return this.notify('onStatus', this.actors(self), () => ({}));
      case Phase.Faint:
        return this.notify('onFaint', this.actors(self), () => ({}));
      case Phase.CritStage:
        return this.addedCritStages(subject);
      case Phase.Immunity:
      case Phase.Effectiveness:
        return this.effectiveness(subject, phase);
      case Phase.Hit:
        return this.afterHit(subject);
      case Phase.AfterMove: {
        const worked = !u8[subject + Hit.stopped] && u8[subject + Hit.live] !== 0;
        return this.notify('onAfterMove', this.userActors(subject), () => ({ ...this.use(subject), worked }));
      }
    }
  }

  /** A Pokémon's ability, item, status and conditions, a move that it is using, and the field, as far as they have callbacks. */
  private actors(id: number, move = 0, withField = true): Actor[] {
    const { core } = this;
    const mon = core.mon(id);
    const actors: Actor[] = [];
    const add = (kind: CauseKind, number: number): void => {
      const script = number && this.scripts.get(causeOf(kind, number));
      if (script) actors.push([script, id]);
    };
    add(CauseKind.Ability, core.wasm.abilityInForce(id));
    add(CauseKind.Item, core.u16(mon + Mon.liveItem) && core.u16(mon + Mon.item));
    add(CauseKind.Status, core.u8[mon + Mon.status]);
    for (const volatile of this.volatiles) if (hasVolatile(core, mon, volatile)) add(CauseKind.Volatile, volatile);
    add(CauseKind.Move, move);
    if (withField) add(CauseKind.FieldEffect, core.u8[core.battle + BattleAt.fieldEffect]);
    return actors;
  }

  private idAt(pointer: number): number {
    return (this.core.i32(pointer) - this.core.state) / MON_SIZE + 1;
  }

  private targetOf(hit: number): number {
    return this.idAt(hit + Hit.target) || this.idAt(hit + Hit.user);
  }

  private userActors(hit: number): Actor[] {
    return this.actors(this.idAt(hit + Hit.user), this.core.i32(hit + Hit.id));
  }

  private use(hit: number): object {
    const { stage, core } = this;
    const move = new MoveHandle(stage, core.dex.moves.names[core.i32(hit + Hit.id)], hit);
    return { user: stage.pokemon(this.idAt(hit + Hit.user)), target: stage.pokemon(this.targetOf(hit)), move };
  }

  /** `read` checks what the callback returns. */
  private call<T>(
    [{ cause }, self]: Actor,
    path: string,
    callback: Callback,
    particulars: object,
    read: (answer: unknown) => T,
    mayAct = false,
  ): T {
    const { core, stage } = this;
    const kind = STATE_KINDS.indexOf(kindOf(cause));
    const fieldState = kindOf(cause) === CauseKind.FieldEffect ? core.battle + BattleAt.fieldEffectState : 0;
    const address = kind < 0 ? fieldState : core.customState(self) + 2 * kind;
    const context = Object.assign(new CallbackContext(stage, self, address), particulars);
    const outer = stage.frame;
    stage.frame = { path, self, cause, mayAct };
    try {
      return at(path, () => read(callback(context as never)));
    } finally {
      stage.frame = outer;
    }
  }

  private each<T>(
    name: CallbackName,
    actors: Actor[],
    particulars: () => object,
    read: (answer: unknown) => T,
    mayAct = false,
  ): T[] {
    const answers: T[] = [];
    for (const actor of actors) {
      const [{ path, callbacks }] = actor;
      const callback = callbacks[name];
      if (callback) answers.push(this.call(actor, `${path}.${name}`, callback, particulars(), read, mayAct));
    }
    return answers;
  }

  private notify(name: CallbackName, actors: Actor[], particulars: () => object): number {
    const read = (answer: unknown): unknown =>
      answer instanceof Promise && refuse('a callback', 'synchronous', 'async');
    return this.each(name, actors, particulars, read, true).length;
  }

  private afterHit(hit: number): number {
    const particulars = (): object => ({
      ...this.use(hit),
      damage: this.core.i32(this.core.i32(hit + Hit.focused) + Strike.damage),
    });
    this.notify('onHitTaken', this.actors(this.targetOf(hit)), particulars);
    return this.notify('onHit', this.userActors(hit), particulars);
  }

  /**
   * A move's and the field's checks are made in every category. The others' are made for its holder's own
   * move in category 0, for anyone's in category 1, and for a move against the holder after that.
   */
  private check(category: number, self: number, hit: number): number {
    const user = this.idAt(hit + Hit.user);
    const shared = category !== 1 || self === user ? this.userActors(hit) : [];
    const actors = [
      ...this.actors(self, 0, false),
      ...shared.filter(([{ cause }]) => kindOf(cause) === CauseKind.Move || kindOf(cause) === CauseKind.FieldEffect),
    ];
    for (const actor of actors) {
      for (const check of actor[0].checks) {
        if (check.category !== category) continue;
        if (!this.call(actor, check.path, check.fails, this.use(hit), (answer) => checkBoolean(answer, 'its result')))
          continue;
        this.core.wasm.blame(self, actor[0].cause);
        return check.flag;
      }
    }
    return 0;
  }

  private retype(self: number, hit: number): number {
    const { u8, dex } = this.core;
    const read = (type: unknown): unknown => type !== undefined && (u8[hit + Hit.type] = dex.types.numberOf(type));
    this.each('modifyType', this.actors(self, this.core.i32(hit + Hit.id)), () => this.use(hit), read);
    return u8[hit + Hit.type];
  }

  private addedPriority(self: number, id: number): number {
    const { core, stage } = this;
    const particulars = (): object => ({
      user: stage.pokemon(self),
      move: new MoveHandle(stage, core.dex.moves.names[id], core.wasm.moveData(id)),
    });
    const added = this.each('modifyPriority', this.actors(self, id), particulars, (answer) =>
      checkInteger(answer ?? 0, 'its result', -7, 7),
    );
    return added.reduce((sum, amount) => sum + amount, 0);
  }

  private modifier(name: 'modifyAccuracy' | 'modifyPower' | 'modifyDamage', hit: number): number {
    return this.chained(this.bothWays(name, hit, () => this.use(hit), readMultiplier));
  }

  private addedCritStages(hit: number): number {
    const read = (answer: unknown): number => checkInteger(answer ?? 0, 'its result', -4, 4);
    return this.bothWays('modifyCritStage', hit, () => this.use(hit), read).reduce((sum, stages) => sum + stages, 0);
  }

  /** Each callback is given the answer of the one before. Immunity is asked first, and what is said then is said only if it stands. */
  private effectiveness(hit: number, phase: Phase): number {
    const { core, stage } = this;
    const doublings = core.view.getInt8(core.i32(hit + Hit.focused) + Strike.effectiveness);
    const ask = (): number => {
      let effectiveness = doublings === IMMUNE ? 0 : 2 ** doublings;
      const read = (answer: unknown = effectiveness): number =>
        (effectiveness = answer === effectiveness ? effectiveness : checkOneOf(answer, 'its result', EFFECTIVENESSES));
      this.bothWays('modifyEffectiveness', hit, () => ({ ...this.use(hit), effectiveness }), read);
      return effectiveness ? Math.log2(effectiveness) : IMMUNE;
    };
    if (phase === Phase.Effectiveness) return ask();
    const answer = stage.quietly(ask);
    return answer === IMMUNE ? ask() : answer;
  }

  /** The answers of the user's callbacks, and then of the target's for a move against it. */
  private bothWays(
    name: 'modifyAccuracy' | 'modifyPower' | 'modifyDamage' | 'modifyCritStage' | 'modifyEffectiveness',
    hit: number,
    particulars: () => object,
    read: (answer: unknown) => number,
  ): number[] {
    return [
      ...this.each(name, this.userActors(hit), particulars, read),
      ...this.each(`${name}Taken`, this.actors(this.targetOf(hit)), particulars, read),
    ];
  }

  private chained(multipliers: readonly number[]): number {
    return multipliers.reduce((total, multiplier) => this.core.wasm.chainMultiplier(total, multiplier), NO_CHANGE);
  }

  private statModifier(self: number, stat: string): number {
    return this.chained(this.each('modifyStat', this.actors(self), () => ({ stat }), readMultiplier));
  }
}

const readMultiplier = (answer: unknown = 1): number => checkMultiplier(answer, 'its result');
