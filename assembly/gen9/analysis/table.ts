// Rows of a damage table: one attacker's move against many defenders, each put in turn into a position that is laid out.

import { copyBlocks } from '../bytes';
import { Move } from '../data/ids.generated';
import { refreshAll } from '../hooks/refresh';
import { STATE, monAt } from '../state/battle';
import { MON_SIZE, STATE_SIZE } from '../state/layout';
import { arriveForQuery } from './arrival';
import { assess, assessmentAt } from './assess';
import { DAMAGE_ROLLS, TABLE_WIDTH } from './limits';
import { beginTrials, copyField, undoTrial } from './trial';

const ATTACKER = 0;
const DEFENDER = 2;
const ROLLS_SIZE = 2 * DAMAGE_ROLLS;

@lazy const STAGE = memory.data(STATE_SIZE, 64);
const DEFENDERS = heap.alloc(TABLE_WIDTH * MON_SIZE);
/** By move and then by defender. */
const ROLLS = heap.alloc(4 * TABLE_WIDTH * ROLLS_SIZE);
@lazy const FLAGS = memory.data(4 * TABLE_WIDTH);
@lazy const HITS = memory.data(4 * TABLE_WIDTH);

export function tableDefenders(): usize {
  return DEFENDERS;
}
export function tableRolls(): usize {
  return ROLLS;
}
export function tableFlags(): usize {
  return FLAGS;
}
export function tableHits(): usize {
  return HITS;
}

/** `moves` holds up to four, 16 bits each. The attacker and all but the defender are as the state has them. */
export function fillRows(moves: u64, defenders: i32, arrival: i32, critical: bool): void {
  copyField(STAGE, STATE);
  for (let column = 0; column < defenders; column++) {
    copyBlocks(changetype<usize>(monAt(DEFENDER)), DEFENDERS + column * MON_SIZE, MON_SIZE);
    refreshAll();
    arriveForQuery(arrival);
    beginTrials();
    let entry = column;
    for (let rest = moves; rest; rest >>= 16, entry += defenders) {
      fillEntry(entry, <Move>(rest & 0xffff), critical);
      if (rest >> 16) undoTrial();
    }
    copyField(STATE, STAGE);
  }
}

function fillEntry(entry: i32, move: Move, critical: bool): void {
  let index = assess(ATTACKER, move, DEFENDER, critical) - 1;
  while (index && assessmentAt(index).target != monAt(DEFENDER).id) index--;
  const assessment = assessmentAt(index);
  let low = i16x8.splat(0),
    high = low;
  for (let hit = 0; hit < <i32>assessment.hits; hit++) {
    low = i16x8.add_sat_u(low, v128.load(assessment.rollsOf(hit)));
    high = i16x8.add_sat_u(high, v128.load(assessment.rollsOf(hit), 16));
  }
  v128.store(ROLLS + entry * ROLLS_SIZE, low);
  v128.store(ROLLS + entry * ROLLS_SIZE, high, 16);
  store<u8>(FLAGS + entry, assessment.flag);
  store<u8>(HITS + entry, assessment.hits);
}
