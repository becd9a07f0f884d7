// Real players' teams, played by their titles alone.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Teams } from '@pkmn/sim';
import { describe, expect, it } from 'vitest';
import { readTeams, sim } from '../../js/batch/index.ts';
import { createGen9 } from '../../js/gen9/index.ts';
import { findShared } from '../needs.ts';

const folder = findShared('teams');
const files = folder ? readdirSync(folder).filter((name) => name.endsWith('.txt')) : [];

describe.skipIf(!folder)('real teams', () => {
  it.each(files)('of %s all play, and no battle is left out', async (file) => {
    const teams = readTeams(readFileSync(join(folder, file), 'utf8'), file).map(({ sets }) => sets);
    const pairs = teams.map((team, index) => [team, teams[(index + 1) % teams.length]]);
    const result = await sim({ pairs, battles: 10 * teams.length, policy: 'greedy', seed: 1, threads: 1 });
    expect(result).toMatchObject({ format: file.replace('.txt', ''), desync: 0, freeze: 0, unfinished: 0 });
  });

  it.each(files.filter((file) => file.startsWith('gen9')))(
    "of %s are read as Showdown's importer reads them",
    async (file) => {
      const gen9 = await createGen9();
      const format = file.replace('.txt', '');
      for (const paste of readFileSync(join(folder, file), 'utf8')
        .split(/^===.*$/m)
        .slice(1)) {
        const theirs = Teams.import(paste).map((set) => ({ ...set, ability: set.ability || undefined }));
        expect(gen9.parseTeam(paste, { format })).toEqual(gen9.parseTeam(theirs, { format }));
      }
    },
  );
});
