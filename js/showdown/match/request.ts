// A prompt as the text of a `|request|`, which is put together from as few pieces as can be.
import type { Player } from '../../battle/types.ts';
import type { Member, Notes, Prompt, Slot } from './prompt.ts';

/**
 * Text joined with `+` stays in pieces, which every request that holds it would have to gather again. Reading a letter
 * gathers them once.
 */
export function flat(text: string): string {
  text.charCodeAt(0);
  return text;
}

/** A member's entry, up to its HP. */
export function entryHead(player: Player, name: string, details: string): string {
  return flat(`{"ident":${JSON.stringify(`${player}: ${name}`)},"details":"${details}","condition":"`);
}

export function entryJson(head: string, condition: string, isActive: boolean, tail: string): string {
  return head + condition + (isActive ? '","active":true' : '","active":false') + tail;
}

/** The requests of one player. */
export class RequestWriter {
  private readonly head: string;
  private readonly headAfterMenus: string;
  private readonly bring: number | undefined;
  private readonly width: number;
  /** The party at the last request, and the text of those who were off the field. */
  private party: readonly Member[] = [];
  private bench = '';

  constructor(player: Player, name: string, width: number, bring: number | undefined) {
    this.head = flat(`,"side":{"name":${JSON.stringify(name)},"id":"${player}","pokemon":[`);
    this.headAfterMenus = flat(`}]${this.head}`);
    this.width = width;
    this.bring = bring;
  }

  line(prompt: Prompt, noCancel: boolean, isUpdate: boolean): string {
    const { party } = prompt;
    const actives = this.width > 1 && party[1] ? `${party[0].json},${party[1].json}` : party[0].json;
    const end = (noCancel ? ',"noCancel":true' : '') + (isUpdate ? ',"update":true}' : '}');
    return this.question(prompt) + actives + this.benchOf(party) + end;
  }

  /** Up to the party's first entry. */
  private question({ kind, slots }: Prompt): string {
    const { head, bring } = this;
    switch (kind) {
      case 'move': {
        const first = withMenu('|request|{"active":[{"moves":[', slots[0]);
        return (slots.length > 1 ? withMenu(`${first}},{"moves":[`, slots[1]) : first) + this.headAfterMenus;
      }
      case 'switch':
        return `|request|{"forceSwitch":[${slots[0].acts}${slots.length > 1 ? `,${slots[1].acts}` : ''}]${head}`;
      case 'teampreview':
        return `|request|{"teamPreview":true${bring ? `,"maxChosenTeamSize":${bring}` : ''}${head}`;
      case 'wait':
        return `|request|{"wait":true${head}`;
    }
  }

  private benchOf(party: readonly Member[]): string {
    const last = this.party;
    let isSame = party.length === last.length;
    for (let at = this.width; isSame && at < party.length; at++) isSame = party[at] === last[at];
    if (isSame) return this.bench;
    let bench = '';
    for (let at = this.width; at < party.length; at++) bench += `,${party[at].json}`;
    this.party = party;
    return (this.bench = flat(`${bench}]}`));
  }
}

function withMenu(before: string, { moves, notes }: Slot): string {
  let json = before + moves[0].json;
  for (let index = 1; index < moves.length; index++) json += moves[index].later;
  json += ']';
  for (const note in notes) {
    const value = notes[note as keyof Notes];
    json += `,"${note}":${typeof value === 'string' ? `"${value}"` : JSON.stringify(value)}`;
  }
  return json;
}
