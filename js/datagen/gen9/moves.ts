import type { BoostsTable, Move, SecondaryEffect } from '@pkmn/dex';
import {
  Category,
  Field,
  Flag,
  Reach,
  SideCondition,
  Stat,
  Status,
  Terrain,
  Volatile,
  Weather,
  ZEffect,
} from '../../../assembly/gen9/terms.ts';
import { moves, typeId } from './dex.ts';
import { actsAs, type Column, memberOf, membersSet, sum, type Table } from './table.ts';

const packStages = (boosts: Partial<BoostsTable> | null = {}): bigint =>
  Object.entries(boosts ?? {}).reduce(
    (all, [stat, amount]) => all | (BigInt.asUintN(8, BigInt(amount)) << BigInt(8 * memberOf(Stat, stat))),
    0n,
  );

const percent = (fraction?: readonly number[] | null): number => (fraction ? (100 * fraction[0]!) / fraction[1]! : 0);

const isFlinch = (effect: SecondaryEffect): boolean => effect.volatileStatus === 'flinch';
const secondary = (move: Move): SecondaryEffect | undefined => move.secondaries?.find((effect) => !isFlinch(effect));
const hits = (move: Move): number[] => [move.multihit ?? 0].flat();

/** Every shield is one condition, which remembers its move. Sparkling Aria's mark needs none. */
function volatileOf(move: Move, id: string | undefined): number {
  if (id && move.stallingMove && id !== 'endure') return Volatile.Protect;
  return id === 'sparklingaria' ? 0 : memberOf(Volatile, id);
}

function flagsOf(move: Move): bigint {
  const { heal: _fraction, zMove: _zPower, ...properties } = move;
  const set = membersSet(Flag, {
    ...properties,
    ...move.flags,
    // Metronome calls only what Scarlet and Violet have.
    metronome: move.flags.metronome && (!move.isNonstandard || move.isNonstandard === 'Unobtainable'),
    ...(move.isZ && { zMove: true, protect: true, pierces: true, failCopycat: true }),
    // Trump Card is the stronger for having fewer.
    noPPBoosts: move.noPPBoosts || move.id === 'trumpcard',
    firstTurnOnly: move.id === 'fakeout' || move.id === 'firstimpression',
    explodes: move.selfdestruct === 'always',
    sacrifices: move.selfdestruct === 'ifHit',
    usesTargetAttack: move.overrideOffensivePokemon,
    usesDefense: move.overrideOffensiveStat,
    hitsDefense: move.overrideDefensiveStat,
    boostsAfterHits: move.selfBoost,
    secondaryOnSelf: secondary(move)?.self,
    // Future Sight ignores immunity only when it is foreseen, and that does not pass through the checks.
    ignoreImmunity: move.ignoreImmunity === true && !move.flags.futuremove,
    ignoresOwnImmunity: typeof move.ignoreImmunity === 'object',
  });
  return set.reduce((all, flag) => all | (1n << BigInt(flag)), 0n);
}

/** A status move's Z-Power raises each of some stats by the same number of stages. */
const zBoosts = (move: Move): [string, number][] => Object.entries(move.zMove?.boost ?? {});

const byte = (name: string, value: Column<Move>['value'], about?: string): Column<Move> => ({
  name,
  type: 'u8',
  value,
  ...(about && { about }),
});

export const moveTable: Table<Move> = {
  name: 'Move',
  entries: moves,
  byGame: true,
  methods:
    '@inline\n  has(flag: i32): bool {\n    return (<i32>load<u8>(changetype<usize>(this) + (flag >> 3)) & (1 << (flag & 7))) != 0;\n  }',
  columns: [
    { name: 'flags', type: 'u64', value: flagsOf, about: 'A bit for each `Flag`.' },
    { name: 'moreFlags', type: 'u64', value: (move) => flagsOf(move) >> 64n },
    { name: 'boosts', type: 'u64', value: (move) => packStages(move.boosts), about: '`Stages` for the target.' },
    { name: 'selfBoosts', type: 'u64', value: (move) => packStages(move.self?.boosts ?? move.selfBoost?.boosts) },
    {
      name: 'secondaryBoosts',
      type: 'u64',
      value: (move) => packStages(secondary(move)?.boosts ?? secondary(move)?.self?.boosts),
    },
    { name: 'hooks', type: 'u32', value: () => 0, about: 'A bit for each `MoveHook` that has a handler.' },
    { name: 'power', type: 'u16', value: (move) => move.basePower },
    actsAs(moves),
    byte('accuracy', (move) => (move.accuracy === true ? 0 : move.accuracy), '0 never misses.'),
    byte('pp', (move) => move.pp, 'Before PP Ups.'),
    byte('type', (move) => typeId(move.type)),
    byte('category', (move) => memberOf(Category, move.category)),
    byte('reach', (move) => memberOf(Reach, move.target)),
    { name: 'priority', type: 'i8', value: (move) => move.priority },
    byte('critStage', (move) => (move.critRatio ?? 1) - 1),
    byte('minHits', (move) => hits(move)[0], 'Both are 0 for a move that hits once.'),
    byte('maxHits', (move) => hits(move).at(-1)),
    byte('drain', (move) => percent(move.drain), 'Percent of the damage dealt.'),
    byte('recoil', (move) => percent(move.recoil), 'Percent of the damage dealt.'),
    byte('heal', (move) => percent(move.heal), "Percent of the target's maximum HP."),
    byte('status', (move) => memberOf(Status, move.status)),
    byte('volatile', (move) => volatileOf(move, move.volatileStatus)),
    byte('selfVolatile', (move) => volatileOf(move, move.self?.volatileStatus)),
    byte('sideCondition', (move) => memberOf(SideCondition, move.sideCondition)),
    byte('weather', (move) => memberOf(Weather, move.weather)),
    byte('terrain', (move) => memberOf(Terrain, move.terrain)),
    byte('field', (move) => memberOf(Field, move.pseudoWeather)),
    byte(
      'selfChance',
      (move) => (move.self as SecondaryEffect | undefined)?.chance,
      'Percent for `selfBoosts`; 0 if they are certain.',
    ),
    byte(
      'secondaryChance',
      (move) => secondary(move) && (secondary(move)?.chance ?? 100),
      'Percent; 0 if there is no secondary effect besides a flinch.',
    ),
    byte('secondaryStatus', (move) => memberOf(Status, secondary(move)?.status)),
    byte('secondaryVolatile', (move) => volatileOf(move, secondary(move)?.volatileStatus)),
    byte('flinchChance', (move) => move.secondaries?.find(isFlinch)?.chance),
    byte('zPower', (move) => move.zMove?.basePower, 'The power of the Z-move made from it.'),
    byte('zEffect', (move) => memberOf(ZEffect, move.zMove?.effect), 'What Z-Power adds to a status move.'),
    byte(
      'zStats',
      (move) => sum(zBoosts(move).map(([stat]) => 1 << memberOf(Stat, stat))),
      'A bit for each stat that Z-Power raises, by `zStages`.',
    ),
    byte('zStages', (move) => zBoosts(move)[0]?.[1]),
  ],
};
