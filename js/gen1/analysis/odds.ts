import { Result } from '../../../assembly/battle/results.ts';
import { Keep } from '../../../assembly/gen1/analysis/constants.ts';
import { CHOICE_MASK, RngModel, type Cause } from '../../../assembly/gen1/constants.ts';
import { LIST_LENGTH } from '../../../assembly/random/constants.ts';
import { Battle, Side, Summary } from '../../../build/gen1.layout.ts';
import { PLAYERS, RESULTS, type BattleResult, type Choices, type IllegalChoice } from '../../battle/types.ts';
import { checkBoolean, checkList, checkObject, refuse } from '../../core/check.ts';
import { CartwrightError, quote } from '../../core/errors.ts';
import { seedNumber, type Seed } from '../../core/seed.ts';
import { Gen1Battle } from '../battle.ts';
import type { Gen1Core } from '../core.ts';
import { read16, sideAt, write32 } from '../layout.ts';
import { CAUSES, choiceList, statusText, type StatusText } from '../names.ts';
import { exploreLists, explorePaths, type Explored } from './explore.ts';
import { weighLists, type Lists, type WeightedLists } from './lists.ts';
import { chooseLuck, luckNumbers, type Luck, type LuckOptions } from './luck.ts';
import { readScript, stage, stateAt, textOf, writeScript, type Script } from './script.ts';

/** `rng` and `place` default to the battle's own. */
export interface OddsOptions extends LuckOptions {
  /** Under `cartridge`, these lists in place of all that the game can make. */
  lists?: Lists | WeightedLists;
  /** Tells outcomes apart by their whole state, and gives each its `battle`. */
  states?: boolean;
  /** For the random numbers of those battles. Random by default. */
  seed?: Seed;
}

export interface ActiveOutcome {
  hp: number;
  status: StatusText;
}

export interface Outcome {
  p: number;
  /** Null if the battle goes on; `illegal` if the script could not. */
  result: BattleResult | 'illegal' | null;
  /** The active Pokémon. A desync or a freeze has none. */
  p1?: ActiveOutcome;
  p2?: ActiveOutcome;
  illegal?: IllegalChoice[];
  battle?: Gen1Battle;
}

export interface Odds extends Luck {
  /** The likeliest first. */
  outcomes: Outcome[];
  /** The desyncs and freezes among them, by cause. */
  causes: { p: number; result: BattleResult; cause: string }[];
  /** Under `cartridge`, how many divider states were played: each `p` is a whole number of them. */
  dividerStates?: number;
}

const OPTIONS = ['rng', 'place', 'lists', 'states', 'seed'];

export function odds(core: Gen1Core, battle: Gen1Battle, turns: readonly Choices[], options: OddsOptions): Odds {
  if (!(battle instanceof Gen1Battle) || battle.core !== core) refuse('battle', 'a battle of this engine', battle);
  checkObject(options, 'options', OPTIONS);
  return scriptOdds(battle, readScript(checkList(turns, 'turns', 1) as Choices[], 'turn'), options);
}

/** A side that lists no choice for a turn stops every branch there. */
export function scriptOdds(battle: Gen1Battle, script: Script, options: OddsOptions): Odds {
  const { core } = battle;
  const own = options.lists === undefined ? undefined : weighLists(options.lists);
  const given = options.place === undefined ? battle.rn : options.place;
  const keepsModel = !own && given !== null && battle.rn !== null;
  const luck = chooseLuck(options.rng ?? (keepsModel ? battle.settings.rng : undefined), given);
  if (own && luck.rng !== 'cartridge')
    throw new CartwrightError('argument', 'lists need the cartridge model and a place');
  const keep = checkBoolean(options.states ?? false, 'states') ? Keep.Successor : Keep.Summary;
  const seed = seedNumber(options.seed);

  const [model] = luckNumbers(luck);
  const onLists = model === RngModel.Cartridge;
  const place = onLists ? luck.place! : Math.min(luck.place ?? LIST_LENGTH, LIST_LENGTH);
  const root = stage(battle, model, place);
  checkFirstTurn(root, script);
  stateAt(core, core.wasm.ROOT).set(root);
  writeScript(core, script);
  const explored = onLists
    ? exploreLists(core, script.length, keep, own)
    : explorePaths(core, script.length, keep, place);
  const read = keep === Keep.Successor ? stateReader(battle, explored, seed) : summaryReader(explored);
  return { ...luck, ...(onLists && { dividerStates: explored.total }), ...collect(explored, read, script) };
}

/** No luck can make the first turn's choice legal, so that is a mistake and not a branch. */
function checkFirstTurn(root: Uint8Array, [turn]: Script): void {
  if (root[Battle.result]) throw new CartwrightError('choice', 'the battle is over');
  PLAYERS.forEach((name, player) => {
    const mask = read16(root, sideAt(player) + Side.choices) & CHOICE_MASK;
    if (!turn[player].length || turn[player].some((choice) => (mask >> choice) & 1)) return;
    const legal = choiceList(mask).map(quote).join(', ');
    throw new CartwrightError(
      'choice',
      `turn 1: ${name} cannot choose ${quote(textOf(turn[player]))}; it can choose ${legal}`,
    );
  });
}

/** Writes an outcome's summary, and returns its battle if it has one. */
type Reader = (index: number, summary: Uint8Array) => Gen1Battle | undefined;

function summaryReader({ outcomes }: Explored): Reader {
  return (index, summary) => void outcomes.write(index, summary);
}

function stateReader({ core, details }: Gen1Battle, { outcomes }: Explored, seed: number): Reader {
  const { wasm, residence } = core;
  const { state } = residence;
  const written = new Uint8Array(wasm.memory.buffer, wasm.summarize(), Summary.SIZE);
  return (index, summary) => {
    outcomes.write(index, state);
    wasm.summarize();
    summary.set(written);
    // States were merged whatever their lists and counts of draws, so only an early count is still known.
    if (state[Battle.model] !== RngModel.NoEarlyMiss || state[Battle.draws] === LIST_LENGTH) {
      state[Battle.model] = RngModel.Uniform;
      state[Battle.placeKnown] = 0;
      write32(state, Battle.draws, 0);
    } else {
      state[Battle.placeKnown] = 1;
    }
    wasm.redraw(seed, index);
    return new Gen1Battle(core, residence.copy(state), details);
  };
}

function collect(explored: Explored, read: Reader, script: Script): Pick<Odds, 'outcomes' | 'causes'> {
  const summary = new Uint8Array(Summary.SIZE);
  const outcomes: Outcome[] = [];
  const causes: Odds['causes'] = [];
  const broken = new Map<BattleResult, Outcome>();
  for (let index = 0; index < explored.outcomes.length; index++) {
    const battle = read(index, summary);
    const outcome = readOutcome(explored.outcomes.weight(index) / explored.total, summary, script);
    if (battle) outcome.battle = battle;
    if (!outcome.p1) {
      const result = outcome.result as BattleResult;
      causes.push({ p: outcome.p, result, cause: CAUSES[summary[Summary.cause] as Cause]! });
      const alike = battle ? undefined : broken.get(result);
      if (alike) {
        alike.p += outcome.p;
        continue;
      }
      broken.set(result, outcome);
    }
    outcomes.push(outcome);
  }
  return { outcomes: outcomes.sort((a, b) => b.p - a.p), causes: causes.sort((a, b) => b.p - a.p) };
}

function readOutcome(p: number, summary: Uint8Array, script: Script): Outcome {
  const result = RESULTS[summary[Summary.result]];
  if (summary[Summary.result] >= Result.Desync) return { p, result };
  const p1 = { hp: read16(summary, Summary.p1Hp), status: statusText(summary[Summary.p1Status]) };
  const p2 = { hp: read16(summary, Summary.p2Hp), status: statusText(summary[Summary.p2Status]) };
  if (!summary[Summary.stuck]) return { p, result, p1, p2 };
  const turn = read16(summary, Summary.turn);
  const illegal = PLAYERS.flatMap((player, index) => {
    const legal = choiceList(read16(summary, index ? Summary.p2Choices : Summary.p1Choices) & CHOICE_MASK);
    return (summary[Summary.stuck] >> index) & 1
      ? { turn: turn + 1, player, choice: textOf(script[turn][index]), legal }
      : [];
  });
  return { p, result: 'illegal', p1, p2, illegal };
}
