// One battle on the server: a match, and the two users who read it.
import { PLAYERS, sideOf } from '../../battle/types.ts';
import { CartwrightError, quote } from '../../core/errors.ts';
import type { RawSet } from '../../teams/raw-set.ts';
import type { MatchFormat } from '../match/format.ts';
import { Match } from '../match/match.ts';
import type { Officials } from '../match/referee.ts';
import { viewsOf } from '../match/views.ts';
import type { User } from './user.ts';

export interface RoomOptions {
  id: string;
  format: MatchFormat;
  officials: Officials;
  seed: string;
  isRated: boolean;
  users: readonly User[];
  teams: readonly RawSet[][];
  onEnd(): void;
}

const TOO_LATE = '|error|[Invalid choice] Sorry, too late to make a different move; the next turn has already started';

export class Room {
  readonly id: string;
  private readonly users: readonly User[];
  private readonly match: Match;
  private requests = 0;
  /** By side: the number of its last request. */
  private readonly requestIds = [0, 0];
  /** By side: whether it agrees to open team sheets, once it has said. */
  private readonly sheetVotes: boolean[] = [];

  constructor({ id, format, officials, seed, isRated, users, teams, onEnd }: RoomOptions) {
    this.id = id;
    this.users = users;
    this.match = new Match({
      format,
      officials,
      seed,
      rated: isRated ? '' : undefined,
      listener: {
        update: (lines) => {
          const views = viewsOf(lines);
          PLAYERS.forEach((player, side) => this.tell(side, views[player]));
        },
        sideUpdate: (player, line) => this.tell(sideOf(player), this.numbered(sideOf(player), line)),
        end: () => {
          for (const user of users) user.rooms.delete(id);
          onEnd();
        },
      },
    });
    users.forEach(({ name, avatar }, side) => this.match.join(side, { name, avatar, rating: '', team: teams[side] }));
  }

  open(): void {
    const [p1, p2] = this.users.map(({ name }) => name);
    this.users.forEach((user, side) => {
      user.rooms.set(this.id, this);
      this.tell(side, `|init|battle\n|title|${p1} vs. ${p2}\n|j|☆${p1}\n|j|☆${p2}`);
    });
    this.match.flush();
  }

  private tell(side: number, lines: string): void {
    this.users[side].send(`>${this.id}\n${lines}`);
  }

  private numbered(side: number, line: string): string {
    if (!line.startsWith('|request|')) return line;
    this.requestIds[side] = ++this.requests;
    return `${line.slice(0, -1)},"rqid":${this.requests}}`;
  }

  /** `command` is '' for chat. */
  take(user: User, command: string, rest: string): void {
    const side = this.users.indexOf(user);
    this.run(side, command, rest);
    this.match.flush();
  }

  private run(side: number, command: string, rest: string): void {
    const { match } = this;
    const { name } = this.users[side];
    switch (command) {
      case 'choose':
        return this.choose(side, rest);
      case 'move':
      case 'switch':
      case 'team':
        return this.choose(side, `${command} ${rest}`);
      case 'undo':
        return match.undo(side);
      case 'forfeit':
        match.say(`|-message|${name} forfeited.`);
        return match.finish(1 - side);
      case 'acceptopenteamsheets':
      case 'rejectopenteamsheets':
        return this.vote(side, command === 'acceptopenteamsheets');
      case 'timer':
        return;
      case '':
        return match.say(`|c|☆${name}|${rest.replace(/\p{Cc}/gu, ' ')}`);
      default:
        throw new CartwrightError('unsupported', `This server has no command ${quote(`/${command}`)}.`);
    }
  }

  /** A choice may end with the number of the request that it answers. */
  private choose(side: number, text: string): void {
    const [choice, requestId] = text.split('|');
    if (requestId && Number(requestId) !== this.requestIds[side]) this.tell(side, TOO_LATE);
    else this.match.choose(side, choice.trim());
  }

  private vote(side: number, agrees: boolean): void {
    const { match, sheetVotes } = this;
    if (match.format.teamSheets !== 'offered' || match.turn || side in sheetVotes || sheetVotes.includes(false)) return;
    sheetVotes[side] = agrees;
    match.say(`${this.users[side].name} ${agrees ? 'has agreed to' : 'rejected'} open team sheets.`);
    if (sheetVotes[0] && sheetVotes[1]) match.showTeamSheets();
  }
}
