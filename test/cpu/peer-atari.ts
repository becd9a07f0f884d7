// 6502.ts's whole console, made to start as ours does and to keep every line of every frame.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const load = (path) => require(`6502.ts/lib/machine/stella/${path}.js`).default;
const [Board, Config, CartridgeFactory] = ['Board', 'Config', 'cartridge/CartridgeFactory'].map(load);

const WIDTH = 160;

/** `nextFrame` runs to the next VSYNC, and gives the frame that it ends. */
export async function peerAtari(rom, type = undefined, emulatePaddles = false) {
  const cartridge = await new CartridgeFactory().createCartridge(rom, type);
  const board = new Board(Config.create({ enableAudio: false, randomSeed: 1, emulatePaddles }), cartridge);
  board.boot();
  const { _tia: tia, _pia: riot } = board;
  riot.reset();
  riot.ram.fill(0);
  Object.assign(board.getCpu().state, { a: 0, x: 0, y: 0, s: 0xfd, flags: 0x24 });
  tia._hctr = 0;
  tia._palette = Uint32Array.from({ length: 128 }, (_, index) => 2 * index);
  for (const register of [0x06, 0x07, 0x08, 0x09, 0x0a, 0x2b]) tia.write(register, 0);
  // It would copy unchanged lines without clocking them.
  Object.defineProperty(tia, '_linesSinceChange', { get: () => 0, set() {} });

  // A size that is written as a player's last pixel passes would stay pending into its next copy.
  for (const player of [tia._player0, tia._player1]) {
    const tick = player.tick.bind(player);
    player.tick = () => {
      tick();
      const isBetweenCopies = !player._rendering || player._renderCounter === -5;
      if (!isBetweenCopies || player._dividerChangeCounter < 0) return;
      player._setDivider(player._dividerPending);
      player._dividerChangeCounter = -1;
    };
  }

  const surfaceBuffer = new Uint8Array(1024 * WIDTH);
  let [line, isInVsync, pixels] = [0, false, undefined];
  const television = (tia._frameManager = {
    surfaceBuffer,
    vblank: false,
    isRendering: () => true,
    getCurrentLine: () => line,
    nextLine: () => line++,
    setVblank: (isOn) => (television.vblank = isOn),
    setVsync(isOn) {
      if (isOn && !isInVsync) {
        // A write on a line's last cycle lands as the next begins.
        const rows = line - Number(tia._hctr === 0);
        pixels = surfaceBuffer.slice(0, rows * WIDTH);
        surfaceBuffer.copyWithin(0, rows * WIDTH, (rows + 1) * WIDTH).fill(0, WIDTH);
        line -= rows;
      }
      isInVsync = isOn;
    },
  });
  // The three switches that are not there read 1, as in Stella.
  const read = riot.read.bind(riot);
  riot.read = (address) => read(address) | ((address & 0x287) === 0x282 ? 0x34 : 0);
  return {
    board,
    ram: riot.ram,
    nextFrame() {
      pixels = undefined;
      for (let clocks = 0; !pixels && clocks < 1e7; clocks += 3) board.tick(3);
      return pixels;
    },
  };
}
