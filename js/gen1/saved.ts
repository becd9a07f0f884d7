// A saved battle is its position and its luck, with the teams as they began.
import { Rule } from '../../assembly/gen1/constants.ts';
import { LIST_LENGTH } from '../../assembly/random/constants.ts';
import { Battle, Cable } from '../../build/gen1.layout.ts';
import { decodeSaved, encodeSaved } from '../battle/saved.ts';
import { PLAYERS } from '../battle/types.ts';
import { checkInteger, checkList, checkObject } from '../core/check.ts';
import { badInput } from '../core/errors.ts';
import { checkBytes } from '../random/bytes.ts';
import { Gen1Battle, type Teams } from './battle.ts';
import type { Gen1Core } from './core.ts';
import { CABLE_AT, read32, write32 } from './layout.ts';
import { readPosition } from './position/read.ts';
import { parseTeam } from './sets.ts';

const POLICY_BYTES = 8;

export function saveBattle(battle: Gen1Battle): Uint8Array {
  return encodeSaved(battle.core.format, contentsOf(battle));
}

function contentsOf(battle: Gen1Battle): Record<string, unknown> {
  const { state } = battle;
  const luck = {
    list: [...state.subarray(Battle.key, Battle.key + LIST_LENGTH)],
    draws: read32(state, Battle.draws),
    policies: [...state.subarray(Battle.policy, Battle.policy + POLICY_BYTES)],
  };
  const bothGameBoys = (state[CABLE_AT + Cable.rules] & Rule.BothGameBoys) !== 0;
  return { position: battle.position(), luck, teams: battle.details, bothGameBoys };
}

export function restoreBattle(core: Gen1Core, saved: Uint8Array): Gen1Battle {
  const { version, state, details } = decodeSaved(core.format, saved);
  // Format 1 was the raw state, whose layout has not changed since. Its fixtures will tell when it does.
  const contents =
    version === 1 ? contentsOf(new Gen1Battle(core, core.residence.copy(state), details as Teams)) : details;
  const { position, luck, teams, bothGameBoys } = checkObject(contents, 'a saved battle');
  const { list, draws, policies } = checkObject(luck, 'luck');
  const battle = readPosition(core, position, {
    seed: checkList(list, 'list') as number[],
    bothGameBoys: bothGameBoys === true,
  });
  write32(battle.state, Battle.draws, checkInteger(draws, 'draws', 0, 2 ** 32 - 1));
  battle.state.set(checkBytes(policies, 'policies', POLICY_BYTES), Battle.policy);
  const [p1, p2] = checkList(teams, 'teams', 2, 2).map((team, side) =>
    parseTeam(core.wasm, team as object[], PLAYERS[side]),
  );
  if (p1.length !== battle.details[0].length || p2.length !== battle.details[1].length)
    badInput('this saved battle is damaged');
  battle.details = [p1, p2];
  return battle;
}
