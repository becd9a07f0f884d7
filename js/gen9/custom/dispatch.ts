// Answers the module's one call to JavaScript, by calling the callbacks of the effects concerned.
import { Phase } from '../../../assembly/gen9/custom/constants.ts';
import { MON_SIZE } from '../../../assembly/gen9/state/layout.ts';
import { Category, CauseKind } from '../../../assembly/gen9/terms.ts';
import { Battle as BattleAt, Hit, Mon, Strike } from '../../../build/gen9.layout.ts';
import { checkBoolean, checkInteger, refuse } from '../../core/check.ts';
import { at } from '../../core/errors.ts';
import { causeOf, kindOf } from '../causes.ts';
import type { Gen9Core } from '../core.ts';
import { BOOSTS } from '../vocabulary.ts';
import { MoveHandle, Stage } from './live.ts';
import type { Callback, CallbackName, Script } from './scripts.ts';
import type { Context, LiveBattle, LivePokemon } from './types.ts';

/** The engine's modifiers are in 4096ths. */
const ONE = 4096;
const LARGEST_MULTIPLIER = 8;
const STATE_KINDS = [CauseKind.Ability, CauseKind.Item, CauseKind.Move];

/** An effect that is in force, and the Pokémon for which it acts. */
type Actor = readonly [script: Script, self: number];

class CallbackContext implements Context {
  readonly self: LivePokemon;
  readonly battle: LiveBattle;
  readonly #stage: Stage;
  readonly #address: number;

  constructor(stage: Stage, self: number, address: number) {
    this.self = stage.pokemon(self);
    this.battle = stage.battle;
    this.#stage = stage;
    this.#address = address;
  }

  get state(): number {
    return this.#stage.reading.view.getInt16(this.#address, true);
  }

  set state(value: number) {
    this.#stage.reading.view.setInt16(this.#address, checkInteger(value, 'state', -32768, 32767), true);
  }
}

export class Dispatcher {
  private readonly core: Gen9Core;
  private readonly scripts: ReadonlyMap<number, Script>;
  private readonly stage: Stage;

  constructor(core: Gen9Core, scripts: ReadonlyMap<number, Script>) {
    this.core = core;
    this.scripts = scripts;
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
      case Phase.Hit:
        return this.afterHit(subject);
      case Phase.AfterMove: {
        const worked = !u8[subject + Hit.stopped] && u8[subject + Hit.live] !== 0;
        return this.notify('onAfterMove', this.userActors(subject), () => ({ ...this.use(subject), worked }));
      }
    }
  }

  /** A Pokémon's ability and item, a move that it is using, and the field, as far as they have callbacks. */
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
    const address = kind < 0 ? core.battle + BattleAt.fieldEffectState : core.customState(self) + 2 * kind;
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
      damage: this.core.i32(this.core.i32(hit + Hit.strike) + Strike.damage),
    });
    this.notify('onHitTaken', this.actors(this.targetOf(hit)), particulars);
    return this.notify('onHit', this.userActors(hit), particulars);
  }

  /**
   * A move's and the field's checks are made in every category. An ability's or an item's are made for its holder's own
   * move in category 0, for anyone's in category 1, and for a move against the holder after that.
   */
  private check(category: number, self: number, hit: number): number {
    const user = this.idAt(hit + Hit.user);
    const shared = category !== 1 || self === user ? this.userActors(hit) : [];
    const actors = [
      ...this.actors(self, 0, false),
      ...shared.filter(([{ cause }]) => kindOf(cause) !== CauseKind.Ability && kindOf(cause) !== CauseKind.Item),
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
    const particulars = (): object => this.use(hit);
    return chained([
      ...this.each(name, this.userActors(hit), particulars, checkMultiplier),
      ...this.each(`${name}Taken`, this.actors(this.targetOf(hit)), particulars, checkMultiplier),
    ]);
  }

  private statModifier(self: number, stat: string): number {
    return chained(this.each('modifyStat', this.actors(self), () => ({ stat }), checkMultiplier));
  }
}

function checkMultiplier(answer: unknown = 1): number {
  if (typeof answer === 'number' && answer >= 0 && answer <= LARGEST_MULTIPLIER) return answer;
  return refuse('its result', `a multiplier from 0 to ${LARGEST_MULTIPLIER}`, answer);
}

function chained(multipliers: readonly number[]): number {
  const product = multipliers.reduce((all, multiplier) => all * multiplier, 1);
  return Math.round(ONE * Math.min(product, LARGEST_MULTIPLIER));
}
