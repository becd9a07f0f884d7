import { describe, expect, it } from 'vitest';
import { cartwright, json } from '../cli.ts';
import { scratchFolder } from '../scratch.ts';
import { readRecords } from '../json-lines.ts';
import { asSeen, gen1, sum } from './support.ts';

const file = scratchFolder();
const TEAMS = ['samples/duel/tauros.txt', 'samples/duel/snorlax.txt'];

function expectRefusal(args, message) {
  const { status, stdout, stderr } = cartwright(args);
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
}

describe('odds', () => {
  it('prints the outcomes of the cartridge as JSON', () => {
    const { outcomes, rng } = json(['odds', ...TEAMS, '--turn', 'move 1/move 1']);
    expect([rng, sum(outcomes)]).toEqual(['cartridge', 1]);
    expect(outcomes).toContainEqual({ p: 16682 / 2 ** 22, result: 'desync' });
    expect(outcomes).toContainEqual({
      p: 7391 / 2 ** 22,
      result: null,
      p1: { hp: 353, status: '' },
      p2: { hp: 523, status: '' },
    });
  });

  it('shows people the three models, and says what differs', () => {
    const { stdout } = cartwright(['odds', ...TEAMS, '--turn', ' body slam / Move  1 ']);
    expect(stdout).toMatch(/cartridge +no-early-miss +uniform/);
    expect(stdout).toMatch(/387-391 +18.59% +█/);
    expect(stdout).toContain('16,682 of the 4,194,304 divider states');
    expect(stdout).toContain('is 1 in 565, against 1 in 256 under uniform');
  });

  it('uses uniform for a position with no place, and reports an illegal branch', () => {
    const position = file(
      'position.json',
      JSON.stringify({
        ...gen1.battle('Tauros\n- Hyper Beam', 'Snorlax\n- Splash', { seed: 1 }).position(),
        turn: 9,
        rn: undefined,
      }),
    );
    const args = ['odds', '--position', position, '--turn', 'move 1/move 1', '--turn', 'move 1/move 1'];
    expect(json(args)).toMatchObject({ rng: 'uniform', place: null });
    expect(cartwright([...args, '--rng', 'cartridge']).stderr).toContain('the cartridge model needs a place');
    const { stdout } = cartwright(args);
    expect(stdout).toContain('89.453%  stopped at turn 2: p1 cannot choose move 1, only pass');
    expect(stdout).toContain('No place in the stream is known');
  });

  it('refuses bad input', () => {
    expectRefusal(['odds', ...TEAMS, '--turn', 'move 1'], 'with a slash between');
    expectRefusal(['odds', ...TEAMS, '--turn', 'Surf/Splash'], "turn 1: p1's Pokémon has no Surf; it has Body Slam");
    expectRefusal(['odds', ...TEAMS, '--turn', 'switch 2/move 1'], 'p1 cannot choose "switch 2"');
  });
});

describe('damage', () => {
  it('prints what the library gives', () => {
    const attacker = { species: 'Tauros', status: 'brn', stages: { atk: -1, spc: -1 } };
    const expected = gen1.damage({
      attacker,
      defender: { species: 'Mr. Mime', hp: 200, reflect: true },
      move: 'Body Slam',
    });
    const flags = ['--attacker-status', 'BRN', '--attack-stage', '-1', '--hp', '200', '--reflect'];
    expect(json(['damage', 'tauros', 'Mr. Mime', 'body', 'slam', ...flags])).toEqual(expected);
  });

  it('always states the model and the place', () => {
    const printed = (...flags) => cartwright(['damage', 'Tauros', 'Snorlax', 'Body Slam', ...flags]).stdout;
    expect(printed()).toContain('Model: uniform, at no place in the stream.');
    expect(printed('--place', '0', '--sample', '1000')).toMatch(
      /1 in 565.*1,000 sampled attacks.*Model: cartridge, with 0 random/s,
    );
  });

  it('makes a table of two teams', () => {
    const { entries } = json(['damage', '-', TEAMS[0]], 'Snorlax\n- Rest\n- Body Slam\n\nStarmie\n- Surf\n');
    expect(entries.map(({ attacker, move }) => `${attacker} ${move}`)).toEqual(['Snorlax Body Slam', 'Starmie Surf']);
    expect(cartwright(['damage', ...TEAMS]).stdout).toMatch(
      /Tauros +Body Slam +Snorlax +523 +119-141 +232-273 +99.6% +21.5% +77.2% in 4/,
    );
  });

  it('refuses bad input', () => {
    expectRefusal(['damage', 'Taurus', 'Snorlax', 'Tackle'], 'the nearest is "Tauros"');
    expectRefusal(['damage', 'Tauros', 'Snorlax'], 'name a move');
  });
});

describe('seeds', () => {
  const [record] = readRecords(new URL('fixtures/real-lists.jsonl.gz', import.meta.url));
  const seen = (steps) => JSON.stringify(asSeen({ ...record, steps: record.steps.slice(0, steps) }));
  const impossible = JSON.stringify({
    ...record,
    id: 'wrong',
    steps: [{ choices: record.steps[0].choices, p1: { hp: 9999 } }],
  });

  it('prints a line for each record, and goes on past a bad one', () => {
    const { status, stdout, stderr } = cartwright(
      ['seeds', '-', '--json'],
      [seen(30), '{', seen(4), impossible].join('\r\n'),
    );
    const [whole, bad, early, none] = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(whole).toMatchObject({ id: record.id, candidates: 1, lists: [record.seed.slice(0, 9)] });
    expect([early.candidates > 100, early.lists.length]).toEqual([true, 100]);
    expect(none).toMatchObject({ id: 'wrong', candidates: 0, lists: [], ruledOutAt: 1 });
    expect([status, bad.error, stderr]).toEqual([
      2,
      expect.stringContaining(':2: not valid JSON'),
      expect.stringContaining(':2:'),
    ]);
  });

  it('tells people the list, the next turn, or the step that no list fits', () => {
    const { stdout } = cartwright(['seeds', '-', '--predict'], `${seen(20)}\n${impossible}`);
    expect(stdout).toMatch(/one list fits.*218 +86 +212.*p1 chooses.* \d+ HP.*wrong: no list fits; step 1 ruled out/s);
  });
});
