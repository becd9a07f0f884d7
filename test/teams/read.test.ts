import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CartwrightError } from '../../js/core/errors.ts';
import { cleanNickname, NameTable } from '../../js/teams/names.ts';
import { readTeam } from '../../js/teams/read.ts';
import { readTeams } from '../../js/trainers/read.ts';

const PASTE = `Bully (Tauros) (M) @ Leftovers
Ability: Intimidate
Level: 55
EVs: 252 HP / 4 SpD / 8 Spe
IVs: 2 Atk
Jolly Nature
- Body Slam
- Hyper Beam

Type: Null
- Rest
`;
const FIELDS = [
  {
    name: 'Bully',
    species: 'Tauros',
    gender: 'M',
    item: 'Leftovers',
    ability: 'Intimidate',
    level: 55,
    evs: { hp: 252, spd: 4, spe: 8 },
    ivs: { hp: 31, atk: 2, def: 31, spa: 31, spd: 31, spe: 31 },
    nature: 'Jolly',
    moves: ['Body Slam', 'Hyper Beam'],
  },
  { species: 'Type: Null', moves: ['Rest'] },
];

const read = (text) => readTeam(text, 'a.txt').map((set) => set.fields);
const lower = (value) => JSON.stringify(value).toLowerCase();

describe('a paste as people save it', () => {
  it('reads the clean one', () => expect(read(PASTE)).toEqual(FIELDS));

  it.each(
    Object.entries({
      'a title line': `My team (v2)\nhttps://example.org/paste\n\n${PASTE}`,
      'a title line with no gap': `My rain team\n${PASTE}`,
      'a title with a rule under it': `Rain\n----\n${PASTE}---\n`,
      'a rule between the sets': PASTE.replace('\n\n', '\n---\n'),
      "a nature's stats": PASTE.replace('Jolly Nature', 'Jolly Nature (+Spe, -SpA)'),
      'the newer export': PASTE.replace(' @ Leftovers\nAbility: Intimidate', '\n[Intimidate] @ Leftovers')
        .replace('8 Spe', '- SpA / 8+ Spe (Jolly)')
        .replace('Jolly Nature\n', '')
        .replace('- Rest', '[(select ability)] @ (no item)\n- Rest\n- \n-'),
      'a nature in signs alone': PASTE.replace('8 Spe', '- SpA / 8+ Spe').replace('Jolly Nature\n', ''),
      crlf: PASTE.replaceAll('\n', '\r\n'),
      cr: PASTE.replaceAll('\n', '\r'),
      bom: `\ufeff${PASTE}`,
      title: `=== [gen1ou] Mine ===\n\n${PASTE}`,
      'double spacing': PASTE.replaceAll('\n', '\n\n'),
      'no blank line between sets': PASTE.replace('\n\n', '\n'),
      'trailing and leading spaces': PASTE.replaceAll('\n', '  \n\t'),
      'no-break spaces': PASTE.replaceAll(' ', '\u00a0'),
      'upper case': PASTE.toUpperCase(),
      'lower case': PASTE.toLowerCase(),
      bullets: PASTE.replaceAll('- ', '• '),
      'tight punctuation': PASTE.replace(/Level: /, 'Level:')
        .replaceAll(' / ', '/')
        .replaceAll(' (', '(')
        .replace(' @ ', '@'),
      'a Markdown fence': `\`\`\`\n${PASTE}\`\`\``,
      json: `\ufeff${JSON.stringify(FIELDS, null, 2)}`,
    }),
  )('reads the same with %s', (_, text) => expect(lower(read(text).map(sorted))).toBe(lower(FIELDS.map(sorted))));

  it('reads the packed form, leaving out what is not given', () => {
    const evs = { hp: 252, atk: 0, def: 0, spa: 0, spd: 4, spe: 0 };
    expect(read('Bully|Tauros||-|BodySlam,hyperbeam||252,,,,4,||||55|]Mew||||Pound|||||||\n')).toEqual([
      { name: 'Bully', species: 'Tauros', moves: ['Body Slam', 'hyperbeam'], evs, level: 55 },
      { species: 'Mew', moves: ['Pound'] },
    ]);
  });

  it('tells the old "Spd" from Special Defense by its neighbours', () => {
    expect(read('Mew\nEVs: 4 SDef / 252 Spd\n- Pound')[0].evs).toMatchObject({ spd: 4, spe: 252 });
    expect(read('Mew\nEVs: 4 Spd / 252 Spe\n- Pound')[0].evs).toMatchObject({ spd: 4, spe: 252 });
  });

  it.each([
    ['Me @ home (Garchomp)', { name: 'Me @ home', species: 'Garchomp' }],
    ['a@b (c) (Garchomp) (F) @ Life Orb', { name: 'a@b (c)', species: 'Garchomp', gender: 'F', item: 'Life Orb' }],
    ['[Boss] (Garchomp)', { name: '[Boss]', species: 'Garchomp' }],
    ['Nidoran (f)', { species: 'Nidoran-f' }],
  ])('reads the heading %s', (heading, fields) => expect(read(heading)).toEqual([{ ...fields, moves: [] }]));

  it('keeps an uploaded team of a backup, and says which teams it passes over', () => {
    const notices = [];
    const backup =
      '4021[gen1ou]Bull|Tauros||||bodyslam|||||||\ngen1ou]New|\ngen9-box]PC|Mew||||Pound|||||||\n=== X ===';
    const teams = readTeams(backup, 'b', { onNotice: (notice) => notices.push(notice) });
    expect(teams.map(({ format, title }) => [format, title])).toEqual([['gen1ou', 'Bull']]);
    expect(notices.join()).toMatch(/"New" is empty.*"PC" is a box.*"X" is empty/);
  });

  it('splits a backup into teams', () => {
    const teams = readTeams(
      `=== [gen1ou] A/B ===\n${PASTE}\n=== C ===\nMew\n- Pound\ngen9ou]D|Mew||||Pound|||||||`,
      'b',
    );
    expect(teams.map(({ format, title, sets }) => [format, title, sets.length])).toEqual([
      ['gen1ou', 'A/B', 2],
      [undefined, 'C', 1],
      ['gen9ou', 'D', 1],
    ]);
  });
});

describe('a paste that cannot be read', () => {
  it.each([
    ['', 'a.txt: there is no Pokémon in it'],
    ['- Pound', 'a.txt:1: "- Pound" comes before'],
    ['Mew\nLevle: 5', 'a.txt:2: "Levle" is not a line of a set; the nearest is "Level"'],
    ['Mew\nLevel: five', 'a.txt:2: "five" is not a whole number'],
    ['Mew\nLevel: 5\nLevel: 6', 'a.txt:3: "Level: 6" repeats what a.txt:2 sets'],
    ['Mew\nEVs: 252 Atck', 'a.txt:2: "Atck" is not a stat; the nearest is "Atk"'],
    ['Mew\nEVs: 252 Spd', 'a.txt:2: "Spd" could be Speed or Special Defense'],
    ['Mew\n- A\n- B\n- C\n- D\n- E', 'a.txt:6: E is a fifth move'],
    ['Mew\n- Pound\n'.repeat(7), 'a.txt:13: Mew is a seventh Pokémon'],
    [`${'Mew\n- Pound\n'.repeat(5)}Growl\n\nAbra`, 'Abra is a seventh Pokémon, after Mew, Mew, Mew, Mew, Mew, Growl'],
    ['Mew\nEVs: 252 atk / 252 spd', '"spd" could be Speed or Special Defense'],
    ['Mew\nEVs: 252 SPD', '"SPD" could be Speed or Special Defense'],
    ['Mew\nEVs: 252+ Spe / - SpA (Timid)', 'the + and - make it Jolly, not Timid'],
    ['Mew\n- Surf\n\nEevee\n- Growl\n\n---\n\nDitto\n- Transform', 'a.txt:9: a second team starts here'],
    ['[{\u001b[0m', /^[^\p{Cc}]+$/u],
    ['=== A ===\nMew\n- Pound\n=== B ===\nMew\n- Pound', 'a.txt:5: a second team starts here'],
    ['Mew||||Pound||', 'a packed set has 12 fields, not 7'],
    ['Mew||||Pound||||||x|', 'cannot read "x" as level'],
    ['[{"species": "Mew"', 'a.txt: not valid JSON'],
    ['M\0e\0w\0', 'save the file as UTF-8'],
    ['x\n'.repeat(40_000), 'at most 65536 characters'],
  ])('refuses case %#', (text, message) => expect(() => read(text)).toThrow(message));

  it('is always a typed refusal', () => {
    const piece = fc.constantFrom(...PASTE.split(/\b/), '|', ']', '===', '(', '@', '{"', '\n');
    const attempt = (pieces) => {
      try {
        return read(pieces.join('')).length > 0;
      } catch (error) {
        return error instanceof CartwrightError;
      }
    };
    fc.assert(fc.property(fc.array(piece, { size: 'medium' }), attempt), { seed: 1, numRuns: 3000 });
  });
});

describe('names', () => {
  const table = new NameTable('a species', ['', 'Nidoran-M', 'Farfetch’d', 'Flabébé'], { aliases: 'farfetchd duck' });

  it.each([
    ['Nidoran♂', 1],
    ["FARFETCH'D", 2],
    ['duck', 2],
    ['flabebe', 3],
  ])('finds %s', (name, number) => {
    expect(table.numberOf(name)).toBe(number);
  });

  it('names the nearest', () => {
    expect(() => table.numberOf('Nidoram')).toThrow('"Nidoram" is not a species; the nearest is "Nidoran-M"');
  });

  it('suggests nothing that is unlike it', () => {
    expect(() => table.numberOf('Snorlax')).toThrow(/is not a species$/);
  });

  it('takes a name that is cut short for the long one', () => {
    const formes = new NameTable('a species', ['Landorus', 'Landorus-Therian']);
    expect(() => formes.numberOf('Landorus-T')).toThrow('the nearest is "Landorus-Therian"');
  });

  it('keeps a nickname from forging a protocol line', () => expect(cleanNickname('a\n|win|b')).toBe('a win b'));
});

function sorted(fields) {
  return Object.entries(fields).sort();
}
