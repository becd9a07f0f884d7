// What a player is asked, in either generation, and its text as a `|request|`.
import type { Player } from '../../battle/types.ts';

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

/** The same offers come up turn after turn, so each keeps its text. */
export interface MoveOffer {
  fields: MoveFields;
  json: string;
}

export const offerOf = (fields: MoveFields): MoveOffer => ({ fields, json: JSON.stringify(fields) });

export const STRUGGLE_OFFER = offerOf({ move: 'Struggle', id: 'struggle', target: 'randomNormal', disabled: false });

/** What a request says of an active Pokémon beside its moves. */
export interface Notes {
  trapped?: boolean;
  maybeTrapped?: boolean;
  maybeDisabled?: boolean;
  maybeLocked?: boolean;
  canMegaEvo?: boolean;
  canUltraBurst?: boolean;
  canZMove?: ({ move: string; target: string } | null)[];
  canTerastallize?: string;
}

/** One place on the field. Its player is told `moves` and `notes`; the rest is the truth behind them. */
export interface Slot {
  /** It has a choice to make. */
  acts: boolean;
  /** The choice is whom to bring back by Revival Blessing. */
  reviving: boolean;
  moves: MoveOffer[];
  notes: Notes;
  /** A bit for each of `moves` that can be used. With none, any of them stands for what it is forced to do. */
  usable: number;
  trapped: boolean;
}

export interface Member {
  name: string;
  species: string;
  hp: number;
  maxHp: number;
  /** Its entry in a request. */
  json: string;
}

export interface Prompt {
  kind: 'teampreview' | 'move' | 'switch' | 'wait';
  slots: Slot[];
  /** In the order that `switch N` counts. */
  party: Member[];
}

export function switchSlot(acts: boolean, reviving = false): Slot {
  return { acts, reviving, moves: [], notes: {}, usable: 0, trapped: false };
}

/** Text joined with `+` stays in pieces, which every request that holds it would have to gather again. */
export function flat(...pieces: string[]): string {
  return pieces.join('');
}

/** How the `side` of a player's every request starts. */
export function sideHead(player: Player, name: string): string {
  return flat('"side":{"name":', JSON.stringify(name), `,"id":"${player}","pokemon":[`);
}

/** A member's entry, up to its HP. */
export function entryHead(player: Player, name: string, details: string): string {
  return flat('{"ident":', JSON.stringify(`${player}: ${name}`), `,"details":"${details}","condition":"`);
}

/** What follows its HP and status. */
export function activeField(isActive: boolean): string {
  return isActive ? '","active":true' : '","active":false';
}

/** Without its closing brace, since the match has fields to add. */
export function requestJson({ kind, slots, party }: Prompt, head: string, bring: number | undefined): string {
  let side = head + party[0].json;
  for (let position = 1; position < party.length; position++) side += `,${party[position].json}`;
  switch (kind) {
    case 'move':
      return `{"active":[${slotJson(slots[0])}${slots[1] ? `,${slotJson(slots[1])}` : ''}],${side}]}`;
    case 'switch':
      return `{"forceSwitch":[${slots.map(({ acts }) => acts)}],${side}]}`;
    case 'teampreview':
      return `{"teamPreview":true,${bring ? `"maxChosenTeamSize":${bring},` : ''}${side}]}`;
    case 'wait':
      return `{"wait":true,${side}]}`;
  }
}

function slotJson({ moves, notes }: Slot): string {
  let json = `{"moves":[${moves[0].json}`;
  for (let index = 1; index < moves.length; index++) json += `,${moves[index].json}`;
  json += ']';
  for (const note in notes) json += `,"${note}":${JSON.stringify(notes[note as keyof Notes])}`;
  return `${json}}`;
}
