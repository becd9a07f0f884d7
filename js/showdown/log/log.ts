// A log, opened once for any number of views.
import { policyRandom } from '../../battle/playouts.ts';
import { PLAYERS, sideOf, type Player } from '../../battle/types.ts';
import { checkObject } from '../../core/check.ts';
import { at, badInput } from '../../core/errors.ts';
import { findFormat } from '../../formats/formats.ts';
import type { NamedFormat } from '../../formats/types.ts';
import { readTeam, type TeamSource } from '../../teams/read.ts';
import { assumptions, Casting, loadStock, type Stock } from '../view/casting.ts';
import type { LooseSet } from '../view/clues.ts';
import type { Game, Measures } from '../view/game.ts';
import { checkedSet, sourceOf, type SetsSource } from '../view/sources.ts';
import { View, type Sampler } from '../view/view.ts';
import { linesShownTo, readLogFile, type LogFile } from './file.ts';
import { findPlayer, readHeader, type Header } from './header.ts';
import { withoutIllusions } from './illusions.ts';
import { findMoment, lastTurnOf, requestLines, type Moment } from './moment.ts';
import { isOffered } from './offers.ts';
import { Reading, type Follower } from './reading.ts';
import {
  noteCopiedMoves,
  noteHiddenTrap,
  rosterOf,
  toldByHindsight,
  toldByRequests,
  toldBySheet,
  toldByTeam,
  type Member,
  type Roster,
} from './roster.ts';
import type { Deal } from './sketch.ts';
import type { Witness } from './witness.ts';

export interface LogOptions {
  /** `p1`, `p2` or a player's name. A player's own stream needs none. */
  player?: string;
  /** That player's own team. */
  team?: TeamSource;
  /** What unseen sets are drawn from. By default, a random format's own sets. */
  sets?: SetsSource;
  /** A format's id, in place of the one that the log names. */
  format?: string;
}

export interface ViewOptions extends LogOptions {
  /** The view is of the start of this turn, or with 0 of team preview. By default, of the log's last decision. */
  turn?: number;
}

export const LOG_OPTIONS = ['player', 'team', 'sets', 'format'];

const NEED = "give sets, a pool of pastes or Smogon's sets for the format";

/** A player's view of a replay or of its own stream. */
export async function fromLog(text: string, options: ViewOptions = {}): Promise<View> {
  const { turn, ...rest } = checkObject(options, 'options', [...LOG_OPTIONS, 'turn']);
  const log = await Log.open(text, rest);
  return log.view(log.playerOf(rest.player), turn);
}

/** `fromLog` for a bot: this waits once for a format's engine and sets, and the function that it gives never does. */
export async function logReader(
  format: string,
  sets?: SetsSource,
): Promise<(text: string, options?: Omit<ViewOptions, 'format' | 'sets'>) => View> {
  const kit = await loadKit(findFormat(format), sets);
  return (text, options = {}) => {
    checkObject(options, 'options', ['player', 'team', 'turn']);
    const file = readLogFile(text);
    const log = new Log(kit, file, readHeader(file.lines, format), options);
    return log.view(log.playerOf(options.player), options.turn);
  };
}

interface Kit {
  stock: Stock;
  follow: Follower;
  /** By side, the latest. */
  readings: (Reading | undefined)[];
}

async function loadKit(format: NamedFormat, sets: SetsSource | undefined): Promise<Kit> {
  const follow =
    format.gen === 1
      ? (await import('./gen1-position.ts')).followGen1
      : (await import('./gen9-position.ts')).followGen9;
  return { stock: await loadStock(format, sets), follow, readings: [] };
}

export class Log {
  readonly header: Header;
  readonly lines: readonly string[];
  private readonly stock: Stock;
  private readonly follow: Follower;
  private readonly readings: Kit['readings'];
  private readonly shown: (readonly string[])[] = [];
  private readonly sheets: Member[][] = [];
  /** By side, the whole team if it is known. */
  private readonly teams: (LooseSet[] | undefined)[];
  private readonly wholes: Witness[] = [];
  private readonly told = new Map<Player, Member[]>();

  constructor(kit: Kit, { lines, teams: stored }: LogFile, header: Header, { player, team }: LogOptions) {
    const { stock } = kit;
    const check = (given: unknown, name: string): LooseSet[] =>
      readTeam(given as TeamSource, name).map((set) => checkedSet(stock.game, header.format, set));
    this.header = header;
    this.lines = lines;
    this.follow = kit.follow;
    this.readings = kit.readings;
    this.teams = stored.map((given, side) => (given ? check(given, `${PLAYERS[side]}team`) : undefined));
    const known = this.teams.filter((each) => each !== undefined);
    const isLastResort = !stock.source && known.length === PLAYERS.length;
    this.stock = isLastResort
      ? { ...stock, source: sourceOf(stock.game, "the teams that the server's log holds", known) }
      : stock;
    if (team !== undefined) this.teams[sideOf(this.playerOf(player))] = check(team, 'team');
  }

  static async open(text: string, options: LogOptions): Promise<Log> {
    const file = readLogFile(text);
    const header = readHeader(file.lines, options.format);
    return new Log(await loadKit(header.format, options.sets), file, header, options);
  }

  get game(): Game {
    return this.stock.game;
  }

  get turns(): number {
    return lastTurnOf(this.lines);
  }

  playerOf(given: unknown): Player {
    return findPlayer(this.header, this.lines, given);
  }

  view(player: Player, turn?: unknown): View {
    const own = sideOf(player);
    const lines = this.linesKnownTo(player);
    const moment = findMoment(lines, this.game.gen, turn);
    const foe = PLAYERS[1 - own];
    const past = withoutIllusions(this.game, lines.slice(0, moment.end), foe, this.sheetOf(foe));
    const latest = this.readings[own];
    const reading = (this.readings[own] = latest?.leadsTo(past) ? latest : this.newReading()).read(past);
    const [assumed, sampler] = this.samplerOf(player, moment, reading);
    const { lines: read } = reading;
    let afresh: Sampler | undefined;
    const facts = { gen: this.game.gen, format: this.header.format.id, player, turn: moment.turn, assumed };
    const { request, isCurrent } = moment;
    const allows = request && isCurrent ? (choice: string) => isOffered(request, choice) : undefined;
    const sample: Sampler = (random, seed) => {
      // A later view may have taken the reading on.
      if (reading.lines !== read) afresh ??= this.samplerOf(player, moment, this.newReading().read(past))[1];
      return (afresh ?? sampler)(random, seed);
    };
    return new View(facts, sample, allows);
  }

  /** A player knew which of its own were in disguise, so the whole log may be used to tell. */
  linesKnownTo(player: Player): readonly string[] {
    const own = sideOf(player);
    if (this.shown[own]) return this.shown[own];
    const lines = linesShownTo(player, this.lines);
    const team = this.teams[own];
    const told = team ? toldByTeam(this.stock, team, []) : this.sheetOf(player);
    return (this.shown[own] = withoutIllusions(this.game, lines, player, told));
  }

  private sheetOf(player: Player): Member[] {
    return (this.sheets[sideOf(player)] ??= toldBySheet(this.game, this.lines, player, this.header.format));
  }

  private newReading(): Reading {
    return new Reading(this.game, this.follow);
  }

  private samplerOf(player: Player, moment: Moment, reading: Reading): [assumed: string[], Sampler] {
    const { header, stock, game } = this;
    const { witness, sketch } = reading;
    const own = sideOf(player);
    const lines = this.shown[own];
    const width = header.format.options.format === 'doubles' ? 2 : 1;
    const hasLeads = witness.places.every((places) => places.length === width && places[0] !== undefined);
    const isPreview = !moment.turn && !moment.isReplacing;
    if (!isPreview && !hasLeads) badInput(`this log does not show who is on the field in turn ${moment.turn}`);
    for (const note of [noteCopiedMoves, noteHiddenTrap]) if (note(witness, own, moment)) reading.lines = null;
    const rosters = PLAYERS.map((each, side) =>
      side === own
        ? rosterOf(witness, side, this.ownTeam(player, lines), moment)
        : rosterOf(witness, side, this.sheetOf(each)),
    );
    const cast = ({ members, size }: Roster, side: number): Casting => {
      const need = side === own ? `give its team, or ${NEED}` : NEED;
      return new Casting(
        stock,
        PLAYERS[side],
        members.map(({ clues }) => clues),
        size,
        need,
      );
    };
    this.settleCopiedMoves(witness, own, rosters[1 - own], (roster) => cast(roster, 1 - own));
    const castings = rosters.map(cast);
    // A player's choices must mean the same in every sample, so its own sets are guessed once.
    const ownSets = castings[own].deal(policyRandom(0, 0));
    const measure = measurer(stock);
    const sampler: Sampler = (random, seed) => {
      const sets = castings.map((casting, side) => (side === own ? ownSets : casting.deal(random)));
      const options = { ...header.options, seed };
      if (isPreview) return game.engine.battle(sets[0], sets[1], options);
      const position = sketch({ header, witness, moment, rosters }, { sets, measure, random, ownSide: own });
      return at(`turn ${moment.turn} of this log cannot be set up`, () => game.engine.fromPosition(position, options));
    };
    return [assumptions(stock, castings, own), sampler];
  }

  /** A player that has transformed sees the moves that it copied. Its choices must mean the same in every sample. */
  private settleCopiedMoves(witness: Witness, own: number, foes: Roster, cast: (foes: Roster) => Casting): void {
    for (const { mon, stay } of witness.places[own]) {
      const model = stay.onsets.get('transform')?.source;
      const index = foes.members.findIndex(({ seen }) => model && seen === model);
      const member = foes.members[index];
      if (!member || mon.fainted || member.clues.hasAllMoves) continue;
      const later = this.hindsight(own)
        .team(1 - own)
        .find((seen) => seen.mon.originalIdent === model!.mon.originalIdent);
      member.clues = { ...member.clues, moves: new Set([...(later?.clues.moves ?? []), ...member.clues.moves]) };
      const { moves } = cast(foes).deal(policyRandom(0, 0))[index];
      member.clues = { ...member.clues, moves: new Set(moves), hasAllMoves: true, isOpen: true };
    }
  }

  /** What the whole log shows to a side. */
  private hindsight(side: number): Witness {
    return (this.wholes[side] ??= this.newReading().read(this.shown[side]).witness);
  }

  private ownTeam(player: Player, lines: readonly string[]): Member[] {
    if (this.told.has(player)) return this.told.get(player)!;
    const team = this.teams[sideOf(player)];
    const asked = toldByRequests(this.game, requestLines(lines));
    let told = team ? toldByTeam(this.stock, team, asked) : asked;
    if (!told.length) told = toldByHindsight(this.hindsight(sideOf(player)), sideOf(player), this.sheetOf(player));
    this.told.set(player, told);
    return told;
  }
}

function measurer({ game, options }: Stock): Deal['measure'] {
  const known = new WeakMap<LooseSet, Map<string | undefined, Measures>>();
  return (set, forme) => {
    const formes = known.get(set) ?? known.set(set, new Map()).get(set)!;
    if (!formes.has(forme)) formes.set(forme, game.measure(set, options, forme));
    return formes.get(forme)!;
  };
}
