import { describe, expect, it } from 'vitest';
import { matrix, matrixCsv, sim, winRate } from 'cartwright/batch';
import { createGen1 } from 'cartwright/gen1';
import { SAMPLE_TEAMS } from '../../js/gen1/samples.ts';
import { SAMPLE_TEAMS as GEN9_TEAMS } from '../../js/gen9/samples.ts';
import { scratchFolder } from '../scratch.ts';

const scratch = scratchFolder();
const [p1, p2] = SAMPLE_TEAMS;

/** Counts the worker threads that start while a job runs. */
async function watchThreads(job) {
  let threads = 0;
  const count = () => threads++;
  process.on('worker', count);
  return { result: await job().finally(() => process.off('worker', count)), threads };
}

describe('sim', () => {
  it("equals the library's playouts, and starts no thread for a small job", async () => {
    const result = await sim({ p1, p2, battles: 300, seed: 'a', policy: 'greedy' });
    const { threads } = await watchThreads(() => sim({ p1, p2, battles: 2, policy: 'greedy' }));
    expect(result).toMatchObject(
      (await createGen1()).battle(p1, p2).playouts({ battles: 300, seed: 'a', policy: 'greedy' }),
    );
    expect([threads, result.complete]).toEqual([0, true]);
  });

  it.each([
    { p1, p2, battles: 150_000 },
    { gen: 9, pairs: [GEN9_TEAMS.doubles], options: { format: 'doubles' }, battles: 25_000 },
  ])('gives the same result on three threads as on one (%#)', async (subject) => {
    const job = { ...subject, seed: 7, policy: 'random' };
    const { result, threads } = await watchThreads(() => sim({ ...job, threads: 3 }));
    expect(threads).toBe(2);
    expect(JSON.stringify(result)).toBe(JSON.stringify(await sim({ ...job, threads: 1 })));
  });

  it('searches by default, on any number of threads', async () => {
    const duel = { p1: 'Tauros\n- Body Slam\n- Blizzard', p2: 'Rhydon\n- Earthquake\n- Growl', seed: 1 };
    const played = (await createGen1())
      .battle(duel.p1, duel.p2)
      .playouts({ battles: 400, seed: 1, policy: 'search', report: true });
    expect(await sim({ ...duel, threads: 2 })).toMatchObject(played);
  });

  it("runs a side's own module on every thread", async () => {
    const module = scratch(
      'slow.mjs',
      `export default (battle, player, random) => {
        if (battle.turn === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4);
        const choices = battle.choices(player);
        return choices[Math.floor(random() * choices.length)];
      };`,
    );
    const job = { p1, p2, battles: 200, seed: 1, policy: ['greedy', { module }] };
    const { result, threads } = await watchThreads(() => sim({ ...job, threads: 2 }));
    expect([threads, result]).toEqual([2, await sim({ ...job, threads: 1 })]);
    expect(result.p1).toBeGreaterThan(4 * result.p2);
  });

  it('reports progress, and gives the result so far when aborted', async () => {
    const stop = new AbortController();
    let last;
    const onProgress = (progress) => (last = progress).secondsLeft && stop.abort();
    const result = await sim({ p1, p2, battles: 1e10, policy: 'greedy', signal: stop.signal, onProgress });
    expect(result).toMatchObject({ complete: false, battles: last.done });
    expect(last).toMatchObject({
      total: 1e10,
      winRate: winRate(result),
      secondsLeft: expect.toSatisfy((seconds) => seconds > 60),
    });
  });

  it.each([
    [{ p1 }, 'p2 must be a paste or a list of sets'],
    [{ p1, p2, pairs: [[p1, p2]] }, 'p1 and p2, or pairs, or a position'],
    [{ p1, p2, batles: 5 }, 'the nearest is "battles"'],
    [{ p1, p2, options: { seed: 1 } }, 'give it beside `options`'],
    [{ p1, p2, threads: 0 }, 'threads must be a whole number from 1 to 256'],
    [{ p1, p2, policy: () => 'move 1' }, '{ module: path }'],
    [{ p1, p2, policy: { module: scratch('none.mjs') } }, 'cannot be loaded'],
    [{ p1, p2, policy: { module: scratch('throws.mjs', 'export default () => null.x') } }, 'threw'],
    [{ p1, p2, policy: { module: 'bot.mjs' }, redis: 'redis://127.0.0.1:1' }, 'carries no code'],
  ])('refuses a bad job (%#)', (options, message) => expect(sim(options)).rejects.toThrow(message));
});

describe('matrix', () => {
  const weak = 'Magikarp\n- Splash';
  const names = ['=1+1', 'Mar 3', 'a,"b"'];
  const teams = [p1, p2, weak].map((team, index) => ({ name: names[index], team }));

  it('plays every team against every other from both seats', async () => {
    const { cells, teams: totals } = await matrix({ teams, battles: 50, seed: 1, policy: 'greedy' });
    expect(cells.map(({ team, opponent, battles }) => [names.indexOf(team), names.indexOf(opponent), battles])).toEqual(
      ['01', '02', '10', '12', '20', '21'].map(([row, column]) => [Number(row), Number(column), 50]),
    );
    expect([cells[1].winRate.rate, totals[2].winRate.rate]).toEqual([1, 0]);
  });

  it('keeps team names as text in a spreadsheet', async () => {
    const rows = matrixCsv(await matrix({ teams, battles: 1, policy: 'greedy' })).split('\n');
    expect(rows[1]).toMatch(/^'=1\+1,"'Mar 3",1,/);
    expect(rows[6]).toMatch(/^"a,""b""","'Mar 3",1,/);
  });
});
