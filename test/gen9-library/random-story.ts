import { BAG_ITEMS } from '../../js/gen9/index.ts';
import { makeRng } from '../gen9/showdown/rolls.ts';
import { randomTeam } from '../gen9/showdown/teams.ts';

const KINDS = ['trainers', 'wild', 'partners', 'alone', 'wildPair', 'one'];

/** Wild sets, some hurt or above level 100, with full bags, in each kind of story battle by turns. */
export function storyBattle(engine, seed: number) {
  const rng = makeRng(`story ${seed}`);
  const kind = KINDS[seed % KINDS.length];
  const team = (size = 1 + rng(6)) =>
    randomTeam('wild', 'doubles', rng)
      .slice(0, size)
      .map((set, index) => ({
        ...set,
        ...(!rng(8) && { level: 101 + rng(155) }),
        ...(!rng(4) && { hp: index ? rng(2) * 50 : 50, status: ['', 'slp', 'tox'][rng(3)] }),
      }));
  const partners = () => engine.partners(team(), team(6));
  const bag = () => Object.fromEntries(Object.keys(BAG_ITEMS).flatMap((name) => (rng(8) ? [] : [[name, 1 + rng(2)]])));
  const [p1, p2, options] = {
    trainers: () => [team(), team(), { format: 'singles' }],
    wild: () => [team(), team(1), { format: 'singles', wild: true }],
    partners: () => [rng(2) ? partners() : team(6), partners(), {}],
    alone: () => [team(6), partners(), { alone: 'p1' }],
    wildPair: () => [partners(), team(2), { wild: true }],
    one: () => [team(2 + rng(5)), team(1), {}],
  }[kind]();
  return engine.battle(p1, p2, { format: 'doubles', seed, skipping: true, bag: { p1: bag(), p2: bag() }, ...options });
}
