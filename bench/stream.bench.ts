import { TeamGenerators } from '@pkmn/randoms';
import { BattleStreams, RandomPlayerAI, Teams } from '@pkmn/sim';
import * as cartwright from 'cartwright/showdown';
import { rateOf, type Row, type Suite } from './harness.ts';

type Streams = typeof BattleStreams;
type Battle = { turn: number; inputLog: string[] };
type Play = (streams: Streams, opening: string) => Promise<Battle>;

const FORMATS = {
  gen9randombattle: 'Gen 9 singles',
  gen9randomdoublesbattle: 'Gen 9 doubles',
  gen1randombattle: 'Gen 1',
};
const PAIRS = 150;
const BATTLES_PER_RUN = 4;
/** Both take seconds to reach their full speed. */
const WARMUP_MS = 2000;
/** Where the line of a chunk for one side begins. */
const SIDE_LINE = 'sideupdate\np1\n'.length;

/** The commands that start each battle. */
function openings(formatid: string): string[] {
  const generator = TeamGenerators.getTeamGenerator(formatid, '1,2,3,4');
  const player = (slot: string): string =>
    `>player ${slot} ${JSON.stringify({ team: Teams.pack(generator.getTeam()) })}`;
  return Array.from({ length: PAIRS }, (_, pair) =>
    [`>start ${JSON.stringify({ formatid, seed: [1, 2, 3, pair] })}`, player('p1'), player('p2')].join('\n'),
  );
}

/** Reads every chunk, and answers each request with a command. */
async function answering(
  { BattleStream }: Streams,
  opening: string,
  answer: (side: number) => string,
): Promise<Battle> {
  const stream = new BattleStream();
  void stream.write(opening);
  for await (const chunk of stream) {
    const isRequest = chunk.startsWith('|request|', SIDE_LINE) && !chunk.startsWith('|request|{"wait"', SIDE_LINE);
    if (isRequest) void stream.write(answer(chunk.startsWith('sideupdate\np1') ? 0 : 1));
  }
  return stream.battle!;
}

const byDefault: Play = (streams, opening) =>
  answering(streams, opening, (side) => (side ? '>p2 default' : '>p1 default'));

/** Plays each battle once with random players, and from then on sends their choices again. */
async function byRote(streams: Streams, battles: string[]): Promise<Play> {
  const scripts = new Map<string, string[][]>();
  for (const opening of battles) {
    const { inputLog } = await byRandomPlayers(streams, opening);
    scripts.set(
      opening,
      ['>p1 ', '>p2 '].map((start) => inputLog.filter((line) => line.startsWith(start))),
    );
  }
  return (_, opening) => {
    const script = scripts.get(opening)!;
    const sent = [0, 0];
    return answering(streams, opening, (side) => script[side][sent[side]++]);
  };
}

const byRandomPlayers: Play = async ({ BattleStream, getPlayerStreams }, opening) => {
  const stream = new BattleStream();
  const { omniscient, p1, p2 } = getPlayerStreams(stream);
  const bots = [p1, p2].map((player) => new RandomPlayerAI(player, { move: 0.9, seed: '1,2,3,4' }).start());
  void omniscient.write(opening);
  await Promise.all([...bots, omniscient.readAll()]);
  return stream.battle!;
};

function runOf(play: Play, streams: Streams, battles: string[]): () => Promise<number> {
  let played = 0;
  return async () => {
    let turns = 0;
    for (let count = 0; count < BATTLES_PER_RUN; count++)
      turns += (await play(streams, battles[played++ % PAIRS])).turn;
    return turns;
  };
}

async function* rows(): AsyncGenerator<Row> {
  for (const [formatid, name] of Object.entries(FORMATS)) {
    const battles = openings(formatid);
    for (const [playFor, how, target] of [
      [() => byDefault, 'the stream alone', 30],
      [byRote, 'the stream alone, with moves and switches', 30],
      [() => byRandomPlayers, "with two of Showdown's `RandomPlayerAI`", 5],
    ] as const) {
      const work = `${name}, ${how}`;
      const rateWith = async (streams: Streams): Promise<number> =>
        rateOf({ name: work, run: runOf(await playFor(streams, battles), streams, battles), warmup: WARMUP_MS });
      const rate = await rateWith(cartwright as never);
      yield { work, unit: 'turn', rate, peer: { name: '@pkmn/sim', rate: await rateWith(BattleStreams) }, target };
    }
  }
}

export const suite: Suite = {
  title: "Pokémon Showdown's stream",
  method:
    'Whole battles through `BattleStream`, from `>start` to `end`, with the same code driving both. The teams are 150 ' +
    'pairs of random teams, dealt beforehand and given packed. Alone, every chunk is read and every request is ' +
    'answered with `default`, or with the choice that `RandomPlayerAI` made in the same battle beforehand.',
  rows,
};
