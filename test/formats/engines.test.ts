import { Dex } from '@pkmn/sim';
import { describe, expect, it } from 'vitest';
import { createGen1, SAMPLE_TEAMS as GEN1_TEAMS } from '../../js/gen1/index.ts';
import { createGen9, findFormat, listFormats, SAMPLE_TEAMS } from '../../js/gen9/index.ts';

const [gen1, gen9] = [await createGen1(), await createGen9()];
const VGC = 'gen9vgc2025regi';
const PAIR = 'Incineroar\nLevel: 80\n- Flare Blitz\n\nRillaboom\n- Wood Hammer\n';
const levels = (sets) => sets.map(({ level }) => level);

describe('the table of formats', () => {
  it('plays every format that it does not refuse', () => {
    for (const { id, gen, options } of listFormats().filter(({ refusal }) => !refusal)) {
      if (options.game) continue;
      const teams = gen === 1 ? GEN1_TEAMS : SAMPLE_TEAMS[options.format];
      const battle = (gen === 1 ? gen1 : gen9).battle(...teams, { format: id, seed: 1 });
      expect(battle.playouts({ battles: 1, seed: 1 }).battles, id).toBe(1);
    }
  });

  it('knows every Gen 1 and Gen 9 format of Showdown', () => {
    const known = listFormats().map(({ id }) => id);
    const theirs = Dex.formats.all().filter(({ name }) => /^\[Gen [19]\]/.test(name));
    expect(known).toEqual(expect.arrayContaining(theirs.map(({ id }) => id)));
  });

  it('finds a format by its name', () => expect(findFormat('[Gen 9] Doubles OU').id).toBe('gen9doublesou'));

  it.each([
    ['gen8ou', 'it is of Gen 8'],
    ['gen9triples', 'triple battles'],
    ['gen9mixandmega', 'changes how the game works'],
    ['gen9oo', 'the nearest is "gen9ou"'],
    ['gen9ou@@@Inverse Mod', 'custom rules'],
    ['gen1ou', 'gen1ou is a format of Gen 1, not of Gen 9'],
  ])('refuses %s with the reason', (format, reason) => {
    expect(() => gen9.battle(PAIR, PAIR, { format })).toThrow(reason);
  });
});

describe('the format option', () => {
  it('sets up VGC, and brings every level to 50', () => {
    const battle = gen9.battle(PAIR, PAIR, { format: VGC });
    expect(battle.settings).toMatchObject({ format: 'doubles', rules: 'showdown', teamPreview: true, bring: 4 });
    expect(levels(battle.team('p1'))).toEqual([50, 50]);
  });

  it('gives Little Cup its level only where there is none', () => {
    expect(levels(gen9.parseTeam('Pichu\nLevel: 1\n- Endeavor\n\nFoongus\n- Spore', { format: 'gen9lc' }))).toEqual([
      1, 5,
    ]);
  });

  it('sets up RBY', () => {
    const settings = { rng: 'uniform', sleepClause: true, freezeClause: true, desyncClause: true, playOn: false };
    expect(gen1.battle(...GEN1_TEAMS, { format: 'gen1ou' }).settings).toEqual(settings);
  });

  it('gives way to options beside it', () => {
    const battle = gen9.battle(PAIR, PAIR, { format: VGC, rules: 'reborn', teamPreview: false, adjustLevel: false });
    expect(battle.settings).toMatchObject({ format: 'doubles', rules: 'reborn', teamPreview: false });
    expect(levels(battle.team('p1'))).toEqual([80, 50]);
    expect(gen1.battle(...GEN1_TEAMS, { format: 'gen1ou', sleepClause: false }).settings.sleepClause).toBe(false);
  });

  it('comes from the titles, unless it is given', () => {
    const titled = (id) => `=== [${id}] Mine ===\n${PAIR}`;
    expect(gen9.battle(titled(VGC), PAIR).settings.format).toBe('doubles');
    expect(levels(gen9.parseTeam(titled(VGC)))).toEqual([50, 50]);
    expect(gen9.battle(titled(VGC), PAIR, { format: 'singles' }).settings.teamPreview).toBe(false);
    expect(gen9.battle(titled('gen9ou'), titled('gen9uu')).settings.rules).toBe('showdown');
    expect(() => gen9.battle(titled('gen9ou'), titled(VGC))).toThrow('play differently');
  });

  it('is spelt out in records, and read from them', () => {
    const { start, choices } = gen9.battle(PAIR, PAIR, { format: 'gen92v2doubles' }).playout({ seed: 1 });
    const record = gen9.record(start, choices);
    expect(record).toMatchObject({ format: 'doubles', sleepClause: true, terastallization: false, bring: 2 });
    const { p1, p2, generator, steps } = record;
    expect(gen9.replay({ format: 'gen92v2doubles', p1, p2, generator, steps }).steps).toEqual(steps);
  });

  it('leaves a position where it stands', () => {
    const side = { team: [{ species: 'Mew', moves: ['Surf'], hp: 7 }] };
    for (const battle of [
      gen9.fromPosition({ p1: side, p2: side }, { format: 'gen9bssregi' }),
      gen9.fromPosition({ format: 'gen9bssregi', p1: side, p2: side }),
    ]) {
      expect(battle.snapshot().p1.team[0].hp).toBe(7);
      expect(levels(battle.team('p2'))).toEqual([50]);
    }
    expect(levels(gen1.fromPosition({ p1: side, p2: side }, { format: 'gen1lc' }).team('p1'))).toEqual([5]);
  });

  it('sets the level and the game of a calculation', () => {
    const query = { attacker: 'Garchomp', defender: 'Mew', move: 'Earthquake' };
    const [attacker, defender] = ['Garchomp', 'Mew'].map((species) => ({ species, level: 50 }));
    const { rolls } = gen9.damage({ ...query, attacker, defender, format: 'doubles' }).targets[0];
    expect(gen9.damage({ ...query, format: VGC }).targets[0].rolls).toEqual(rolls);
    const table = gen9.damageTable({ attackers: ['Garchomp'], defenders: ['Mew'], moves: ['Earthquake'], format: VGC });
    expect(table.get(0, 0, 0).rolls).toEqual(rolls);
    expect(gen1.damage({ attacker: 'Mew', defender: 'Mew', move: 'Seismic Toss', format: 'gen1lc' }).rolls[0]).toBe(5);
  });
});

describe('terastallization: false', () => {
  const battle = gen9.battle(PAIR, PAIR, { terastallization: false });

  it('takes the choice away', () => {
    expect(battle.choices('p1')).toEqual(['move 1', 'switch 2']);
    expect(() => battle.step('move 1 terastallize', 'move 1')).toThrow('this battle has no terastallization');
  });

  it('lasts through a position', () => {
    expect(gen9.fromPosition(battle.position()).choices('p2')).toEqual(['move 1', 'switch 2']);
  });
});
