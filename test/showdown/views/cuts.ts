import { fromLog } from '../../../js/showdown/index.ts';
import { differences } from './agreement.ts';
import { cutGame } from './games.ts';

/** For each game, what one sample of a player's stream and one of the spectators' log have wrong. */
export async function* wrongSamples(format, first, count) {
  for (let seed = first; seed < first + count; seed++) {
    const { player, truth, replay, stream } = cutGame(format, seed);
    // Only a request tells that a turn has paused for a switch.
    const logs = truth.next === 'switch' ? [stream] : [stream, replay];
    for (const log of logs) {
      const battle = (await fromLog(log, { player })).sample(seed);
      yield differences(battle, truth, { player, isStream: log === stream }).map(
        (what) => `${format} ${seed}: ${what}`,
      );
    }
  }
}
