import { Item, Move } from '../../data/ids.generated';
import { item } from '../../hooks/effect';
import { scratch } from '../../scratch';

/** Only a move that snatches or knocks an item away parts a Pokémon from its Mail. */
item(Item.Mail).onKeepsItem(() => {
  const id = scratch.hit.actsAs;
  return id != Move.KnockOff && id != Move.Thief && id != Move.Covet;
});
