// Who is on a side: those that the log has shown, joined with what a request, a team or a team sheet says.
import { badInput, quote } from '../../core/errors.ts';
import { toId } from '../../core/nearest.ts';
import type { NamedFormat } from '../../formats/types.ts';
import { readTeam } from '../../teams/read.ts';
import { TRAPPERS } from '../match/facts.generated.ts';
import type { Stock } from '../view/casting.ts';
import { noClues, type Clues, type LooseSet } from '../view/clues.ts';
import type { Game } from '../view/game.ts';
import { checkedSet } from '../view/sources.ts';
import { withStats } from '../view/spreads.ts';
import { readRequest, type Moment, type Request } from './moment.ts';
import type { Seen } from './seen.ts';
import type { Witness } from './witness.ts';

export type RequestMember = NonNullable<Request['side']>['pokemon'][number];

export interface Member {
  clues: Clues;
  /** Undefined while it has not been shown. */
  seen?: Seen;
  /** As the request for this decision has it. */
  now?: RequestMember;
  /** It is known to have been brought from team preview. */
  isBrought?: boolean;
}

export interface Roster {
  members: Member[];
  /** With those of whom nothing is known. */
  size: number;
  /** Indexes of members, as `switch` counts them. After team preview, only those known to have been brought. */
  order: number[];
}

const TEAM_SIZE = 6;
const PERCENT_SCALES = [100, 48];

/** `told` is what the player knows of the side from outside the battle's lines. */
export function rosterOf(witness: Witness, side: number, told: readonly Member[], moment?: Moment): Roster {
  const { game } = witness;
  const members: Member[] = told.map((member) => ({ ...member }));
  const size = Math.max(
    told.length,
    // Until the battle starts, a client takes every team to have six.
    witness.places[side].length ? witness.client.sides[side].totalPokemon : 0,
    witness.team(side).filter(({ hasEntered }) => !hasEntered).length,
  );
  for (const seen of withoutDoubles(witness, side)) {
    const { mon } = seen;
    const isExact = mon.maxhp && !PERCENT_SCALES.includes(mon.maxhp);
    const clues = isExact ? { ...seen.clues, stats: { hp: mon.maxhp }, statsOf: mon.baseSpeciesForme } : seen.clues;
    const member = findMember(
      game,
      members.filter((each) => !each.seen),
      clues.species!,
      mon.name,
    );
    if (member) Object.assign(member, { seen, clues: joined(member.clues, clues) });
    else if (!told.some((each) => each.clues.hasAllMoves))
      members.push(...(members.length < TEAM_SIZE ? [{ clues, seen }] : []));
    else if (!findMember(game, members, clues.species!))
      badInput(`p${side + 1}'s team has no ${clues.species}, which the log shows`);
  }
  return { members, size: Math.max(size, members.length), order: orderOf(witness, side, members, moment) };
}

/** After an Illusion a client may list one Pokémon twice. If that makes too many, the one not seen for longer goes. */
function withoutDoubles(witness: Witness, side: number): Seen[] {
  const team = witness.team(side);
  if (team.length <= TEAM_SIZE) return team;
  const lastEntry = (each: Seen): number => witness.entries[side].findLastIndex(({ seen }) => seen === each);
  const isOutdone = (seen: Seen): boolean =>
    seen.hasEntered &&
    !witness.places[side].includes(seen) &&
    team.some((other) => other.mon.originalIdent === seen.mon.originalIdent && lastEntry(other) > lastEntry(seen));
  const doubles = team.filter(isOutdone).slice(0, team.length - TEAM_SIZE);
  return team.filter((seen) => !doubles.includes(seen));
}

function findMember(game: Game, members: readonly Member[], species: string, name?: string): Member | undefined {
  const kin = members.filter(({ clues }) => game.familyOf(clues.species!) === game.familyOf(species));
  return (
    kin.find(({ clues }) => clues.shown.name === name) ?? kin.find(({ clues }) => clues.species === species) ?? kin[0]
  );
}

function joined(told: Clues, seen: Clues): Clues {
  // A request comes after the leads have entered, and so after one of them may have used its item.
  return {
    ...seen,
    ...told,
    item: seen.item ?? told.item,
    level: seen.level,
    shown: { ...told.shown, ...seen.shown },
    stats: told.stats ?? seen.stats,
    statsOf: told.statsOf ?? seen.statsOf,
  };
}

/** An Illusion can make the log show a second of one species, which stands for the first. -1 if there is neither. */
export function memberIndex(members: readonly Member[], seen: Seen): number {
  const index = members.findIndex((member) => member.seen === seen);
  return index >= 0
    ? index
    : members.findIndex((member) => member.seen?.mon.baseSpeciesForme === seen.mon.baseSpeciesForme);
}

function orderOf(witness: Witness, side: number, members: Member[], moment?: Moment): number[] {
  const free = [...members];
  const listed = moment?.request?.side?.pokemon.map((now) => {
    const member =
      findMember(witness.game, free, now.speciesForme, now.name) ??
      badInput(`the requests of this log disagree on ${now.name}`);
    free.splice(free.indexOf(member), 1);
    return Object.assign(member, { isBrought: true }, moment.isCurrent && { now });
  });
  const order = (listed ?? members).map((member) => members.indexOf(member));
  if (moment?.isCurrent) return order;
  for (const { place, seen } of witness.entries[side]) {
    const at = order.indexOf(memberIndex(members, seen));
    if (at >= 0) [order[place], order[at]] = [order[at], order[place]];
  }
  return order;
}

/** A transformed Pokémon's request lists the moves of the one that it copied. Returns whether there were any. */
export function noteCopiedMoves({ game, places }: Witness, side: number, { request, isCurrent }: Moment): boolean {
  let hasAny = false;
  places[side].forEach(({ mon, stay }, place) => {
    const model = stay.onsets.get('transform')?.source;
    const listed = request?.side?.pokemon[place];
    if (!model || !listed || !isCurrent || mon.fainted) return;
    Object.assign(model.clues, { moves: new Set(listed.moves.map((id) => moveName(game, id))), hasAllMoves: true });
    hasAny = true;
  });
  return hasAny;
}

/** A switch that was refused shows a foe's trapping ability. Returns whether it did. */
export function noteHiddenTrap({ actives }: Witness, side: number, { request, isCurrent }: Moment): boolean {
  const isRevealed = isCurrent && request?.requestType === 'move' && 'update' in request;
  if (!isRevealed || !request.active.some((menu) => menu?.trapped && menu.moves.length > 1)) return false;
  const foe = actives.find((seen) => seen.side !== side && TRAPPERS[seen.mon.speciesForme] && !seen.clues.ability);
  if (foe) foe.clues.ability = toId(TRAPPERS[foe.mon.speciesForme]![0]);
  return foe !== undefined;
}

/** Where the player's requests, `asked`, differ from the team that it gave, they are right. */
export function toldByTeam({ game, options }: Stock, team: readonly LooseSet[], asked: readonly Member[]): Member[] {
  const free = [...asked];
  return team.map((given) => {
    const match = findMember(game, free, given.species, given.name as string);
    if (!match) return { clues: { ...toldOf(given), set: given } };
    const [{ clues }] = free.splice(free.indexOf(match), 1);
    const moves = clues.ability === 'imposter' ? given.moves : [...clues.moves];
    const forme = clues.statsOf === given.species ? undefined : clues.statsOf;
    const set = withStats(game, { ...given, level: clues.level, moves }, clues.stats!, forme, options);
    return { clues: { ...toldOf(set), set } };
  });
}

/** An open team sheet has everything but the spreads. */
export function toldBySheet(game: Game, lines: readonly string[], player: string, format: NamedFormat): Member[] {
  const sheet = lines.find((line) => line.startsWith(`|showteam|${player}|`))?.slice(`|showteam|${player}|`.length);
  const raws = sheet ? readTeam(sheet, `${player}'s team sheet`) : [];
  return raws.map((raw) => {
    const set = checkedSet(game, format, raw);
    const clues = toldOf(set);
    if (raw.fields.nature) clues.shown.nature = set.nature;
    return { clues };
  });
}

function toldOf({ name, species, moves, item, ability, teraType }: LooseSet): Clues {
  const held = item !== undefined && {
    item: toId(item as string),
    ability: toId(ability as string),
    teraType: teraType as string,
  };
  return { ...noClues(), species, shown: name ? { name } : {}, moves: new Set(moves), hasAllMoves: true, ...held };
}

/** A Pokémon on the field may have borrowed its moves, so each is read from a request in which it is not, if there is one. */
export function toldByRequests(game: Game, lines: readonly string[]): Member[] {
  const first = (lines.length && readRequest(lines[0]).side?.pokemon) || [];
  return first.map((listed) => {
    const isCopy = listed.active && (listed.baseAbility === 'imposter' || listed.moves.includes('transform' as never));
    const benched =
      isCopy &&
      lines
        .flatMap((line) => readRequest(line).side?.pokemon ?? [])
        .find(({ ident, active }) => ident === listed.ident && !active);
    const own = benched || listed;
    const moves =
      listed.baseAbility === 'imposter' && own.active ? ['Transform'] : own.moves.map((id) => moveName(game, id));
    const clues = toldOf({
      name: listed.name,
      species: listed.speciesForme,
      moves,
      ...(game.gen === 9 && { item: listed.item, ability: listed.baseAbility, teraType: listed.teraType }),
    });
    const stats = { ...own.stats, ...(own.hp && { hp: own.maxhp }) };
    for (const id of own.moves) Object.assign(clues.shown, toldByMoveId(id));
    if (listed.gender && game.gen === 9) clues.shown.gender = listed.gender;
    return { clues: { ...clues, level: listed.level, stats, statsOf: own.speciesForme } };
  });
}

/** A request adds a type to the id of Hidden Power, and their power to those of Return and Frustration. */
function toldByMoveId(id: string): object {
  const [, hpType] = /^hiddenpower([a-z]+)/.exec(id) ?? [];
  const [, move, power] = /^(return|frustration)(\d+)$/.exec(id) ?? [];
  const happiness = Math.min(255, Math.ceil(2.5 * Number(power)));
  return hpType ? { hpType } : move ? { happiness: move === 'return' ? happiness : 255 - happiness } : {};
}

function moveName({ moves }: Game, id: string): string {
  return moves.names[
    moves.find(id) ??
      moves.find(id.replace(/(?<=^hiddenpower).*|\d+$/, '')) ??
      badInput(`a request has the unknown move ${quote(id)}`)
  ];
}

/** A player knew all along what the rest of the log shows of its own team. */
export function toldByHindsight(whole: Witness, side: number, sheet: readonly Member[]): Member[] {
  return rosterOf(whole, side, sheet).members.map(({ clues, seen }) => ({ clues, isBrought: seen?.hasEntered }));
}
