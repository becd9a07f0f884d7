// Exact odds for people: the models side by side, the HP as histograms, and what differs.
import { Cause } from '../../../assembly/gen1/constants.ts';
import { PLAYERS, type Choices, type Player } from '../../battle/types.ts';
import { chance, grouped, oneIn, table } from '../../core/format.ts';
import type { Gen1Battle, Odds } from '../../gen1/index.ts';
import { CAUSES } from '../../gen1/names.ts';
import { histogram } from '../histogram.ts';

/** The chance of each thing that can happen, by its description. */
type Events = Map<string, number>;

/** Whoever is on the field when the script is over. */
interface Subject {
  name: string;
  hp?: number;
}

interface SideChances {
  hps: Map<number, number>;
  statuses: Map<string, number>;
}

const NO_START = `desync: ${CAUSES[Cause.ListStartsWithZero]}`;
const RESULT_WORDS: Record<string, string> = { p1: 'p1 wins', p2: 'p2 wins', tie: 'the battle is a tie' };
const STATUS_WORDS: Record<string, string> = {
  slp: 'asleep',
  psn: 'poisoned',
  brn: 'burned',
  frz: 'frozen',
  par: 'paralysed',
};
/** A smaller relative difference is not worth a sentence. */
const NOTABLE = 0.005;
const MOST_DIFFERENCES = 4;
const HP_RANGE = 1024;

export function describeOdds(battle: Gen1Battle, turns: readonly Choices[], models: readonly Odds[]): string {
  const subjects = PLAYERS.map((player, side) =>
    subjectOf(
      battle,
      player,
      turns.map((turn) => turn[side]),
    ),
  );
  const sides = models.map((odds) => PLAYERS.map((player) => sideChances(odds, player)));
  const events = models.map((odds, model) => eventsOf(odds, subjects, sides[model]));
  const names = [...new Set(events.flatMap((found) => [...found.keys()]))].sort();
  const rows = names.map((name) => [
    ...events.map((found) => (found.has(name) ? chance(found.get(name)!, 3) : '-')),
    name,
  ]);
  const hps = subjects.map((_, side) =>
    models.map(({ rng }, model) => ({ name: rng, chances: sides[model][side].hps })),
  );
  const means = subjects.map(({ name }, side) => [
    ...hps[side].map(({ chances }) => mean(chances)),
    `${name}: mean HP`,
  ]);
  const histograms = subjects.flatMap(({ name }, side) =>
    hps[side].some(({ chances }) => chances.size > 1) ? `${name}\n${histogram('HP', hps[side])}` : [],
  );
  const { place } = models[0];
  const script = turns.map((turn) => turn.join(' / ')).join(', then ');
  return [
    `${script}, ${place === null ? 'at no place in the stream' : `with ${grouped(place)} random numbers drawn so far`}`,
    table([models.map(({ rng }) => rng), ...rows, ...means], `${'r'.repeat(models.length)}l`),
    ...histograms,
    ...(models.length > 1 ? [['What differs', ...differences(models, events)].join('\n- ')] : []),
  ].join('\n\n');
}

function subjectOf(battle: Gen1Battle, player: Player, [first, ...later]: readonly string[]): Subject {
  // Only a plain switch on the first turn is sure to happen in every branch.
  const switched = /^switch (\d)$/.exec(first)?.[1];
  const unsure = switched ? later : [first, ...later];
  if (unsure.some((choice) => choice.includes('switch'))) return { name: `${player}'s Pokémon` };
  const { active, hp } = battle.side(player);
  const slot = Number(switched ?? active) - 1;
  return { name: `${player}'s ${battle.team(player)[slot].species}`, hp: hp[slot] };
}

function eventsOf({ outcomes, causes }: Odds, subjects: readonly Subject[], sides: readonly SideChances[]): Events {
  const events: Events = new Map(causes.map(({ result, cause, p }) => [`${result}: ${cause}`, p]));
  const add = (name: string, p?: number): void => void (p && events.set(name, (events.get(name) ?? 0) + p));
  for (const { p, result, illegal } of outcomes.filter(({ result, p1 }) => result && p1)) {
    if (!illegal) add(RESULT_WORDS[result!], p);
    for (const { turn, player, choice, legal } of illegal ?? []) {
      add(`stopped at turn ${turn}: ${player} cannot choose ${choice}, only ${legal.join(', ')}`, p);
    }
  }
  subjects.forEach(({ name, hp: before }, side) => {
    const { hps, statuses } = sides[side];
    add(`${name} has fainted`, hps.get(0));
    if (before) add(`${name} has the same HP`, hps.get(before));
    for (const [status, p] of statuses) add(`${name} is ${STATUS_WORDS[status.slice(0, 3)]}`, p);
  });
  return events;
}

function sideChances({ outcomes }: Odds, player: Player): SideChances {
  const [hps, statuses] = [new Map<number, number>(), new Map<string, number>()];
  outcomes.forEach((outcome) => {
    const side = outcome[player];
    if (side) hps.set(side.hp, (hps.get(side.hp) ?? 0) + outcome.p);
    if (side?.status) statuses.set(side.status, (statuses.get(side.status) ?? 0) + outcome.p);
  });
  return { hps, statuses };
}

function mean(chances: ReadonlyMap<number, number>): string {
  const [sum, total] = [...chances].reduce(([sum, total], [value, p]) => [sum + p * value, total + p], [0, 0]);
  return total ? (sum / total).toFixed(2) : '-';
}

/** Each model against the last, among the battles that get under way. */
function differences(models: readonly Odds[], events: readonly Events[]): string[] {
  const started = events.map((found) => 1 - (found.get(NO_START) ?? 0));
  const last = models.length - 1;
  return models.slice(0, last).flatMap(({ rng, dividerStates }, index) => {
    const lines: string[] = [];
    const lost = 1 - started[index];
    if (lost) {
      const states = `${grouped(Math.round(lost * dividerStates!))} of the ${grouped(dividerStates!)} divider states`;
      lines.push(`${rng}: ${states} desync before the first turn. The next lines leave them out.`);
    }
    const notable = [...new Set([...events[index].keys(), ...events[last].keys()])]
      .filter((name) => name !== NO_START)
      .map((name) => {
        const [here, there] = [index, last].map((model) => (events[model].get(name) ?? 0) / started[model]);
        return { name, here, there, gap: Math.abs(here - there) / Math.max(here, there) };
      })
      .filter(({ gap }) => gap > NOTABLE)
      .sort((a, b) => b.gap - a.gap);
    for (const { name, here, there } of notable.slice(0, MOST_DIFFERENCES)) {
      lines.push(`${rng}: "${name}" is ${oneIn(here)}, against ${oneIn(there)} under ${models[last].rng}.`);
    }
    const moved = distance([
      [models[index], 1 / started[index]],
      [models[last], -1 / started[last]],
    ]);
    const what =
      moved < 1e-12 ? 'the same outcomes as' : `${chance(moved, 3)} of the probability is on other outcomes than`;
    return [...lines, `${rng}: ${what} under ${models[last].rng}.`];
  });
}

/** The total variation distance, over the outcomes that show a state. The two scales have opposite signs. */
function distance(scaled: readonly [Odds, number][]): number {
  const kinds = new Map<string, number>();
  const gaps = new Map<number, number>();
  for (const [{ outcomes }, scale] of scaled) {
    outcomes.forEach(({ p, result, p1, p2 }) => {
      if (!p1 || !p2) return;
      // Words are slow keys, so they are only for what few outcomes differ in.
      const kind = result || p1.status || p2.status ? `${result} ${p1.status} ${p2.status}` : '';
      if (!kinds.has(kind)) kinds.set(kind, kinds.size);
      const key = (kinds.get(kind)! * HP_RANGE + p1.hp) * HP_RANGE + p2.hp;
      gaps.set(key, (gaps.get(key) ?? 0) + p * scale);
    });
  }
  return [...gaps.values()].reduce((sum, gap) => sum + Math.abs(gap), 0) / 2;
}
