// Essentials names a move's behaviour by a function code. The simple ones spell out what they do, word by word.
import type { MoveDefinition } from '../../gen9/custom/types.ts';
import type { Boosts, StatusId } from '../../gen9/vocabulary.ts';

const STATUSES: Record<string, StatusId> = {
  Burn: 'brn',
  Paralyze: 'par',
  Poison: 'psn',
  BadPoison: 'tox',
  Sleep: 'slp',
  Freeze: 'frz',
};
const STATS: Record<string, (keyof Boosts)[]> = {
  MainStats: ['atk', 'def', 'spa', 'spd', 'spe'],
  Attack: ['atk'],
  Atk: ['atk'],
  Defense: ['def'],
  Def: ['def'],
  SpAtk: ['spa'],
  SpDef: ['spd'],
  Speed: ['spe'],
  Spd: ['spe'],
  Accuracy: ['accuracy'],
  Acc: ['accuracy'],
  Evasion: ['evasion'],
};
const WHOLE_CODES: Record<string, MoveDefinition> = {
  None: {},
  AddMoneyGainedFromBattle: {},
  HitTwoTimes: { hits: 2 },
  HitThreeTimes: { hits: 3 },
  HitTwoToFiveTimes: { hits: [2, 5] },
  RecoilQuarterOfDamageDealt: { recoil: 25 },
  RecoilThirdOfDamageDealt: { recoil: 33 },
  RecoilHalfOfDamageDealt: { recoil: 50 },
  HealUserByHalfOfDamageDone: { drain: 50 },
  HealUserByThreeQuartersOfDamageDone: { drain: 75 },
  HealUserHalfOfTotalHP: { heal: 50 },
};
const NOTHING: MoveDefinition = {
  hits: 1,
  recoil: 0,
  drain: 0,
  heal: 0,
  boosts: {},
  selfBoosts: {},
  selfChance: 0,
  status: '',
  volatile: '',
  secondary: null,
  flinchChance: 0,
};

const STAT = Object.keys(STATS).join('|');
const AFFLICTION = new RegExp(`^(${Object.keys(STATUSES).join('|')}|Confuse)?(Flinch)?Target`);
const STAGES = new RegExp(`^(Raise|Lower)(User|Target)((?:(?:${STAT})+[1-3])+)`);
/** Fire Fang and its kin give 101 for a tenth each. */
const FANG_CHANCE = 101;

/**
 * All that a move does besides its damage, if its code is made of known words. An attack's effect has `chance` in a
 * hundred, and one whose chance is 0 always has it.
 */
export function behaviourOf(code: string, isAttack: boolean, chance: number): MoveDefinition | undefined {
  const move: MoveDefinition = { ...NOTHING };
  const sure = chance === FANG_CHANCE ? 10 : chance || 100;
  const affect = (effect: Pick<MoveDefinition, 'status' | 'volatile' | 'boosts'>): unknown =>
    isAttack ? (move.secondary = { ...move.secondary, chance: sure, ...effect }) : Object.assign(move, effect);
  for (let rest = code; rest;) {
    const whole = Object.keys(WHOLE_CODES).find((known) => rest.startsWith(known));
    const [afflicting, affliction, flinch] = AFFLICTION.exec(rest) ?? [];
    const [staging, way, whose, stages] = STAGES.exec(rest) ?? [];
    if (whole) Object.assign(move, WHOLE_CODES[whole]);
    else if (affliction || flinch) {
      if (affliction) affect(affliction === 'Confuse' ? { volatile: 'confusion' } : { status: STATUSES[affliction] });
      if (flinch) move.flinchChance = sure;
    } else if (staging) {
      const boosts = boostsOf(stages, way === 'Raise' ? 1 : -1);
      if (!isAttack) move.boosts = { ...move.boosts, ...boosts };
      else if (whose === 'Target') affect({ boosts });
      else if (way === 'Lower') move.selfBoosts = boosts;
      else move.secondary = { chance: sure, boosts, self: true };
    } else return undefined;
    rest = rest.slice((whole ?? staging ?? afflicting)!.length);
  }
  return move;
}

/** `AtkSpd1`, or `Atk1Spd2`. */
function boostsOf(text: string, sign: number): Boosts {
  const groups = [...text.matchAll(/(\D+)(\d)/g)];
  return Object.fromEntries(
    groups.flatMap(([, names, stages]) =>
      names.match(new RegExp(STAT, 'g'))!.flatMap((name) => STATS[name].map((stat) => [stat, sign * Number(stages)])),
    ),
  );
}
