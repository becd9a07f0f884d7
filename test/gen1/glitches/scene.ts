// One turn between two Pokémon, on the first luck that shows what a test is about.
import { findSeed, gen1, set } from '../support.ts';

const MEMBER_FIELDS = ['hp', 'status', 'level', 'pp'];

/** A side with one Pokémon. `more` holds its HP, status, level and PP, and the side's own fields. */
export function side(species, moves, more = {}) {
  const pick = (isMember) => Object.entries(more).filter(([key]) => MEMBER_FIELDS.includes(key) === isMember);
  const { bench = [], ...rest } = Object.fromEntries(pick(false));
  return { team: [set(species, moves, Object.fromEntries(pick(true))), ...bench], ...rest };
}

export const idle = (more) => side('Snorlax', 'Splash', more);

export const scene = (p1, p2, more = {}) => gen1.fromPosition({ p1, p2, ...more }, { seed: 1 });

const isCalm = (text) => !/-miss|-crit|\|cant\|.*\|par$/m.test(text);

/** Plays a turn, by default with no miss, critical hit or full paralysis. `luck` is a pattern or a test of the log. */
export function turn(start, choices = ['default', 'default'], luck = isCalm) {
  let trace;
  const battle = findSeed(start, (copy) => {
    trace = copy.trace(...choices);
    return luck instanceof RegExp ? luck.test(trace.lines.join('\n')) : luck(trace.lines.join('\n'));
  });
  const sides = ['p1', 'p2'].map((player) => {
    const { team, active, ...own } = battle.position()[player];
    const { hp, status, stats } = team[active - 1];
    const [atk, def, spe, spc] = battle.side(player).stats;
    return { ...own, hp, lost: stats.hp - hp, status, pp: battle.side(player).pp, stats: { atk, def, spe, spc } };
  });
  return { battle, log: trace.lines.join('\n'), p1: sides[0], p2: sides[1] };
}

export const play = (p1, p2, luck) => turn(scene(p1, p2), undefined, luck);
