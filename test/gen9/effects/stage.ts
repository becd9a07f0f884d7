// Stages the small battles in which one ability or item is shown to matter.
import { toID } from '@pkmn/sim';
import { playPlan, type Intent, type Plan } from '../differential/plan.ts';
import type { BattleRecord, ShortRolls } from '../showdown/record.ts';
import { fullRolls } from '../showdown/rolls.ts';
import { fullSet } from '../showdown/teams.ts';

/**
 * A part reads `Species [Ability] @Item (Nature): turn, turn`, where all before the colon is optional. A turn is a move,
 * `-` to do nothing, `switch`, or `return` to bring the holder back. After a move,
 * `>ally` aims it, `+tera`, `+mega`, `+ultra` and `+zmove` add that to the choice, and `*3` repeats it.
 */
type Part = string;

export interface Extras extends ShortRolls {
  game?: 'champions';
  /** Either partner makes it a double battle. */
  ally?: Part;
  foeAlly?: Part;
  /** Who waits behind the holder. */
  bench?: Part;
}

/** The abilities or items that a case is run for, separated by commas; the holder's part; the foe's part. */
export type Case = [names: string, holder: Part, foe?: Part, extras?: Extras];

/** Every effect that may or may not happen does. */
export const LUCKY = { chance: 0, sec: 0 };
/** The roll that is `percent` of the way up its range. */
export const at = (percent: number): number => Math.ceil((percent * 65536) / 100);

const PART = /^(?:([^[@(:]*?) ?(?:\[(.+)\] ?)?(?:@([^(:]+?) ?)?(?:\((.+)\))?: )?(.*)$/;

function readPart(part: Part, key: string, usualSpecies: string) {
  const [, species, ability = 'Run Away', item, nature, script] = PART.exec(part)!;
  const intents = script.split(', ').flatMap((turn): Intent[] => {
    const [, move, ally, word, times = 1] = /^(.*?)( >ally)?(?: \+(\w+))?(?: \*(\d+))?$/.exec(turn)!;
    const target = ally ? (key.endsWith('0') ? -2 : -1) : 1;
    const gimmick = word === 'tera' ? 'terastallize' : word;
    const intent = move === 'switch' ? { switchTo: `${key[0]}bench` } : { move, target, gimmick };
    return Array(Number(times)).fill(move === 'return' ? { switchTo: 'a0' } : move === '-' ? {} : intent);
  });
  const moves = [...new Set([...intents.flatMap(({ move }) => move ?? []), 'Splash'])];
  return { set: { ...fullSet({ species: species || usualSpecies, ability, item, nature, moves }), key }, intents };
}

/** Plays a case on Showdown with the holder given `held`. The usual cast moves holder first, then foe, then partners. */
export function stage([names, holder, foe = '-', extras = {}]: Case, held: { ability?: string; item?: string }) {
  const { game, ally, foeAlly, bench = '-', ...shortRolls } = extras;
  const doubles = Boolean(ally ?? foeAlly);
  const sides = [
    [
      readPart(holder, 'a0', 'Mew'),
      doubles && readPart(ally ?? '-', 'a1', 'Blissey'),
      readPart(bench, 'abench', 'Lapras'),
    ],
    [
      readPart(foe, 'b0', 'Vaporeon'),
      doubles && readPart(foeAlly ?? '-', 'b1', 'Slowbro'),
      readPart('-', 'bbench', 'Chansey'),
    ],
  ].map((parts) => parts.filter((part) => part !== false));
  Object.assign(sides[0][0].set, held);
  const parts = sides.flat();
  const rolls = fullRolls(shortRolls);
  const plan: Plan = {
    id: names,
    game,
    format: doubles ? 'doubles' : 'singles',
    teams: sides.map((side) => side.map(({ set }) => set)),
    rolls,
    turns: Array.from({ length: Math.max(...parts.map(({ intents }) => intents.length)) }, (_, turn) => ({
      rolls,
      intents: Object.fromEntries(parts.map(({ set, intents }) => [set.key, intents[turn] ?? {}])),
      entrants: [],
    })),
  };
  return playPlan(plan);
}

/** A battle's states, less the bare fact that the holder has this ability or item. */
export function outcome(record: BattleRecord, kind: 'ability' | 'item'): unknown {
  const own = toID(record.p1[0][kind]);
  return [record.start, ...record.steps].map(({ state }) => {
    const [holder, ...rest] = state.p1.team;
    const hidden = kind === 'item' || holder.ability === own;
    return { ...state, p1: { ...state.p1, team: [hidden ? { ...holder, [kind]: undefined } : holder, ...rest] } };
  });
}
