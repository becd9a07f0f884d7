import { hasBit, setBit } from '../bytes';
import { Cause } from '../causes';
import { Ability, Item } from '../data/ids.generated';
import { ABILITY_CAPACITY, ITEM_CAPACITY } from '../data/sizes.generated';
import { Hit } from '../hit';
import { HitFlag } from '../hit-flags';
import { Stages } from '../stages';
import { Mon, bit } from '../state/mon';
import { EndOfTurn } from './end-of-turn';
import { HOOK_CAPACITY, Hook } from './hook';
import { Trait } from './trait';

// `self` is always the holder.
export type Modifier = (self: Mon, hit: Hit) => i32;
export type Check = (self: Mon, hit: Hit) => HitFlag;
export type Question = (self: Mon, hit: Hit) => bool;
export type Revision = (self: Mon, hit: Hit, value: i32) => i32;
export type Reaction = (self: Mon, hit: Hit) => void;
export type Action = (self: Mon) => void;
export type Measure = (self: Mon) => i32;
export type Adjustment = (self: Mon, value: i32) => i32;
export type Notice = (self: Mon, value: i32) => void;
export type Meeting = (self: Mon, other: Mon) => void;
export type Relation = (self: Mon, other: Mon) => bool;
export type Bond = (self: Mon, other: Mon, held: Item) => bool;
export type Guard = (self: Mon, target: Mon, what: i32, source: Mon, cause: Cause) => bool;
export type Report = (self: Mon, target: Mon, what: i32, source: Mon, cause: Cause) => void;
export type BoostFilter = (self: Mon, target: Mon, change: Stages, source: Mon, cause: Cause) => Stages;
export type BoostReport = (self: Mon, target: Mon, change: Stages, source: Mon, cause: Cause) => void;
export type DamageFilter = (self: Mon, amount: i32, source: Mon, cause: Cause) => i32;

const HANDLERS_OFFSET = 48;
const EFFECT_SIZE = HANDLERS_OFFSET + 2 * HOOK_CAPACITY;

/** The behaviour of an ability, an item or custom content's callbacks: a table row with one handler for each hook. */
@unmanaged
export class Effect {
  hooks: u64;
  moreHooks: u64;
  /** A bit for each `Trait`. */
  traits: u64;
  /** Parameters for a handler that relatives share. */
  data: i32;
  extra: i32;
  switchInRank: i8;
  anySwitchInRank: i8;
  hitTakenRank: u8;
  afterHitsRank: u8;
  residualStep: u8;

  @inline get allHooks(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Effect>('hooks'));
  }

  /** The function index of a hook's handler, or 0. */
  @inline handler(hook: Hook): u32 {
    return load<u16>(changetype<usize>(this) + (hook << 1), HANDLERS_OFFSET);
  }

  on(hook: Hook, index: u32): Effect {
    if (offsetof<Effect>() > <usize>HANDLERS_OFFSET) ERROR('Raise HANDLERS_OFFSET');
    store<u16>(changetype<usize>(this) + (hook << 1), index, HANDLERS_OFFSET);
    setBit(changetype<usize>(this) + offsetof<Effect>('hooks'), hook);
    return this;
  }

  withData(data: i32, extra: i32 = 0): Effect {
    this.data = data;
    this.extra = extra;
    return this;
  }

  grants(trait: Trait): Effect {
    this.traits |= bit(trait);
    return this;
  }

  @inline has(trait: Trait): bool {
    return hasBit(changetype<usize>(this) + offsetof<Effect>('traits'), trait);
  }

  /** Takes on all of another effect's behaviour. */
  borrow(other: Effect): Effect {
    memory.copy(changetype<usize>(this), changetype<usize>(other), EFFECT_SIZE);
    return this;
  }

  /** The holder has entered, or has gained this ability or item. */
  onArrival(f: Action, rank: i32 = 0): Effect {
    return this.onSwitchIn(f, rank).onStart(f);
  }

  /** The weather does nothing while the holder is on the field. */
  suppressesWeather(): Effect {
    return this.on(Hook.SuppressWeather, 0);
  }

  /** The user's move's power. */
  onPower(f: Modifier): Effect {
    return this.on(Hook.Power, f.index);
  }
  /** Anyone's move's power. */
  onAnyPower(f: Modifier): Effect {
    return this.on(Hook.AnyPower, f.index);
  }
  /** The power of a move against the holder. */
  onPowerTaken(f: Modifier): Effect {
    return this.on(Hook.PowerTaken, f.index);
  }
  /** The user's attacking stat. */
  onAttack(f: Modifier): Effect {
    return this.on(Hook.Attack, f.index);
  }
  /** The attacking stat of a move against the holder. */
  onAttackTaken(f: Modifier): Effect {
    return this.on(Hook.AttackTaken, f.index);
  }
  /** Anyone's attacking stat. */
  onAnyAttack(f: Modifier): Effect {
    return this.on(Hook.AnyAttack, f.index);
  }
  /** The holder's `hit.defenseStat`. */
  onDefense(f: Modifier): Effect {
    return this.on(Hook.Defense, f.index);
  }
  /** Anyone's defending stat. */
  onAnyDefense(f: Modifier): Effect {
    return this.on(Hook.AnyDefense, f.index);
  }
  /** The accuracy of the user's move. */
  onAccuracy(f: Modifier): Effect {
    return this.on(Hook.Accuracy, f.index);
  }
  /** The accuracy of a move against the holder. */
  onEvasion(f: Modifier): Effect {
    return this.on(Hook.Evasion, f.index);
  }
  /** The accuracy of anyone's move. */
  onAnyAccuracy(f: Modifier): Effect {
    return this.on(Hook.AnyAccuracy, f.index);
  }
  /** The user's final damage. */
  onDamage(f: Modifier): Effect {
    return this.on(Hook.Damage, f.index);
  }
  /** The final damage to the holder or its substitute. */
  onDamageTaken(f: Modifier): Effect {
    return this.on(Hook.DamageTaken, f.index);
  }
  /** Anyone's final damage. */
  onAnyDamage(f: Modifier): Effect {
    return this.on(Hook.AnyDamage, f.index);
  }
  /** Returns the critical-hit stages to add. */
  onCritStage(f: Modifier): Effect {
    return this.on(Hook.CritStage, f.index);
  }
  /** Returns a modifier of the holder's Speed. */
  onSpeed(f: Measure): Effect {
    return this.on(Hook.Speed, f.index);
  }
  /** Given a move, returns the priority to add. */
  onPriority(f: Adjustment): Effect {
    return this.on(Hook.Priority, f.index);
  }
  /** Given a move as it is chosen, returns 1 to go first in its bracket, -1 to go last, or 0. The item's answer wins. */
  onFractionalPriority(f: Adjustment): Effect {
    return this.on(Hook.FractionalPriority, f.index);
  }
  /** Changes the user's move, after the move has changed itself. */
  onModifyMove(f: Reaction): Effect {
    return this.on(Hook.ModifyMove, f.index);
  }
  /** Category 0, at Truant's place. */
  onStopsUser(f: Check): Effect {
    return this.on(Hook.StopsUser, f.index);
  }
  /** Category 0, at the Choice lock's place. */
  onRefusesMove(f: Check): Effect {
    return this.on(Hook.RefusesMove, f.index);
  }
  /** Category 1, for anyone's move. `hit.target` is the last target. */
  onCancelsMove(f: Check): Effect {
    return this.on(Hook.CancelsMove, f.index);
  }
  /** Category 2, for a move against the holder. It only answers; `onAbsorb` acts. */
  onImmune(f: Check): Effect {
    return this.on(Hook.Immune, f.index);
  }
  /** Category 3, for a move against the holder. */
  onThwarts(f: Check): Effect {
    return this.on(Hook.Thwarts, f.index);
  }
  /** The user's move has got past the weather and other Pokémon's abilities. */
  onTryMove(f: Reaction): Effect {
    return this.on(Hook.TryMove, f.index);
  }
  /** The user's move has passed category 1, or begins to charge. */
  onPrepareHit(f: Reaction): Effect {
    return this.on(Hook.PrepareHit, f.index);
  }
  /** Whether the holder draws anyone's single-target move to itself. */
  onRedirects(f: Question): Effect {
    return this.on(Hook.Redirects, f.index);
  }
  /** The user is about to work out its damage to `hit.target`. */
  onBeforeHit(f: Reaction): Effect {
    return this.on(Hook.BeforeHit, f.index);
  }
  /** Returns the damage that the holder takes in place of `hit.strike.damage`. The move Endure comes between the ability and the item. */
  onEndure(f: Modifier): Effect {
    return this.on(Hook.Endure, f.index);
  }
  /** A move's main effect has reached the holder, before the secondary effects. */
  onStruck(f: Reaction): Effect {
    return this.on(Hook.Struck, f.index);
  }
  /** The holder took a damaging hit, and may have no HP left. Rank 1 and then 2 go first, for all targets. */
  onHitTaken(f: Reaction, rank: i32 = 3): Effect {
    this.hitTakenRank = <u8>rank;
    return this.on(Hook.HitTaken, f.index);
  }
  /** The user damaged `hit.target`. */
  onHitDealt(f: Reaction): Effect {
    return this.on(Hook.HitDealt, f.index);
  }
  /** The last hit on the holder is over. Rank 1 goes first. Sheer Force skips this. */
  onAfterHits(f: Reaction, rank: i32 = 2): Effect {
    this.afterHitsRank = <u8>rank;
    return this.on(Hook.AfterHits, f.index);
  }
  /** The user's move worked and is over. Sheer Force skips this. */
  onAfterUse(f: Reaction): Effect {
    return this.on(Hook.AfterUse, f.index);
  }
  /** Anyone's move is over, whether or not it worked, or anyone has Mega Evolved. */
  onAfterAnyMove(f: Action): Effect {
    return this.on(Hook.AfterAnyMove, f.index);
  }
  /** Another Pokémon has fainted, and still has its ability. */
  onAnyFaint(f: Meeting): Effect {
    return this.on(Hook.AnyFaint, f.index);
  }
  /** The holder is about to be shown. */
  onBeforeEntry(f: Action): Effect {
    return this.on(Hook.BeforeEntry, f.index);
  }
  /** The holder has entered. A higher rank goes first; hazards come just before rank 0. */
  onSwitchIn(f: Action, rank: i32 = 0): Effect {
    this.switchInRank = <i8>rank;
    return this.on(Hook.SwitchIn, f.index);
  }
  /** Anyone has entered. Ranked along with `onSwitchIn`. */
  onAnySwitchIn(f: Action, rank: i32 = 0): Effect {
    this.anySwitchInRank = <i8>rank;
    return this.on(Hook.AnySwitchIn, f.index);
  }
  /** The holder is about to leave, not having fainted. */
  onSwitchOut(f: Action): Effect {
    return this.on(Hook.SwitchOut, f.index);
  }
  /** After each action and each hit, fastest first. */
  onUpdate(f: Action): Effect {
    return this.on(Hook.Update, f.index);
  }
  /** The same, for a handler that does nothing above half HP. It may still be called then, and must check. */
  onUpdateAtHalfHp(f: Action): Effect {
    return this.updatesOnly(Hook.UpdateAtHalfHp, f);
  }
  /** The same, for one that does nothing without a status or a volatile condition. */
  onUpdateWhenAiling(f: Action): Effect {
    return this.updatesOnly(Hook.UpdateWhenAiling, f);
  }
  private updatesOnly(mark: Hook, f: Action): Effect {
    this.onUpdate(f).hooks ^= bit(Hook.Update) | bit(mark);
    return this;
  }
  /** At one step of the end of the turn. */
  onResidual(step: EndOfTurn, f: Action): Effect {
    this.residualStep = <u8>step;
    return this.on(Hook.Residual, f.index);
  }
  /** The weather's turn at the end of the turn, unless it is suppressed. */
  onWeather(f: Action): Effect {
    return this.on(Hook.Weather, f.index);
  }
  /** The weather, the terrain, a room or (on the holder's side) Tailwind has begun or ended. The cause's kind says which. */
  onFieldChange(f: Notice): Effect {
    return this.on(Hook.FieldChange, f.index);
  }
  /** Anyone has terastallized. */
  onAnyTera(f: Meeting): Effect {
    return this.on(Hook.AnyTera, f.index);
  }
  /** Whether the holder keeps this foe from switching, if its type allows. */
  onTraps(f: Relation): Effect {
    return this.on(Hook.Traps, f.index);
  }
  /** Returns a bit for each move slot that the holder may not choose. */
  onDisableMoves(f: Measure): Effect {
    return this.on(Hook.DisableMoves, f.index);
  }
  /** Whether the holder keeps this status from itself or its ally. It only answers. */
  onBlocksStatus(f: Guard): Effect {
    return this.on(Hook.BlocksStatus, f.index);
  }
  /** Whether the holder keeps this condition from itself or its ally. It only answers. */
  onBlocksVolatile(f: Guard): Effect {
    return this.on(Hook.BlocksVolatile, f.index);
  }
  /** Anyone has been given this status. The target's own effects go last. */
  onAfterStatus(f: Report): Effect {
    return this.on(Hook.AfterStatus, f.index);
  }
  /** Returns the stage changes that the holder gets in place of these. It only answers. */
  onChangeBoost(f: BoostFilter): Effect {
    return this.on(Hook.ChangeBoost, f.index);
  }
  /** Returns a mask of the stats, of the holder or its ally, that this other Pokémon cannot lower. It only answers. */
  onGuardsStats(f: BoostFilter): Effect {
    return this.on(Hook.GuardsStats, f.index);
  }
  /** Returns the capped stage changes that the holder gets in place of these, and may act. */
  onTryBoost(f: BoostFilter): Effect {
    return this.on(Hook.TryBoost, f.index);
  }
  /** One of the holder's stats has changed. */
  onAfterEachBoost(f: BoostReport): Effect {
    return this.on(Hook.AfterEachBoost, f.index);
  }
  /** Anyone's stats have changed by these stages, which may all be 0. */
  onAfterBoost(f: BoostReport): Effect {
    return this.on(Hook.AfterBoost, f.index);
  }
  /** Returns the damage, not from a hit, that the holder takes in place of this. */
  onIndirectDamage(f: DamageFilter): Effect {
    return this.on(Hook.IndirectDamage, f.index);
  }
  /** Whether the holder keeps this Pokémon, which may be itself, from eating its Berry. */
  onBlocksEating(f: Relation): Effect {
    return this.on(Hook.BlocksEating, f.index);
  }
  /** This Pokémon, the holder or its ally, has used up its item. */
  onItemUsed(f: Meeting): Effect {
    return this.on(Hook.ItemUsed, f.index);
  }
  /** The ability or item has been gained or has come back into force. */
  onStart(f: Action): Effect {
    return this.on(Hook.Start, f.index);
  }
  /** The ability or item is being lost, or its holder is leaving or fainting. */
  onEnd(f: Action): Effect {
    return this.on(Hook.End, f.index);
  }
  /** `onImmune` stopped a move: gains from it, and returns whether that showed. If not, the holder is announced as immune. */
  onAbsorb(f: Question): Effect {
    return this.on(Hook.Absorb, f.index);
  }
  /** The holder's substitute took a hit. */
  onSubstituteHit(f: Reaction): Effect {
    return this.on(Hook.SubstituteHit, f.index);
  }
  /** Damage has just taken the holder to half its HP or less. */
  onHalfHp(f: Action): Effect {
    return this.on(Hook.HalfHp, f.index);
  }
  /** The holder flinched. */
  onFlinch(f: Action): Effect {
    return this.on(Hook.Flinch, f.index);
  }
  /** The holder's move has knocked out this many Pokémon. */
  onKnockOut(f: Notice): Effect {
    return this.on(Hook.KnockOut, f.index);
  }
  /** Returns the holder's weight in place of this one. */
  onWeight(f: Adjustment): Effect {
    return this.on(Hook.Weight, f.index);
  }
  /** The Berry's effect on whoever eats it, given the Berry. */
  onEat(f: Notice): Effect {
    return this.on(Hook.Eat, f.index);
  }
  /** The holder has eaten this Berry. */
  onAte(f: Report): Effect {
    return this.on(Hook.Ate, f.index);
  }
  /** Whether the holder's item stays when this Pokémon tries to take it. */
  onKeepsItem(f: Bond): Effect {
    return this.on(Hook.KeepsItem, f.index);
  }
  /** Anyone's move has been announced, and has its targets. */
  onDeclared(f: Reaction): Effect {
    return this.on(Hook.Declared, f.index);
  }
  /** The user's move has missed `hit.target`. */
  onMissed(f: Reaction): Effect {
    return this.on(Hook.Missed, f.index);
  }
  /** Returns how often the user's move of several hits will strike. */
  onHitCount(f: Revision): Effect {
    return this.on(Hook.HitCount, f.index);
  }
  /** Returns the accuracy, before modifiers, of a move against the holder. */
  onBaseAccuracy(f: Revision): Effect {
    return this.on(Hook.BaseAccuracy, f.index);
  }
  /** Returns the user's attacking stat, after its stage and before `onAttack`. */
  onBareAttack(f: Revision): Effect {
    return this.on(Hook.BareAttack, f.index);
  }
  /** Returns the modifier for a move of one of the types that the user has now. */
  onStab(f: Revision): Effect {
    return this.on(Hook.Stab, f.index);
  }
  /** Returns the doublings of a move against the holder. */
  onEffectiveness(f: Revision): Effect {
    return this.on(Hook.Effectiveness, f.index);
  }
  /** Whether a guise will take this hit, which is then neither critical nor of any effectiveness. */
  onMasks(f: Question): Effect {
    return this.on(Hook.Masks, f.index);
  }
  /** Whether the holder sends this Pokémon's stat drops back, before anything can guard against them. */
  onReflectsDrops(f: Relation): Effect {
    return this.on(Hook.ReflectsDrops, f.index);
  }
  /** Returns the HP that the holder regains in place of this. */
  onHealing(f: DamageFilter): Effect {
    return this.on(Hook.Healing, f.index);
  }
  /** Another Pokémon, given as the source, is to be healed by the holder. Returns the HP that it gets. */
  onSapped(f: DamageFilter): Effect {
    return this.on(Hook.Sapped, f.index);
  }
  /** Given the cause that names a weather, a terrain or a screen, returns 1 if the holder's lasts longer. */
  onProlongs(f: Adjustment): Effect {
    return this.on(Hook.Prolongs, f.index);
  }
  /** The holder's set has been read, and nobody has entered. */
  onBattleStart(f: Action): Effect {
    return this.on(Hook.BattleStart, f.index);
  }
  /** The holder uses a move while this item does nothing. */
  onMovesSuppressed(f: Action): Effect {
    return this.on(Hook.MovesSuppressed, f.index);
  }
  /** Given the flag that the types would give a move against the holder, returns the one that it gets. */
  onImmunity(f: Revision): Effect {
    return this.on(Hook.Immunity, f.index);
  }
  /** The holder has fainted, and still has its ability and its item. */
  onFaint(f: Action): Effect {
    return this.on(Hook.Faint, f.index);
  }
}

@lazy const ABILITIES = memory.data(ABILITY_CAPACITY * EFFECT_SIZE, 64);
@lazy const ITEMS = memory.data(ITEM_CAPACITY * EFFECT_SIZE, 64);
@lazy const CUSTOM_LAYERS = memory.data(2 * EFFECT_SIZE, 64);

// Row 0 of each table stays empty.
@inline export function ability(id: Ability): Effect {
  return changetype<Effect>(ABILITIES + id * EFFECT_SIZE);
}
@inline export function item(id: Item): Effect {
  return changetype<Effect>(ITEMS + id * EFFECT_SIZE);
}
@inline export function customLayer(scripted: bool): Effect {
  return changetype<Effect>(CUSTOM_LAYERS + <i32>scripted * EFFECT_SIZE);
}
