// Changes of stat stages as lines of Pokémon Showdown's protocol.
import { EventKind } from '../../../assembly/gen9/event-kinds.ts';
import { CauseKind } from '../../../assembly/gen9/terms.ts';
import { idOf, kindOf } from '../causes.ts';
import { BOOSTS } from '../vocabulary.ts';
import type { LineParts } from './protocol-parts.ts';

const NEIGHS = new Map([
  ['As One (Glastrier)', 'Chilling Neigh'],
  ['As One (Spectrier)', 'Grim Neigh'],
]);
/** The engine changes stats in their usual order, and Showdown tells these in another. */
const ORDERS = new Map(
  Object.entries({
    Curse: 'spe atk def',
    'Shell Smash': 'def spd atk spa spe',
    'Shift Gear': 'spe atk',
    'V-create': 'spe def spd',
    Commanded: 'atk spa spe def spd',
    'Anger Shell': 'atk spa spe def spd',
  }),
);

const SILENT_AT_LIMIT = ['Curse', 'Tidy Up'];

/** The changes that one cause makes to one Pokémon, one after another. */
export class BoostRun {
  private readonly lines: string[];
  private readonly mon: number;
  private readonly from: number;
  /** Of each of its lines so far. */
  private readonly ranks: number[] = [];

  /** An ability that raises its holder's stats announces itself once for them all. */
  constructor(lines: string[], event: LineParts) {
    const { from, fromName, mon } = event;
    [this.lines, this.mon, this.from] = [lines, mon, from];
    if (kindOf(from) === CauseKind.Ability && event.other === mon && !setsStage(fromName)) {
      lines.push(`|-ability|${event.ident}|${NEIGHS.get(fromName) ?? fromName}|boost`);
    }
  }

  goesOnWith({ mon, from }: LineParts): boolean {
    return mon === this.mon && from === this.from;
  }

  add(event: LineParts): void {
    const { lines, ranks } = this;
    const { fromName } = event;
    if (event.aside && SILENT_AT_LIMIT.includes(fromName)) return;
    const stat = BOOSTS[idOf(event.subject)];
    const isRise = event.kind === EventKind.Boost;
    const namesItem = kindOf(event.from) === CauseKind.Item && fromName !== 'Blunder Policy';
    const line = setsStage(fromName)
      ? `|-setboost|${event.ident}|atk|${isRise ? 6 : -6}${event.fromTag}`
      : `${event.head}|${stat}|${event.value}${namesItem || kindOf(event.from) === CauseKind.Other ? event.fromTag : ''}`;
    const rank = fromName === 'Moody' ? Number(!isRise) : (ORDERS.get(fromName)?.indexOf(stat) ?? idOf(event.subject));
    const later = ranks.filter((other) => other > rank).length;
    ranks.push(rank);
    lines.splice(lines.length - later, 0, line);
  }
}

function setsStage(cause: string): boolean {
  return cause === 'Belly Drum' || cause === 'Anger Point';
}
