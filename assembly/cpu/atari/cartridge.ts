// 4K, F8, F6 and F4 cartridges. The wrapper loads a 2K one twice over.
import { ROM_START } from '../protocol';
import { BOARD_STATE } from '../shared/state';

const BANK_SIZE: u32 = 0x1000;
/** No cartridge has a hotspot below this offset. */
export const FIRST_HOTSPOT: u32 = 0xff4;

@unmanaged
export class AtariCartridge {
  bank: u8;
}

@unmanaged
class Wiring {
  banks: u32;
  /** Where the selected bank is kept. */
  window: usize;
}

export const cartridge = changetype<AtariCartridge>(BOARD_STATE + 64);
const wiring = changetype<Wiring>(memory.data(offsetof<Wiring>(), 4));

export function insertCartridge(banks: u32): void {
  wiring.banks = banks;
}

export function selectBank(bank: u32): void {
  cartridge.bank = <u8>(bank & (wiring.banks - 1));
  wiring.window = ROM_START + <u32>cartridge.bank * BANK_SIZE;
}

@inline
export function romLocation(address: u32): usize {
  return wiring.window + (address & (BANK_SIZE - 1));
}

/** Any access to a hotspot selects its bank: $FF8-$FF9 for F8, $FF6-$FF9 for F6, $FF4-$FFB for F4. */
export function touchHotspot(address: u32): bool {
  const first: u32 = wiring.banks == 8 ? FIRST_HOTSPOT : 0xffa - wiring.banks;
  const bank = (address & (BANK_SIZE - 1)) - first;
  if (wiring.banks == 1 || bank >= wiring.banks) return false;
  selectBank(bank);
  return true;
}
