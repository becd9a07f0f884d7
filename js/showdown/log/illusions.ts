// Takes the disguise off a Pokémon under an Illusion, where a player could tell who it was.
import { toId } from '../../core/nearest.ts';
import type { Game } from '../view/game.ts';
import type { Member } from './roster.ts';

interface Identity {
  name: string;
  details: string;
}

interface Stay extends Identity {
  real?: Identity;
  /** It may use moves that are not its own. */
  hasBorrowed?: boolean;
  /** A hit would have broken an Illusion. */
  wasHit?: boolean;
  hasFainted?: boolean;
}

const TERA = /, tera:.*/;
const speciesIn = (details: string): string => details.split(',', 1)[0];

/** The details of each Pokémon that team preview lists. */
function previewOf(lines: readonly string[], player: string): string[] {
  return lines.filter((line) => line.startsWith(`|poke|${player}|`)).map((line) => line.split('|')[3]);
}

/** The species of `player`'s Pokémon with Illusion, if `team` or team preview tells of one. */
export function hiderOf(
  game: Game,
  lines: readonly string[],
  player: string,
  team: readonly Member[],
): string | undefined {
  return (
    team.find(({ clues }) => clues.ability === 'illusion')?.clues.species ??
    previewOf(lines, player)
      .map(speciesIn)
      .find((species) => game.abilitiesOf(species).join() === 'illusion')
  );
}

/**
 * The lines as if `player`'s Illusions had not been there. Each line keeps its index. An Illusion is known:
 * - by its breaking;
 * - by a move that `team` gives to the Pokémon with Illusion and not to the one that it imitates;
 * - when two of one name are on the field, or one comes in after it has fainted. The earlier is taken to be the Illusion.
 */
export function withoutIllusions(
  game: Game,
  lines: readonly string[],
  player: string,
  team: readonly Member[],
): readonly string[] {
  const hider = hiderOf(game, lines, player, team);
  if (!hider && !lines.some((line) => line.startsWith(`|replace|${player}`))) return lines;
  const naming = new RegExp(`(?<=\\||\\] )${player}([ab]): [^|]*`, 'g');
  const isKin = (species: string, details: string): boolean =>
    game.familyOf(species) === game.familyOf(speciesIn(details));
  const givesAway = ({ details }: Stay, move: string): boolean => {
    const [real, seeming] = [hider ?? '', details].map(
      (each) => team.find(({ clues }) => each && isKin(clues.species!, each))?.clues,
    );
    return Boolean(real?.moves.has(move) && seeming?.hasAllMoves && !seeming.moves.has(move));
  };
  const preview = previewOf(lines, player);
  const isOneOfAKind = (details: string): boolean =>
    preview.filter((each) => isKin(speciesIn(each), details)).length === 1;
  const fallen = new Map<string, Stay>();
  let places: Partial<Record<string, Stay>> = {};
  const hiderAs = (): Identity | undefined => identityOf(lines, player, (details) => isKin(hider!, details));
  const onField = lines.map((line) => {
    const [, kind, ident = '', detail] = line.split('|');
    const [before, place, name] = [places, ident[2], ident.slice('p1a: '.length)];
    const stay = places[place];
    if (kind === '-heal' && ident.startsWith(`${player}: `)) fallen.delete(ident.slice('p1: '.length));
    if (!ident.startsWith(player) || !'ab'.includes(place)) return places;
    if (kind === 'switch' || kind === 'drag') {
      const beside = places[place === 'a' ? 'b' : 'a'];
      const double = fallen.get(name) ?? (beside?.name === name && !beside.hasFainted ? beside : undefined);
      const entrant: Stay = { name, details: detail };
      if (double && hider && isOneOfAKind(detail)) (double.wasHit ? entrant : double).real ??= hiderAs();
      places = { ...places, [place]: entrant };
    } else if (kind === 'swap') places = { a: places.b, b: places.a };
    else if (!stay) return places;
    else if (kind === '-damage' && !line.includes('[from]')) stay.wasHit = true;
    else if (kind === 'faint') fallen.set(name, Object.assign(stay, { hasFainted: true }));
    else if (kind === 'replace') {
      stay.real = { name, details: detail };
      places = { ...places, [place]: { ...stay.real } };
    } else if (kind === '-transform' || toId(detail ?? '') === 'mimic') stay.hasBorrowed = true;
    else if (kind === 'move' && !stay.hasBorrowed && !line.includes('[from]') && givesAway(stay, detail))
      stay.real ??= hiderAs();
    return kind === 'swap' ? before : places;
  });
  return lines.map((line, index) => {
    const fields = line
      .replace(naming, (ident, place: string) => {
        const real = onField[index][place]?.real;
        return real ? `${player}${place}: ${real.name}` : ident;
      })
      .split('|');
    const [, kind, ident = '', details] = fields;
    if (!ident.startsWith(player)) return fields.join('|');
    if (kind === 'replace') return '|-hint|';
    const real = (kind === 'switch' || kind === 'drag') && onField[index][ident[2]]?.real;
    if (real) fields[3] = real.details.replace(TERA, '') + (TERA.exec(details) ?? '');
    return fields.join('|');
  });
}

/** As a line names the Pokémon that `fits`, or else as team preview lists it. */
function identityOf(
  lines: readonly string[],
  player: string,
  fits: (details: string) => boolean,
): Identity | undefined {
  const listings = lines
    .filter((line) => /^\|(poke|switch|drag|replace)\|/.test(line))
    .map((line) => line.split('|'))
    .filter(([, , ident, details]) => ident.startsWith(player) && fits(details));
  const [, kind, ident, details] = listings.at(-1) ?? [];
  return details ? { name: kind === 'poke' ? speciesIn(details) : ident.slice('p1a: '.length), details } : undefined;
}
