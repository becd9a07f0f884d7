// Pokémon Showdown's server protocol over a WebSocket, for programs on this machine only.
import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { Lobby, type LobbyOptions } from './lobby.ts';

export const LARGEST_MESSAGE = 64 * 1024;
const MOST_CONNECTIONS = 1024;
/** A client that leaves this much unread is dropped. */
const LARGEST_BACKLOG = 64 * 1024 * 1024;
const HOST = '127.0.0.1';
const LOCAL_HOSTS = [HOST, 'localhost', '[::1]'];
const TRY_AGAIN_LATER = 1013;

export interface ServerOptions extends LobbyOptions {
  /** 0 is any free one. */
  port: number;
}

export interface Server {
  url: string;
  lobby: Lobby;
  close(): Promise<void>;
}

/** Only a browser sends an `Origin`, and a page from elsewhere must not reach a server that asks for no password. */
function isLocal(origin: string | undefined): boolean {
  return origin === undefined || (URL.canParse(origin) && LOCAL_HOSTS.includes(new URL(origin).hostname));
}

export async function serve({ port, ...options }: ServerOptions): Promise<Server> {
  const lobby = new Lobby(options);
  const server = new WebSocketServer({
    host: HOST,
    port,
    maxPayload: LARGEST_MESSAGE,
    verifyClient: ({ origin }, answer) => answer(isLocal(origin), 403),
  });
  server.on('connection', (socket, { socket: wire }) => {
    // `ws` closes a socket that breaks its protocol or its limit, and that is all that need happen.
    socket.on('error', () => {});
    if (server.clients.size > MOST_CONNECTIONS) socket.close(TRY_AGAIN_LATER, 'too many connections');
    else attend(socket, wire, lobby);
  });
  await once(server, 'listening');
  return {
    url: `ws://${HOST}:${(server.address() as AddressInfo).port}/showdown/websocket`,
    lobby,
    async close() {
      for (const socket of server.clients) socket.terminate();
      server.close();
      await once(server, 'close');
    },
  };
}

function attend(socket: WebSocket, wire: Socket, lobby: Lobby): void {
  const user = lobby.connect((message) => {
    if (socket.bufferedAmount > LARGEST_BACKLOG) return socket.terminate();
    if (socket.readyState !== socket.OPEN) return;
    // Writing costs more than playing, so all that one read brings about goes out in one write.
    if (!wire.writableCorked) {
      wire.cork();
      process.nextTick(() => wire.uncork());
    }
    socket.send(message);
  });
  // A message may wait for a format to load, and the next must not overtake it.
  let last = Promise.resolve();
  socket.on('message', (data) => (last = last.then(() => lobby.receive(user, String(data)))));
  socket.on('close', () => lobby.disconnect(user));
}
