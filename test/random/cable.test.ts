import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom, NO_DATA_BYTE, readParty, writeParty } from '../../js/random/index.ts';
import recorded from './fixtures/cable.json';

const { cable } = await createRandom();
const bytes = (hex) => new Uint8Array(Buffer.from(hex, 'hex'));
const blocks = ({ party, patchList }) => ({ party: bytes(party), patchList: bytes(patchList) });

describe('the list block', () => {
  it('is sent and read as in the game', () => {
    const [{ list, sent, received, read }] = recorded.lists;
    expect(cable.encodeList(bytes(list))).toEqual(bytes(sent));
    expect(cable.decodeList(bytes(received))).toEqual([...bytes(read)]);
  });

  it('arrives shifted when the list starts with a zero', () => {
    const [, { list, received, read }] = recorded.lists;
    expect(bytes(list)[0]).toBe(0);
    expect(cable.decodeList(bytes(received))).toEqual([...bytes(read).subarray(0, 9)]);
  });

  it('drops no-data bytes and keeps later zeros', () => {
    const block = [0xfe, 0xfd, 0, 0xfd, 9, 0xfe, 0, 1, 2, 0xfe, 0xfe, 3, 4, 5, 6, 7, 8, 99];
    expect(cable.decodeList(block)).toEqual([9, 0, 1, 2, 3, 4, 5, 6, 7, 8]);
  });

  it('refuses a number that the cable reserves', () => {
    expect(() => cable.encodeList([1, 2, 3, 253, 5, 6, 7, 8, 9, 10])).toThrow('list[3] must be a whole number from 0');
  });
});

describe('the party block', () => {
  it('is sent and read as in the game', () => {
    for (const { data, sent, received, read } of recorded.parties) {
      expect(cable.encodeParty(bytes(data))).toEqual(blocks(sent));
      expect(cable.decodeParty(blocks(received))).toEqual(bytes(read));
    }
  });

  it('survives patching in both parts, and no-data bytes on the way', () => {
    const pokemon = fc.array(fc.constantFrom(0, 7, 0xfd, 0xfe, 0xff), { minLength: 264, maxLength: 264 });
    const property = fc.property(pokemon, fc.nat(424), (members, gap) => {
      const data = bytes(recorded.parties[0].data);
      data.set(members, 19);
      const { party, patchList } = cable.encodeParty(data);
      expect(party.includes(NO_DATA_BYTE)).toBe(false);
      expect(cable.decodeParty({ party: [...party].toSpliced(gap, 0, NO_DATA_BYTE), patchList })).toEqual(data);
    });
    fc.assert(property, { seed: 1 });
  });

  it('refuses what cannot cross whole', () => {
    const data = bytes(recorded.parties[0].data);
    const { party, patchList } = cable.encodeParty(data);
    expect(() => cable.decodeParty({ party: party.slice(0, 100), patchList })).toThrow('ends after 94 of its 415');
    expect(() => cable.decodeParty({ party, patchList: [0xfd, 0xff] })).toThrow('lacks one of its two terminators');
    expect(() => cable.decodeParty({ party, patchList: [0xff, 200, 0xff] })).toThrow('points past the party');
    data.fill(0, 19, 283).fill(NO_DATA_BYTE, 19, 19 + 188);
    expect(cable.decodeParty(cable.encodeParty(data))).toEqual(data);
    expect(() => cable.encodeParty(data.fill(NO_DATA_BYTE, 19, 19 + 189))).toThrow('than the 188');
  });

  it('reads and writes as fields', () => {
    const data = bytes(recorded.parties[0].data);
    const party = readParty(data);
    expect(party.members).toHaveLength(6);
    const tauros = { species: 0x3c, hp: 343, level: 100, moves: [34, 63, 0, 0], stats: [343, 239, 286, 318, 236] };
    expect(party.members[0]).toMatchObject(tauros);
    expect(writeParty(party)).toEqual(data);
    party.members[1].hp = 65536;
    expect(() => writeParty(party)).toThrow('members[1].hp must be a whole number from 0 to 65535');
  });
});
