// How Pokémon Showdown's protocol spells a cause, which depends on where in a line it stands.
import { CauseKind, Other, SideCondition, Volatile, Weather } from '../../../assembly/gen9/terms.ts';
import { idOf, kindOf } from '../causes.ts';
import type { Dex } from '../dex.ts';

const PREFIXES: Partial<Record<CauseKind, string>> = {
  [CauseKind.Move]: 'move: ',
  [CauseKind.Ability]: 'ability: ',
  [CauseKind.Item]: 'item: ',
  [CauseKind.Species]: 'pokemon: ',
};

const VOLATILE_NAMES: Partial<Record<Volatile, string>> = {
  [Volatile.Confusion]: 'confusion',
  [Volatile.Flinch]: 'flinch',
  [Volatile.LockedMove]: 'lockedmove',
  [Volatile.TwoTurnMove]: 'lockedmove',
  [Volatile.Rollout]: 'lockedmove',
  [Volatile.Uproar]: 'Uproar',
  [Volatile.MustRecharge]: 'recharge',
  [Volatile.Trapped]: 'trapped',
  [Volatile.PartiallyTrapped]: 'partiallytrapped',
  [Volatile.LockOn]: 'Lock-On',
  [Volatile.FlashFire]: 'ability: Flash Fire',
};

const OTHER_NAMES: Partial<Record<Other, string>> = {
  [Other.Drain]: 'drain',
  [Other.Recharge]: 'recharge',
  [Other.NoPp]: 'nopp',
  [Other.StealEat]: 'stealeat',
  [Other.Heal]: 'heal',
};

/** Causes that a line shows as a tag of their own. */
const TAGS: Partial<Record<Other, string>> = {
  [Other.Eat]: '|[eat]',
  [Other.Weaken]: '|[weaken]',
  [Other.Silent]: '|[silent]',
  [Other.Weak]: '|[weak]',
  [Other.Fatigue]: '|[fatigue]',
  [Other.ZEffect]: '|[zeffect]',
};

const MOVE_VOLATILES: readonly Volatile[] = [
  Volatile.Taunt,
  Volatile.HealBlock,
  Volatile.Yawn,
  Volatile.LeechSeed,
  Volatile.Ingrain,
  Volatile.Imprison,
  Volatile.NoRetreat,
  Volatile.FocusEnergy,
  Volatile.DragonCheer,
  Volatile.Endure,
  Volatile.FollowMe,
  Volatile.RagePowder,
  Volatile.Roost,
  Volatile.BeakBlast,
  Volatile.FocusPunch,
  Volatile.LaserFocus,
  Volatile.ShellTrap,
  Volatile.Spotlight,
  Volatile.Bide,
  Volatile.MagicCoat,
  Volatile.Electrify,
];

const BARE_SIDE_CONDITIONS: readonly SideCondition[] = [
  SideCondition.Reflect,
  SideCondition.Spikes,
  SideCondition.Safeguard,
  SideCondition.Mist,
  SideCondition.WaterPledge,
  SideCondition.FirePledge,
  SideCondition.GrassPledge,
  SideCondition.QuickGuard,
  SideCondition.WideGuard,
  SideCondition.CraftyShield,
  SideCondition.MatBlock,
];

/** With no word of what kind of thing it is. */
export function bareName(dex: Dex, cause: number): string {
  const id = idOf(cause);
  switch (kindOf(cause)) {
    case CauseKind.Status:
      return dex.statuses[id];
    case CauseKind.Weather:
      return Weather[id];
    case CauseKind.Volatile:
      return VOLATILE_NAMES[id as Volatile] ?? dex.causeName(cause);
    case CauseKind.Other:
      return OTHER_NAMES[id as Other] ?? dex.causeName(cause);
    default:
      return dex.causeName(cause);
  }
}

/** As `[from]` gives it: "item: Leftovers", but "Stealth Rock". */
function fullName(dex: Dex, cause: number): string {
  return (PREFIXES[kindOf(cause)] ?? '') + bareName(dex, cause);
}

/** As the condition that starts or ends. */
export function conditionName(dex: Dex, cause: number): string {
  const kind = kindOf(cause);
  const asMove =
    kind === CauseKind.Volatile
      ? MOVE_VOLATILES.includes(idOf(cause))
      : kind === CauseKind.SideCondition
        ? !BARE_SIDE_CONDITIONS.includes(idOf(cause))
        : kind === CauseKind.Terrain || kind === CauseKind.Field;
  return asMove ? `move: ${bareName(dex, cause)}` : fullName(dex, cause);
}

/** As what takes effect or stops a move, where nearly every condition goes by its move. */
export function actorName(dex: Dex, cause: number): string {
  const name = fullName(dex, cause);
  const kind = kindOf(cause);
  if (kind === CauseKind.Weather) return dex.causeName(cause);
  return kind >= CauseKind.Volatile && kind <= CauseKind.Field && /^[A-Z]/.test(name) ? `move: ${name}` : name;
}

export function fromTag(dex: Dex, cause: number): string {
  if (!cause) return '';
  return (kindOf(cause) === CauseKind.Other && TAGS[idOf(cause) as Other]) || `|[from] ${fullName(dex, cause)}`;
}
