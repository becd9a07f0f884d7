import { CHOICE_MASK, Link, type Cause } from '../../assembly/gen1/constants.ts';
import { Battle as Layout, Cable, Side } from '../../build/gen1.layout.ts';
import { Battle } from '../battle/battle.ts';
import { choiceParts, type ChoicePart } from '../battle/choice-words.ts';
import type { Numeric } from '../battle/numeric.ts';
import type { BattleSnapshot } from '../battle/shapes.ts';
import { RESULTS, sideOf, type BattleResult, type Player } from '../battle/types.ts';
import { brand } from '../core/brand.ts';
import { ChoiceReader } from './choices.ts';
import { castOf } from './cast.ts';
import type { Gen1Core } from './core.ts';
import { openingEvents, readTrace } from './events.ts';
import { CABLE_AT, ownHiddenAt, read16, read32, sideAt } from './layout.ts';
import { CAUSES, choiceList, choiceNumber, CHOICES } from './names.ts';
import { numericOf } from './numeric.ts';
import { readSettings, type Gen1Settings } from './options.ts';
import { writePosition } from './position/write.ts';
import type { Gen1Position } from './position/types.ts';
import { openingLines } from './protocol.ts';
import { saveBattle } from './saved.ts';
import { copySet, type Gen1Set } from './sets.ts';
import { takeSnapshot } from './snapshot.ts';
import { Gen1Trace } from './trace.ts';
import { readMoves, sideView, type SideView } from './view.ts';

export type Teams = readonly [readonly Gen1Set[], readonly Gen1Set[]];

const P1_CHOICES = sideAt(0) + Side.choices;
const P2_CHOICES = sideAt(1) + Side.choices;

/** A Red/Blue link battle. Make one with the engine's `battle`, `fromPosition` or `restore`. */
export class Gen1Battle extends Battle<Gen1Core, Teams> {
  static {
    brand(this, 'Gen1Battle');
  }

  get result(): BattleResult | null {
    return RESULTS[this.state[Layout.result]];
  }

  get turn(): number {
    return read32(this.state, Layout.turn);
  }

  /** Also set in a battle that plays on after a desync. */
  override get cause(): string | null {
    const { state, result } = this;
    const hasFailed = result === 'desync' || result === 'freeze' || state[CABLE_AT + Cable.link] === Link.Broken;
    return hasFailed ? CAUSES[state[Layout.cause] as Cause] : null;
  }

  /** How many random numbers have been drawn. Null if the battle came from a position that did not say. */
  get rn(): number | null {
    const { state } = this;
    return state[Layout.placeKnown] ? read32(state, Layout.draws) : null;
  }

  get settings(): Gen1Settings {
    return readSettings(this.state);
  }

  /** A side's sets as the battle began. */
  team(player: Player): Gen1Set[] {
    return this.details[sideOf(player)].map(copySet);
  }

  /** HP, status, PP, stats and stages. `position()` has everything else. */
  side(player: Player): SideView {
    const index = sideOf(player);
    return sideView(this.state, index, this.details[index].length);
  }

  /** The active Pokémon's moves by slot, after any Mimic or Transform. */
  moves(player: Player): string[] {
    return readMoves(this.state, ownHiddenAt(this.state, sideOf(player)));
  }

  choices(player: Player): readonly string[] {
    return choiceList(this.mask(sideOf(player)));
  }

  /** @internal A bit for each legal choice, by its place in `CHOICES`. */
  mask(player: number): number {
    return read16(this.state, player ? P2_CHOICES : P1_CHOICES) & CHOICE_MASK;
  }

  step(p1: string, p2: string): BattleResult | null {
    const { wasm, residence } = this.core;
    this.enter();
    wasm.step(this.legal(0, p1), this.legal(1, p2));
    return RESULTS[residence.state[Layout.result]];
  }

  /** `step`, telling what happened. */
  trace(p1: string, p2: string): Gen1Trace {
    return this.bareTrace(p1, p2).withOwnGetters();
  }

  /** @internal For a caller that only reads it. */
  bareTrace(p1: string, p2: string): Gen1Trace {
    const { wasm, beforeTrace } = this.core;
    beforeTrace.set(this.state);
    this.enter();
    const count = wasm.trace(this.legal(0, p1), this.legal(1, p2));
    const { events, draws } = readTrace(this, beforeTrace, count);
    return new Gen1Trace(this.result, events, draws);
  }

  /** The events and protocol lines that introduce the battle as it stands, before those of any `trace`. */
  opening(): Gen1Trace {
    const header = openingLines(this.details, this.settings);
    return new Gen1Trace(this.result, openingEvents(this), [], header).withOwnGetters();
  }

  snapshot(): BattleSnapshot {
    return takeSnapshot(this);
  }

  position(): Gen1Position {
    return writePosition(this);
  }

  /** @internal */
  choiceParts(player: Player, choice: string): ChoicePart[] {
    const side = sideOf(player);
    return choiceParts(CHOICES[this.legal(side, choice)], castOf(this, side));
  }

  save(): Uint8Array {
    return saveBattle(this);
  }

  /** @internal */
  numeric(): Numeric {
    return numericOf(this.core);
  }

  /** @internal */
  choiceText(_side: number, choice: number): string {
    return CHOICES[choice];
  }

  private legal(player: number, text: string): number {
    const choice = choiceNumber(text);
    return (this.mask(player) >> choice) & 1 ? choice : new ChoiceReader(this, player, text).read();
  }
}
