// Version 1 of a position held some of the state's bits as they were. This gives them their names, and must never change.
import { checkInteger, refuse } from '../../core/check.ts';
import type { Gen9Core } from '../core.ts';
import { behavioursOf } from '../position/memory.ts';
import type { Json } from '../position/shape.ts';
import { firstNames, STAGES, type FirstNames } from './version-1.ts';

export const FIRST_MEMBER_KEYS = ['abilityState', 'itemState'];

const SPENT = ['intrepidSword', 'dauntlessShield', 'supersweetSyrup', 'battleBond', 'zeroToHero'];

type Decoder = (bytes: DataView, names: FirstNames) => Json;

const flag =
  (name: string): Decoder =>
  (bytes) => ({ [name]: bytes.getBigUint64(0) !== 0n });
/** An id that has no name stays a number, which is then refused. */
const named = (bytes: DataView, names: readonly string[]): unknown =>
  names[bytes.getUint16(0, true)] ?? bytes.getUint16(0, true);
const rises: Decoder = (bytes) => ({ rises: Object.fromEntries(STAGES.map((stat, at) => [stat, bytes.getInt8(at)])) });

const ABILITIES: [RegExp, Decoder][] = [
  [/^(Berserk|Anger Shell)$/, flag('berryWaits')],
  [/^(Disguise|Ice Face)$/, flag('struck')],
  [/^(Unnerve|As One)/, flag('noticed')],
  [/^Embody Aspect/, flag('raised')],
  [/^(Protean|Libero)$/, flag('changed')],
  [/^Gluttony$/, flag('whetted')],
  [/^Ripen$/, flag('guarding')],
  [/^Tera Shell$/, flag('resisting')],
  [/^Trace$/, flag('seeking')],
  [/^Opportunist$/, rises],
  [/^Slow Start$/, (bytes) => ({ turns: bytes.getUint8(0) })],
  [/^Supreme Overlord$/, (bytes) => ({ fallen: bytes.getUint8(0) })],
  [/^Gorilla Tactics$/, (bytes, { moves }) => ({ move: named(bytes, moves) })],
  [/^Cud Chew$/, (bytes, { items }) => ({ berry: named(bytes, items), waits: bytes.getUint8(2) })],
  [
    /^(Protosynthesis|Quark Drive)$/,
    (bytes) => ({ stat: STAGES[bytes.getUint8(0) & 7], fromBooster: bytes.getUint8(0) > 7 }),
  ],
];

const ITEMS: [RegExp, Decoder][] = [
  [/^Booster Energy$/, flag('ready')],
  [/^Eject Pack$/, flag('due')],
  [/^Mirror Herb$/, rises],
  [
    /^Metronome$/,
    (bytes, { moves }) => ({ ticking: bytes.getUint8(3) > 0, move: named(bytes, moves), repeats: bytes.getUint8(2) }),
  ],
];

function bytesOf(hex: unknown, name: string): DataView {
  if (typeof hex !== 'string' || !/^[\da-f]{1,16}$/i.test(hex)) refuse(name, 'up to 16 hexadecimal digits', hex);
  const bytes = new DataView(new ArrayBuffer(8));
  bytes.setBigUint64(0, BigInt(`0x${hex}`), true);
  return bytes;
}

/** For a Pokémon whose ability and item are in the state. */
export function upgradeMemories(core: Gen9Core, mon: number, json: Json, path: string): Json {
  const decode = (key: string, decoders: [RegExp, Decoder][], effect: string): Json | undefined => {
    if (json[key] === undefined) return undefined;
    const bytes = bytesOf(json[key], path + key);
    const decoder = decoders.find(([names]) => names.test(effect))?.[1];
    return bytes.getBigUint64(0) ? decoder?.(bytes, firstNames(core)) : undefined;
  };
  const { ability, item } = behavioursOf(core, mon);
  return { abilityMemory: decode('abilityState', ABILITIES, ability), itemMemory: decode('itemState', ITEMS, item) };
}

export function upgradeMember(json: Json, path: string): Json {
  if (typeof json.spentAbilities !== 'number') return json;
  const spent = checkInteger(json.spentAbilities, `${path}spentAbilities`, 0, 255);
  return { ...json, spentAbilities: SPENT.filter((_, bit) => spent & (1 << bit)) };
}

export function upgradeBattle(json: Json): Json {
  if (typeof json.customFieldState !== 'string') return json;
  return { ...json, customFieldState: bytesOf(json.customFieldState, 'customFieldState').getInt16(0, true) };
}
