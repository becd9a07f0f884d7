import { Item, Move } from '../../data/ids.generated';
import { currentHit } from '../../hit';
import { item } from '../../hooks/effect';

/** Only a move that snatches or knocks an item away parts a Pokémon from its Mail. */
item(Item.Mail).onKeepsItem(() => {
  const id = currentHit.actsAs;
  return id != Move.KnockOff && id != Move.Thief && id != Move.Covet;
});
