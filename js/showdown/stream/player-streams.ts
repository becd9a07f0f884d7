import { PLAYERS } from '../../battle/types.ts';
import { viewsOf } from '../match/views.ts';
import { Channel } from './channel.ts';

/** Ours or Pokémon Showdown's own. */
interface Source extends AsyncIterable<string | null | undefined> {
  write(chunk: string): unknown;
  writeEnd(): unknown;
}

export interface PlayerStreams {
  /** Every line, with exact HP. It takes commands as the battle's own stream does. */
  omniscient: Channel;
  spectator: Channel;
  /** What one player may see, with its requests. It takes that player's choices. */
  p1: Channel;
  p2: Channel;
  /** No format here seats these two, so they only watch. */
  p3: Channel;
  p4: Channel;
}

/** Shares a battle's stream out by who may see what. */
export function getPlayerStreams(source: Source): PlayerStreams {
  const seat = (player: string): Channel =>
    new Channel({ write: (chunk) => void source.write(`>${player} ${chunk.replaceAll('\n', `\n>${player} `)}`) });
  const streams: PlayerStreams = {
    omniscient: new Channel({ write: (chunk) => void source.write(chunk), writeEnd: () => void source.writeEnd() }),
    spectator: new Channel(),
    p1: seat('p1'),
    p2: seat('p2'),
    p3: seat('p3'),
    p4: seat('p4'),
  };
  const all: Channel[] = Object.values(streams);
  const listener = {
    chunk: (chunk: string): void => share(chunk, streams),
    error: (error: unknown): void => all.forEach((stream) => stream.pushError(error)),
    end: (): void => all.forEach((stream) => stream.pushEnd()),
  };
  if (source instanceof Channel) source.listen(listener);
  else drain(source, listener.chunk).then(listener.end, listener.error);
  return streams;
}

async function drain(source: Source, take: (chunk: string) => void): Promise<void> {
  for await (const chunk of source) take(chunk!);
}

const UPDATE = 'update\n';
const SIDE_UPDATES = PLAYERS.map((player) => `sideupdate\n${player}\n`);

function share(chunk: string, streams: PlayerStreams): void {
  if (chunk.startsWith(UPDATE)) {
    const { omniscient, spectator, p1, p2 } = viewsOf(chunk.slice(UPDATE.length - 1));
    streams.omniscient.push(omniscient);
    streams.spectator.push(spectator);
    streams.p1.push(p1);
    streams.p2.push(p2);
    streams.p3.push(spectator);
    streams.p4.push(spectator);
    return;
  }
  const side = SIDE_UPDATES.findIndex((start) => chunk.startsWith(start));
  if (side >= 0) streams[PLAYERS[side]].push(chunk.slice(SIDE_UPDATES[side].length));
}
