import { Roll } from '../../../assembly/gen9/terms.ts';
import { Battle as BattleAt, Mon } from '../../../build/gen9.layout.ts';
import { PLAYERS, RESULTS, type BattleResult, type Choices, type IllegalChoice } from '../../battle/types.ts';
import { checkBoolean, checkList, checkObject, checkString } from '../../core/check.ts';
import { at, CartwrightError } from '../../core/errors.ts';
import { seedNumber, type Seed } from '../../core/seed.ts';
import type { Gen9Battle } from '../battle.ts';
import { listChoices, readChoice } from '../choices.ts';
import type { Gen9Core } from '../core.ts';
import type { Details } from '../details.ts';
import { readRolls, type SparseRolls } from '../rolls.ts';
import { adoptState } from '../start.ts';
import { idsOf, STATUSES, type StatusId } from '../vocabulary.ts';
import { Explorer, ROOT_BRANCH, type Branch } from './explorer.ts';

export interface OddsOptions {
  /** The kinds of roll given here are settled by them and not branched on: `{ dmg: 32768 }` keeps a large turn within the limit. */
  rolls?: SparseRolls;
  /** Tells outcomes apart by their whole state, and gives each its `battle`. */
  states?: boolean;
  /** For the random numbers of those battles. Random by default. */
  seed?: Seed;
}

export interface ActiveOutcome {
  hp: number;
  status: StatusId;
  /** Only if another Pokémon stands there now. */
  name?: string;
}

export interface Outcome {
  p: number;
  /** Null if the battle goes on; `illegal` if the script could not. */
  result: BattleResult | 'illegal' | null;
  /** Each side's first active Pokémon and, in doubles, its second. */
  p1: ActiveOutcome;
  p2: ActiveOutcome;
  p1b?: ActiveOutcome;
  p2b?: ActiveOutcome;
  illegal?: IllegalChoice[];
  battle?: Gen9Battle;
}

export interface Odds {
  /** The likeliest first. */
  outcomes: Outcome[];
}

/** By slot. */
export const OUTCOME_PLACES = ['p1', 'p1b', 'p2', 'p2b'] as const;
const ROLL_KINDS: readonly string[] = idsOf(Roll);

export function odds(battle: Gen9Battle, turns: readonly Choices[], options: OddsOptions): Odds {
  const { core, details } = battle;
  const { rolls, states = false, seed } = checkObject(options, 'options', ['rolls', 'states', 'seed']);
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
  const collector = new Collector(core, details, checkBoolean(states, 'states') ? seedNumber(seed) : undefined);
  const isUnopened = core.wasm.openingWasLucky();
  battle.origin().enter();
  const explorer = new Explorer(core, fixed);
  core.rolling(keyed, () => {
    const starts = isUnopened ? explorer.advance([ROOT_BRANCH], () => core.wasm.aimAtStep(0, 0)) : [ROOT_BRANCH];
    playScript(battle, explorer, starts, script, collector);
  });
  return { outcomes: collector.outcomes.sort((a, b) => b.p - a.p) };
}

function playScript(
  { core, details }: Gen9Battle,
  explorer: Explorer,
  starts: Branch[],
  script: string[][],
  collector: Collector,
): void {
  let branches = starts;
  for (const [index, turn] of script.entries()) {
    const going: Branch[] = [];
    const codes: number[][] = [];
    for (const branch of branches) {
      explorer.load(branch);
      const illegal: IllegalChoice[] = [];
      const over = core.u8[core.battle + BattleAt.result] !== 0;
      const pair = (over ? [] : turn).map((choice, side) => {
        try {
          return firstLegal(core, details, side, choice);
        } catch {
          return illegal.push({
            turn: index + 1,
            player: PLAYERS[side],
            choice,
            legal: listChoices(core, details, side),
          });
        }
      });
      if (over || illegal.length) {
        collector.add(branch.p, illegal);
      } else {
        going.push(branch);
        codes.push(pair);
      }
    }
    branches = explorer.advance(going, (branch) => core.wasm.aimAtStep(codes[branch][0], codes[branch][1]));
  }
  for (const branch of branches) {
    explorer.load(branch);
    collector.add(branch.p, []);
  }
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

/** Adds up the states that look alike. */
class Collector {
  readonly outcomes: Outcome[] = [];
  private readonly known = new Map<string, Outcome>();
  private readonly core: Gen9Core;
  private readonly details: Details;
  /** Given if each state is to be kept as a battle. */
  private readonly seed: number | undefined;
  private readonly firstOccupants: number[];

  constructor(core: Gen9Core, details: Details, seed: number | undefined) {
    this.core = core;
    this.details = details;
    this.seed = seed;
    this.firstOccupants = OUTCOME_PLACES.map((_, slot) => core.occupant(slot));
  }

  /** The one in the module's state. */
  add(p: number, illegal: IllegalChoice[]): void {
    const { core } = this;
    const result = illegal.length ? 'illegal' : RESULTS[core.u8[core.battle + BattleAt.result]];
    const actives = this.firstOccupants.map((first, slot) => first && this.active(core.occupant(slot), first));
    const key = `${result}${illegal.map(({ turn, player, legal }) => turn + player + legal)}${actives.map((one) => one && one.hp + one.status + one.name)}`;
    const alike = this.known.get(key);
    if (alike) return void (alike.p += p);

    const outcome = { p, result } as Outcome;
    actives.forEach((active, slot) => active && (outcome[OUTCOME_PLACES[slot]] = active));
    if (illegal.length) outcome.illegal = illegal;
    if (this.seed === undefined) {
      this.known.set(key, outcome);
    } else {
      core.wasm.seedBattle(this.seed, this.outcomes.length);
      outcome.battle = adoptState(core, this.details);
    }
    this.outcomes.push(outcome);
  }

  private active(id: number, first: number): ActiveOutcome {
    const mon = this.core.mon(id);
    const hp = this.core.i32(mon + Mon.hp);
    const status = hp ? STATUSES[this.core.u8[mon + Mon.status]] : '';
    return id === first ? { hp, status } : { hp, status, name: this.details.names[id] };
  }
}
