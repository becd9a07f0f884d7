import { BattleStream, getPlayerStreams, logReader } from 'cartwright/showdown';
import { compare, type Row, type Suite } from './harness.ts';

const FORMATS = {
  gen1randombattle: 'Gen 1',
  gen9randombattle: 'Gen 9 singles',
  gen9randomdoublesbattle: 'Gen 9 doubles',
};
const BATTLES = 50;
const DECISIONS = 12;

/** p1's own stream, up to a decision in the middle of a battle of random teams. */
async function ownStream(formatid: string, index: number): Promise<string> {
  const { omniscient, p1, p2 } = getPlayerStreams(new BattleStream());
  const player = (side: number): string => `>player p${side} ${JSON.stringify({ seed: `${index},${side},0,0` })}`;
  const play = async (stream: typeof p1): Promise<string> => {
    let [log, cut, decisions] = ['', '', 0];
    for await (const chunk of stream) {
      log += `${chunk}\n`;
      if (!/^\|request\|(?!\{"wait")/.test(chunk!)) continue;
      if (decisions++ < DECISIONS) cut = log;
      void stream.write('default');
    }
    return cut;
  };
  void omniscient.write(
    [`>start ${JSON.stringify({ formatid, seed: `${index},0,0,0` })}`, player(1), player(2)].join('\n'),
  );
  return (await Promise.all([play(p1), play(p2)]))[0];
}

async function* rows(): AsyncGenerator<Row> {
  for (const [format, name] of Object.entries(FORMATS)) {
    const read = await logReader(format);
    const logs = await Promise.all(Array.from({ length: BATTLES }, (_, index) => ownStream(format, index)));
    yield await compare({
      work: `${name}, reading a log`,
      unit: 'view',
      ours: () => logs.map((log) => read(log)).length,
    });
    const views = logs.map((log) => read(log));
    let seed = 0;
    yield await compare({
      work: `${name}, a sample`,
      unit: 'battle',
      ours: () => views.map((view) => view.sample(seed++)).length,
    });
  }
}

export const suite: Suite = {
  title: "A player's view",
  method: `A player's own stream of ${BATTLES} random battles, each cut at its decision number ${DECISIONS}. The format's sets have been dealt already.`,
  rows,
};
