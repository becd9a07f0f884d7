// VIEW_GAMES sets how many battles of each format are cut.
import { expect, it } from 'vitest';
import { wrongSamples } from './cuts.ts';

const GAMES = Number(process.env.VIEW_GAMES ?? 70);

it.each(['gen1randombattle', 'gen9randombattle', 'gen9randomdoublesbattle'])(
  'nearly all samples of %s agree with Showdown',
  async (format) => {
    const samples = [];
    for await (const wrong of wrongSamples(format, 10_000, GAMES)) samples.push(wrong);
    const wrong = samples.filter(({ length }) => length);
    console.log(`${format}: ${wrong.length} of ${samples.length} samples differ`, wrong);
    expect(wrong.length).toBeLessThanOrEqual(Math.max(2, 0.005 * samples.length));
  },
);
