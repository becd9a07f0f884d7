// Who is on the server and who wants to play whom.
import { at, badInput, messageOf, quote } from '../../core/errors.ts';
import { toId } from '../../core/nearest.ts';
import { cleanNickname } from '../../teams/names.ts';
import { readTeam, type TeamSource } from '../../teams/read.ts';
import type { MatchFormat } from '../match/format.ts';
import { teamSeed } from '../random-teams.ts';
import { enter, tableFor, type Entry } from './entry.ts';
import { Room } from './room.ts';
import { User } from './user.ts';

export interface LobbyOptions {
  /** The most battles that may go on at once. */
  maxBattles: number;
  /** Battle number i depends only on this, i and the players' choices. */
  seed: number;
}

/** A player that lives in the server, and takes every challenge. */
export interface Host {
  user: User;
  /** Its team for one battle, and what to call with the room's id once that has opened. */
  prepare(format: MatchFormat): Promise<{ team: TeamSource; sit(roomId: string): void }>;
}

/** Clients send these as a matter of course, and nothing depends on an answer. */
const IDLE_COMMANDS = ['join', 'j', 'autojoin', 'cmd', 'query', 'crq', 'noreply', 'status', 'timer'];
const GUEST = /^guest\d*$/;

export class Lobby {
  private readonly options: LobbyOptions;
  private readonly users = new Map<string, User>();
  private readonly hosts = new Map<User, Host>();
  /** By format: who waits on the ladder. */
  private readonly ladder = new Map<string, Entry>();
  private guests = 0;
  private started = 0;
  private open = 0;

  constructor(options: LobbyOptions) {
    this.options = options;
  }

  host(host: Host): void {
    this.users.set(host.user.id, host.user);
    this.hosts.set(host.user, host);
  }

  connect(send: (message: string) => void): User {
    const user = new User(`Guest ${++this.guests}`, send);
    this.users.set(user.id, user);
    send(`|updateuser| ${user.name}|0|${user.avatar}|{}`);
    send('|challstr|4|0');
    return user;
  }

  /** A user who leaves forfeits its battles. */
  disconnect(user: User): void {
    user.isConnected = false;
    this.users.delete(user.id);
    this.cancelSearches(user);
    for (const other of this.users.values()) {
      this.withdraw(user, other);
      this.withdraw(other, user);
    }
    for (const room of user.rooms.values()) room.take(user, 'forfeit', '');
  }

  /** Takes `ROOM|TEXT`, where each line of the text is a command. It never rejects: a refusal goes to the sender. */
  async receive(user: User, message: string): Promise<void> {
    const bar = message.indexOf('|');
    if (bar < 0) return user.popup('A message is ROOM|TEXT.');
    for (const line of message.slice(bar + 1).split('\n')) {
      const [, command = '', rest] = /^(?:\/(\S*) ?)?(.*)$/s.exec(line.trim())!;
      try {
        if (line.trim() && user.isConnected) await this.run(user, message.slice(0, bar), command.toLowerCase(), rest);
      } catch (error) {
        user.popup(messageOf(error));
      }
    }
  }

  private run(user: User, roomId: string, command: string, rest: string): void | Promise<void> {
    const [first, ...others] = rest.split(',');
    switch (command) {
      case 'trn':
        return this.rename(user, first);
      case 'avatar':
        return void (user.avatar = toId(rest).slice(0, 40));
      case 'utm':
      case 'useteam':
        return void (user.team = rest === 'null' ? '' : rest);
      case 'challenge':
      case 'chall':
        return this.challenge(user, first, others.join());
      case 'accept':
        return this.accept(user, this.challengerOf(user, first));
      case 'reject':
        return this.withdraw(this.challengerOf(user, first), user);
      case 'cancelchallenge':
        for (const foe of first ? [this.find(first)] : user.challenges.keys()) this.withdraw(user, foe);
        return;
      case 'search':
        return this.search(user, rest);
      case 'cancelsearch':
        return this.cancelSearches(user);
      case 'leave':
      case 'part':
        return this.leave(user, rest || roomId);
    }
    const room = user.rooms.get(roomId);
    if (room) return room.take(user, command, rest);
    // What is sent to a battle as it ends is no mistake.
    if (roomId.startsWith('battle-') || !command || IDLE_COMMANDS.includes(command)) return;
    badInput(`This server has no command ${quote(`/${command}`)}.`);
  }

  private rename(user: User, wanted: string): void {
    const name = cleanNickname(wanted);
    const holder = this.users.get(toId(name));
    const problem =
      !/[a-z]/.test(toId(name)) || GUEST.test(toId(name))
        ? 'A name needs a letter, and cannot be Guest.'
        : holder && holder !== user
          ? `Someone is already using the name "${name}".`
          : user.rooms.size > 0 && 'You cannot change your name during a battle.';
    if (problem) return user.send(`|nametaken|${name}|${problem}`);
    this.users.delete(user.id);
    user.name = name;
    this.users.set(user.id, user);
    user.send(`|updateuser| ${name}|1|${user.avatar}|{}`);
  }

  private find(name: string): User {
    return this.users.get(toId(name)) ?? badInput(`The user ${quote(name.trim())} was not found.`);
  }

  /** With no name, the only one. */
  private challengerOf(user: User, name: string): User {
    const all = name ? [this.find(name)] : [...this.users.values()];
    return all.find(({ challenges }) => challenges.has(user)) ?? badInput('There is no such challenge.');
  }

  private async challenge(user: User, name: string, formatName: string): Promise<void> {
    const table = await tableFor(formatName);
    const hosted = await this.hosts.get(this.find(name))?.prepare(table.format);
    const foe = this.find(name);
    if (!user.isConnected) return;
    if (foe === user) badInput("You can't battle yourself.");
    if (user.challenges.has(foe)) badInput(`You are already challenging ${foe.name}.`);
    const entry = enter(user, user.team, table);
    if (hosted)
      return hosted.sit(this.start([entry, at(`${foe.name}'s own team`, () => enter(foe, hosted.team, table))], false));
    user.challenges.set(foe, entry);
    const id = formatName.includes('@@@') ? formatName.trim().replaceAll('|', ' ') : table.format.named.id;
    for (const reader of [user, foe]) reader.send(`|pm| ${user.name}| ${foe.name}|/challenge ${id}|${id}|||`);
  }

  private accept(user: User, challenger: User): void {
    const entry = challenger.challenges.get(user)!;
    const own = enter(user, user.team, entry.table);
    this.checkRoom();
    this.withdraw(challenger, user);
    this.start([entry, own], false);
  }

  private withdraw(challenger: User, foe: User): void {
    if (!challenger.challenges.delete(foe)) return;
    for (const reader of [challenger, foe]) reader.send(`|pm| ${challenger.name}| ${foe.name}|/challenge`);
  }

  /** The ladder has no ratings: it pairs users as they come. */
  private async search(user: User, formatName: string): Promise<void> {
    if (formatName.includes('@@@')) badInput('The ladder has no custom rules.');
    const table = await tableFor(formatName);
    if (!user.isConnected) return;
    const entry = enter(user, user.team, table);
    const { id } = table.format.named;
    const waiting = this.ladder.get(id);
    if (!waiting || waiting.user === user) {
      this.ladder.set(id, entry);
      return this.tellSearches(user);
    }
    this.start([waiting, entry], true);
    this.ladder.delete(id);
    for (const player of [waiting.user, user]) this.tellSearches(player);
  }

  private cancelSearches(user: User): void {
    for (const [id, entry] of this.ladder) if (entry.user === user) this.ladder.delete(id);
    this.tellSearches(user);
  }

  private tellSearches(user: User): void {
    const searching = [...this.ladder].flatMap(([id, entry]) => (entry.user === user ? id : []));
    user.send(`|updatesearch|${JSON.stringify({ searching, games: null })}`);
  }

  private leave(user: User, roomId: string): void {
    user.rooms.get(roomId)?.take(user, 'forfeit', '');
    if (/^battle-[\w-]+$/.test(roomId)) user.send(`>${roomId}\n|deinit`);
  }

  private checkRoom(): void {
    const { maxBattles } = this.options;
    if (this.open >= maxBattles) badInput(`This server has its limit of ${maxBattles} open battles; try again later.`);
  }

  /** Returns the room's id. */
  private start(entries: Entry[], isRated: boolean): string {
    const { format, officials, deal } = entries[0].table;
    this.checkRoom();
    const number = ++this.started;
    const seed = (part: number): string => teamSeed(this.options.seed, 3 * number + part);
    const room = new Room({
      id: `battle-${format.named.id}-${number}`,
      format,
      officials,
      isRated,
      seed: seed(2),
      users: entries.map(({ user }) => user),
      teams: entries.map(({ team }, side) => team ?? readTeam(deal!(seed(side)))),
      onEnd: () => void this.open--,
    });
    this.open++;
    room.open();
    return room.id;
  }
}
