// Cuts the engine's events into acts: each move that was used, and what happens between moves.
import type { Gen9Event, PokemonRef, TargetFlag } from '../../gen9/index.ts';

/** The first and last of an act's events. */
export type Span = [first: number, last: number];

export interface Cut {
  kind: 'move' | 'start' | 'switch' | 'preparation' | 'endOfTurn';
  span: Span;
  /** For a move: one of its flags, which names its user. */
  flag?: TargetFlag;
}

export const idOf = ({ player, member }: PokemonRef): string => `${player}:${member}`;

/** A move begins with the checks before it is announced. One that lands turns later begins where it is named again. */
function startOf(events: readonly Gen9Event[], flagAt: number, announcedAt: number | undefined): number {
  const { move } = events[flagAt] as TargetFlag;
  const lastOther = events.findLastIndex(({ type }, index) => index < flagAt && (type === 'flag' || type === 'turn'));
  const landsAt = events.findLastIndex(
    (event, index) => index < flagAt && event.type === 'end' && event.effect.name === move,
  );
  let first = announcedAt ?? (landsAt > lastOther ? landsAt : flagAt);
  while (events[first - 1]?.phase === 'category0' && events[first - 1].type !== 'flag') first--;
  return first;
}

/** Each move from its start to its flags, in order. A move that another calls lies inside that one. */
function moveCuts(events: readonly Gen9Event[]): Cut[] {
  const announced = new Map<string, number>();
  const cuts: Cut[] = [];
  let previous: string | undefined;
  events.forEach((event, index) => {
    const key = event.type === 'move' || event.type === 'flag' ? `${idOf(event.pokemon)} ${event.move}` : undefined;
    if (event.type === 'move') announced.set(key!, index);
    if (event.type === 'flag') {
      if (key === previous) cuts.at(-1)!.span[1] = index;
      else cuts.push({ kind: 'move', span: [startOf(events, index, announced.get(key!)), index], flag: event });
      announced.delete(key!);
    }
    previous = event.type === 'flag' ? key : undefined;
  });
  return cuts.sort(({ span: [a, aLast] }, { span: [b, bLast] }) => a - b || bLast - aLast);
}

export function contains({ span: outer }: Cut, { span: inner }: Cut): boolean {
  return outer !== inner && outer[0] <= inner[0] && inner[1] <= outer[1];
}

/** The kind of act that an event outside any move opens, or nothing if it follows from the act before. */
function opens(event: Gen9Event, current: Cut | undefined, events: readonly Gen9Event[]): Cut['kind'] | undefined {
  if (!current || event.type === 'turn') return current ? 'preparation' : 'start';
  if (current.kind === 'start') return undefined;
  if (event.phase === 'endOfTurn') return current.kind === 'endOfTurn' ? undefined : 'endOfTurn';
  if (event.phase === 'preparation') return current.kind === 'preparation' ? undefined : 'preparation';
  // A switch after a move is that move's doing, as with U-turn or a Red Card.
  if (event.phase !== 'switch' || current.kind === 'move') return undefined;
  const hasEntered = events.slice(current.span[0], current.span[1] + 1).some(({ type }) => type === 'switch');
  return current.kind !== 'switch' || hasEntered ? 'switch' : undefined;
}

/** Every event is in exactly one act that no other contains. */
export function cutIntoActs(events: readonly Gen9Event[]): Cut[] {
  const moves = moveCuts(events);
  const called = moves.filter((inner) => moves.some((outer) => contains(outer, inner)));
  const cuts: Cut[] = [];
  for (let index = 0; index < events.length; index = cuts.at(-1)!.span[1] + 1) {
    const move = moves.find((cut) => cut.span[0] === index && !called.includes(cut));
    const kind = move ? undefined : opens(events[index], cuts.at(-1), events);
    if (move || kind) cuts.push(move ?? { kind: kind!, span: [index, index] });
    else cuts.at(-1)!.span[1] = index;
  }
  // A called move has its own aftermath, such as recoil, up to the flags of the move that called it.
  for (const { span } of called) {
    while (events[span[1] + 1].phase === 'aftermath' && events[span[1] + 1].type !== 'flag') span[1]++;
  }
  return [...cuts, ...called].sort((a, b) => a.span[0] - b.span[0]);
}
