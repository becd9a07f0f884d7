import type { TargetFlag } from '../../gen9/index.ts';

/** "criticalHit" as "critical hit". */
export function words(name: string): string {
  return name.replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`).replace(/\bpp\b/, 'PP');
}

export const STATUS_WORDS = {
  brn: 'burned',
  frz: 'frozen',
  par: 'paralyzed',
  psn: 'poisoned',
  slp: 'asleep',
  tox: 'badly poisoned',
};

/** The hit flags whose names do not speak for themselves. */
const FLAGS: Partial<Record<string, string>> = {
  success: 'it lands',
  foreseen: 'it lands later',
  noPp: 'no PP left',
  choiceLock: 'locked into another move',
  missingType: 'the user lacks its type',
  cancelledByAbility: 'cancelled by an ability',
  conditionNotMet: 'its condition is not met',
  commander: 'hidden by Commander',
  semiInvulnerable: 'out of reach',
  psychicTerrain: 'Psychic Terrain',
  wideGuard: 'Wide Guard',
  quickGuard: 'Quick Guard',
  bounced: 'bounced back',
  abilityImmunity: 'immune by ability',
  itemImmunity: 'immune by item',
  typeImmunity: 'immune by type',
  moveImmunity: 'immune to this move',
  statusImmunity: 'immune to the status',
  airborne: 'off the ground',
  fieldProtection: 'guarded by the field',
  substitute: 'stopped by a substitute',
  idle: 'nothing to do',
};

export function flagWords(flag: string): string {
  return FLAGS[flag] ?? words(flag);
}

/** Empty unless the move failed. */
export function flagSentence({ move, target, flag, category }: TargetFlag): string {
  return category === null
    ? ''
    : `${move} fails${target ? ` against ${target.player}'s ${target.name}` : ''}: ${flagWords(flag)}`;
}
