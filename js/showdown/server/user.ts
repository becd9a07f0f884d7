import { toId } from '../../core/nearest.ts';
import type { Entry } from './entry.ts';
import type { Room } from './room.ts';

/** One connection, or a player that lives in the server. */
export class User {
  name: string;
  avatar = '1';
  isConnected = true;
  /** The packed team of its last `/utm`. */
  team = '';
  /** Its battles that go on. */
  readonly rooms = new Map<string, Room>();
  /** Those that it has made, by the user challenged. */
  readonly challenges = new Map<User, Entry>();
  readonly send: (message: string) => void;

  constructor(name: string, send: (message: string) => void) {
    this.name = name;
    this.send = send;
  }

  get id(): string {
    return toId(this.name);
  }

  popup(message: string): void {
    this.send(`|popup|${message.replace(/[\r\n]+/g, ' ')}`);
  }
}
