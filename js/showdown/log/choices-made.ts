// What a player chose in a turn, as far as its lines show.
import { Protocol } from '@pkmn/protocol';
import type { Player } from '../../battle/types.ts';
import type { View } from '../view/view.ts';

interface Deed {
  /** The move, or `switch to` and a name. */
  action?: string;
  target?: number;
  gimmick?: string;
  isOver?: boolean;
}

const GIMMICKS: Partial<Record<string, string>> = {
  '-terastallize': 'terastallize',
  '-mega': 'mega',
  '-burst': 'ultra',
  '-zpower': 'zmove',
};

/** In their given order. There are none if the turn shows nothing of the player's choice. */
export function choicesThatFit<Entry extends { choice: string }>(
  lines: readonly string[],
  view: View,
  entries: readonly Entry[],
): Entry[] {
  if (entries.length === 1) return [...entries];
  const deeds = deedsIn(lines.slice(lines.indexOf(`|turn|${view.turn}`) + 1), view.player);
  if (!deeds.some(({ action }) => action)) return [];
  const fitting = (isAimed: boolean): Entry[] =>
    entries.filter(({ choice }) =>
      view
        .choiceParts(choice)
        .every(({ action }, place) => fits(choice.split(', ')[place], action, deeds[place], isAimed)),
    );
  // A move that was drawn elsewhere names a target that could not have been chosen.
  return fitting(true).length ? fitting(true) : fitting(false);
}

function fits(part: string, words: string, { action, target, gimmick }: Deed, isAimed: boolean): boolean {
  const [, , ...rest] = part.split(' ');
  const aim = rest.find((word) => /\d/.test(word));
  const isOnTarget = !isAimed || aim === undefined || target === undefined || Number(aim) === target;
  return (
    (!action || words.replace(/ at .*| \(.*/, '') === action || words === action) &&
    rest.find((word) => word !== aim) === gimmick &&
    isOnTarget
  );
}

function deedsIn(lines: readonly string[], player: Player): Deed[] {
  const deeds: Deed[] = [{}, {}];
  let hasAnyoneMoved = false;
  for (const line of lines) {
    const { args, kwArgs } = Protocol.parseBattleLine(line);
    const [kind, ident = '', name = '', aimed = ''] = args as readonly string[];
    if (kind === 'turn' || kind === 'upkeep') break;
    const place = Number(ident[2] === 'b');
    const deed = deeds[place];
    const isOwn = /^p\d[ab]: /.test(ident) && ident.startsWith(player) && !deed.isOver;
    if (isOwn && GIMMICKS[kind]) deed.gimmick = GIMMICKS[kind];
    if (isOwn && kind === 'switch' && !hasAnyoneMoved) {
      deed.action = `switch to ${ident.slice('p1a: '.length)}`;
    } else if (isOwn && kind === 'move' && !('from' in kwArgs)) {
      deed.action = name;
      if (/^p\d[ab]/.test(aimed)) deed.target = (aimed[2] === 'b' ? 2 : 1) * (aimed.startsWith(player) ? -1 : 1);
    }
    if (isOwn && (deed.action || ['switch', 'drag', 'cant', 'faint'].includes(kind))) deed.isOver = true;
    hasAnyoneMoved ||= kind === 'move' || kind === 'cant';
  }
  return deeds;
}
