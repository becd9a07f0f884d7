// Gen 9 as search sees it.

import { Result } from '../../battle/results';
import { stir } from '../../search/cache';
import { Game, hpBand } from '../../search/game';
import { Row } from '../../search/row';
import { copyBlocks } from '../bytes';
import { STATE, battle, monAt, sideAt, stateSize } from '../state/battle';
import { STATE_SIZE, STORY_STATE_SIZE } from '../state/layout';
import { Mon } from '../state/mon';
import { sideChoice } from '../story/options';
import { Request } from '../terms';
import { listSlot } from '../turn/listing';
import { areCompatible } from '../turn/options';
import { step } from '../turn/turn';
import { describe } from './description';
import { describeSlot } from './menu';
import { seatAsRegistered } from './places';
import { describeGroups, listGroups, teamOf } from './preview';
import { measurePair, measureProfile } from './profile';
import { redrawSecrets } from './secrets';
import { addMedicine, seatSides, storySignature } from './story';

const ROOT = memory.data(STORY_STATE_SIZE, 64);
const WHOLE_BLOCKS = STATE_SIZE & ~63;
const SLOT_CODES = memory.data(64);

@inline function atPreview(): bool {
  return battle.request == Request.TeamPreview;
}

@inline function signatureOf(mon: Mon, key: u64): u64 {
  const band = hpBand(mon.hp, mon.maxHp),
    state =
      u64(band | ((<i32>mon.status) << 8) | ((<i32>mon.item) << 16)) | (u64(mon.species) << 32) | (u64(mon.tera) << 48),
    moves = load<u64>(changetype<usize>(mon), offsetof<Mon>('move0'));
  return stir(stir(stir(key, state), mon.boosts + 31 * mon.volatiles), moves);
}

export class Gen9Game implements Game {
  keepRoot(): void {
    if (battle.story) seatSides();
    else seatAsRegistered();
    memory.copy(ROOT, STATE, stateSize());
  }
  restoreRoot(): void {
    copyBlocks(STATE, ROOT, WHOLE_BLOCKS);
    copyBlocks(STATE + STATE_SIZE - 64, ROOT + STATE_SIZE - 64, 64);
    if (battle.story) memory.copy(STATE + STATE_SIZE, ROOT + STATE_SIZE, STORY_STATE_SIZE - STATE_SIZE);
  }
  redrawSecrets(side: i32): void {
    redrawSecrets(side);
  }
  network(): i32 {
    return i32(battle.doubles);
  }

  listOptions(menu: i32, codes: usize): i32 {
    if (atPreview()) return listGroups(menu, codes);
    store<u16>(codes, 0);
    if (!battle.options(menu & 2) || (menu & 1 && !battle.doubles)) return 1 - (menu & 1);
    const count = <i32>(listSlot(SLOT_CODES, menu) - SLOT_CODES);
    for (let index = 0; index < count; index++) store<u16>(codes + 2 * index, load<u8>(SLOT_CODES + index));
    return battle.story ? addMedicine(menu, codes, count) : count;
  }
  companions(side: i32, first: i32, codes: usize, count: i32): u64 {
    let arms: u64 = 0;
    for (let index = 0; index < count; index++) {
      const second = <i32>load<u16>(codes + 2 * index);
      arms |= u64(atPreview() ? !(first & second) : areCompatible(side, first, second)) << u64(index);
    }
    return arms;
  }
  choiceOf(_side: i32, first: i32, second: i32): i32 {
    return atPreview() ? teamOf(first, second) : sideChoice(first, second);
  }
  play(p1: i32, p2: i32): Result {
    return step(p1, p2);
  }
  signature(): u64 {
    const field = u64(battle.weather) | (u64(battle.terrain) << 8) | (u64(battle.queueLength) << 16);
    let key = stir(stir(1, field), battle.fieldTurns);
    for (let side = 0; side < 2; side++)
      key = stir(stir(key, sideAt(side).order), sideAt(side).counts0 + u64(sideAt(side).conditions));
    for (let slot = 0; slot < 4; slot += battle.stride) key = signatureOf(monAt(slot), stir(key, battle.options(slot)));
    return battle.story ? storySignature(stir(key, sideAt(0).laterOrder + 31 * sideAt(1).laterOrder)) : key;
  }

  describe(): void {
    describe<Gen9Game>();
  }
  describeOptions(menu: i32, codes: usize, count: i32): void {
    if (atPreview()) describeGroups(menu);
    else describeSlot<Gen9Game>(menu, codes, count);
  }
  rowsOf(code: i32, index: i32): u64 {
    return atPreview() ? code : u64(1) << index;
  }
  measureProfile(place: i32, profile: Row): void {
    measureProfile(place, profile);
  }
  measurePair(place: i32, other: i32, form: i32, pair: Row): void {
    measurePair(place, other, form, pair);
  }
}
