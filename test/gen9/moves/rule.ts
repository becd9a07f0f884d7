// A move's rule as a small battle and what must come of it. See effects/stage.ts for the notation of the battle.
import { createGen9 } from '../../../js/gen9/index.ts';
import { stage, type Extras } from '../effects/stage.ts';
import type { BattleRecord } from '../showdown/record.ts';
import { dex } from '../showdown/teams.ts';

/**
 * What holds after the last step. `user` (Mew, with 341 HP), `foe` (Vaporeon, with 401), `ally`, `foeAlly`, `bench` and
 * `foeBench` are snapshots, with the HP `lost` since the start. `flag` is the user's last hit flag, `moves` are all that the last step
 * saw, and `blows` are the HP that each of the user's hits took in it.
 */
export interface Upshot extends Record<string, unknown> {
  /** The user's last hit does what a plain move of this power would: `'150'`, or `'100 Fire physical'` if those change too. */
  strikes?: string;
}

/** `$` in a script stands for the move. */
export type Rule = [moves: string, rule: string, battle: [user: string, foe?: string, extras?: Extras], upshot: Upshot];

export function stageRule(move: string, [user, foe = '-', extras = {}]: Rule[2]): BattleRecord {
  const named = (part: unknown) => (typeof part === 'string' ? part.replaceAll('$', move) : part);
  const others = Object.fromEntries(Object.entries(extras).map(([key, part]) => [key, named(part)]));
  return stage([move, named(user), named(foe), others], {});
}

export function observe(gen9, record: BattleRecord) {
  const battle = gen9.battle(record.p1, record.p2, { format: record.format, rules: 'showdown', seed: 0 });
  const start = battle.snapshot();
  const traces = record.steps.map(({ choices, rolls }) => battle.trace(...choices, { rolls }));
  const end = battle.snapshot();
  const member = (side: string, index: number) => {
    const [before, after] = [start, end].map((state) => state[side].team.at(index));
    return { ...after, lost: before.hp - after.hp };
  };
  const isUsers = ({ pokemon }) => pokemon.player === 'p1' && pokemon.member === 0;
  const { events } = traces.at(-1);
  return {
    ...end,
    user: member('p1', 0),
    ally: member('p1', 1),
    bench: member('p1', -1),
    foe: member('p2', 0),
    foeAlly: member('p2', 1),
    foeBench: member('p2', -1),
    side: end.p1.conditions,
    foeSide: end.p2.conditions,
    flag: traces.flatMap(({ flags }) => flags).findLast(isUsers)?.flag,
    moves: events.filter(({ type }) => type === 'move').map(({ move }) => move),
    blows: events
      .filter((event) => event.type === 'impact' && isUsers(event))
      .flatMap(({ blows }) => blows.map(({ damage }) => damage)),
  };
}

const plainName = (move: string, strikes: string) => `${move} as ${strikes}`;

/** An engine that also knows, for each rule with `strikes`, a move of that power with no rules of its own. */
export function engineWithPlainMoves(rules: (readonly [move: string, upshot: Upshot])[]) {
  const plain = rules.flatMap(([move, { strikes }]) => {
    if (!strikes) return [];
    const listed = dex.moves.get(move);
    const [power, type = listed.type, category = listed.category.toLowerCase()] = strikes.split(' ');
    return [[plainName(move, strikes), { power: Number(power), type, category, pp: 10, priority: listed.priority }]];
  });
  return createGen9({ content: { moves: Object.fromEntries(plain) } });
}

/** The same battle, with the plain move in the place of the user's own. */
export function withPlainMove(record: BattleRecord, move: string, strikes: string): BattleRecord {
  const [user, ...rest] = record.p1;
  const moves = user.moves.map((name) => (name === move ? plainName(move, strikes) : name));
  return { ...record, p1: [{ ...user, moves }, ...rest] };
}
