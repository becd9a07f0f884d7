// Usage: npm run train -- NAME [--lessons N] [--iterations N] [--rate R] [--resume] [--seed S] [--teams FOLDER]
// Makes weights/NAME.weights by self-play. The same flags on the same build give the same file.
import { parseArgs } from 'node:util';
import { policyRandom } from '../../js/battle/playouts.ts';
import { replaceFile } from '../../js/files/atomic.ts';
import { CURRICULA } from './curricula.ts';
import { createLearner, encodeWeights } from './learner.ts';
import { playLessons } from './self-play.ts';

const BATCH = 256;
/** How many times a lesson is studied, on average. */
const READINGS = 4;
/** Lessons are drawn from this share of all so far, the latest, since older ones came from a weaker player. */
const WINDOW = 0.4;
const LEAST_WINDOW = 30_000;
/** Lessons between two updates of the player, and between two reports. */
const ROUND = 2048;
const REPORT = 100_000;
/** The share of the rate of learning that is left at the end. */
const LAST_RATE = 0.05;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    lessons: { type: 'string', default: '1e6' },
    iterations: { type: 'string', default: '64' },
    rate: { type: 'string', default: '0.002' },
    seed: { type: 'string', default: '1' },
    teams: { type: 'string', default: '../shared/teams' },
    resume: { type: 'boolean' },
  },
});
const [name] = positionals;
if (!CURRICULA[name]) throw new Error(`name the weights to make: ${Object.keys(CURRICULA).join(', ')}`);
const [total, iterations, rate, seed] = [flags.lessons, flags.iterations, flags.rate, flags.seed].map(Number);

const random = policyRandom(seed, 0);
const curriculum = await CURRICULA[name](flags.teams, random);
const { networks } = curriculum.deal().core.searcher;
// Weights of 0 leave the written evaluation and an even prior, which is where self-play starts.
if (flags.resume) networks.need(curriculum.network);
const playing = networks.get(curriculum.network);
networks.set(curriculum.network, playing);
const learner = await createLearner(playing.length);
learner.weights.set(playing);
learner.begin(seed);

let [lessons, battles, studied, reported] = [0, 0, 0, { lessons: 0, studied: 0 }];
while (lessons < total) {
  const goal = lessons + (lessons ? ROUND : LEAST_WINDOW);
  for (; lessons < goal; battles++) lessons += playLessons(curriculum.deal(), learner, iterations, random);
  const window = Math.max(LEAST_WINDOW, Math.floor(WINDOW * lessons));
  const pace = rate * Math.max(LAST_RATE, Math.min(1, 1.5 * (1 - lessons / total)));
  for (; studied < READINGS * lessons; studied += BATCH) learner.learn(BATCH, window, pace);
  networks.set(curriculum.network, learner.weights);
  if (lessons >= Math.min(reported.lessons + REPORT, total)) report();
}

function report(): void {
  const count = studied - reported.studied;
  const errors = `value ${Math.sqrt(learner.takeValueLoss() / count).toFixed(4)}, prior ${(learner.takePriorLoss() / count).toFixed(3)}`;
  console.error(`${lessons} lessons, ${battles} battles, ${Math.round(process.uptime())} s; errors: ${errors}`);
  replaceFile(`weights/${name}.weights`, encodeWeights(learner.weights));
  reported = { lessons, studied };
}
