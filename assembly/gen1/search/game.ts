// Gen 1 as search sees it.

import { Result } from '../../battle/results';
import { stir } from '../../search/cache';
import { Game, hpBand } from '../../search/game';
import { Row } from '../../search/row';
import { CHOICE_MASK, Status } from '../constants';
import { step } from '../link';
import { P1, P2, STATE, STATE_SIZE, Side, battle, sideOf } from '../state';
import { describe } from './description';
import { describeChoices } from './menu';
import { measurePair, measureProfile } from './profile';
import { redrawSecrets } from './secrets';

const ROOT = memory.data(<i32>STATE_SIZE, 16);

@inline function signatureOf(side: Side, key: u64): u64 {
  const band = <u32>hpBand(side.hp, side.maxHp),
    status = <u32>side.status,
    shown = status & Status.Sleep && !(status & Status.Resting) ? <u32>Status.Sleep : status,
    state = u64(band | (shown << 8) | ((<u32>side.choices) << 16)) | (u64(side.volatiles) << 32);
  // The stages are followed by the slot and by who is left.
  return stir(stir(key, state), load<u64>(changetype<usize>(side), offsetof<Side>('atkStage')));
}

export class Gen1Game implements Game {
  keepRoot(): void {
    memory.copy(ROOT, STATE, STATE_SIZE);
  }
  restoreRoot(): void {
    for (let at: usize = 0; at < STATE_SIZE; at += 16) v128.store(STATE + at, v128.load(ROOT + at));
  }
  redrawSecrets(_side: i32): void {
    redrawSecrets();
  }
  network(): i32 {
    return 0;
  }

  listOptions(menu: i32, codes: usize): i32 {
    let count = 0;
    for (let rest = menu & 1 ? 0 : (<i32>sideOf(menu >> 1).choices) & CHOICE_MASK; rest; rest &= rest - 1)
      store<u16>(codes + 2 * count++, ctz(rest));
    return count;
  }
  companions(_side: i32, _first: i32, _codes: usize, _count: i32): u64 {
    return 0;
  }
  choiceOf(_side: i32, first: i32, _second: i32): i32 {
    return first;
  }
  play(p1: i32, p2: i32): Result {
    step(p1, p2);
    return battle.result;
  }
  signature(): u64 {
    return signatureOf(P2, signatureOf(P1, 1));
  }

  describe(): void {
    describe<Gen1Game>();
  }
  describeOptions(menu: i32, codes: usize, count: i32): void {
    describeChoices<Gen1Game>(sideOf(menu >> 1), codes, count);
  }
  rowsOf(_code: i32, index: i32): u64 {
    return u64(1) << index;
  }
  measureProfile(place: i32, profile: Row): void {
    measureProfile(place, profile);
  }
  measurePair(place: i32, other: i32, _form: i32, pair: Row): void {
    measurePair(place, other, pair);
  }
}
