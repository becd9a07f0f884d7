import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CartwrightError, readPbs, readTeams } from '../../js/batch/index.ts';
import { createGen9 } from '../../js/gen9/index.ts';
import { behaviourOf } from '../../js/trainers/pbs/function-codes.ts';
import { cartwright } from '../cli.ts';
import { scratchFolder } from '../scratch.ts';

const FILES = Object.fromEntries(
  readdirSync('samples/pbs').map((name) => [name, readFileSync(`samples/pbs/${name}`, 'utf8')]),
);
const game = readPbs(FILES);
const [plain, gen9] = [await createGen9(), await createGen9({ content: game.content })];
const move = (id, code, more = '') =>
  `[${id}]\nType = NORMAL\nCategory = Physical\nPower = 50\nTarget = NearOther\nFunctionCode = ${code}\n${more}\n`;

describe('a PBS folder', () => {
  const [[saltling], [vulpix, frozen]] = game.teams.map(({ sets }) => gen9.parseTeam(sets));

  it('fills a Pokémon in as Essentials does', () => {
    expect(saltling).toMatchObject({
      species: 'Saltling',
      gender: 'M',
      nature: 'Hardy',
      happiness: 70,
      ivs: { atk: 5 },
      evs: { spe: 15 },
    });
    expect(saltling.moves).toEqual(['Tackle', 'Leer', 'Water Gun', 'Salt Lash']);
    expect(vulpix).toMatchObject({ species: 'Vulpix-Alola', ability: 'Snow Warning', gender: 'F', nature: 'Brave' });
    expect(vulpix.moves).toEqual(['Powder Snow', 'Disable', 'Ice Shard']);
  });

  it('has Speed fourth, and names a new forme', () => {
    expect(frozen).toMatchObject({
      species: 'Saltling-Frozen',
      ivs: { hp: 31, atk: 30, def: 29, spe: 28, spa: 27, spd: 26 },
    });
    expect(game.content.species['Saltling-Frozen']).toMatchObject({
      types: ['Brine', 'Ice'],
      baseStats: { spe: 65, spa: 45 },
    });
  });

  it('plays its types, and a move by the code that it shares with a built-in one', () => {
    expect(gen9.damage({ attacker: 'Pikachu', defender: 'Saltling', move: 'Spark' }).targets[0].effectiveness).toBe(2);
    const battle = gen9.battle([frozen, vulpix], 'Blissey\nLevel: 16\n- Splash');
    battle.step('move Ebb Tide', 'move 1');
    expect(battle.choices('p1')).toEqual(['switch 2']);
  });

  it('names what it cannot tell, and leaves out the trainers that need it', () => {
    expect(game.unknown.map(({ kind, id, place }) => [kind, id, place])).toEqual([
      ['move', 'MOONPULL', 'moves.txt:35'],
      ['ability', 'TIDECALLER', 'pokemon.txt:7'],
    ]);
    expect(game.content.moves).not.toHaveProperty('Moon Pull');
    expect(game.notices).toEqual([expect.stringContaining('KEEPER Point 1 has the move MOONPULL')]);
  });

  it('is the same with a byte order mark, CRLF, tabs and comments', () => {
    const saved = (text) => `\ufeff${text.replace(/^ +/gm, '\t').replaceAll('\n', ' # note\r\n')}`;
    const again = readPbs(Object.fromEntries(Object.entries(FILES).map(([name, text]) => [name, saved(text)])));
    expect([again.content, again.teams]).toEqual([game.content, game.teams]);
  });

  it('never lets a new species replace the built-in one whose name it has', () => {
    const delta = FILES['pokemon.txt'].replace('[SALTLING]\nName = Saltling', '[DELTAMEW]\nName = Mew');
    expect(Object.keys(readPbs({ 'pokemon.txt': delta, 'types.txt': FILES['types.txt'] }).content.species)).toEqual([
      'Deltamew',
      'Vulpix',
    ]);
  });

  it("lets a new Mega's stone evolve its holder", async () => {
    const { content, teams } = readPbs({
      ...FILES,
      'pokemon_forms_megas.txt':
        '[SALTLING,2]\nFormName = Mega Saltling\nMegaStone = SALTITE\nBaseStats = 55,120,90,85,45,50',
      'trainers.txt': '[KEEPER,Point]\nPokemon = SALTLING,20\nItem = SALTITE',
    });
    const battle = (await createGen9({ content })).battle(teams[0].sets, 'Blissey\n- Splash');
    expect(battle.trace('move 1 mega', 'move 1').lines.join()).toContain('|detailschange|p1a: Saltling|Saltling-Mega');
  });

  it('follows a built-in move whose code was changed', async () => {
    const moves = move('KNOCKOFF', 'None') + move('TACKLE', 'BurnTarget') + move('POUND', 'SomethingNew');
    const { content, unknown } = readPbs({ 'moves.txt': moves });
    const battle = (await createGen9({ content })).battle(
      'Mew\n- Knock Off\n- Tackle',
      'Blissey @ Leftovers\n- Splash',
    );
    for (const choice of ['move 1', 'move 2']) battle.step(choice, 'move 1');
    expect(battle.position().p2.team[0]).toMatchObject({ item: 'Leftovers', status: 'brn' });
    expect(unknown.map(({ id }) => id)).toEqual(['POUND']);
  });

  it('knows QMARKS as the type that is no type', () => {
    const { content } = readPbs({
      'types.txt': '[QMARKS]\nName = ???',
      'moves.txt': move('BONK', 'None', 'Type = QMARKS'),
    });
    expect([content.types, content.moves.Bonk.type]).toEqual([{}, '???']);
  });

  it('refuses the forms from before version 20 by name', () => {
    expect(() => readPbs({ 'moves.txt': '1,MEGAHORN,Megahorn,000,120' })).toThrow(
      /moves.txt:1: .*before Essentials 20/,
    );
  });

  it('is read or refused, whatever is done to a line', () => {
    const damage = fc.tuple(
      fc.constantFrom(...Object.keys(FILES)),
      fc.nat(),
      fc.constantFrom('', '=', '[', '[,]', 'Pokemon =', 'Moves = 1', 'Form = x', 'Types =', '[constructor]'),
    );
    const attempt = ([name, line, text]) => {
      const lines = FILES[name].split('\n');
      try {
        return Boolean(readPbs({ ...FILES, [name]: lines.with(line % lines.length, text).join('\n') }));
      } catch (error) {
        return error instanceof CartwrightError;
      }
    };
    fc.assert(fc.property(damage, attempt), { seed: 1, numRuns: 60 });
  });
});

it.each([
  ['RaiseUserAtk1Spd2', false, 0, { boosts: { atk: 1, spe: 2 } }],
  ['LowerUserDefSpDef1', true, 0, { selfBoosts: { def: -1, spd: -1 } }],
  ['RaiseUserSpAtk1', true, 70, { secondary: { chance: 70, boosts: { spa: 1 }, self: true } }],
  ['BurnFlinchTarget', true, 101, { secondary: { chance: 10, status: 'brn' }, flinchChance: 10 }],
  ['HitTwoTimesPoisonTarget', true, 20, { hits: 2, secondary: { chance: 20, status: 'psn' } }],
  ['BadPoisonTarget', false, 0, { status: 'tox' }],
])('spells out the function code %s', (code, isAttack, chance, behaviour) => {
  expect(behaviourOf(code, isAttack, chance)).toMatchObject(behaviour);
  expect(behaviourOf(`${code}IfItRains`, isAttack, chance)).toBeUndefined();
});

describe('a trainer file alone', () => {
  it("takes the latest game's level-up moves, and the stock numbers of forms", () => {
    const text =
      '[LASS,Ann,2]\nPokemon = MAGIKARP,15\nPokemon = SLOWBRO_1,40\n  AbilityIndex = 2\n[GRUNT,A]\nPokemon = EKANS,9\n  Shadow = yes';
    const notices = [];
    const [{ title, sets }, ...others] = readTeams(text, 'trainers.txt', {
      onNotice: (notice) => notices.push(notice),
    });
    expect([title, others, notices]).toEqual([
      'LASS Ann 2',
      [],
      ['trainers.txt:5: GRUNT A has a Shadow Pokémon, and was left out'],
    ]);
    expect(plain.parseTeam(sets)).toMatchObject([
      { moves: ['Splash', 'Tackle'] },
      { species: 'Slowbro-Galar', ability: 'Regenerator' },
    ]);
  });

  it('may be a trainers.party', () => {
    const text = `/* A comment
      === TRAINER_HIDDEN === */
      === TRAINER_NONE ===
      Name:
      Gender: Male

      === TRAINER_COVE_1 ===
      Name: COVE // another
      Gender: Female
      AI: Basic Trainer

      Magikarp @ Nugget
      Level: 15
      IVs: 0 HP / 0 Atk

      Fin (SPECIES_RATTATA_ALOLA) (F) @ ITEM_ORAN_BERRY
      Ball: Great
      Nature: NATURE_JOLLY
      - MOVE_QUICK_ATTACK
      - MOVE_NONE

      Mr Mime`;
    const [{ title, sets }, ...others] = readTeams(text, 'trainers.party');
    expect([title, others]).toEqual(['TRAINER_COVE_1', []]);
    expect(plain.parseTeam(sets)).toMatchObject([
      { species: 'Magikarp', moves: ['Splash', 'Tackle'], ivs: { hp: 0, def: 31 } },
      {
        name: 'Fin',
        species: 'Rattata-Alola',
        level: 100,
        item: 'Oran Berry',
        nature: 'Jolly',
        moves: ['Quick Attack'],
      },
      { species: 'Mr. Mime', moves: { length: 4 } },
    ]);
    expect(() => plain.parseTeam(text)).toThrow("a game's trainer file");
  });
});

describe('the command', () => {
  const scratch = scratchFolder();
  const flags = ['--battles', '4', '--policy', 'greedy', '--threads', '1', '--json'];

  it('names every trainer with a bad line, and still gives its report', () => {
    const bad = (name) => `\n[KEEPER,${name}]\nPokemon = PIKACHU,5\n  EV = 999\n`;
    const files = { ...FILES, 'trainers.txt': FILES['trainers.txt'] + bad('One') + bad('Two') };
    for (const [name, text] of Object.entries(files)) scratch(name, text);
    expect(cartwright(['pbs', scratch()])).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('4 trainers'),
      stderr: expect.stringMatching(/KEEPER One: .*evs[^]*KEEPER Two: .*evs/),
    });
  });

  it("says how hard each trainer is for a team, with the game's own content and no Tera or preview", () => {
    const { stdout, stderr } = cartwright(
      ['matrix', 'samples/pbs', '--against', '-', ...flags],
      'Pikachu\nLevel: 50\n- Thunderbolt',
    );
    const { cells, settings } = JSON.parse(stdout);
    expect(cells.map(({ team, p2 }) => [team, p2])).toEqual([
      ['BEACHCOMBER Cove', 4],
      ['KEEPER Point', 4],
    ]);
    expect(settings).toMatchObject({ terastallization: false, teamPreview: false });
    expect(stderr).toContain('KEEPER Point 1 has the move MOONPULL');
  });

  it('picks one team of a file by its name', () => {
    const pick = (name) => cartwright(['sim', `samples/pbs/trainers.txt#${name}`, 'samples/pbs#cove', ...flags]);
    expect(JSON.parse(pick('Point').stdout).p1).toBe(4);
    expect(pick('Covey').stderr).toContain('has no team "Covey"');
  });
});
