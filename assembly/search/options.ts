// The features of a menu's options. A generation says what each option is, and the board says what it would do.

import { GUARD, HP, POWER, SPEED, fielded, foesOfPlace, living, sideOfPlace } from './board';
import { MoveTrait, OptionFeature, Standing } from './features';
import { NO_PLACE, inputs } from './inputs';
import { bestDamage, duelOf } from './matchups';
import { Profile, USELESS, blowOf, damagesOf, pairOf, profileAt } from './profiles';
import { Row, higher, lower } from './row';
import { MOVE_TRAITS, OPTION_FEATURES, OPTION_ROW, PLACES, SIDE_PLACES } from './shape';

/** A damage roll is within this share of the mean. */
const ROLL_REACH: f32 = 0.08;
const FEW_PP = 2;

/** Starts a menu's next row. */
export function addRow(menu: i32, kind: OptionFeature, entrant: i32 = NO_PLACE): Row {
  const index = inputs.rowCount(menu),
    row = inputs.option(menu, index);
  inputs.setRowCount(menu, index + 1);
  inputs.setEntrant(menu, index, entrant);
  row.clear(OPTION_ROW);
  row.set(kind, 1);
  return row;
}

/** A listed damage under the stages and screens in force. */
@inline function inForce(listed: f32, attacker: i32, slot: i32, defender: i32): f32 {
  return higher(listed, 0) * POWER.get(4 * attacker + slot) * GUARD.get(blowOf(attacker, slot) * PLACES + defender);
}
@inline function damageOf(attacker: i32, slot: i32, defender: i32): f32 {
  return inForce(damagesOf(attacker, slot).get(defender & (SIDE_PLACES - 1)), attacker, slot, defender);
}
@inline function shareOf(damage: f32, place: i32): f32 {
  return lower(damage / HP.get(place), 1);
}
@inline function knockoutChance(damage: f32, place: i32): f32 {
  return higher(0, lower(0.5 + (damage / HP.get(place) - 1) / (2 * ROLL_REACH), 1));
}
@inline function reliabilityOf(place: i32, slot: i32): f32 {
  return profileAt(place).get(Profile.Reliability + slot);
}
@inline function traitsIn(row: Row): Row {
  return row.from(OPTION_FEATURES);
}

/** The slot of the attack that takes most from a defender. */
function likeliestMove(attacker: i32, defender: i32): i32 {
  let best = 0,
    most: f32 = -1;
  for (let slot = 0; slot < 4; slot++) {
    const damage = damageOf(attacker, slot, defender) * reliabilityOf(attacker, slot);
    if (damage > most) best = slot;
    most = higher(most, damage);
  }
  return best;
}

/** A row for bringing a Pokémon in. `leaver` is `NO_PLACE` if the foes get no free move. */
export function addSwitch(menu: i32, entrant: i32, leaver: i32): void {
  // Revival Blessing picks one that is not on the board.
  const isKnown = ((living >> entrant) & 1) != 0,
    kind = leaver == NO_PLACE ? OptionFeature.IsReplacement : OptionFeature.IsSwitch,
    row = addRow(menu, kind, isKnown ? entrant : NO_PLACE);
  for (let rest = leaver == NO_PLACE ? 0 : foesOfPlace(fielded, leaver); rest; rest &= rest - 1) {
    const foe = ctz(rest);
    row.add(OptionFeature.TakenOnEntry, shareOf(damageOf(foe, likeliestMove(foe, leaver), entrant), entrant));
  }
}

function goesFirst(row: Row, user: i32, foe: i32): f32 {
  if (row.get(OptionFeature.HasPriority)) return 1;
  if (traitsIn(row).get(MoveTrait.GoesLast)) return 0;
  return SPEED.get(user) == SPEED.get(foe) ? 0.5 : f32(SPEED.get(user) > SPEED.get(foe));
}

/** A row for a move. Follow it with `addTarget` for each Pokémon that it is aimed at. */
export function addMoveOption(menu: i32, slot: i32, traits: Row, priority: i32, pp: i32): Row {
  const user = inputs.occupant(menu),
    row = addRow(menu, OptionFeature.IsMove),
    bench = foesOfPlace(living & ~fielded, user);
  traitsIn(row).copy(traits, MOVE_TRAITS);
  row.flag(OptionFeature.HasPriority, priority > 0);
  row.flag(OptionFeature.LowOnPp, pp <= FEW_PP);
  row.set(OptionFeature.HealsWound, traits.get(MoveTrait.Heals) * lower(2 * (1 - HP.get(user)), 1));
  for (let rest = bench; rest; rest &= rest - 1) {
    row.add(OptionFeature.DealtToBench, shareOf(damageOf(user, slot, ctz(rest)), ctz(rest)) / f32(popcnt(bench)));
  }
  for (let rest = foesOfPlace(fielded, user); rest; rest &= rest - 1) {
    const threat = knockoutChance(bestDamage(ctz(rest), user), user);
    row.raise(OptionFeature.FallsFirst, threat * (1 - goesFirst(row, user, ctz(rest))));
  }
  const safety: f32 = 1 - inputs.standing(user).get(Standing.FacingTaken);
  row.set(OptionFeature.SafeToSetUp, traits.get(MoveTrait.IsStatus) * safety);
  return row;
}

/** Adds what a move does to one Pokémon, and returns whether it does anything. */
export function addTarget<G>(row: Row, user: i32, slot: i32, target: i32, form: i32): bool {
  const listed = pairOf<G>(user, target, form).get(slot);
  if (listed == USELESS) return false;
  const damage = inForce(listed, user, slot, target),
    accuracy: f32 = 1 - traitsIn(row).get(MoveTrait.Misses),
    share = accuracy * shareOf(damage, target);
  if (sideOfPlace(target) == sideOfPlace(user)) {
    row.add(OptionFeature.DealtToAlly, share);
    return true;
  }
  const knockout = accuracy * knockoutChance(damage, target),
    first = goesFirst(row, user, target),
    standing = inputs.standing(target);
  row.add(OptionFeature.ShareDealt, share);
  row.add(OptionFeature.Dealt, accuracy * lower(damage, HP.get(target)));
  row.add(OptionFeature.KnocksOut, knockout);
  row.add(OptionFeature.KnocksOutFirst, knockout * first);
  row.raise(OptionFeature.KnocksOutInTwo, knockoutChance(2 * damage, target));
  row.raise(OptionFeature.GoesFirst, first);
  row.add(OptionFeature.LandsOnFoe, traitsIn(row).get(MoveTrait.IsStatus));
  row.raise(OptionFeature.TargetThreat, standing.get(Standing.FacingDealt));
  row.raise(OptionFeature.TargetHp, HP.get(target));
  row.raise(OptionFeature.TargetDuel, 1 - duelOf(user, target));
  row.raise(OptionFeature.TargetMayProtect, inputs.traits(target).get(MoveTrait.Protects));
  if (form)
    row.add(OptionFeature.AddedByTransforming, share - accuracy * shareOf(damageOf(user, slot, target), target));
  return true;
}

/** Adds what taking a form, such as Tera, does to the damage that the user can expect. */
export function addForm<G>(row: Row, user: i32, form: i32): void {
  row.set(OptionFeature.Transforms, 1);
  for (let rest = foesOfPlace(fielded, user); rest; rest &= rest - 1) {
    const foe = ctz(rest),
      slot = likeliestMove(foe, user),
      before = damageOf(foe, slot, user),
      after = inForce(pairOf<G>(user, foe, form).get(4 + slot), foe, slot, user);
    row.add(OptionFeature.SparedByTransforming, shareOf(before, user) - shareOf(after, user));
    row.add(OptionFeature.SavedByTransforming, knockoutChance(before, user) - knockoutChance(after, user));
  }
}

/** Call once a menu has all its rows. */
export function compareOptions(menu: i32): void {
  const count = inputs.rowCount(menu);
  let most: f32 = 0;
  for (let index = 0; index < count; index++)
    most = higher(most, inputs.option(menu, index).get(OptionFeature.ShareDealt));
  for (let index = 0; index < count; index++) {
    const row = inputs.option(menu, index),
      share = row.get(OptionFeature.ShareDealt);
    if (share) row.set(OptionFeature.Shortfall, 1 - share / most);
  }
}
