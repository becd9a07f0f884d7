// Takes the disguise off a Pokémon under an Illusion, where a player could tell who it was.
import { toId } from '../../core/nearest.ts';
import type { Game } from '../view/game.ts';
import { requestsWith } from './moment.ts';
import type { Member } from './roster.ts';

interface Identity {
  name: string;
  details: string;
}

/** One Pokémon's time on the field, as it seemed. */
interface Stay extends Identity {
  real?: Identity;
  /** Those that can only be its own. */
  moves: string[];
  /** It may use moves that are not its own. */
  hasBorrowed?: boolean;
  /** A hit would have broken an Illusion. */
  wasHit?: boolean;
  hasFainted?: boolean;
  isTera?: boolean;
  /** An earlier one of its name that it cannot be: one beside it, one that had fainted, or one that had terastallized. */
  double?: Stay;
}

type Places = Partial<Record<string, Stay>>;

const USUAL_HIDER = 'Zoroark';
const TERA = /, tera:.*/;
const speciesIn = (details: string): string => details.split(',', 1)[0];
const nameIn = (ident: string): string => ident.slice(ident.indexOf(' ') + 1);

/**
 * The lines as if `player`'s Illusions had not been there. Each line keeps its index. An Illusion is known by its breaking,
 * by a request, by a move that `team` gives to the Pokémon with Illusion and not to the one that it imitates, by its Tera type
 * showing under two names, or by there being two of a kind.
 */
export function withoutIllusions(
  game: Game,
  lines: readonly string[],
  player: string,
  team: readonly Member[],
): readonly string[] {
  if (game.gen === 1) return lines;
  const { stays, onField } = follow(lines, player);
  const preview = lines.filter((line) => line.startsWith(`|poke|${player}|`)).map((line) => line.split('|')[3]);
  const isKin = (a: string, b: string): boolean => game.familyOf(speciesIn(a)) === game.familyOf(speciesIn(b));
  const isOneOfAKind = ({ details }: Stay): boolean =>
    preview.length
      ? preview.filter((each) => isKin(each, details)).length === 1
      : lines.some((line) => line.startsWith('|rule|Species Clause'));
  const told = team.find(({ clues }) => clues.ability === 'illusion')?.clues;
  const givesAway = ({ details, moves }: Stay): boolean => {
    const seeming = told && team.find(({ clues }) => isKin(clues.species!, details))?.clues;
    return Boolean(seeming?.hasAllMoves && moves.some((move) => told!.moves.has(move) && !seeming.moves.has(move)));
  };
  for (const { request, after } of requestsWith(lines, '"illusion"')) {
    if (request.side?.id !== player) continue;
    ['a', 'b'].forEach((place, index) => {
      const [stay, mon] = [onField[after][place], request.side!.pokemon[index]];
      if (stay && mon?.baseAbility === 'illusion' && mon.name !== stay.name)
        stay.real = { name: mon.name, details: mon.details };
    });
  }
  const known = stays.find(({ real }) => real)?.real;
  const hiderBehind = ({ details: seeming }: Stay): Identity => {
    const species =
      told?.species ??
      preview.find((each) => game.abilitiesOf(speciesIn(each)).join() === 'illusion') ??
      preview.findLast((each) => !stays.some(({ details }) => isKin(each, details))) ??
      USUAL_HIDER;
    // With no team preview, the level that it shows is the best guess at its own.
    const details = preview.find((each) => isKin(each, species)) ?? speciesIn(species) + (/, L\d+/.exec(seeming) ?? '');
    return known ?? stays.find((stay) => isKin(stay.details, species)) ?? { name: speciesIn(details), details };
  };
  for (const stay of stays) if (givesAway(stay)) stay.real ??= hiderBehind(stay);
  // Only one of a side terastallizes, so these are all the same Pokémon.
  const teras = stays.filter(({ isTera }) => isTera);
  const sameAs = (stay: Stay): Stay[] => (stay.isTera ? teras : [stay]);
  const unmask = (fake: Stay): void => {
    const real = hiderBehind(fake);
    for (const stay of sameAs(fake)) if (!isKin(stay.details, real.details)) stay.real ??= real;
  };
  if (teras.some(({ real, name }) => real || name !== teras[0].name)) unmask(teras[0]);
  for (const stay of stays) {
    const { double } = stay;
    if (!double || double.real || stay.real || !isOneOfAKind(stay)) continue;
    unmask(sameAs(double).some(({ wasHit }) => wasHit) ? stay : double);
  }
  return stays.some(({ real }) => real) ? lines.map((line, index) => renamed(line, player, onField[index])) : lines;
}

/** `onField` has, for each line, whom its names stand for. */
function follow(lines: readonly string[], player: string): { stays: Stay[]; onField: Places[] } {
  const stays: Stay[] = [];
  const fallen = new Map<string, Stay>();
  let places: Places = {};
  const onField = lines.map((line) => {
    if (!line.startsWith(player, line.indexOf('|', 1) + 1)) return places;
    const [, kind, ident, detail = ''] = line.split('|');
    const [before, place, name] = [places, ident[2], nameIn(ident)];
    const stay = places[place];
    const enter = (double?: Stay): void => {
      stays.push({ name, details: detail, moves: [], isTera: TERA.test(detail), double });
      places = { ...places, [place]: stays.at(-1) };
    };
    if (kind === 'switch' || kind === 'drag') {
      const beside = places[place === 'a' ? 'b' : 'a'];
      const tera = TERA.test(detail) ? undefined : stays.findLast(({ isTera }) => isTera);
      enter(fallen.get(name) ?? [beside, tera].find((other) => other?.name === name && !other.hasFainted));
    } else if (kind === '-heal' && line.includes('Revival Blessing')) fallen.delete(name);
    else if (kind === 'swap') places = { a: places.b, b: places.a };
    else if (!stay) return places;
    else if (kind === 'replace') {
      stay.real = { name, details: detail };
      enter();
    } else if (kind === 'faint') fallen.set(name, Object.assign(stay, { hasFainted: true }));
    else if (kind === '-terastallize') stay.isTera = true;
    else if (kind === '-transform' || toId(detail) === 'mimic') stay.hasBorrowed = true;
    else if (kind === '-damage' && !line.includes('[from]')) stay.wasHit = true;
    else if (kind === 'move' && !stay.hasBorrowed && !line.includes('[from]')) stay.moves.push(detail);
    return kind === 'swap' ? before : places;
  });
  return { stays, onField };
}

function renamed(line: string, player: string, places: Places): string {
  const fields = line
    .replace(/(?<=\||\] )(p[12])([ab]): [^|]*/g, (ident, side: string, place: string) => {
      const real = side === player && places[place]?.real;
      return real ? `${player}${place}: ${real.name}` : ident;
    })
    .split('|');
  const [, kind, ident = '', details] = fields;
  if (!ident.startsWith(player)) return fields.join('|');
  if (kind === 'replace') return `|-ability|${ident}|Illusion`;
  const real = places[ident[2]]?.real;
  if (!real) return fields.join('|');
  // Types that are shown with no word are those of the Pokémon that it imitates.
  if (details === 'typechange' && fields.includes('[silent]')) return '|';
  if (kind === 'switch' || kind === 'drag') fields[3] = real.details.replace(TERA, '') + (TERA.exec(details) ?? '');
  return fields.join('|');
}
