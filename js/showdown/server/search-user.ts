// The user `search`, who takes every challenge. It reads the same messages as any other user, and nothing else.
import { messageOf } from '../../core/errors.ts';
import type { TeamSource } from '../../teams/read.ts';
import type { MatchFormat } from '../match/format.ts';
import { Channel } from '../stream/channel.ts';
import { SearchPlayer, type SearchPlayerOptions } from '../stream/search-player.ts';
import type { Host, Lobby } from './lobby.ts';
import { User } from './user.ts';

export interface SearchUserOptions extends Pick<SearchPlayerOptions, 'iterations' | 'ms' | 'seed'> {
  /** For a format that deals no teams: those that it takes in turn, and what it guesses its foe's sets from. */
  poolFor(format: MatchFormat): Promise<{ teams: TeamSource[]; sets: SearchPlayerOptions['sets'] }>;
  onTrouble(message: string): void;
}

export function searchUser(lobby: Lobby, { poolFor, onTrouble, ...budget }: SearchUserOptions): Host {
  const rooms = new Map<string, Channel>();
  const pools = new Map<string, ReturnType<typeof poolFor>>();
  let battles = 0;
  const user = new User('search', (message) => {
    const [, id, lines] = /^>(.*)\n([^]*)/.exec(message) ?? [];
    // Each decision waits its turn among the sockets, so that no one battle holds up the server.
    if (id) setImmediate(() => hear(id, lines));
  });

  function hear(id: string, lines: string): void {
    const room = rooms.get(id);
    room?.push(lines);
    if (!/^\|(win\||tie$)/m.test(lines)) return;
    room?.destroy();
    rooms.delete(id);
  }

  return {
    user,
    async prepare(format) {
      const { id, random } = format.named;
      if (!random && !pools.has(id)) pools.set(id, poolFor(format));
      const pool = await pools.get(id);
      const team = pool?.teams[battles++ % pool.teams.length];
      const sit = (roomId: string): void => {
        const room = new Channel({ write: (choice) => void lobby.receive(user, `${roomId}|/choose ${choice}`) });
        const report = (error: unknown): void => onTrouble(`search, in ${roomId}: ${messageOf(error)}`);
        rooms.set(roomId, room);
        void lobby.receive(user, `${roomId}|/acceptopenteamsheets`);
        new SearchPlayer(room, { ...budget, format: id, team, sets: pool?.sets, onTrouble: report })
          .start()
          .catch((error) => {
            report(error);
            void lobby.receive(user, `${roomId}|/forfeit`);
          });
      };
      return { team: team ?? '', sit };
    },
  };
}
