import type { Command } from 'commander';
import { grouped, hex, table } from '../../core/format.ts';
import { createLfsr, type Pitfall, type PitfallScreen } from '../../lfsr/index.ts';
import { print, printJson } from '../output.ts';

const GROUND_PICTURES: Record<PitfallScreen['ground'], string> = {
  'one hole': '______H______',
  'three holes': '___ __H__ ___',
  'tar pit': '___#######___',
  swamp: '___~~~~~~~___',
  crocodiles: '___~<~<~<~___',
  'shifting tar pit with treasure': '___(#####)_$_',
  'shifting tar pit': '___(#####)___',
  'shifting swamp': '___(~~~~~)___',
};

function screenRow(screen: PitfallScreen): string[] {
  const { index, byte, ground, object, treasure, points, vine, trees, underground, tunnel } = screen;
  return [
    String(index),
    `$${hex(byte)}`,
    GROUND_PICTURES[ground],
    treasure ? 'shifting tar pit' : ground,
    vine ? 'vine' : '',
    treasure ? `${treasure.toUpperCase()}, ${grouped(points)}` : (object ?? ''),
    String(trees),
    underground,
    `${tunnel.left} < > ${tunnel.right}`,
  ];
}

function mapText({ screens }: Pitfall): string {
  const heading = ['Screen', 'Byte', '', 'Ground', 'Vine', 'Object', 'Trees', 'Underground', 'Tunnel to'];
  const key = 'H ladder   # tar   ~ water   < crocodile   ( ) opens and closes   $ treasure';
  return `Pitfall!'s ${screens.length} screens, rightwards from the start\n${key}\n\n${table([heading, ...screens.map(screenRow)], 'rlllllrll')}`;
}

function treasureText({ treasures, perfectScore }: Pitfall): string {
  const rows = treasures.map(({ treasure, points, index, screensLeft }) => [
    treasure,
    grouped(points),
    String(index),
    String(screensLeft),
  ]);
  const title = `${treasures.length} treasures, for a perfect score of ${grouped(perfectScore)}`;
  return `${title}\n\n${table([['Treasure', 'Points', 'Screens right', 'Screens left'], ...rows])}`;
}

export function define(command: Command): void {
  command
    .option('--treasures', 'list only the treasures')
    .option('--json', 'print JSON')
    .action(async (flags: { treasures?: boolean; json?: boolean }) => {
      const pitfall = (await createLfsr()).pitfall();
      const { screens, treasures, startScore, perfectScore } = pitfall;
      if (flags.json) return printJson({ ...(!flags.treasures && { screens }), treasures, startScore, perfectScore });
      return print(flags.treasures ? treasureText(pitfall) : `${mapText(pitfall)}\n\n${treasureText(pitfall)}`);
    });
}
