// The fields of a position that map straight on to the state.
import { MOST_BENEATH } from '../../../assembly/gen9/hooks/field-program.ts';
import { Ending } from '../../../assembly/gen9/story/codes.ts';
import { Category, Exit, Hiding, Once, Outcome, Volatile } from '../../../assembly/gen9/terms.ts';
import { Battle, Mon, Party, Side, Slot } from '../../../build/gen9.layout.ts';
import type { Gen9Core } from '../core.ts';
import { TERRAINS, WEATHERS } from '../snapshot.ts';
import { keysOf } from '../vocabulary.ts';
import * as as from './codecs.ts';
import { count, yesOrNo, type Fields } from './codecs.ts';
import { chargingMove, futureMove, lockingMove, shieldMove } from './plausible.ts';

const MOST_HP = 65535;
const stat = count(9999, 1);

export const BATTLE_FIELDS: Fields = {
  turn: [Battle.turn, count(1_000_000)],
  result: [Battle.result, as.word(['', 'p1', 'p2', 'tie'])],
  weather: [Battle.weather, as.word(WEATHERS)],
  weatherTurns: [Battle.weatherTurns, count()],
  weatherSource: [Battle.weatherSource, as.pokemonOrNone],
  terrain: [Battle.terrain, as.word(TERRAINS)],
  terrainTurns: [Battle.terrainTurns, count()],
  customField: [Battle.fieldEffect, as.customField],
  customFieldTurns: [Battle.fieldEffectTurns, count()],
  customFieldState: [Battle.fieldEffectState, as.signed(32768, 2)],
  customFieldCounters: [Battle.fieldCounters, as.counters],
  customFieldsBeneath: [Battle.fieldsBeneath, as.row(as.coveredField, MOST_BENEATH, 0)],
  echoedVoices: [Battle.echoedVoices, count(5)],
  lastMove: [Battle.lastMove, as.moveOrNone],
  lastSuccess: [Battle.lastSuccess, as.moveOrNone],
  residualDue: [Battle.residualDue, yesOrNo],
  ownTurn: [Battle.ownTurn, yesOrNo],
  runAttempts: [Battle.runAttempts, count()],
  inBall: [Battle.inBall, as.pokemonOrNone],
  ending: [Battle.ending, as.word(keysOf(Ending))],
};

export const PARTY_FIELDS: Fields = {
  totalFainted: [Party.totalFainted, count(100)],
  teraUsed: [Party.teraUsed, yesOrNo],
  megaUsed: [Party.megaUsed, yesOrNo],
  ultraUsed: [Party.ultraUsed, yesOrNo],
  zMoveUsed: [Party.zMoveUsed, yesOrNo],
};

export const SIDE_FIELDS: Fields = {
  ...PARTY_FIELDS,
  faintedThisTurn: [Side.faintedThisTurn, yesOrNo],
  faintedLastTurn: [Side.faintedLastTurn, yesOrNo],
};

export const SLOT_FIELDS: Fields = {
  wishTurns: [Slot.wishTurns, as.countdown(2)],
  wishHp: [Slot.wishHp, count(MOST_HP)],
  wisher: [Slot.wisher, as.pokemonOrNone],
  futureTurns: [Slot.futureTurns, as.countdown(3)],
  futureMove: [Slot.futureMove, futureMove],
  futureSource: [Slot.futureSource, as.pokemonOrNone],
  healingWish: [Slot.healingWish, yesOrNo],
  lunarDance: [Slot.lunarDance, yesOrNo],
  lunarDanceFirst: [Slot.lunarDanceFirst, yesOrNo],
  zHealing: [Slot.zHealing, yesOrNo],
};

/** Other fields take their usual values from these. */
export const SHAPE_FIELDS: Fields = {
  forme: [Mon.baseSpecies, as.species],
  currentSpecies: [Mon.species, as.species],
  baseAbility: [Mon.baseAbility, as.ability],
};

export const MEMBER_FIELDS: Fields = {
  maxHp: [Mon.maxHp, count(MOST_HP, 1, 4)],
  status: [Mon.status, as.status],
  statusTurns: [Mon.statusTurns, count(15)],
  sleptByFoe: [Mon.sleptByFoe, yesOrNo],
  lastItem: [Mon.lastItem, as.item],
  ateBerry: [Mon.ateBerry, yesOrNo],
  timesAttacked: [Mon.timesAttacked, count()],
  stellarSpent: [Mon.stellarSpent, as.typeList],
  spentAbilities: [Mon.spent, as.wordList(keysOf(Once))],
  regresses: [Mon.regresses, yesOrNo],
  illusion: [Mon.illusion, as.pokemonOrNone],
  exit: [Mon.exit, as.word(keysOf(Exit))],
  customAbilityState: [Mon.customAbilityState, as.signed(32768, 2)],
  customItemState: [Mon.customItemState, as.signed(32768, 2)],
  customMoveState: [Mon.customMoveState, as.signed(32768, 2)],
};

/** These mean something only on the field. */
export const ACTIVE_FIELDS: Fields = {
  boosts: [Mon.boosts, as.boosts],
  currentAbility: [Mon.ability, as.ability],
  types: [Mon.ownType1, as.row(as.someType, 2)],
  addedType: [Mon.addedType, as.type],
  stats: [Mon.atk, as.row(stat, 5, 5)],
  hectograms: [Mon.weight, count(65535, 1)],
  transformed: [Mon.transformed, yesOrNo],
  activeTurns: [Mon.activeTurns, count()],
  moveActions: [Mon.moveActions, count()],
  settled: [Mon.settled, yesOrNo],
  usedMoves: [Mon.usedSlots, as.moveNumbers],
  lastMove: [Mon.lastMove, as.moveOrNone],
  lastMoveZPowered: [Mon.lastMoveZPowered, yesOrNo],
  lastMoveType: [Mon.lastMoveType, as.type],
  lastAim: [Mon.lastAim, as.placeOrNone],
  outcome: [Mon.outcome, as.word(keysOf(Outcome))],
  lastOutcome: [Mon.lastOutcome, as.word(keysOf(Outcome))],
  charged: [Mon.charged, yesOrNo],
  hiding: [Mon.hiding, as.word(keysOf(Hiding))],
  hurtTo: [Mon.hurtTo, count(MOST_HP)],
  damagedBy: [Mon.damagedBy, as.pokemonList],
  lastDamage: [Mon.lastDamage, count(MOST_HP)],
  lastAttacker: [Mon.lastAttacker, as.pokemonOrNone],
  lastAttackerPlace: [Mon.lastAttackerSlot, as.place],
  earlierAttacker: [Mon.earlierAttacker, as.pokemonOrNone],
  attackedThisTurn: [Mon.attackedThisTurn, yesOrNo],
  statsRaised: [Mon.statsRaised, yesOrNo],
  statsLowered: [Mon.statsLowered, yesOrNo],
  usedItemThisTurn: [Mon.usedItemThisTurn, yesOrNo],
  leaving: [Mon.leaving, yesOrNo],
  abilityEnding: [Mon.abilityEnding, yesOrNo],
};

/** What each condition keeps besides its timer. All of these must be given. */
const VOLATILE_DETAILS: Partial<Record<Volatile, Fields>> = {
  [Volatile.Encore]: { move: [Mon.encoreMove, as.move] },
  [Volatile.Disable]: { move: [Mon.disabledMove, as.move] },
  [Volatile.Yawn]: { source: [Mon.yawnSource, as.pokemon] },
  [Volatile.SyrupBomb]: { source: [Mon.syrupSource, as.pokemon] },
  [Volatile.PartiallyTrapped]: {
    move: [Mon.bindingMove, as.move],
    source: [Mon.binder, as.pokemon],
    divisor: [Mon.bindingDivisor, count(16, 1)],
  },
  [Volatile.LockedMove]: { move: [Mon.lockedMove, lockingMove], count: [Mon.lockCount, count(5)] },
  [Volatile.Rollout]: { count: [Mon.rolloutHits, count(5)] },
  [Volatile.TwoTurnMove]: { move: [Mon.chargingMove, chargingMove], aim: [Mon.chargeAim, as.placeOrNone] },
  [Volatile.FuryCutter]: { count: [Mon.furyCutterCount, count(8)] },
  [Volatile.Stall]: { count: [Mon.stallCount, count(8)] },
  [Volatile.AllySwitch]: { count: [Mon.allySwitchCount, count(8)] },
  [Volatile.LockOn]: { target: [Mon.lockOnTarget, as.pokemon] },
  [Volatile.Protect]: { move: [Mon.protectMove, shieldMove] },
  [Volatile.HelpingHand]: { count: [Mon.helpingHands, count(8)] },
  [Volatile.FocusPunch]: { lostFocus: [Mon.lostFocus, yesOrNo] },
  [Volatile.Counter]: {
    damage: [Mon.counterDamage, count(MOST_HP)],
    place: [Mon.counterSlot, as.placeOrNone],
    category: [Mon.counterCategory, as.word(keysOf(Category))],
  },
  [Volatile.Trapped]: { source: [Mon.trapper, as.pokemon] },
  [Volatile.ChoiceLock]: { move: [Mon.choiceMove, as.move] },
  [Volatile.Commanded]: { source: [Mon.commander, as.pokemon] },
  [Volatile.Attract]: { source: [Mon.attractor, as.pokemon] },
  [Volatile.DragonCheer]: { stages: [Mon.dragonCheerStages, count(2, 1)] },
  [Volatile.LeechSeed]: { place: [Mon.leechSlot, as.place] },
  [Volatile.Stockpile]: {
    count: [Mon.stockpile, count(3, 1)],
    def: [Mon.stockpileDef, count(3)],
    spd: [Mon.stockpileSpd, count(3)],
  },
  [Volatile.Bide]: { damage: [Mon.bideDamage, count(MOST_HP)], target: [Mon.bideTarget, as.pokemonOrNone] },
  [Volatile.Octolock]: { source: [Mon.octolocker, as.pokemon] },
  [Volatile.SkyDrop]: { source: [Mon.carrier, as.pokemon] },
  [Volatile.ShellTrap]: { sprung: [Mon.trapSprung, yesOrNo] },
  [Volatile.Substitute]: { hp: [Mon.substituteHp, count(MOST_HP, 1)] },
};

export function volatileFields({ wasm }: Gen9Core, volatile: Volatile): Fields {
  const place = wasm.timerOf(volatile);
  const timer: Fields = place ? { turns: [Mon.timers0 + place, count(255, 1)] } : {};
  return { ...timer, ...VOLATILE_DETAILS[volatile] };
}
