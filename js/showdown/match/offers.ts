// The moves on a request's menu. The same offers come up turn after turn, so each keeps its text.
import { toId } from '../../core/nearest.ts';
import { flat } from './request.ts';

export interface MoveFields {
  move: string;
  id: string;
  pp?: number;
  maxpp?: number;
  /** Absent for a move that the Pokémon is locked into. */
  target?: string;
  disabled?: boolean;
  disabledSource?: string;
}

export interface MoveOffer {
  fields: MoveFields;
  json: string;
  /** The same after a comma. */
  later: string;
}

export function offerOf(fields: MoveFields, json = JSON.stringify(fields)): MoveOffer {
  const later = flat(`,${json}`);
  return { fields, json: later.slice(1), later };
}

export const STRUGGLE_OFFER = offerOf({ move: 'Struggle', id: 'struggle', target: 'randomNormal', disabled: false });

/** Those of one game, whose moves have these names. */
export class Offers {
  private readonly names: readonly string[];
  private readonly ids: string[];
  /** By move, then by its PP and whether it is disabled. */
  private readonly known: MoveOffer[][];
  private readonly forcedByName = new Map<string, MoveOffer>();

  constructor(names: readonly string[]) {
    this.names = names;
    this.ids = names.map(() => '');
    this.known = names.map(() => []);
  }

  idOf(move: number): string {
    return (this.ids[move] ||= toId(this.names[move]));
  }

  free(number: number, pp: number, maxpp: number, target: string, disabled: boolean): MoveOffer {
    const key = 2 * pp + Number(disabled);
    const known = this.known[number][key];
    if (known && known.fields.maxpp === maxpp && known.fields.target === target) return known;
    const move = this.names[number];
    const id = this.idOf(number);
    const json = `{"move":"${move}","id":"${id}","pp":${pp},"maxpp":${maxpp},"target":"${target}","disabled":${disabled}}`;
    return (this.known[number][key] = offerOf({ move, id, pp, maxpp, target, disabled }, json));
  }

  /** All that a Pokémon can do, such as Outrage or Recharge. */
  forced(move: string): MoveOffer {
    let offer = this.forcedByName.get(move);
    if (!offer) this.forcedByName.set(move, (offer = offerOf({ move, id: toId(move) })));
    return offer;
  }
}
