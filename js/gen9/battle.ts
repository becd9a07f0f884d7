import { BATTLE_OFFSET, TEAM_SIZE } from '../../assembly/gen9/state/layout.ts';
import { Ending } from '../../assembly/gen9/story/codes.ts';
import { Request } from '../../assembly/gen9/terms.ts';
import { Battle as BattleAt } from '../../build/gen9.layout.ts';
import { Battle } from '../battle/battle.ts';
import { choiceParts, type ChoicePart } from '../battle/choice-words.ts';
import type { Numeric } from '../battle/numeric.ts';
import type { BattleTrace } from '../battle/shapes.ts';
import { RESULTS, sideOf, type BattleResult, type Player } from '../battle/types.ts';
import { checkBoolean, checkObject } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { damage, type Damage, type DamageUse } from './analysis/damage.ts';
import { castOf } from './cast.ts';
import { listChoices, readChoice, readOwnChoice, writeChoice } from './choices.ts';
import type { Gen9Core } from './core.ts';
import { monId, type Details } from './details.ts';
import { listedAs } from './log/protocol-header.ts';
import { hasOpenGenders, openGenders, withGenders } from './genders.ts';
import { Trace } from './log/trace.ts';
import { checkBetweenActions, freeSlot, MOVE_USE_FIELDS, readMoveUse, type MoveUse } from './move-use.ts';
import { numericOf } from './numeric.ts';
import type { Place } from './places.ts';
import type { Position } from './position/types.ts';
import { writePosition } from './position/write.ts';
import { readRolls, type SparseRolls } from './rolls.ts';
import type { PokemonSet } from './sets.ts';
import { widthOf, type Settings } from './settings.ts';
import { prepareState } from './setup.ts';
import { takeSnapshot, type Snapshot } from './snapshot.ts';
import { saveState } from './stored/saved.ts';
import { readBag } from './story/bag.ts';
import { setAsItStands } from './story/condition.ts';
import { keysOf, type KeyOf } from './vocabulary.ts';

export interface TraceOptions {
  /** Settles the random decisions, in place of the battle's generator. */
  rolls?: SparseRolls;
  /** Notes each random decision, in the trace's `draws`. */
  draws?: boolean;
}

const ENDINGS = keysOf(Ending);
const TRACE_OPTIONS = ['rolls', 'draws'];
const TURN = BATTLE_OFFSET + BattleAt.turn;
const REQUEST = BATTLE_OFFSET + BattleAt.request;
const RESULT = BATTLE_OFFSET + BattleAt.result;

export class Gen9Battle extends Battle<Gen9Core, Details> {
  get settings(): Settings {
    return this.details.settings;
  }

  /** @internal The details with the genders that were drawn. It makes this battle resident. */
  get dealt(): Details {
    this.enter();
    return withGenders(this.core, this.details);
  }

  /** A side's sets as the battle began, with the genders that were drawn. */
  team(player: Player): PokemonSet[] {
    return [...this.dealt.teams[sideOf(player)]];
  }

  /** A side's sets as they stand now, with their HP, status, PP and items, ready for the next battle. */
  party(player: Player): PokemonSet[] {
    const side = sideOf(player);
    this.enter();
    return this.details.teams[side].map((set, member) => setAsItStands(this.core, monId(side, member), set));
  }

  /** How many are left of each item in a side's bag. */
  bag(player: Player): Record<string, number> {
    this.enter();
    return readBag(this.core, this.settings.bag, sideOf(player));
  }

  /** How a wild battle ended with both sides standing. The result is then `p1` for a catch, and otherwise `tie`. */
  get ending(): KeyOf<typeof Ending> | null {
    return ENDINGS[this.state[BATTLE_OFFSET + BattleAt.ending]] || null;
  }

  get result(): BattleResult | null {
    return RESULTS[this.state[RESULT]];
  }

  get turn(): number {
    const { state } = this;
    const current = state[TURN] | (state[TURN + 1] << 8) | (state[TURN + 2] << 16) | (state[TURN + 3] << 24);
    return state[REQUEST] === Request.Move ? current - 1 : current;
  }

  /** A side that waits for the other has the one choice "". */
  choices(player: Player): readonly string[] {
    this.enter();
    return listChoices(this.core, this.details, sideOf(player));
  }

  step(p1: string, p2: string): BattleResult | null {
    const { core, details } = this;
    this.enter();
    return RESULTS[core.wasm.play(readChoice(core, details, 0, p1), readChoice(core, details, 1, p2))];
  }

  /** `step`, returning what happened. */
  trace(p1: string, p2: string, options: TraceOptions = {}): Trace {
    checkObject(options, 'options', TRACE_OPTIONS);
    return this.traced(options, () => this.step(p1, p2));
  }

  /** What comes before any `trace`: how the leads entered or, once a step has been played, the battle as it stands. */
  opening(): Trace {
    const { core, dealt: details } = this;
    const underWay = core.u8[core.battle + BattleAt.underWay];
    if (!underWay) {
      const seed = core.view.getBigUint64(core.battle + BattleAt.openingSeed, true);
      prepareState(core, details);
      core.view.setBigUint64(core.battle + BattleAt.seed, seed, true);
    }
    return new Trace(
      this.result,
      core.recording(underWay ? core.wasm.introduce : core.wasm.open),
      core.dex,
      details,
      true,
    );
  }

  /** @internal */
  override learnOpening(): BattleTrace {
    const { wasm, dex } = this.core;
    if (this.details.teams.some((team) => team.length > TEAM_SIZE)) {
      throw new CartwrightError('unsupported', "a player's own view is kept only for sides of up to six Pokémon");
    }
    wasm.forgetAll();
    if (this.settings.teamPreview) {
      this.details.teams.forEach((team, side) =>
        team.forEach(({ species }, member) =>
          wasm.meet(monId(side, member), dex.species.numberOf(listedAs(species, this.settings).replace('-*', ''))),
        ),
      );
    }
    return super.learnOpening();
  }

  /** @internal */
  override seemingChoices(side: number): readonly string[] {
    const { core, details } = this;
    this.enter();
    core.wasm.wearAppearances(side);
    const choices = listChoices(core, details, side);
    core.wasm.dropAppearances(side);
    return choices;
  }

  /** Plays one move at once, outside the turn order. The turn does not end, and the battle can go on from there. */
  resolveMove(use: MoveUse & TraceOptions): Trace {
    checkObject(use, 'the move to resolve', [...MOVE_USE_FIELDS, ...TRACE_OPTIONS]);
    this.enter();
    const numbers = readMoveUse(this.core, use);
    return this.traced(use, () => this.core.wasm.resolveMove(...numbers));
  }

  /** The same for a switch, an item from the bag or an attempt to run, by the Pokémon at `user`. */
  resolveChoice(use: { user?: Place; choice: string } & TraceOptions): Trace {
    checkObject(use, 'the choice to resolve', ['user', 'choice', ...TRACE_OPTIONS]);
    this.enter();
    const slot = freeSlot(this.core, use.user);
    const choice = readOwnChoice(this.core, this.details, slot, use.choice);
    return this.traced(use, () => this.core.wasm.resolveChoice(slot, choice));
  }

  /** Ends a turn that has been played by `resolveMove` and `resolveChoice`: weather, poison, timers and the rest. */
  endTurn(options: TraceOptions = {}): Trace {
    checkObject(options, 'options', TRACE_OPTIONS);
    this.enter();
    checkBetweenActions(this.core, 'a turn can be ended');
    return this.traced(options, () => this.core.wasm.endTurn());
  }

  /** What a move would do if it were used now. The battle does not change. */
  damage(use: DamageUse): Damage {
    checkObject(use, 'the move to assess', [...MOVE_USE_FIELDS, 'uses', 'zMove']);
    return damage(this.clone(), use);
  }

  private traced({ rolls, draws = false }: TraceOptions, work: () => void): Trace {
    const { core, dealt } = this;
    const events = core.rolling(
      rolls === undefined ? rolls : readRolls(rolls),
      () => core.recording(work),
      checkBoolean(draws, 'draws'),
    );
    return new Trace(this.result, events, core.dex, dealt);
  }

  /** HP, status, stat stages and the field at a glance, as a record holds them. */
  snapshot(): Snapshot {
    this.enter();
    return takeSnapshot(this.core);
  }

  position(): Position {
    return writePosition(this.core, this.dealt);
  }

  save(): Uint8Array {
    this.enter();
    return saveState(this.core, this.details);
  }

  /** @internal Each playout from the very start draws afresh the genders, and any luck in how the leads entered. */
  override origin(): this {
    const { core, details } = this;
    this.enter();
    const drawsGenders = !core.u8[core.battle + BattleAt.underWay] && hasOpenGenders(details);
    if (!drawsGenders && !core.wasm.openingWasLucky()) return this.clone();
    const origin = this.unopened();
    origin.enter();
    openGenders(core, details);
    return origin;
  }

  /** @internal This battle before anyone entered. */
  unopened(): this {
    const { core, dealt } = this;
    const unopened = this.clone();
    prepareState(core, dealt);
    unopened.bytes.set(core.residence.state);
    return unopened;
  }

  /** @internal */
  choiceParts(player: Player, choice: string): ChoicePart[] {
    const { core, details } = this;
    const side = sideOf(player);
    this.enter();
    const listed = this.choiceText(side, readChoice(core, details, side, choice));
    return choiceParts(listed, castOf(core, details, side));
  }

  /** @internal */
  numeric(): Numeric {
    this.enter();
    return numericOf(this.core, widthOf(this.settings.format));
  }

  /** @internal */
  choiceText(side: number, choice: number): string {
    return writeChoice(this.core, this.details, side, choice);
  }
}
