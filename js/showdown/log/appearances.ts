// Who seemed to be on one side's field, and what each was seen to do that bears on whether it was an Illusion.
import { toId } from '../../core/nearest.ts';

export interface Identity {
  name: string;
  details: string;
}

/** One Pokémon's time on the field, as it seemed. */
export interface Appearance extends Identity {
  real?: Identity;
  /** Those that can only be its own. */
  moves: string[];
  /** It may use moves that are not its own. */
  hasBorrowed?: boolean;
  /** A hit would have broken an Illusion. */
  wasHit?: boolean;
  hasFainted?: boolean;
  isTera?: boolean;
  /** Those that have stood beside it. */
  partners: Appearance[];
  /** An earlier one of its name that it cannot be: one beside it, one that had fainted, or one that had terastallized. */
  double?: Appearance;
}

export type Places = Partial<Record<string, Appearance>>;

export const TERA = /, tera:.*/;

const nameIn = (ident: string): string => ident.slice(ident.indexOf(' ') + 1);

/** `onField` has, for each line, whom its names stand for. */
export function appearancesIn(lines: readonly string[], player: string): { stays: Appearance[]; onField: Places[] } {
  const stays: Appearance[] = [];
  const fallen = new Map<string, Appearance>();
  let places: Places = {};
  const onField = lines.map((line) => {
    if (!line.startsWith(player, line.indexOf('|', 1) + 1)) return places;
    const [, kind, ident, detail = ''] = line.split('|');
    const [before, place, name] = [places, ident[2], nameIn(ident)];
    const [stay, beside] = [places[place], places[place === 'a' ? 'b' : 'a']];
    const enter = (double?: Appearance): void => {
      const partners = beside ? [beside] : [];
      stays.push({ name, details: detail, moves: [], isTera: TERA.test(detail), partners, double });
      beside?.partners.push(stays.at(-1)!);
      places = { ...places, [place]: stays.at(-1) };
    };
    if (kind === 'switch' || kind === 'drag') {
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
