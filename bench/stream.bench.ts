import { TeamGenerators } from '@pkmn/randoms';
import { BattleStreams, RandomPlayerAI, Teams } from '@pkmn/sim';
import * as cartwright from 'cartwright/showdown';
import { compare, type Row, type Suite } from './harness.ts';

type Streams = typeof BattleStreams;
type Play = (streams: Streams, opening: string) => Promise<number>;

const FORMATS = {
  gen9randombattle: 'Gen 9 singles',
  gen9randomdoublesbattle: 'Gen 9 doubles',
  gen1randombattle: 'Gen 1',
};
const PAIRS = 500;
const BATTLES_PER_RUN = 4;
/** Showdown takes seconds to reach its full speed. */
const WARMUP_MS = 5000;

/** The commands that start each battle. */
function openings(formatid: string): string[] {
  const generator = TeamGenerators.getTeamGenerator(formatid, '1,2,3,4');
  const player = (slot: string): string =>
    `>player ${slot} ${JSON.stringify({ team: Teams.pack(generator.getTeam()) })}`;
  return Array.from({ length: PAIRS }, (_, pair) =>
    [`>start ${JSON.stringify({ formatid, seed: [1, 2, 3, pair] })}`, player('p1'), player('p2')].join('\n'),
  );
}

const byDefault: Play = async ({ BattleStream }, opening) => {
  const stream = new BattleStream();
  void stream.write(opening);
  for await (const chunk of stream) {
    const isRequest =
      chunk.startsWith('sideupdate') && !chunk.startsWith('|request|{"wait"', 'sideupdate\np1\n'.length);
    if (isRequest) void stream.write(chunk.startsWith('sideupdate\np1') ? '>p1 default' : '>p2 default');
  }
  return stream.battle!.turn;
};

const byRandomPlayers: Play = async ({ BattleStream, getPlayerStreams }, opening) => {
  const stream = new BattleStream();
  const { omniscient, p1, p2 } = getPlayerStreams(stream);
  const bots = [p1, p2].map((player) => new RandomPlayerAI(player, { seed: '1,2,3,4' }).start());
  void omniscient.write(opening);
  await Promise.all([...bots, omniscient.readAll()]);
  return stream.battle!.turn;
};

function runOf(play: Play, streams: Streams, battles: string[]): () => Promise<number> {
  let played = 0;
  return async () => {
    let turns = 0;
    for (let count = 0; count < BATTLES_PER_RUN; count++) turns += await play(streams, battles[played++ % PAIRS]);
    return turns;
  };
}

async function* rows(): AsyncGenerator<Row> {
  for (const [formatid, name] of Object.entries(FORMATS)) {
    const battles = openings(formatid);
    for (const [play, work, target] of [
      [byDefault, `${name}, the stream alone`, 30],
      [byRandomPlayers, `${name}, with two of Showdown's \`RandomPlayerAI\``, 5],
    ] as const) {
      const peer = { name: '@pkmn/sim', run: runOf(play, BattleStreams, battles), warmup: WARMUP_MS };
      yield await compare({ work, unit: 'turn', ours: runOf(play, cartwright as never, battles), peer, target });
    }
  }
}

export const suite: Suite = {
  title: "Pokémon Showdown's stream",
  method:
    'Whole battles through `BattleStream`, from `>start` to `end`, with the same code driving both. The teams are 500 ' +
    'pairs of random teams, dealt beforehand and given packed. Alone, every chunk is read and every request is ' +
    'answered with `default`.',
  rows,
};
