// Usage: npm run match -- PLAYER OTHER --format ID [--teams BACKUP] [--battles N] [--seed S]
// Plays each pair of teams from both seats, on the same luck. A player is a policy's name, `search:20ms`, or a module.
// With no teams, the format must be a random one.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { TeamGenerators } from '@pkmn/randoms';
import { loadEngine } from '../js/batch/engines.ts';
import { readTeams } from '../js/batch/index.ts';
import type { Battle } from '../js/battle/battle.ts';
import { policyRandom } from '../js/battle/playouts.ts';
import { isPolicyName, type Policy } from '../js/battle/types.ts';
import { percent } from '../js/core/format.ts';
import { findFormat } from '../js/formats/formats.ts';

const MOST_TURNS = 300;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    format: { type: 'string', default: 'gen9randombattle' },
    teams: { type: 'string' },
    battles: { type: 'string', default: '400' },
    seed: { type: 'string', default: '1' },
  },
});

async function playerOf(name: string): Promise<Policy<Battle>> {
  if (isPolicyName(name)) return name;
  const ms = /^search:([\d.]+)ms$/.exec(name)?.[1];
  if (!ms) return (await import(pathToFileURL(name).href)).default;
  return (battle, player, random) =>
    battle.search(player, { ms: Number(ms), seed: Math.floor(random() * 2 ** 32) }).choice;
}

function dealerOf(format: string, file: string | undefined, seed: number): () => never {
  if (file === undefined) {
    const generator = TeamGenerators.getTeamGenerator(format, [seed, 0, 0, 1] as never);
    return () => generator.getTeam() as never;
  }
  const teams = readTeams(readFileSync(file, 'utf8'), file);
  const random = policyRandom(seed, 0);
  return () => teams[Math.floor(random() * teams.length)].sets as never;
}

const { format } = flags;
const [player, other] = await Promise.all(positionals.map(playerOf));
const engine = await loadEngine(findFormat(format).gen);
const deal = dealerOf(format, flags.teams, Number(flags.seed));
/** For each pair of teams, the player's share of its two battles. One that nobody wins counts as half. */
const scores: number[] = [];
for (let pair = 0; 2 * pair < Number(flags.battles); pair++) {
  const battle = engine.battle(deal(), deal(), { format });
  const plan = { battles: 1, seed: flags.seed, first: pair, maxTurns: MOST_TURNS };
  const first = battle.playouts({ ...plan, policy: [player, other] });
  const second = battle.playouts({ ...plan, policy: [other, player] });
  scores.push(0.5 + (first.p1 - first.p2 + second.p2 - second.p1) / 4);
}

const meanOf = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const mean = meanOf(scores);
const error = Math.sqrt(meanOf(scores.map((score) => (score - mean) ** 2)) / scores.length);
console.log(
  `${positionals.join(' against ')}: ${percent(mean, 1)} of ${2 * scores.length}, standard error ${percent(error, 1)}`,
);
