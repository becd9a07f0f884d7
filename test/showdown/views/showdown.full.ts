// VIEW_GAMES sets how many battles of each format are cut.
import { expect, it } from 'vitest';
import { FORMATS, wrongSamples } from './cuts.ts';

const GAMES = Number(process.env.VIEW_GAMES ?? 70);
const FIRST_SEED = 120_000;

it('nearly all samples agree with Showdown, in each random format and over all', async () => {
  const all = { samples: 0, wrong: 0 };
  for (const format of FORMATS) {
    const samples = [];
    for await (const wrong of wrongSamples(format, FIRST_SEED, GAMES)) samples.push(wrong);
    const wrong = samples.filter(({ length }) => length);
    console.log(`${format}: ${wrong.length} of ${samples.length} samples differ`, wrong);
    if (format.includes('random')) expect(wrong.length).toBeLessThanOrEqual(Math.max(2, 0.005 * samples.length));
    all.samples += samples.length;
    all.wrong += wrong.length;
  }
  expect(all.wrong / all.samples).toBeLessThanOrEqual(0.005);
});
