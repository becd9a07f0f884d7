import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { createGen1 } from 'cartwright/gen1';
import { describe, expect, it } from 'vitest';
import { splitPolicies } from '../../js/cli/batch-options.ts';
import { cartwright, json } from '../cli.ts';
import { scratchFolder } from '../scratch.ts';

const scratch = scratchFolder();
const TAUROS = 'Tauros\n- Body Slam\n- Hyper Beam\n';
const tauros = scratch('tauros.txt', TAUROS);
const chansey = scratch('chansey.txt', 'Chansey\n- Counter\n- Thunder Wave\n- Seismic Toss\n');
const lines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('sim', () => {
  it('prints rates, what was left out and what was assumed', () => {
    const { stdout } = cartwright([
      'sim',
      tauros,
      chansey,
      '--seed',
      '3',
      '--policy',
      'greedy/random',
      '--sleep-clause',
    ]);
    expect(stdout).toMatch(/^10,000 battles, [\d.]+ turns on average/);
    expect(stdout).toMatch(/p1 wins +[\d.]+% +[\d,]+ +95% interval [\d.]+% to [\d.]+%/);
    expect(stdout).toMatch(/Left out: [\d.]+%\n.*desync: \w/);
    expect(stdout).toMatch(
      /RNG model +cartridge\n +Clauses +Sleep Clause\n +Policies +p1 greedy, p2 random\n.*\n +Seed +3/,
    );
  });

  it('reads standard input and .gz files as it reads plain ones', () => {
    const zipped = scratch('chansey.txt.gz', gzipSync(readFileSync(chansey)));
    const plain = json(['sim', tauros, chansey, '--seed', 'x', '--policy', 'greedy']);
    expect(json(['sim', '-', zipped, '--seed', 'x', '--policy', 'greedy'], TAUROS)).toEqual(plain);
    expect(plain.p1 + plain.p2 + plain.tie + plain.desync + plain.freeze + plain.unfinished).toBe(10_000);
  });

  it('starts from a position', async () => {
    const battle = (await createGen1()).battle(TAUROS, 'Chansey\n- Splash', { seed: 1 });
    battle.step('move 1', 'move 1');
    const position = scratch('position.json', JSON.stringify(battle.position()));
    expect(json(['sim', '--position', position, '--battles', '99', '--seed', '2'])).toMatchObject(
      battle.playouts({ battles: 99, seed: 2, policy: 'search' }),
    );
  });

  it.each([
    ['1', []],
    ['1', ['--rng', 'uniform', '--freeze-clause']],
    ['9', ['--rules', 'showdown']],
    ['9', ['--doubles']],
    ['9', ['--bring', '3']],
  ])('saves the very battles that it counts, and they replay (Gen %s %s)', (gen, flags) => {
    const file = scratch(`saved${gen}${flags.join('')}.jsonl.gz`);
    const args = ['sim', '--gen', gen, ...flags, '--battles', '30', '--seed', '4', '--policy', 'random/greedy'];
    const tally = json([...args, '--save', file]);
    const records = lines(gunzipSync(readFileSync(file)).toString());
    expect(tally).toEqual(json(args));
    expect(records.filter(({ result }) => result === 'p2')).toHaveLength(tally.p2);
    expect(lines(cartwright(['replay', file, '--gen', gen, '--json']).stdout)).toEqual(records);
    expect(cartwright([...args, '--save', file]).stderr).toContain('exists already');
  });

  it('takes the teams of each record in turn', () => {
    const [strong, weak] = [[{ species: 'Mewtwo', moves: ['Psychic'] }], [{ species: 'Magikarp', moves: ['Splash'] }]];
    const records = [
      { p1: strong, p2: weak },
      { p1: weak, p2: strong },
    ].map((record) => JSON.stringify(record));
    const args = ['sim', '--from', '-', '--battles', '7', '--rng', 'uniform'];
    expect(json(args, records.join('\r\n'))).toMatchObject({ p1: 4, p2: 3 });
  });

  it.each([
    [[tauros], 'sim needs two teams'],
    [[tauros, scratch('absent.txt')], 'cannot read'],
    [[tauros, scratch('typo.txt', '\nTaurus\n- Body Slam')], /typo\.txt:2: .*"Taurus".*"Tauros"/],
    [['--save', `${tauros}/battles.jsonl`], 'cannot write'],
    [['--battles', '1e12', '--save', `${tauros}.absent/battles.jsonl`], 'cannot write'],
    [['--save', '-'], 'give a file name'],
    [['--battles', '0'], 'whole number of at least 1'],
    [['--policy', 'greddy/random'], 'the nearest is "greedy"'],
    [['--doubles', '--gen', '1'], '--doubles needs --gen 9'],
    [['--gen', '9', '--rng', 'uniform'], '--rng needs --gen 1'],
    [['--position', scratch('empty.json', '{}')], 'empty.json: '],
    [['--from', scratch('pretty.json', '{\n  "p1": []\n}')], 'it needs one record a line'],
    [['--position', scratch('broken.json', '{"p1":')], 'broken.json: not valid JSON'],
  ])('exits with 2 and no stack trace (%#)', (args, message) => {
    const { status, stdout, stderr } = cartwright(['sim', ...args]);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it.each([
    ['random', 'random', 'random'],
    ['greedy/bots/mine.mjs', 'greedy', 'bots/mine.mjs'],
    ['/bots/a.js/random', '/bots/a.js', 'random'],
    ['search:50/bots/a.js', 'search:50', 'bots/a.js'],
    ['search/search:0', 'search', 'search:0'],
    ['bots/a.js', 'bots/a.js', 'bots/a.js'],
    ['./a.js/../b.js', './a.js', '../b.js'],
  ])('splits the policy %s', (text, ...sides) => expect(splitPolicies(text)).toEqual(sides));
});

describe('replay', () => {
  it('reports a bad line and plays the others', () => {
    const file = scratch('two.jsonl');
    cartwright(['sim', '--battles', '2', '--policy', 'search:0', '--seed', '1', '--save', file]);
    const [first, second] = readFileSync(file, 'utf8').split('\n');
    const input = `\ufeff${first}\r\n\r\n{"id":"bad","p1":[]}\r\nnot JSON\r\n${second}`;
    const { status, stdout, stderr } = cartwright(['replay', '-', '--json'], input);
    expect(lines(stdout).map(({ id, error }) => [id, error?.split(': ')[0]])).toEqual([
      ['sim-1', undefined],
      ['bad', 'standard input:3'],
      [null, 'standard input:4'],
      ['sim-2', undefined],
    ]);
    expect(cartwright(['replay', '-'], input).stdout.match(/^Battle .*/gm)).toEqual([
      'Battle "sim-1" on line 1',
      'Battle "sim-2" on line 5',
    ]);
    expect([status, stderr.trim().split('\n').length]).toEqual([2, 2]);
  });
});

describe('matrix', () => {
  it('reads a folder of pastes and backups', () => {
    scratch('teams/.DS_Store', '\0');
    scratch('teams/bull.txt', TAUROS);
    scratch('teams/more.txt', `=== [gen1ou] Fish ===\nMagikarp\n- Splash\n\n=== [gen1ou] Bull 2 ===\n${TAUROS}`);
    const { stdout } = cartwright([
      'matrix',
      scratch('teams'),
      '--battles',
      '100',
      '--policy',
      'greedy',
      '--rng',
      'uniform',
      '--seed',
      '1',
    ]);
    expect(stdout).toMatch(/^1\. bull +- +100\.0% \(96\.3-100\.0\) /m);
    expect(stdout).toMatch(/^2\. Fish +0\.0% .*\n3\. Bull 2 /m);
  });

  const titled = (title, paste = TAUROS) => `=== ${title} ===\n\n${paste}\n`;
  const backup = scratch(
    'backup.txt',
    titled('[gen1ou] Mine') +
      titled('[gen9ou] New', 'Gholdengo\n- Recover') +
      titled('[gen1ou] Mine') +
      titled('[gen1uu] Low'),
  );

  it.each([
    ['gen1ou', ['Mine', 'Mine (2)']],
    ['Gen 1', ['Mine', 'Mine (2)', 'Low']],
  ])('takes the %s teams of a backup, under distinct names', (format, names) => {
    expect(json(['matrix', backup, '--format', format, '--battles', '1']).teams.map(({ name }) => name)).toEqual(names);
  });

  it.each([
    [[backup, '--format', 'gen9uu'], 'their titles give gen1ou, gen9ou, gen1uu'],
    [[`${tauros}/teams`], 'cannot read'],
  ])('exits with 2 (%#)', (args, message) => {
    expect(cartwright(['matrix', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
