import { DividerRandom, writeList } from '../../assembly/random/divider';
import { mix64 } from '../../assembly/random/generator';
import { LinkStream } from '../../assembly/random/stream';

const LIST = memory.data(16, 16);
const SLOW_LIST = memory.data(16, 16);
const fast = changetype<LinkStream>(memory.data(16, 16));
const slow = changetype<LinkStream>(memory.data(16, 16));
const random = changetype<DividerRandom>(memory.data(16, 16));

function startBoth(seed: u64): void {
  store<u64>(LIST, mix64(seed));
  store<u64>(LIST, mix64(~seed), 8);
  fast.start(LIST);
  slow.start(LIST);
}

describe('the link stream', () => {
  it("finds the same damage roll as the game's loop", () => {
    for (let seed: u64 = 0; seed < 20; seed++) {
      startBoth(seed);
      for (let roll = 0; roll < 20; roll++) {
        let value: u32 = 0;
        while (value < 217) value = rotr<u8>(<u8>slow.next(), 1);
        expect(fast.nextDamageRoll()).toBe(value);
        expect(fast.count).toBe(slow.count);
      }
    }
  });

  it('peeks and jumps to where drawing leads', () => {
    startBoth(1);
    for (let ahead: u32 = 0; ahead < 300; ahead++) expect(fast.peek(ahead)).toBe(slow.next());
    fast.jump(5000);
    fast.jump(-4700);
    expect(fast.count).toBe(300);
    expect(fast.next()).toBe(slow.next());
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

