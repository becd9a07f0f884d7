// The greedy policy: the best expected damage now, with sensible status moves, healing, gimmicks and switches.
// An option's worth is in percent of a foe's HP.

import { GOLDEN_GAMMA, mix64 } from '../../random/generator';
import { beginTrials, undoTrial } from '../analysis/trial';
import {
  GIMMICK,
  GIMMICK_OPTIONS,
  MEGA,
  MOVE_OPTIONS,
  PASS,
  SWITCH,
  SWITCH_OPTIONS,
  TERASTALLIZE,
  ULTRA,
  Z_MOVE,
} from '../choice-codes';
import { megaEvolve } from '../mechanics/mega-evolution';
import { terastallize } from '../mechanics/terastallization';
import { battle, monAt, sideAt } from '../state/battle';
import { BAG_CAPACITY } from '../state/layout';
import { Mon } from '../state/mon';
import { bagItemAt } from '../story/bag';
import { BAG } from '../story/codes';
import { isStoryOption, shareBag, sideChoice } from '../story/options';
import { Request } from '../terms';
import { slotAimedAt } from '../turn/actions';
import { forcedMove, gimmickMoves, gimmickOf, isSwitchCode, pickCount } from '../turn/options';
import { matchupWorth } from './matchup';
import { moveWorth } from './move-worth';

/** With no move worth this much, a Pokémon looks for a better one to come in. */
const FEEBLE = 15;
const GOOD_MATCHUP = 30;
/** Terastallization is spent once it adds this much. */
const TERA_GAIN = 15;
/** So is Z-Power. Mega Evolution costs nothing, and is taken at once. */
const Z_GAIN = 35;

@lazy let noise: u64 = 0;
/** Of the option that `bestMove` or `bestSwitch` last returned. */
@lazy let bestWorth = 0;

/** Breaks ties, so that two policies do not repeat the same turn for ever. */
@inline function jitter(): i32 {
  return <i32>(mix64((noise += GOLDEN_GAMMA)) >> 62);
}

export function greedyChoice(side: i32, bits: u64): i32 {
  if (battle.request == Request.TeamPreview) return 0x654321 & ((1 << (4 * pickCount(sideAt(side)))) - 1);
  if (!battle.options(side * 2)) return 0;
  noise = bits;
  const first = bestOption(side * 2, battle.options(side * 2));
  if (!battle.doubles) return sideChoice(first, 0);
  let left = battle.options(side * 2 + 1);
  const isShared = !sideAt(side).others;
  if (isShared && isSwitchCode(first)) left &= ~(1 << first);
  if (isShared && (first & GIMMICK) == gimmickOf(left)) left &= ~GIMMICK_OPTIONS;
  return sideChoice(first, bestOption(side * 2 + 1, left, first));
}

/** The first item of the bag that heals a Pokémon with a quarter of its HP or less, as the games' trainers do; or 0. */
function firstAid(mon: Mon, allyChoice: i32): i32 {
  for (let place = 0; place < BAG_CAPACITY && mon.hp * 4 <= mon.maxHp; place++) {
    const item = bagItemAt(mon.sideIndex, place),
      choice = (BAG + 4 * (mon.party.others ? 0 : <i32>mon.position)) | (place << 8),
      heals = item.heal != 0 || item.healPercent != 0;
    if (heals && isStoryOption(mon.slot, choice) && shareBag(mon.sideIndex, allyChoice, choice)) return choice;
  }
  return 0;
}

function bestOption(slot: i32, options: i32, allyChoice: i32 = 0): i32 {
  const mon = monAt(slot);
  if (!(options & MOVE_OPTIONS)) return options & SWITCH_OPTIONS ? bestSwitch(mon, options) : PASS;
  const aid = battle.story ? firstAid(mon, allyChoice) : 0;
  if (aid || forcedMove(slot)) return aid;

  beginTrials();
  const gimmick = gimmickOf(options),
    move = bestMove(mon, options, gimmick == MEGA || gimmick == ULTRA ? gimmick : 0),
    worth = bestWorth;
  if (gimmick == Z_MOVE) {
    const zMove = bestMove(mon, gimmickMoves(slot), Z_MOVE);
    if (bestWorth >= worth + Z_GAIN) return zMove;
  }
  if (gimmick == TERASTALLIZE && worth >= FEEBLE && mon.hp * 2 > mon.maxHp) {
    terastallize(mon);
    if (worthOf(mon, move) >= worth + TERA_GAIN) return move | TERASTALLIZE;
  }
  if (worth >= FEEBLE || mon.activeTurns < 2 || !(options & SWITCH_OPTIONS)) return move;
  const replacement = bestSwitch(mon, options);
  return bestWorth >= GOOD_MATCHUP || worth <= 0 ? replacement : move;
}

function worthOf(mon: Mon, code: i32): i32 {
  const gimmick = code & GIMMICK;
  if (gimmick == MEGA || gimmick == ULTRA) megaEvolve(mon);
  const worth = moveWorth(mon, mon.move(code & 3), slotAimedAt(mon, (code - gimmick) >> 2), gimmick == Z_MOVE);
  undoTrial();
  return worth;
}

function bestMove(mon: Mon, options: i32, gimmick: i32): i32 {
  let best = 0,
    highest = i32.MIN_VALUE;
  for (let rest = options & MOVE_OPTIONS; rest; rest &= rest - 1) {
    const worth = worthOf(mon, ctz(rest) | gimmick) + jitter();
    if (worth > highest) best = ctz(rest) | gimmick;
    highest = max(highest, worth);
  }
  bestWorth = highest;
  return best;
}

function bestSwitch(mon: Mon, options: i32): i32 {
  let best = 0,
    highest = i32.MIN_VALUE;
  for (let rest = options & SWITCH_OPTIONS; rest; rest &= rest - 1) {
    const worth = matchupWorth(mon.partyMember(ctz(rest) - SWITCH)) + jitter();
    if (worth > highest) best = ctz(rest);
    highest = max(highest, worth);
  }
  bestWorth = highest;
  return best;
}
