// The consoles, a frame at a time, with and without reading the picture.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Atari, createAtari, createGameBoy, type GameBoy } from 'cartwright/cpu';
import { arenaRom } from '../../js/lfsr/arena.generated.ts';
import { compare, type Row } from '../harness.ts';

const FRAMES = 500;
const STELLA_SECONDS = 60;
const TARGET_ATARI = 8;

/** Stella times itself, if it is installed. */
function timeStella(rom: Uint8Array): Row['peer'] {
  const folder = mkdtempSync(join(tmpdir(), 'cartwright-'));
  try {
    writeFileSync(join(folder, 'rom.bin'), rom);
    const { stdout } = spawnSync('stella', ['-profile', `rom.bin:${STELLA_SECONDS}`], {
      cwd: folder,
      encoding: 'utf8',
    });
    const seconds = /real time: ([\d.]+)/.exec(stdout ?? '')?.[1];
    return seconds ? { name: 'Stella', rate: (60 * STELLA_SECONDS) / Number(seconds) } : undefined;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function* frameRows(name: string, machine: Atari | GameBoy, peer?: Row['peer']): AsyncGenerator<Row> {
  const look = (): number => {
    let drawn = 0;
    for (let frame = 0; frame < FRAMES; frame++) {
      machine.run({ frames: 1 });
      if (machine.screen.height) drawn++;
    }
    return drawn;
  };
  yield await compare({
    work: `${name}, each picture read`,
    unit: 'frame',
    ours: look,
    peer,
    target: peer && TARGET_ATARI,
  });
  const ours = (): number => (machine.run({ frames: FRAMES }), FRAMES);
  yield await compare({ work: `${name}, nobody looking`, unit: 'frame', ours });
}

export async function* atariPictureRows(): AsyncGenerator<Row> {
  yield* frameRows('Atari 2600, the arena', await createAtari(arenaRom()), timeStella(arenaRom()));
}

export async function* gameBoyPictureRows(acid2: Uint8Array): AsyncGenerator<Row> {
  yield* frameRows('Game Boy, dmg-acid2', await createGameBoy(acid2));
}
