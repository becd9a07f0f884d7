import { describe, expect, it } from 'vitest';
import { matrix, readTeams, sim } from '../../js/batch/index.ts';
import { cartwright } from '../cli.ts';

const TAUROS = 'Tauros\nAbility: Intimidate\n- Body Slam\n';
const MIXED = 'Incineroar\nLevel: 50\n- Flare Blitz\n\nRillaboom\n- Wood Hammer\n';
const POINTS = 'Garchomp\nLevel: 50\nEVs: 2 HP / 32 Atk / 32 Spe\n- Earthquake\n';
const play = (p1, options = {}, p2 = p1) => sim({ p1, p2, battles: 1, threads: 1, policy: 'random', ...options });

describe('with no format given', () => {
  it('teams that fit Gen 1 play a link battle', async () => {
    expect(await play(TAUROS)).toMatchObject({ gen: 1, format: null, settings: { rng: 'cartridge' } });
  });

  it.each([
    ['Garchomp\n- Surf', '"Garchomp"'],
    ['Tauros\n- Protect', '"Protect"'],
    ['Tauros @ Leftovers\n- Surf', 'the item "Leftovers"'],
    ['Tauros\nTera Type: Fire\n- Surf', 'the Tera type "Fire"'],
  ])('either team can make it Gen 9, with team preview (%#)', async (paste, what) => {
    const result = await play(TAUROS, {}, paste);
    expect(result).toMatchObject({ gen: 9, because: `Gen 1 lacks ${what}`, settings: { teamPreview: true } });
  });

  it('team preview can be turned off', async () => {
    expect((await play(TAUROS, { gen: 9, options: { teamPreview: false } })).settings.teamPreview).toBe(false);
  });

  it('a misspelt name does not change the generation', async () => {
    await expect(play('Taurus\n- Surf')).rejects.toThrow('not a Gen 1 species; the nearest is "Tauros"');
  });

  it.each([
    [MIXED, '--level 50', { options: { level: 50 } }],
    [MIXED, '--format', { format: 'gen9vgc2025regi' }],
    [POINTS, 'Champions stat points', { format: 'gen9customgame' }],
    ['Tauros\nJolly Nature\n- Surf', '--gen 1', { gen: 1 }],
  ])('an ambiguous paste is refused until a flag settles it (%#)', async (paste, message, settling) => {
    await expect(play(paste)).rejects.toThrow(message);
    expect((await play(paste, settling)).battles).toBe(1);
  });
});

describe('a title', () => {
  const backup = (id, paste) => ['A', 'B'].map((name) => `=== [${id}] ${name} ===\n${paste}`).join('\n');

  it('sets the format of a matrix', async () => {
    const teams = readTeams(backup('gen9vgc2025regi', MIXED)).map(({ title, sets }) => ({ name: title, team: sets }));
    const result = await matrix({ teams, battles: 1, threads: 1, policy: 'random' });
    expect(result).toMatchObject({ format: 'gen9vgc2025regi', level: 50, settings: { format: 'doubles', bring: 4 } });
  });

  it('gives way to a format, and is refused if it cannot be played', async () => {
    const paste = `=== [gen2ou] Old ===\n${TAUROS}`;
    await expect(play(paste)).rejects.toThrow('it is of Gen 2');
    expect((await play(paste, { format: 'gen1ou' })).settings.desyncClause).toBe(true);
  });

  it("is stated on stderr beside a matrix's CSV, with the seed", () => {
    const flags = ['--format', 'gen1ou', '--no-sleep-clause', '--battles', '1', '--seed', '7', '--policy', 'random'];
    const { stdout, stderr } = cartwright(
      ['matrix', '-', '--csv', ...flags],
      backup('gen1ou', TAUROS) + backup('gen9ou', MIXED),
    );
    expect(stdout.trim().split('\n')).toHaveLength(3);
    expect(stderr).toMatch(/Format +\[Gen 1\] OU.*Levels.*Leads.*Clauses +Freeze Clause, Desync Clause.*Seed +7/s);
  });
});

it('ends a battle that cannot end as a tie, as Showdown does', async () => {
  const ghost = 'Gengar\n- Splash';
  expect(await play(ghost, { format: 'gen1ou' })).toMatchObject({ tie: 1, unfinished: 0 });
  expect(await play(ghost, { format: 'gen1ou', maxTurns: 5 })).toMatchObject({ tie: 0, unfinished: 1 });
});

it('lists the formats', () => {
  expect(cartwright(['formats', 'gen9bssregi']).stdout).toMatch(/^gen9bssregi .* singles, level 50, bring 3\n$/);
});
