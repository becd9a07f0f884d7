import { DividerRandom, writeList } from '../../assembly/random/divider';
import { mix64 } from '../../assembly/random/generator';
import { afterRounds, endsDamageRoll, numberAt, roundsLater, writeStream } from '../../assembly/random/stream';

const LIST = memory.data(16, 16);
const SLOW_LIST = memory.data(16, 16);
const STREAM = memory.data(2320, 16);
const random = changetype<DividerRandom>(memory.data(16, 16));

describe('the link stream', () => {
  it('has the same numbers in order, by place and in lanes', () => {
    store<u64>(LIST, mix64(1));
    store<u64>(LIST, mix64(2), 8);
    writeStream(LIST, STREAM);
    for (let place: u32 = 0; place < 2304; place += 7) {
      expect(numberAt(LIST, place + 2304)).toBe(load<u8>(STREAM + place));
      v128.store(SLOW_LIST, roundsLater(v128.load(LIST), afterRounds(0, place / 9)));
      expect(load<u8>(SLOW_LIST + (place % 9))).toBe(load<u8>(STREAM + place));
    }
  });

  it("keeps the bytes for a damage roll that the game's rotation does", () => {
    for (let byte = 0; byte < 256; byte++) {
      expect(i8x16.bitmask(endsDamageRoll(i8x16.splat(<i8>byte))) != 0).toBe(rotr<u8>(<u8>byte, 1) >= 217);
    }
  });
});

describe('the short way to a list', () => {
  it("gives the numbers of the game's loop", () => {
    for (let seed: u64 = 0; seed < 500; seed++) {
      const state = <u32>mix64(seed);
      random.clock = (state >> 8) * 4;
      random.add = <u8>state;
      random.carry = false;
      random.makeList(SLOW_LIST);
      writeList(state, LIST);
      expect(memory.compare(LIST, SLOW_LIST, 9)).toBe(0);
    }
  });
});
