import { toId } from '../core/nearest.ts';

/** Items that trainers hold and that do nothing in a battle, which Pokémon Showdown's dex therefore lacks. */
const IDLE_ITEMS =
  'nugget pearl bigpearl pearlstring stardust starpiece cometshard tinymushroom bigmushroom balmmushroom heartscale ' +
  'amuletcoin luckincense luckyegg expshare everstone soothebell cleansetag pureincense smokeball';

/** One that can be knocked off or stolen as they can, and does no more. */
const STAND_IN = 'Pretty Feather';

export function heldItem(name: string): string {
  return IDLE_ITEMS.split(' ').includes(toId(name)) ? STAND_IN : name;
}
