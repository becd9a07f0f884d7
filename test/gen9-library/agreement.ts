import { expect } from 'vitest';
import { Oracle } from '../gen9/showdown/oracle.ts';
import { fullRolls } from '../gen9/showdown/rolls.ts';
import { dex, fullSet, type TeamKind } from '../gen9/showdown/teams.ts';
import { gen9 } from './fixtures.ts';
import { matchUps, smogonRolls } from './smogon.ts';

/** Where @smogon/calc differs from the battle. Pokémon Showdown's simulator is asked about each such match-up. */
const LISTED: Record<string, (query, ours) => boolean> = {
  'it gives no damage for the move': ({ move }) =>
    ['Super Fang', 'Ruination', 'Endeavor', 'Beat Up', 'Fling'].includes(move) || Boolean(dex.moves.get(move).ohko),
  'the move would fail': (_, ours) => ours.flag === 'conditionNotMet',
  'the defender’s ally has yet to move': ({ attacker, format }) =>
    attacker.ability === 'Analytic' && format === 'doubles',
  'Mimicry has changed a type': ({ attacker, defender }) => [attacker.ability, defender.ability].includes('Mimicry'),
  'Disguise or Ice Face takes the hit': ({ defender }) => ['Disguise', 'Ice Face'].includes(defender.ability),
  'every hit is critical': (_, ours) => ours.criticalChance === 1,
  'Dragon Darts splits between two foes': ({ move, format }) => move === 'Dragon Darts' && format === 'doubles',
  'a terastallized Ogerpon has lost its ability': ({ attacker, defender }) =>
    [attacker, defender].some(({ species, terastallized }) => terastallized && species.startsWith('Ogerpon')),
};

/** What the simulator's move takes from the defender at a roll from 0 (the lowest) to 15, were there HP enough. */
function simulate(query, roll: number): number {
  const bystander = fullSet({ species: 'Mew', ability: 'Run Away', moves: ['Splash'] });
  // The calculator leaves out what an ability does on entry, and these two cannot be undone.
  const staged = (set) => fullSet(['Imposter', 'Trace'].includes(set.ability) ? { ...set, ability: 'Run Away' } : set);
  const team = (set) => (query.format === 'doubles' ? [staged(set), bystander] : [staged(set)]);
  const rolls = fullRolls({ dmg: (15 - roll) * 4096, pick: 32768 });
  const { battle } = new Oracle(
    { game: query.game, format: query.format, p1: team(query.attacker), p2: team(query.defender) } as never,
    rolls,
  );
  const [user, target] = battle.sides.map((side) => side.active[0]);
  if (query.format === 'doubles') battle.p1.active[1].faint();
  battle.faintMessages();
  for (const pokemon of [user, target]) {
    const { status = '', terastallized } = pokemon === user ? query.attacker : query.defender;
    if (terastallized) battle.actions.terastallize(pokemon);
    pokemon.status = status;
  }
  for (const pokemon of [user, target]) {
    pokemon.clearBoosts();
    pokemon.setBoost((pokemon === user ? query.attacker : query.defender).boosts);
  }
  battle.field.clearWeather();
  battle.field.clearTerrain();
  if (query.weather) battle.field.setWeather(query.weather, user);
  if (query.terrain) battle.field.setTerrain(query.terrain, user);
  for (const screen in query.defenderSide.conditions) battle.p2.addSideCondition(screen, target);

  let total = 0;
  const deal = battle.spreadDamage.bind(battle);
  battle.spreadDamage = (amounts, targets, source, effect, ...rest) => {
    const index = (effect as { effectType: string })?.effectType === 'Move' ? targets!.indexOf(target) : -1;
    const asked = amounts[index];
    const dealt = deal(amounts, targets, source, effect, ...rest);
    if (typeof asked === 'number' && dealt[index]) total += asked;
    return dealt;
  };
  const zMove = query.zMove && battle.actions.getZMove(battle.dex.moves.get(query.move), user, true);
  // For Sucker Punch and Analytic, a foe's attack is still to come.
  battle.queue.addChoice({ choice: 'move', pokemon: target, moveid: 'quickattack' } as never);
  battle.actions.useMove(query.move, user, { target, zMove });
  if (user.volatiles.twoturnmove) battle.actions.useMove(query.move, user, { target });
  return total;
}

/**
 * Returns how many of the match-ups differ, by the listed cause. `natdex` gives any species any ability, which
 * @smogon/calc is not made for, so there a difference needs no listed cause: only the simulator's word.
 */
export function expectAgreement(seed: string, count: number, kind?: TeamKind): Record<string, number> {
  const listed: Record<string, number> = {};
  let done = 0;
  for (const query of matchUps(seed, kind)) {
    if (done++ === count) break;
    const [ours] = gen9.damage(query).targets;
    const agrees = (rolls: number[], critical: boolean) =>
      String(rolls) === String(smogonRolls(query, ours.hits.length, critical));
    if (agrees(ours.rolls, false) && agrees(ours.criticalRolls, true)) continue;
    const about = JSON.stringify(query);
    const cause = Object.keys(LISTED).find((name) => LISTED[name](query, ours)) ?? 'unlisted';
    if (kind !== 'natdex') expect(cause, about).not.toBe('unlisted');
    for (const roll of [0, 15])
      expect(Math.min(ours.rolls[roll], ours.hp), about).toBe(Math.min(simulate(query, roll), ours.hp));
    listed[cause] = (listed[cause] ?? 0) + 1;
  }
  return listed;
}
