// Checks the engine and the random numbers against a Red or Blue ROM.

import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { badInput } from '../core/errors.ts';
import { createGameBoy } from '../cpu/index.ts';
import { createGen1, type Gen1Record } from '../gen1/index.ts';
import { createRandom } from '../random/index.ts';
import { Colosseum } from './colosseum.ts';
import { compare, type Difference } from './compare.ts';
import { Dice } from './dice.ts';
import { identifyGame, type SymbolFile } from './game.ts';
import { DIVIDER_PHASES, sweepLists, sweepStreams, type SweepResult } from './sweeps.ts';
import { draftTeams, type Draft } from './teams.ts';

export interface VerifyOptions {
  /** Needed for any ROM but the English Red and Blue. */
  symbols?: SymbolFile;
  battles: number;
  /** The number of the first battle, from 1. A battle depends only on its number and the seed. */
  first?: number;
  seed: string;
  /** Sweeps the list loop from every state, instead of one divider phase in 64. */
  exhaustive?: boolean;
  /** Plays every frame, with the real cable and joypad throughout. */
  everyFrame?: boolean;
  teams?: (dice: Dice) => Draft[][];
  /** Called with each battle as the Game Boys played it. */
  onBattle?: (record: Gen1Record, difference: Difference | undefined) => void;
  /** Ends the check early; the report then covers what was done. */
  signal?: AbortSignal;
}

export interface Report {
  rom: string;
  sha1: string;
  seed: string;
  lists: SweepResult;
  draws: SweepResult;
  battles: {
    checked: number;
    steps: number;
    differences: number;
    /** How the Game Boys' battles ended. */
    results: Record<Gen1Record['result'], number>;
    /** The first few. */
    examples: (Difference & { battle: number })[];
  };
  agrees: boolean;
}

const MOST_STEPS = 200;
const MOST_EXAMPLES = 20;
const LONGEST_BOOT = 20 * 2 ** 22;
const SAMPLED_PHASES = 256;

export async function verify(rom: Uint8Array, options: VerifyOptions): Promise<Report> {
  const { seed, signal, first = 1, teams = draftTeams } = options;
  const machines = [await createGameBoy(rom), await createGameBoy(rom)];
  const game = identifyGame(rom, options.symbols);
  const [gen1, random] = await Promise.all([createGen1(), createRandom()]);
  const [machine] = machines;
  if (machine.run({ until: game.places.PlayIntro, maxCycles: LONGEST_BOOT }).reason !== 'target') {
    badInput("the game does not reach PlayIntro; is the symbol file this ROM's?");
  }
  const booted = machine.snapshot();
  const goesOn = async (): Promise<boolean> => (await yieldToEvents(), !signal?.aborted);

  const dice = new Dice(seed);
  const lists: SweepResult = { checked: 0, differences: 0 };
  const stride = options.exhaustive ? 1 : DIVIDER_PHASES / SAMPLED_PHASES;
  for (let phase = 0; phase < DIVIDER_PHASES && (await goesOn()); phase += stride) {
    sweepLists(machine, game, random, phase + dice.between(0, stride - 1), lists);
  }
  const draws = sweepStreams(machine, game, random, dice);

  const colosseum = new Colosseum(machines, game, booted);
  const results = { p1: 0, p2: 0, tie: 0, desync: 0, freeze: 0, unfinished: 0 };
  const battles: Report['battles'] = { checked: 0, steps: 0, differences: 0, results, examples: [] };
  for (let battle = first; battle < first + options.battles && (await goesOn()); battle++) {
    const key = `${seed}/${battle}`;
    const recording = colosseum.play(teams(new Dice(key)), { key, maxSteps: MOST_STEPS, hurry: !options.everyFrame });
    const { record } = recording;
    const difference = compare(gen1, recording);
    battles.checked++;
    battles.steps += record.steps.length;
    results[record.result]++;
    if (difference && ++battles.differences <= MOST_EXAMPLES) battles.examples.push({ battle, ...difference });
    options.onBattle?.({ id: key, ...record }, difference);
  }
  const agrees = !lists.differences && !draws.differences && !battles.differences;
  return { rom: game.name, sha1: game.sha1, seed, lists, draws, battles, agrees };
}
