import { fromLog } from '../../../js/showdown/index.ts';
import { makeRng } from '../../gen9/showdown/rolls.ts';
import { MATCHES, teamFor } from '../compare.ts';
import { differences } from './agreement.ts';
import { cutGame } from './games.ts';

export const FORMATS = MATCHES.map(([format]) => format);

/** A random format deals its own. */
function teamsFor(format, seed) {
  const [match, rng] = [MATCHES[FORMATS.indexOf(format)], makeRng(`v${seed}`)];
  return format.includes('random') ? undefined : [teamFor(match, rng), teamFor(match, rng)];
}

/** For each game, what one sample of a player's stream and one of the spectators' log have wrong. */
export async function* wrongSamples(format, first, count) {
  for (let seed = first; seed < first + count; seed++) {
    const teams = teamsFor(format, seed);
    const { player, truth, replay, stream } = cutGame(format, seed, teams);
    const sets = teams && truth.sides.map((side) => side.sets);
    // Only a request tells that a turn has paused for a switch.
    const logs = truth.next === 'switch' ? [stream] : [stream, replay];
    for (const log of logs) {
      const battle = (await fromLog(log, { player, sets })).sample(seed);
      yield differences(battle, truth, { player, isStream: log === stream }).map(
        (what) => `${format} ${seed}: ${what}`,
      );
    }
  }
}
