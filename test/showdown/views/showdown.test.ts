import { expect, it } from 'vitest';
import { fromLog } from '../../../js/showdown/index.ts';
import { differences } from './agreement.ts';
import { wrongSamples } from './cuts.ts';
import { cutGame } from './games.ts';

it.each(['gen1randombattle', 'gen9randombattle', 'gen9randomdoublesbattle'])(
  'samples of %s agree with Showdown',
  async (format) => {
    for await (const wrong of wrongSamples(format, 20, 8)) expect(wrong).toEqual([]);
  },
);

it('gives the true timers, items and usable moves when it is given the true sets', async () => {
  for (let seed = 40; seed < 46; seed++) {
    const { player, truth, stream } = cutGame('gen9randombattle', seed);
    const view = await fromLog(stream, { sets: truth.sides[Number(player === 'p1')].sets });
    expect(differences(view.sample(1), truth, { player, isStream: true, knowsSets: true })).toEqual([]);
  }
});
