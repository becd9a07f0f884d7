import { Roll } from '../../../assembly/gen9/terms.ts';
import { Battle as BattleAt } from '../../../build/gen9.layout.ts';
import { PLAYERS, type Choices, type IllegalChoice } from '../../battle/types.ts';
import { checkBoolean, checkList, checkObject, checkString } from '../../core/check.ts';
import { at, CartwrightError } from '../../core/errors.ts';
import { seedNumber, type Seed } from '../../core/seed.ts';
import type { Gen9Battle } from '../battle.ts';
import { listChoices, readChoice } from '../choices.ts';
import type { Gen9Core } from '../core.ts';
import type { Details } from '../details.ts';
import { readRolls, type SparseRolls } from '../rolls.ts';
import { idsOf } from '../vocabulary.ts';
import { chancesOf, type Chances } from './chances.ts';
import { Collector } from './collector.ts';
import { Explorer, type Branch, type States } from './explorer.ts';
import { listOutcomes } from './listing.ts';
import type { Outcome } from './terms.ts';

export interface ChancesOptions {
  /** The kinds of roll given here are settled by them and not branched on: `{ dmg: 32768 }` keeps a large turn within the limit. */
  rolls?: SparseRolls;
}

export interface OddsOptions extends ChancesOptions {
  /** Tells outcomes apart by their whole state, and gives each its `battle`. */
  states?: boolean;
  /** For the random numbers of those battles. Random by default. */
  seed?: Seed;
}

export interface Odds {
  /** The likeliest first. */
  outcomes: Outcome[];
}

const ROLL_KINDS: readonly string[] = idsOf(Roll);

export function odds(battle: Gen9Battle, turns: readonly Choices[], options: OddsOptions): Odds {
  const { rolls, states = false, seed } = checkObject(options, 'options', ['rolls', 'states', 'seed']);
  const seedOfStates = checkBoolean(states, 'states') ? seedNumber(seed) : undefined;
  const { terms, successors } = explore(battle, turns, rolls, seedOfStates);
  return { outcomes: states ? successors.sort((a, b) => b.p - a.p) : listOutcomes(terms) };
}

export function chances(battle: Gen9Battle, turns: readonly Choices[], options: ChancesOptions): Chances {
  return chancesOf(explore(battle, turns, checkObject(options, 'options', ['rolls']).rolls).terms);
}

/** With a `seed`, the collector keeps whole states. */
function explore(battle: Gen9Battle, turns: readonly Choices[], rolls: unknown, seed?: number): Collector {
  const { core, details } = battle;
  const script = Array.from(checkList(turns, 'turns', 1), (turn, index) =>
    Array.from(checkList(turn, `turn ${index + 1}`, 2, 2), (choice) =>
      checkString(choice, `turn ${index + 1}: a choice`),
    ),
  );
  const keyed = readRolls(rolls);
  const fixed = Object.entries(rolls ?? {}).reduce(
    (mask, [kind, roll]) => (roll == null ? mask : mask | (1 << ROLL_KINDS.indexOf(kind))),
    0,
  );
  battle.enter();
  // No luck can make the first choices legal, so a bad one is a mistake and not a branch.
  at('turn 1', () => script[0].forEach((text, side) => firstLegal(core, details, side, text)));
  const collector = new Collector(core, details, seed);
  const isUnopened = core.wasm.openingWasLucky();
  (isUnopened ? battle.unopened() : battle.clone()).enter();
  const explorer = new Explorer(core, fixed, collector.keepsStates);
  core.rolling(keyed, () => {
    let reached = isUnopened ? explorer.advance(explorer.root, [{ index: 0, p1: 0, p2: 0 }], true) : explorer.root;
    script.forEach((turn, step) => {
      const going = chooseInEach(battle, reached, turn, step, collector);
      reached = explorer.advance(reached, going, collector.keepsStates || step + 1 < script.length);
    });
    collector.addAll(reached);
  });
  return collector;
}

/** The states in which the script can go on, with its choices there. The collector gets the others. */
function chooseInEach(
  { core, details }: Gen9Battle,
  states: States,
  turn: readonly string[],
  step: number,
  collector: Collector,
): Branch[] {
  const going: Branch[] = [];
  for (let index = 0; index < states.length; index++) {
    states.write(index, core.residence.state);
    const illegal: IllegalChoice[] = [];
    const [p1, p2] = turn.map((choice, side) => {
      try {
        return core.u8[core.battle + BattleAt.result] ? 0 : firstLegal(core, details, side, choice);
      } catch {
        return illegal.push({ turn: step + 1, player: PLAYERS[side], choice, legal: listChoices(core, details, side) });
      }
    });
    if (illegal.length) collector.addState(states.weight(index), illegal);
    else going.push({ index, p1, p2 });
  }
  return going;
}

/** `a|b` means a, or else b. A side that is waiting has nothing to choose, whatever the script says. */
function firstLegal(core: Gen9Core, details: Details, side: number, text: string): number {
  if (listChoices(core, details, side)[0] === '') return 0;
  const [choice, ...others] = text.split('|');
  try {
    return readChoice(core, details, side, choice);
  } catch (error) {
    if (!others.length || !(error instanceof CartwrightError)) throw error;
    return firstLegal(core, details, side, others.slice(0, 16).join('|'));
  }
}
