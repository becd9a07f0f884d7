import type { Move as DexMove } from '@pkmn/dex';
import { Effect, Stat } from '../../../assembly/gen1/constants.ts';
import { TYPES } from './matchups.ts';

type Move = Pick<DexMove, 'name' | 'basePower' | 'type' | 'accuracy' | 'pp'> & Partial<DexMove>;

/** What a Game Boy can hold in place of a selected or loaded move. */
export const PSEUDO_MOVES: readonly Move[] = [
  { name: 'Cannot Move', basePower: 0, type: 'Normal', accuracy: 0, pp: 0 },
  { name: 'Self Hit', basePower: 40, type: 'Normal', accuracy: 0, pp: 0 },
  { name: 'Bide Release', basePower: 1, type: 'Normal', accuracy: 0, pp: 0 },
] as Move[];

/** Where the cartridge differs from the dex. */
const CORRECTIONS: Record<string, Partial<Pick<DexMove, 'type' | 'basePower' | 'secondary'>>> = {
  Bide: { type: 'Normal' },
  'Night Shade': { basePower: 0 },
  Fissure: { basePower: 1 },
  Guillotine: { basePower: 1 },
  'Horn Drill': { basePower: 1 },
  'Dizzy Punch': { secondary: undefined },
  'Rock Slide': { secondary: undefined },
  'Sky Attack': { secondary: undefined },
  'Tri Attack': { secondary: undefined },
  Waterfall: { secondary: undefined },
};

/** The effects that the dex keeps in code. */
const EFFECT_BY_NAME: Record<string, Effect> = {
  Bide: Effect.Bide,
  Conversion: Effect.Conversion,
  Counter: Effect.Counter,
  Disable: Effect.Disable,
  'Dream Eater': Effect.DreamEater,
  'Focus Energy': Effect.FocusEnergy,
  Haze: Effect.Haze,
  'Hyper Beam': Effect.HyperBeam,
  'Leech Seed': Effect.LeechSeed,
  'Light Screen': Effect.LightScreen,
  Metronome: Effect.Metronome,
  Mimic: Effect.Mimic,
  'Mirror Move': Effect.MirrorMove,
  Mist: Effect.Mist,
  'Petal Dance': Effect.Thrash,
  Psywave: Effect.FixedDamage,
  Rage: Effect.Rage,
  Recover: Effect.Heal,
  Reflect: Effect.Reflect,
  Rest: Effect.Heal,
  Roar: Effect.Flee,
  'Soft-Boiled': Effect.Heal,
  Splash: Effect.Splash,
  Substitute: Effect.Substitute,
  'Super Fang': Effect.FixedDamage,
  Swift: Effect.Swift,
  Teleport: Effect.Flee,
  Thrash: Effect.Thrash,
  Transform: Effect.Transform,
  Twineedle: Effect.Twineedle,
  Whirlwind: Effect.Flee,
};

const EFFECT_BY_CONDITION: Record<string, Effect> = {
  slp: Effect.Sleep,
  psn: Effect.Poison,
  tox: Effect.Poison,
  par: Effect.Paralyze,
  confusion: Effect.Confuse,
  partiallytrapped: Effect.Trap,
};

const SIDE_EFFECT_BY_CONDITION: Record<string, Effect> = {
  brn: Effect.BurnChance,
  frz: Effect.FreezeChance,
  par: Effect.ParalyzeChance,
  psn: Effect.PoisonChance,
  flinch: Effect.FlinchChance,
  confusion: Effect.ConfuseChance,
};

const STATS: Record<string, Stat> = {
  atk: Stat.Atk,
  def: Stat.Def,
  spe: Stat.Spe,
  spa: Stat.Spc,
  accuracy: Stat.Accuracy,
  evasion: Stat.Evasion,
};

function effectOf(move: Move): Effect {
  const { secondary } = move;
  if (move.name in EFFECT_BY_NAME) return EFFECT_BY_NAME[move.name];
  if (secondary?.boosts) return Effect.LowerChance;
  if (secondary) return SIDE_EFFECT_BY_CONDITION[(secondary.status ?? secondary.volatileStatus)!];
  if (move.boosts) return move.target === 'self' ? Effect.Raise : Effect.Lower;
  if (move.multihit) return move.multihit === 2 ? Effect.DoubleHit : Effect.MultiHit;
  if (move.flags?.charge) return Effect.Charge;
  if (move.hasCrashDamage) return Effect.JumpKick;
  if (move.selfdestruct) return Effect.Explode;
  if (move.damage) return Effect.FixedDamage;
  if (move.recoil) return Effect.Recoil;
  if (move.drain) return Effect.Drain;
  if (move.ohko) return Effect.OneHitKo;
  return EFFECT_BY_CONDITION[move.status ?? move.volatileStatus ?? ''] ?? Effect.Plain;
}

function outOf256(percent: number): number {
  return Math.floor((percent * 255) / 100);
}

/** The fields of `MoveData`, in order. */
export function moveRow(fromDex: Move, id: number): number[] {
  const move = { ...fromDex, ...CORRECTIONS[fromDex.name] } as Move;
  const effect = effectOf(move);
  const [stat, stages] =
    Object.entries(move.boosts ?? move.secondary?.boosts ?? {}).find(([key]) => key in STATS) ?? [];
  // The cartridge adds one to every side effect's chance but confusion's.
  const chance = move.secondary ? outOf256(move.secondary.chance!) + Number(effect !== Effect.ConfuseChance) : 0;
  return [
    id,
    effect,
    move.basePower,
    TYPES.indexOf(move.type),
    outOf256(move.accuracy === true ? 100 : move.accuracy),
    chance,
    stat ? STATS[stat] : 0,
    Math.abs(stages ?? 0),
    Math.sign(move.priority ?? 0),
    Number(move.critRatio === 2),
    move.pp + 3 * Math.min(7, Math.floor(move.pp / 5)),
  ];
}
