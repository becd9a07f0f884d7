import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CartwrightError, fromLog, logReader, openReview } from '../../../js/showdown/index.ts';
import { cartwright } from '../../cli.ts';

const FILE = 'samples/logs/gen1ou.log';
const LOG = readFileSync(FILE, 'utf8');
const [OFFENSE, CONTROL] = ['offense', 'control'].map((name) => readFileSync(`samples/gen1/${name}.txt`, 'utf8'));
const OPTIONS = { player: 'p1', team: OFFENSE, sets: CONTROL, turn: 6 };
const positionOf = async (text, options = OPTIONS) => (await fromLog(text, options)).sample(1).position();

describe('a replay', () => {
  const lines = LOG.trim().split('\n');
  it.each(
    Object.entries({
      'with Windows line ends and a byte-order mark': `\ufeff${LOG.replaceAll('\n', '\r\n')}`,
      'as JSON': JSON.stringify({ id: 'gen1ou-1', log: LOG }),
      "as a server's list of lines": JSON.stringify({ log: lines }, null, 1),
      'as a downloaded page': `<!DOCTYPE html>\n<script type="text/plain" class="battle-log-data">${LOG.replaceAll('/', '\\/')}</script>\n<script>go()</script>`,
      'with rooms and chat': lines.map((line) => `>battle-gen1ou-1\n${line}\n|c|Red||turn|9`).join('\n'),
      "as the simulator's split lines": lines
        .map((line) =>
          line.startsWith('|-damage|p2') ? `|split|p2\n${line.replace(/\d+\/100/, '1/999')}\n${line}` : line,
        )
        .join('\n'),
    }),
  )('reads the same %s', async (_, text) => expect(await positionOf(text)).toEqual(await positionOf(LOG)));

  it('takes a player by name, and gives the same view without waiting', async () => {
    const { sets, ...rest } = OPTIONS;
    const read = await logReader('gen1ou', sets);
    expect(
      read(LOG, { ...rest, player: 'red' })
        .sample(1)
        .position(),
    ).toEqual(await positionOf(LOG));
  });

  it("takes both teams from a server's log, and says so", async () => {
    const teamOf = async (player) =>
      (await fromLog(LOG, { player, team: player === 'p1' ? OFFENSE : CONTROL, sets: [OFFENSE, CONTROL], turn: 1 }))
        .sample(1)
        .team(player);
    const view = await fromLog(JSON.stringify({ log: lines, p1team: await teamOf('p1'), p2team: await teamOf('p2') }), {
      player: 'p2',
    });
    expect(view.assumed).toEqual([expect.stringMatching(/p1's sets .* the server's log/)]);
  });

  it.each([
    [
      LOG.replace('|gen|1', '|gen|7').replace('Gen 1]', 'Gen 7]'),
      {},
      'this is a log of "[Gen 7] OU", which is of Gen 7',
    ],
    [LOG.replace('] OU', '] Sketchmons'), {}, '"[Gen 1] Sketchmons", a format that Cartwright does not know'],
    [LOG.replace('|singles', '|freeforall'), {}, 'does not play "freeforall"'],
    [LOG, { sets: undefined }, "not all of p2's sets are known: give sets"],
    [LOG, { team: undefined, sets: undefined }, "not all of p1's sets are known: give its team"],
    [LOG, { team: 'Mew\n- Pound' }, "p1's team has no"],
    [LOG, { sets: 'Mew\n- Pound' }, 'too few species'],
    [LOG, { player: 'Green' }, 'player must be "p1" ("Red") or "p2" ("Blue")'],
    [LOG, { turn: 999 }, 'turn must be a whole number from 1 to'],
    [LOG, { turns: 3 }, 'the nearest is "turn"'],
    [lines.slice(20).join('\n'), {}, 'does not start where its battle does'],
    ['<html></html>', {}, 'holds no battle log'],
    ['Tauros\n- Body Slam', {}, 'not a battle log'],
  ])('is refused with the cause (%#)', async (text, options, cause) => {
    await expect(positionOf(text, { ...OPTIONS, ...options })).rejects.toThrow(cause);
  });

  it('is read or refused, however its lines are dropped, cut or moved', async () => {
    const index = fc.nat(lines.length - 1);
    const property = fc.asyncProperty(
      fc.array(fc.tuple(index, index, fc.nat(60)), { minLength: 1, maxLength: 6 }),
      async (edits) => {
        const damaged = [...lines];
        for (const [to, from, length] of edits) damaged[to] = lines[from].slice(0, length);
        const error = await positionOf(damaged.join('\n'), { ...OPTIONS, turn: undefined }).then(
          () => null,
          (thrown) => thrown,
        );
        if (error && !(error instanceof CartwrightError)) throw error;
      },
    );
    await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
  });
});

describe('a view', () => {
  it('searches the same for a seed, among its legal choices, with weights that add up', async () => {
    const view = await fromLog(LOG, OPTIONS);
    const result = view.search({ iterations: 200, seed: 1 });
    expect(view.search({ iterations: 200, seed: 1 })).toEqual(result);
    expect([result.iterations, result.samples]).toEqual([200, 4]);
    expect(result.choices.map(({ choice }) => choice).sort()).toEqual(view.sample(1).choices('p1').toSorted());
    expect(result.choices.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1, 6);
  });

  it('does not depend on what the foe shows later', async () => {
    const cut = LOG.slice(0, LOG.indexOf('|turn|6\n') + '|turn|6\n'.length);
    const options = { ...OPTIONS, sets: [OFFENSE, CONTROL] };
    expect(await positionOf(cut, { ...options, turn: undefined })).toEqual(await positionOf(LOG, options));
  });
});

it('reviews a turn: the choices made, and what they cost', async () => {
  const review = await openReview(LOG, { sets: [OFFENSE, CONTROL] });
  const made = LOG.slice(LOG.indexOf('|turn|1\n'), LOG.indexOf('|turn|2\n'));
  const { value, decisions } = review.turn(1, { iterations: 200, seed: 1 });
  expect(value).toBeCloseTo((decisions[0].value + 1 - decisions[1].value) / 2, 9);
  for (const decision of decisions.filter((each) => each.made)) {
    expect(made).toMatch(new RegExp(`${decision.player}a: .*${decision.made.words.replace('switch to ', '')}`));
    expect(decision.cost).toBe(Math.max(0, decision.choices[0].value - decision.made.value));
  }
  expect(decisions.some((each) => each.made)).toBe(true);
});

describe('the command', () => {
  const flags = [
    '--player',
    'Red',
    '--team',
    'samples/gen1/offense.txt',
    '--sets',
    'samples/gen1/control.txt',
    '--iterations',
    '64',
    '--seed',
    '1',
  ];

  it('advises on a log', () => {
    const advice = JSON.parse(
      cartwright(['advise', '--log', FILE, '--turn', '6', ...flags, '--threads', '1', '--json']).stdout,
    );
    expect(advice).toMatchObject({ player: 'p1', format: 'gen1ou', turn: 6, iterations: 64, samples: 2 });
  });

  it('names the flag that a log needs', () => {
    const { status, stderr } = cartwright(['review', FILE]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('--sets')]);
  });
});
