// Policies that see only what their player has been shown.
import { refuse } from '../core/check.ts';
import type { Battle } from './battle.ts';
import type { Legend, Numeric } from './numeric.ts';
import { Onlooker } from './onlooker.ts';
import type { BattleTrace } from './shapes.ts';
import { PLAYERS, type Player } from './types.ts';

/** All that one player knows when it is to choose. */
export interface OwnView {
  player: Player;
  /** Its own sets, as the battle began. */
  team: readonly object[];
  /** The choices that seem legal. If a secret rules out the one that is made, the policy is asked again. */
  choices: readonly string[];
  /** The battle so far, in Pokémon Showdown's protocol. */
  lines: readonly string[];
  /** The battle as numbers, as a fleet with `sees: 'own'` gives it. -1 is what has not been seen. */
  observation: Int32Array;
  features: readonly string[];
  legend: Legend;
}

/** Returns one of `view.choices`. `random` is as a `PolicyFunction`'s. */
export type ViewFunction = (view: OwnView, random: () => number) => string;

export interface OwnViewPolicy {
  ownView: ViewFunction;
}

export function isOwnViewPolicy(policy: unknown): policy is OwnViewPolicy {
  return typeof (policy as OwnViewPolicy | null)?.ownView === 'function';
}

/** Plays one battle's steps, and keeps what each player has been shown of them. */
export class Spectacle {
  private readonly battle: Battle;
  private readonly numeric: Numeric;
  private readonly onlooker: Onlooker;
  private readonly traces: BattleTrace[];
  /** By side: the lines of as many traces as have been asked for. */
  private readonly told = [0, 1].map(() => ({ traces: 0, lines: [] as string[] }));

  constructor(battle: Battle) {
    this.battle = battle;
    this.numeric = battle.numeric();
    this.onlooker = new Onlooker(battle, 1);
    this.traces = [battle.learnOpening()];
    this.onlooker.keep(0);
  }

  step(p1: string, p2: string): void {
    this.traces.push(this.battle.trace(p1, p2));
    this.onlooker.recall(0);
    this.battle.core.wasm.learn();
    this.onlooker.keep(0);
  }

  ask({ ownView }: OwnViewPolicy, side: number, random: () => number): string {
    const { battle } = this;
    const legal = battle.choices(PLAYERS[side]);
    const seeming = battle.seemingChoices(side);
    const choice = ownView(this.viewOf(side, seeming), random);
    if (legal === seeming || legal.includes(choice)) return choice;
    // Any other spelling would let the engine's refusal give the secret away.
    if (!seeming.includes(choice)) refuse("an own-view policy's choice", 'one of its `choices`', choice);
    return ownView(this.viewOf(side, legal), random);
  }

  private viewOf(side: number, choices: readonly string[]): OwnView {
    const { battle } = this;
    const { wasm } = battle.core;
    const { features, legend } = this.numeric;
    const player = PLAYERS[side];
    const told = this.told[side];
    for (; told.traces < this.traces.length; told.traces++)
      told.lines.push(...this.traces[told.traces].linesFor(player));
    battle.enter();
    this.onlooker.recall(0);
    wasm.observeAs(side);
    const observation = new Int32Array(wasm.memory.buffer, wasm.observationAddress(), features.length).slice();
    return { player, team: battle.team(player), choices, lines: told.lines, observation, features, legend };
  }
}
