import { PLAYERS, type Choices } from '../../battle/types.ts';
import { at, CartwrightError } from '../../core/errors.ts';
import { createGen1, RNG_MODELS } from '../../gen1/index.ts';
import type { Gen1Battle, Odds, RngModelName } from '../../gen1/index.ts';
import { MOVES, SPECIES } from '../../gen1/names.ts';
import type { OddsJob } from '../commands/odds.ts';
import { print, printJson } from '../output.ts';
import { describeOdds } from './odds-report.ts';

export async function run(job: OddsJob): Promise<void> {
  const gen1 = await createGen1();
  // The model is chosen for each question, and the battle's own numbers are never looked at.
  const battle = job.start(gen1, { rng: undefined, seed: 0 });
  const { place, json, rng = job.basis.format ? 'uniform' : undefined } = job.flags;
  const turns = bySlot(battle, job.turns);
  const oddsUnder = (model?: string): Odds => gen1.odds(battle, turns, { rng: model as RngModelName, place });
  if (json) return printJson(oddsUnder(rng));

  const models = [oddsUnder(rng)];
  const hasPlace = (place ?? battle.rn) !== null;
  const notes = hasPlace
    ? []
    : ["No place in the stream is known, so only uniform applies. Give --place, or the position's rn."];
  // Uniform is the cheaper of the two that branch, so it is the one to find out that both are too large.
  const others = hasPlace && !rng ? RNG_MODELS.filter((model) => model !== models[0].rng).reverse() : [];
  for (const model of others) {
    if (notes.length && model !== 'cartridge') continue;
    try {
      models.push(oddsUnder(model));
    } catch (error) {
      if (!(error instanceof CartwrightError) || error.code !== 'limit') throw error;
      notes.push(`Not every model is shown: under ${model}, ${error.message}.`);
    }
  }
  models.sort((a, b) => RNG_MODELS.indexOf(a.rng) - RNG_MODELS.indexOf(b.rng));
  await print([describeOdds(battle, turns, models), ...notes].join('\n\n'));
}

/** People may type "Body Slam" or "switch Chansey". A move's name means its slot as the Pokémon comes in. */
function bySlot(battle: Gen1Battle, turns: readonly Choices[]): Choices[] {
  const [p1, p2] = PLAYERS.map((player, side) => {
    const team = battle.team(player);
    let moves = battle.moves(player);
    const slotted = (typed: string): string => {
      const [, verb = '', name] = /^(move|switch)? ?(.*)$/s.exec(typed.trim().toLowerCase())!;
      const [move, species] = [MOVES.find(name), SPECIES.find(name)];
      if (move && verb !== 'switch') return `move ${slotOf(MOVES.names[move], moves, `${player}'s Pokémon`)}`;
      if (!species || verb === 'move') return `${verb} ${name}`.trim();
      return `switch ${slotOf(
        SPECIES.names[species],
        team.map((set) => set.species),
        player,
      )}`;
    };
    return turns.map((turn, index) => {
      const choice = at(`turn ${index + 1}`, () => turn[side].split('|').map(slotted).join('|'));
      moves = team[Number(/^switch (\d)$/.exec(choice)?.[1]) - 1]?.moves ?? moves;
      return choice;
    });
  });
  return p1.map((choice, index) => [choice, p2[index]]);
}

function slotOf(name: string, names: readonly string[], owner: string): number {
  const slot = names.indexOf(name);
  if (slot >= 0 && slot === names.lastIndexOf(name)) return slot + 1;
  const problem = slot < 0 ? `no ${name}; it has ${names.join(', ')}` : `more than one ${name}; give the slot's number`;
  throw new CartwrightError('choice', `${owner} has ${problem}`);
}
