import { Move } from '../../data/ids.generated';
import { itemData } from '../../data/tables.generated';
import { move, requires } from '../../hooks/move';
import { spendItem } from '../../mechanics/items';

/** The user's Berry gives it its type and its power, and is gone whether or not it hits. */
move(Move.NaturalGift)
  .onModify((user, target, hit) => {
    const berry = itemData(user.liveItem);
    if (berry.giftPower) hit.type = berry.type;
  })
  .onPrepare((user, target, hit) => {
    hit.power = itemData(user.liveItem).giftPower;
    if (hit.power) spendItem(user);
    return requires(hit.power != 0);
  });
