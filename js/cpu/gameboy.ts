import type { Stop } from '../../assembly/cpu/protocol.ts';
import { checkInteger, refuse } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { formatAddress } from './symbols.ts';
import type { Board } from './addressable.ts';
import { checkHook } from './cpu.ts';
import { type GameBoyHeader, partsOf, ROM_BANK } from './gameboy-header.ts';
import { packKeys, unpackKeys } from './keys.ts';
import { Link, type LinkEnd } from './link.ts';
import { type Beam, Display, type Screen } from './screen.ts';
import { Sm83Core } from './sm83.ts';
import type { GameBoyExports, Loaded } from './wasm.ts';

export const BUTTONS = ['a', 'b', 'select', 'start', 'right', 'left', 'up', 'down'] as const;
const RAM_BANK = 0x2000;

export type Button = (typeof BUTTONS)[number];
export type SerialHook = (sent: number, received: number) => void;

function plugIn({ wasm, rom }: Loaded<GameBoyExports>, header: GameBoyHeader): Board {
  const { mapper, hasClock, hasRumble } = partsOf(rom, header);
  wasm.insertCartridge(mapper, header.romBanks, header.ramSize, hasClock, hasRumble);
  wasm.powerOn();
  const isRom = (address: number): boolean => address < 2 * ROM_BANK;
  const isBankedRam = (address: number): boolean => address >> 13 === 5 && header.ramSize > RAM_BANK;
  const isBanked = (address: number): boolean => (isRom(address) && header.romBanks > 2) || isBankedRam(address);
  return {
    rom,
    addressMask: 0xffff,
    windowBits: Math.log2(ROM_BANK),
    isRom,
    bankAt: (address) => (isBanked(address) ? wasm.bankAt(address) : undefined),
    normalise({ address, bank }) {
      if (!isBanked(address)) return { address };
      const banks = isRom(address) ? header.romBanks : header.ramSize / RAM_BANK;
      return { address, bank: checkInteger(bank, `the bank of ${formatAddress({ address, bank })}`, 0, banks - 1) };
    },
    locate(address, bank) {
      if (isRom(address)) return rom.byteOffset + bank * ROM_BANK + (address % ROM_BANK);
      return isBankedRam(address) ? wasm.cartridgeRamAddress.value + bank * RAM_BANK + (address % RAM_BANK) : 0;
    },
    beam: () => ({ line: wasm.scanline(), clock: wasm.beamClock() }),
    selectBank(address, bank) {
      if (address >> 14 === 1) return wasm.selectBank(bank);
      throw new CartwrightError('argument', `${formatAddress({ address, bank })} is in a bank that is not mapped`);
    },
  };
}

/** An original Game Boy with no sound, as the boot ROM leaves it. */
export class GameBoy extends Sm83Core {
  readonly header: Readonly<GameBoyHeader>;
  /** Work RAM: `ram[0]` is address $C000. */
  readonly ram: Uint8Array;
  /** All its banks, as in a save file. */
  readonly cartridgeRam: Uint8Array;
  readonly #wasm: GameBoyExports;
  readonly #display: Display;
  readonly #serialHooks = new Set<{ hook: SerialHook }>();
  #partner: GameBoy | undefined;

  constructor(loaded: Loaded<GameBoyExports>, header: GameBoyHeader) {
    const { wasm, host } = loaded;
    super(loaded, plugIn(loaded, header));
    this.#wasm = wasm;
    this.#display = new Display(wasm, this.state);
    this.header = header;
    this.ram = new Uint8Array(wasm.memory.buffer, wasm.locate(0xc000), 0x2000);
    this.cartridgeRam = new Uint8Array(wasm.memory.buffer, wasm.cartridgeRamAddress.value, header.ramSize);
    host.exchange = (sent) => this.#exchange(sent);
  }

  /** The ROM bank at $4000-$7FFF. */
  get bank(): number {
    return this.#wasm.bankAt(ROM_BANK);
  }

  set bank(bank: number) {
    this.#wasm.selectBank(checkInteger(bank, 'bank', this.header.mapper === 'MBC5' ? 0 : 1, this.header.romBanks - 1));
  }

  /** The 16-bit count of T-cycles whose high byte is DIV. */
  get divider(): number {
    return this.#wasm.divider();
  }

  set divider(count: number) {
    if (checkInteger(count, 'divider', 0, 0xffff) % 4) refuse('divider', 'a multiple of 4', count);
    this.#wasm.setDivider(count);
  }

  /** How many times VBlank has begun. */
  get frames(): number {
    return this.#wasm.frames() >>> 0;
  }

  /** The last whole frame, in shades from 0 (white) to 3. */
  get screen(): Screen {
    return this.#display.screen;
  }

  get beam(): Beam {
    return this.board.beam!();
  }

  /** The buttons that are held. */
  get buttons(): readonly Button[] {
    return unpackKeys(this.#wasm.buttons(), BUTTONS);
  }

  set buttons(held: readonly Button[]) {
    this.#wasm.setButtons(packKeys(held, BUTTONS, 'the buttons'));
  }

  /** Calls `hook` after each byte that this machine clocks out. With no link, it receives $FF. */
  onSerial(hook: SerialHook): () => void {
    const entry = { hook: checkHook(hook) };
    this.#serialHooks.add(entry);
    return () => void this.#serialHooks.delete(entry);
  }

  /** Joins two machines by a link cable. Running one of them alone leaves the other standing still. */
  link(other: GameBoy): Link {
    if (!(other instanceof GameBoy) || other === this) refuse('the other end', 'another Game Boy', other);
    if (this.#partner || other.#partner)
      throw new CartwrightError('argument', 'a Game Boy has one link port, and this is in use');
    [this.#partner, other.#partner] = [other, this];
    return new Link([this.#linkEnd(), other.#linkEnd()], () => (this.#partner = other.#partner = undefined));
  }

  #linkEnd(): LinkEnd {
    return { wasm: this.#wasm, run: (cycles): Stop => this.driver.run(cycles, 0, true) };
  }

  #exchange(sent: number): number {
    const received = this.#partner ? this.#partner.#wasm.receive(sent) : 0xff;
    for (const { hook } of this.#serialHooks) this.driver.deferred.push(() => hook(sent, received));
    if (this.#serialHooks.size) this.#wasm.pause();
    return received;
  }
}
