// The network: each Pokémon, then each side, then the two together give the odds of winning; each option gets a score.
// Pokémon are summed, so their order in a team does not matter, and both sides go through the same weights.

import { Standing } from './features';
import { NO_PLACE, inputs } from './inputs';
import { Row, reserve } from './row';
import {
  ACTIVE_FEATURES,
  MENUS,
  MOST_OPTIONS,
  OPTION_ROW,
  PLACES,
  SIDE_FEATURES,
  SIDE_PLACES,
  STANDING_FEATURES,
  TRAITS,
  WIDTH,
} from './shape';

/** A side is described by this many layers abreast. */
const SIDE_LAYERS = 2;
const SIDE_WIDTH = SIDE_LAYERS * WIDTH;

/** Where each table of weights starts, in rows of `WIDTH`. */
enum Table {
  MonBias,
  ActiveBias,
  ViewBias,
  MenuBias,
  ValueScore,
  OptionScore,
  SideBias,
  MonTraits = SideBias + SIDE_LAYERS,
  MonStanding = MonTraits + TRAITS,
  ActiveMon = MonStanding + STANDING_FEATURES,
  ActiveFeatures = ActiveMon + WIDTH,
  SideFeatures = ActiveFeatures + ACTIVE_FEATURES,
  SidePools = SideFeatures + SIDE_LAYERS * SIDE_FEATURES,
  ViewOwn = SidePools + SIDE_LAYERS * 2 * WIDTH,
  ViewFoe = ViewOwn + SIDE_WIDTH,
  MenuView = ViewFoe + SIDE_WIDTH,
  MenuFoe = MenuView + WIDTH,
  MenuActive = MenuFoe + 2 * WIDTH,
  MenuStanding = MenuActive + WIDTH,
  EntrantMon = MenuStanding + STANDING_FEATURES,
  EntrantStanding = EntrantMon + WIDTH,
  Option = EntrantStanding + STANDING_FEATURES,
  End = Option + OPTION_ROW,
}
export const WEIGHT_COUNT = Table.End * WIDTH;

/** Where each layer's outputs go, in rows of `WIDTH`. */
enum Output {
  Traits,
  Mons = Traits + PLACES,
  Actives = Mons + PLACES,
  /** For each side, the sum of its team and the sum of those on the field. */
  Pools = Actives + MENUS,
  Sides = Pools + 4,
  Views = Sides + 2 * SIDE_LAYERS,
  Values = Views + 2,
  Scores,
  /** Sums in the making. The trainer needs each to stay, so none is used twice in a position. */
  Partial = Scores + (MENUS * MOST_OPTIONS) / WIDTH,
  End = Partial + 32 + MENUS * (4 + 3 * MOST_OPTIONS),
}
export const OUTPUT_COUNT = Output.End * WIDTH;
export const outputs = reserve(OUTPUT_COUNT);

let weights = outputs;
let partials = 0;

export function useWeights(table: Row): void {
  weights = table;
}

@inline function table(row: i32): Row {
  return weights.from(row * WIDTH);
}
@inline function output(row: i32): Row {
  return outputs.from(row * WIDTH);
}

@inline function partial<L>(start: Row, weights: i32, input: Row, count: i32): Row {
  const sum = output(Output.Partial + partials++);
  changetype<L>(0).linear(sum, start, table(weights), input, count);
  return sum;
}
@inline function layer<L>(out: i32, start: Row, weights: i32, input: Row, count: i32): void {
  changetype<L>(0).rectified(output(out), start, table(weights), input, count);
}

/** Call when a Pokémon's traits have changed, which is seldom. */
export function readTraits<L>(place: i32): void {
  const out = output(Output.Traits + place);
  changetype<L>(0).linear(out, table(Table.MonBias), table(Table.MonTraits), inputs.traits(place), TRAITS);
}

function readSide<L>(side: i32): void {
  const pools = output(Output.Pools + 2 * side);
  pools.clear(2 * WIDTH);
  for (let place = side * SIDE_PLACES; place < (side + 1) * SIDE_PLACES; place++) {
    const standing = inputs.standing(place);
    if (!standing.get(Standing.Hp)) continue;
    layer<L>(Output.Mons + place, output(Output.Traits + place), Table.MonStanding, standing, STANDING_FEATURES);
    changetype<L>(0).pool(pools, output(Output.Mons + place));
  }
  for (let slot = 2 * side; slot < 2 * side + 2; slot++) {
    const place = inputs.occupant(slot);
    if (place == NO_PLACE) continue;
    const mon = partial<L>(table(Table.ActiveBias), Table.ActiveMon, output(Output.Mons + place), WIDTH);
    layer<L>(Output.Actives + slot, mon, Table.ActiveFeatures, inputs.active(slot), ACTIVE_FEATURES);
    changetype<L>(0).pool(pools.from(WIDTH), output(Output.Actives + slot));
  }
  for (let n = 0; n < SIDE_LAYERS; n++) {
    const features = Table.SideFeatures + n * SIDE_FEATURES,
      field = partial<L>(table(Table.SideBias + n), features, inputs.side(side), SIDE_FEATURES);
    layer<L>(Output.Sides + side * SIDE_LAYERS + n, field, Table.SidePools + n * 2 * WIDTH, pools, 2 * WIDTH);
  }
}

/** Each side's score for the position, of which the difference counts. */
@inline export function values(): Row {
  return output(Output.Values);
}

/** Returns the log of p1's odds of winning. */
export function readPosition<L>(): f32 {
  partials = 0;
  for (let side = 0; side < 2; side++) readSide<L>(side);
  for (let side = 0; side < 2; side++) {
    const own = partial<L>(table(Table.ViewBias), Table.ViewOwn, output(Output.Sides + side * SIDE_LAYERS), SIDE_WIDTH);
    layer<L>(Output.Views + side, own, Table.ViewFoe, output(Output.Sides + (side ^ 1) * SIDE_LAYERS), SIDE_WIDTH);
    changetype<L>(0).score(values().from(side), table(Table.ValueScore), output(Output.Views + side));
  }
  return inputs.written + values().get(0) - values().get(1);
}

function contextOf<L>(menu: i32): Row {
  const side = menu >> 1,
    place = inputs.occupant(menu);
  let context = partial<L>(table(Table.MenuBias), Table.MenuView, output(Output.Views + side), WIDTH);
  context = partial<L>(context, Table.MenuFoe, output(Output.Pools + 2 * (side ^ 1)), 2 * WIDTH);
  if (place == NO_PLACE) return context;
  context = partial<L>(context, Table.MenuActive, output(Output.Actives + menu), WIDTH);
  return partial<L>(context, Table.MenuStanding, inputs.standing(place), STANDING_FEATURES);
}

/** The log of the prior of each of a menu's rows, up to a constant. Call after `readPosition`. */
export function readOptions<L>(menu: i32): Row {
  const context = contextOf<L>(menu),
    scores = output(Output.Scores).from(menu * MOST_OPTIONS);
  for (let row = 0; row < inputs.rowCount(menu); row++) {
    const entrant = inputs.entrant(menu, row);
    let start = context;
    if (entrant != NO_PLACE) {
      start = partial<L>(start, Table.EntrantMon, output(Output.Mons + entrant), WIDTH);
      start = partial<L>(start, Table.EntrantStanding, inputs.standing(entrant), STANDING_FEATURES);
    }
    const out = Output.Partial + partials++;
    layer<L>(out, start, Table.Option, inputs.option(menu, row), OPTION_ROW);
    changetype<L>(0).score(scores.from(row), table(Table.OptionScore), output(out));
  }
  return scores;
}
