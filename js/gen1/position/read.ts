// A battle from JSON. Whatever is left out is as at the start of a battle, or follows from what is given.
import { Result } from '../../../assembly/battle/results.ts';
import { Cause, Link, Volatile } from '../../../assembly/gen1/constants.ts';
import { Battle, Cable, Side } from '../../../build/gen1.layout.ts';
import { gapRandom } from '../../battle/gaps.ts';
import { PLAYERS, RESULTS } from '../../battle/types.ts';
import { checkInteger, checkObject, checkOneOf } from '../../core/check.ts';
import { at, badInput, CartwrightError, parseJson } from '../../core/errors.ts';
import type { Gen1Battle } from '../battle.ts';
import type { Gen1Core } from '../core.ts';
import { CABLE_AT, driftAt, isReplacing, read32, sideAt, write16, write32 } from '../layout.ts';
import { MOVES } from '../names.ts';
import { readSettings, SETTING_NAMES, withSettings, type Gen1Options } from '../options.ts';
import { finishBattle, writeParties } from '../setup.ts';
import { HIDDEN_FIELDS, readHidden, readParty, readSide } from './read-side.ts';
import { LAST_TURN, POSITION_VERSION } from './types.ts';

const FIELDS = ['version', 'gen', ...SETTING_NAMES, 'turn', 'rn', 'result', 'cause', 'lastDamage', 'p1', 'p2', 'drift'];
const LAST_DRAW = 2 ** 32 - 1;
const THRASHES = ['Thrash', 'Petal Dance'];
const CAUSE_IDS = Object.values(Cause).filter((id) => typeof id === 'string');

export function readPosition(core: Gen1Core, position: unknown, given: Gen1Options): Gen1Battle {
  const json = checkObject(typeof position === 'string' ? parseJson(position.trim()) : position, 'a Gen 1 position');
  if (json.gen !== undefined && json.gen !== 1) badInput(`this is a Gen ${json.gen} position, not Gen 1`);
  const version = checkInteger(json.version ?? POSITION_VERSION, 'version', 1);
  if (version > POSITION_VERSION) badInput(`this position is in format ${version}, which needs a newer Cartwright`);
  checkObject(json, 'a position', FIELDS);

  const turn = checkInteger(json.turn ?? 0, 'turn', 0, LAST_TURN);
  const rn = placeOf(json, given);
  const options = withSettings(given, rn === undefined ? { ...json, rng: 'uniform' } : json);
  const [p1, p2] = PLAYERS.map((player) => readParty(core, json[player], player));
  const teams = [p1.sets, p2.sets] as const;
  const state = writeParties(core, teams, options);
  write32(state, Battle.turn, turn);
  write32(state, Battle.draws, rn ?? 0);
  state[Battle.placeKnown] = Number(rn !== undefined);
  write16(state, Battle.lastDamage, checkInteger(json.lastDamage ?? 0, 'lastDamage', 0, 0xffff));
  const random = gapRandom(given.seed);
  [p1, p2].forEach((party, player) => readSide(core, player, party, random));
  readOutcome(state, json);
  if (json.drift !== undefined) at('drift', () => readDrift(core, json.drift));
  if (!state[Battle.result]) checkLocks(state);
  return finishBattle(core, teams, options);
}

/** How many numbers have been drawn, if that is known. Nobody gets the luck of the first turn by accident. */
function placeOf({ rn, turn }: Record<string, unknown>, { rng = 'uniform' }: Gen1Options): number | undefined {
  if (rn != null) return checkInteger(rn, 'rn', 0, LAST_DRAW);
  if (turn === 0 || (turn === undefined && rng !== 'uniform')) return 0;
  if (rng === 'uniform') return undefined;
  throw new CartwrightError('argument', `the ${rng} model needs the position's rn, the count of random numbers drawn`);
}

/** Refuses the holds that cannot arise, and from which the rules would run wild. */
function checkLocks(state: Uint8Array): void {
  const has = (side: number, volatile: Volatile): boolean => (read32(state, side + Side.volatiles) & volatile) !== 0;
  const isSpent = (side: number): boolean => has(side, Volatile.Trapping) && !state[side + Side.turnsLeft];
  if (!isReplacing(state) && [sideAt(0), sideAt(1), driftAt(0), driftAt(1)].some(isSpent)) {
    badInput('volatiles.trapping can be 0 only while a fainted Pokémon is being replaced');
  }
  // Each Game Boy goes on with the move that it has loaded itself. Past a desync, only p1's plays.
  const link: Link = state[CABLE_AT + Cable.link];
  for (const gameBoy of link === Link.Broken ? [0] : [0, 1]) {
    for (const player of [0, 1]) {
      const hidden = gameBoy && link === Link.Drifting ? driftAt(player) : sideAt(player);
      const loaded = state[sideAt(player) + (player === gameBoy ? Side.loaded : Side.farLoaded)];
      if (has(hidden, Volatile.Thrash) && !THRASHES.includes(MOVES.names[loaded]))
        badInput(`volatiles.thrash needs ${THRASHES.join(' or ')} as the lastMove`);
    }
  }
}

function readOutcome(state: Uint8Array, json: Record<string, unknown>): void {
  const stated = RESULTS.indexOf(checkOneOf(json.result ?? null, 'result', RESULTS));
  const cause = Cause[checkOneOf(json.cause ?? 'None', 'cause', CAUSE_IDS) as keyof typeof Cause];
  const [p1, p2] = [0, 1].map((player) => state[sideAt(player) + Side.standing]);
  const standing = p1 ? (p2 ? Result.None : Result.P1) : p2 ? Result.P2 : Result.Tie;
  const isBroken = stated === Result.Desync || stated === Result.Freeze;
  if (isBroken && !cause) badInput(`a ${json.result} needs its cause`);
  if (!isBroken && stated && stated !== standing) badInput(`the result ${json.result} does not fit the parties' HP`);
  state[Battle.result] = isBroken ? stated : standing;
  const { playOn, desyncClause } = readSettings(state);
  if (cause && desyncClause) badInput('the Game Boys have parted in this position, which desyncClause rules out');
  // With neither a result nor a drift, a cause tells of a desync that the battle has played on from.
  const hasPlayedOn = cause !== Cause.None && !isBroken && json.drift === undefined;
  if (hasPlayedOn && !playOn) badInput('this position is past a desync, so it needs playOn');
  if (hasPlayedOn) state[CABLE_AT + Cable.link] = Link.Broken;
  state[Battle.cause] = cause;
}

function readDrift(core: Gen1Core, given: unknown): void {
  const { state } = core.residence;
  const json = checkObject(given, 'drift', ['lastDamage', 'p1', 'p2']);
  if (!state[Battle.cause]) badInput('a drift needs its cause');
  state[CABLE_AT + Cable.link] = Link.Drifting;
  write16(state, CABLE_AT + Cable.driftDamage, checkInteger(json.lastDamage, 'lastDamage', 0, 0xffff));
  PLAYERS.forEach((name, player) => {
    const side = sideAt(player);
    state.copyWithin(driftAt(player) + Side.species, side + Side.species, side + Side.volatiles);
    at(name, () => readHidden(core, driftAt(player), checkObject(json[name], name, HIDDEN_FIELDS), 0));
  });
}
