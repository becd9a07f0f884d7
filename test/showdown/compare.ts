import { TeamGenerators } from '@pkmn/randoms';
import { makeRng } from '../gen9/showdown/rolls.ts';
import { randomTeam } from '../gen9/showdown/teams.ts';
import { duel } from './duel.ts';

/** Each is a format, and the recorder's kind of team and game type. */
export const MATCHES = [
  ['gen9randombattle', 'randbats', 'singles'],
  ['gen9randomdoublesbattle', 'randbats', 'doubles'],
  ['gen9vgc2025regi', 'vgc', 'doubles'],
  ['gen9anythinggoes', 'wild', 'singles'],
  ['gen9doublesubers', 'wild', 'doubles'],
  ['gen9nationaldex', 'gen7', 'singles'],
  ['gen9championsvgc2026regmb', 'champions', 'doubles'],
  ['gen1randombattle'],
];

export function teamFor([format, kind, gameType], rng) {
  if (kind) return randomTeam(kind, gameType, rng);
  const seed = [0, 0, 0, 0].map(() => rng(65536));
  return TeamGenerators.getTeamGenerator(format, seed)
    .getTeam()
    .map(({ species, level, moves, evs, ivs, ability }) => ({ species, level, moves, evs, ivs, ability }));
}

/** Counts what both engines said, and lists where they first differed in each battle. */
export function compareMatches(match, seed, battles) {
  const found = { messages: 0, steps: 0, sameSteps: 0, requests: [], clients: [] };
  for (let battle = 0; battle < battles; battle++) {
    const name = `${seed}/${match[0]}/${battle}`;
    const rng = makeRng(name);
    let isClientOff = false;
    for (const { command, ours, theirs } of duel(match[0], [teamFor(match, rng), teamFor(match, rng)], name)) {
      found.messages += theirs.sides.length;
      found.steps += Math.sign(theirs.lines.length);
      found.sameSteps += Number(theirs.lines.length > 0 && ours.lines.join() === theirs.lines.join());
      if (ours.sides.join() !== theirs.sides.join())
        found.requests.push({ name, command, ours: ours.sides, theirs: theirs.sides });
      if (isClientOff || ours.client === theirs.client) continue;
      isClientOff = true;
      found.clients.push({ name, ours: ours.lines, theirs: theirs.lines });
    }
  }
  return found;
}
