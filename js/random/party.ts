// The party data that crosses the cable, as fields. Numbers are the game's own: a species is its internal index.
import { PARTY_DATA_LENGTH } from '../../assembly/random/constants.ts';
import { checkInteger, checkList, checkObject } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { checkBytes, type Bytes } from './bytes.ts';

export interface PartyMember {
  species: number;
  hp: number;
  boxLevel: number;
  status: number;
  types: number[];
  catchRate: number;
  moves: number[];
  trainerId: number;
  experience: number;
  /** HP, Attack, Defense, Speed and Special, like `stats`. */
  statExp: number[];
  /** Four bits each for Attack, Defense, Speed and Special, from the top. */
  dvs: number;
  /** The top two bits of each are PP Ups. */
  pp: number[];
  level: number;
  stats: number[];
  /** Eleven bytes in the game's character set, like every name. */
  trainerName: number[];
  nickname: number[];
}

export interface Party {
  name: number[];
  members: PartyMember[];
}

const NAME_LENGTH = 11;
const MOST_MEMBERS = 6;
const MEMBER_LENGTH = 44;
const END_OF_SPECIES = 0xff;
const COUNT = NAME_LENGTH;
const SPECIES = COUNT + 1;
const MEMBERS = SPECIES + MOST_MEMBERS + 1;
const TRAINER_NAMES = MEMBERS + MOST_MEMBERS * MEMBER_LENGTH;
const NICKNAMES = TRAINER_NAMES + MOST_MEMBERS * NAME_LENGTH;

/** In memory order: the field, the bytes in one big-endian number, and how many numbers if it is a list. */
type Field = readonly [key: keyof PartyMember, width: number, count?: number];

const MEMBER_FIELDS: readonly Field[] = [
  ['species', 1],
  ['hp', 2],
  ['boxLevel', 1],
  ['status', 1],
  ['types', 1, 2],
  ['catchRate', 1],
  ['moves', 1, 4],
  ['trainerId', 2],
  ['experience', 3],
  ['statExp', 2, 5],
  ['dvs', 2],
  ['pp', 1, 4],
  ['level', 1],
  ['stats', 2, 5],
];

/** Each field of the member in `slot`, with its offset in the data. */
function* fieldsOf(slot: number): Generator<[Field, number]> {
  let offset = MEMBERS + slot * MEMBER_LENGTH;
  for (const field of MEMBER_FIELDS) {
    yield [field, offset];
    offset += field[1] * (field[2] ?? 1);
  }
  yield [['trainerName', 1, NAME_LENGTH], TRAINER_NAMES + slot * NAME_LENGTH];
  yield [['nickname', 1, NAME_LENGTH], NICKNAMES + slot * NAME_LENGTH];
}

export function readParty(data: Bytes): Party {
  const bytes = [...checkBytes(data, 'data', PARTY_DATA_LENGTH)];
  if (bytes[COUNT] > MOST_MEMBERS) {
    throw new CartwrightError('input', `the party counts ${bytes[COUNT]} Pokémon, but has room for ${MOST_MEMBERS}`);
  }
  const numberAt = (at: number, width: number): number => bytes.slice(at, at + width).reduce((n, b) => n * 256 + b);
  const members = Array.from({ length: bytes[COUNT] }, (_, slot) => {
    const entries = [...fieldsOf(slot)].map(([[key, width, count], at]) => {
      const numbers = Array.from({ length: count ?? 1 }, (_, index) => numberAt(at + index * width, width));
      return [key, count ? numbers : numbers[0]];
    });
    return Object.fromEntries(entries) as PartyMember;
  });
  return { name: bytes.slice(0, NAME_LENGTH), members };
}

export function writeParty(party: Party): Uint8Array {
  checkObject(party, 'party', ['name', 'members']);
  const members = checkList(party.members, 'members', 0, MOST_MEMBERS);
  const data = new Uint8Array(PARTY_DATA_LENGTH);
  data.set(checkBytes(party.name, 'name', NAME_LENGTH));
  data[COUNT] = members.length;
  data[SPECIES + members.length] = END_OF_SPECIES;
  for (const [slot, member] of members.entries()) {
    const values = checkObject(member, `members[${slot}]`);
    for (const [[key, width, count], start] of fieldsOf(slot)) {
      const name = `members[${slot}].${key}`;
      let at = start;
      for (const value of count ? checkList(values[key], name, count, count) : [values[key]]) {
        const number = checkInteger(value, name, 0, 256 ** width - 1);
        for (let shift = 8 * (width - 1); shift >= 0; shift -= 8) data[at++] = number >> shift;
      }
    }
    data[SPECIES + slot] = values.species as number;
  }
  return data;
}
