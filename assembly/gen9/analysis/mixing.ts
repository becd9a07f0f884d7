// Merges states that differ only in one Pokémon's HP, by mixing their shapes. Done for each slot in turn, that undoes every
// branch on which nothing else has come to depend, such as a critical hit's.

import { Outcomes } from '../../battle/outcomes';
import { Spread, closeDraft, layOnDraft, openDraft, shapeAt } from './shapes';

/** How a Pokémon and a summary of it both hold their HP. */
@unmanaged
export class OpenHp {
  lowest: i32;
  shape: u32;
}

/** The tail of an outcome that is to be mixed. */
@unmanaged
export class Ingredient extends Spread {
  next: Ingredient;
}

/** Rounded up to a multiple of 8. */
@inline export const INGREDIENT_SIZE = 24;

const MIXTURES = Outcomes.withRoom(12);

/** `state` is room for one of the table's states, in which `hpAt` finds a slot's HP. */
export function mixSlots(table: Outcomes, state: usize, hpAt: (slot: i32) => OpenHp): void {
  for (let slot = 0; slot < 4 && table.count > 1; slot++) {
    MIXTURES.clear(table.size, INGREDIENT_SIZE);
    for (let outcome = table.first; outcome != table.end; outcome = outcome.next) {
      table.write(outcome, state);
      const hp = hpAt(slot),
        ingredient = changetype<Ingredient>(outcome.tail);
      ingredient.weight = outcome.weight;
      ingredient.lowest = hp.lowest;
      ingredient.shape = hp.shape;
      hp.lowest = min(hp.lowest, 1);
      hp.shape = 0;
      const mixture = changetype<Ingredient>(MIXTURES.add(state, 0).tail);
      ingredient.next = mixture.next;
      mixture.next = ingredient;
    }
    if (MIXTURES.count == table.count) continue;
    for (let mixture = MIXTURES.first; mixture != MIXTURES.end; mixture = mixture.next)
      mix(changetype<Ingredient>(mixture.tail));
    table.clear(table.size, INGREDIENT_SIZE);
    for (let outcome = MIXTURES.first; outcome != MIXTURES.end; outcome = outcome.next) {
      MIXTURES.write(outcome, state);
      const hp = hpAt(slot),
        mixture = changetype<Spread>(outcome.tail);
      hp.lowest = mixture.lowest;
      hp.shape = mixture.shape;
      table.add(state, mixture.weight);
    }
  }
}

/** Of the ingredients that follow it. */
function mix(mixture: Ingredient): void {
  let lowest = i32.MAX_VALUE,
    end = 0;
  for (let one = mixture.next; changetype<usize>(one); one = one.next) {
    lowest = min(lowest, one.lowest);
    end = max(end, one.lowest + shapeAt(one.shape).length);
  }
  openDraft(end - lowest);
  for (let one = mixture.next; changetype<usize>(one); one = one.next)
    layOnDraft(one.lowest - lowest, one.shape, one.weight);
  closeDraft(mixture, lowest);
}
