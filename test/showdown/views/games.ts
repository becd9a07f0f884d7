// Battles that Pokémon Showdown plays at random, with its true state at one decision and the logs up to there.
import { TeamGenerators } from '@pkmn/randoms';
import { Battle, extractChannelMessages } from '@pkmn/sim';
import { policyRandom } from '../../../js/battle/playouts.ts';

const PLAYERS = ['p1', 'p2'];

function choose(side, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const {
    active,
    forceSwitch,
    teamPreview,
    side: { pokemon },
  } = side.activeRequest;
  if (teamPreview)
    return `team ${pokemon
      .map((_, index) => index + 1)
      .sort(() => random() - 0.5)
      .join('')}`;
  const width = side.active.length;
  const bench = (isFainted) =>
    pokemon.flatMap(({ condition }, index) =>
      index >= width && condition.endsWith('fnt') === isFainted ? index + 1 : [],
    );
  const switchIn = (place) => `switch ${pick(bench(Boolean(pokemon[place].reviving))) ?? 1}`;
  if (forceSwitch) return forceSwitch.map((must, place) => (must && random() < 0.9 ? switchIn(place) : 'pass')).join();
  const parts = active.map(({ moves, canTerastallize, canMegaEvo, canUltraBurst, canZMove }, place) => {
    if (side.active[place].fainted || pokemon[place].commanding) return 'pass';
    if (random() < 0.15) return switchIn(place);
    const slot = Math.floor(random() * moves.length);
    const zMove = canZMove?.[slot] && random() < 0.4 ? canZMove[slot] : undefined;
    const isAimed = width > 1 && side.battle.actions.targetTypeChoices((zMove ?? moves[slot]).target);
    const target = isAimed ? pick([1, 2, 1, 2, place - 2]) : '';
    const change = canMegaEvo ? 'mega' : canUltraBurst ? 'ultra' : zMove ? 'zmove' : '';
    const gimmick = change || (canTerastallize && random() < 0.15 ? 'terastallize' : '');
    return ['move', slot + 1, target, gimmick].filter(Boolean).join(' ');
  });
  return parts.join();
}

function truthOf(battle) {
  const timer = ({ duration }) => duration ?? 0;
  const member = (mon) => ({
    name: mon.name,
    species: mon.species.name,
    isActive: mon.isActive && !mon.fainted,
    hasEntered: mon.previouslySwitchedIn > 0,
    isDisguiser: mon.baseAbility === 'illusion',
    hp: mon.hp,
    maxHp: mon.maxhp,
    status: mon.hp ? mon.status : '',
    toxicTurns: mon.statusState.stage,
    sleepTurns: mon.statusState.time,
    item: mon.item,
    ability: mon.ability,
    tera: mon.terastallized ?? '',
    types: mon.getTypes(),
    boosts: Object.fromEntries(Object.entries(mon.boosts).filter(([, stage]) => stage)),
    stats: mon.modifiedStats && { ...mon.modifiedStats },
    storedStats: { ...mon.storedStats },
    isTransformed: mon.transformed,
    spent: Object.fromEntries(mon.baseMoveSlots.map(({ id, pp, maxpp }) => [id, maxpp - pp])),
    volatiles: Object.fromEntries(Object.entries(mon.volatiles).map(([id, state]) => [id, timer(state)])),
    usable: mon.moveSlots.filter(({ disabled, pp }) => !disabled && pp).map(({ id }) => id),
  });
  const { field } = battle;
  return {
    turn: battle.turn,
    next: battle.requestState,
    weather: [field.weather, timer(field.weatherState)],
    terrain: [field.terrain, timer(field.terrainState)],
    field: Object.fromEntries(
      Object.entries(field.pseudoWeather)
        .filter(([, state]) => state.duration)
        .map(([id, state]) => [id, state.duration]),
    ),
    sides: battle.sides.map((side) => ({
      sets: side.team,
      zMoveUsed: side.zMoveUsed,
      canTerastallize: side.pokemon.some((mon) => mon.canTerastallize),
      team: side.pokemon.map(member),
      conditions: Object.fromEntries(
        Object.entries(side.sideConditions).map(([id, state]) => [id, state.layers ?? state.duration ?? 1]),
      ),
      slots: side.slotConditions.map(Object.keys),
    })),
  };
}

/** `replay` is the spectators' log and `stream` the player's own. Both end at the decision of which `truth` tells. */
export function cutGame(format, seed, teams) {
  const { decisions, chosen } = playGame(format, seed, teams);
  return decisions.at(chosen)();
}

/** Each of `decisions` gives what `cutGame` does. */
export function playGame(format, seed, teams) {
  const random = policyRandom(seed, 0);
  const dealt = PLAYERS.map(
    (_, side) => teams?.[side] ?? TeamGenerators.getTeamGenerator(format, `${seed},${side},1,2`).getTeam(),
  );
  const battle = new Battle({
    ...(typeof format === 'string' ? { formatid: format } : { format }),
    seed: `${seed},3,4,5`,
  });
  PLAYERS.forEach((player, side) =>
    battle.setPlayer(player, { name: `player ${side + 1}`, team: structuredClone(dealt[side]) }),
  );
  const side = seed % 2;
  const stream = [];
  let read = 0;
  const cuts = [];
  const steps = Math.floor(random() * 45);
  for (let step = 0; step <= steps && !battle.ended; step++) {
    stream.push(...extractChannelMessages(battle.log.slice(read).join('\n'), [side + 1])[side + 1]);
    read = battle.log.length;
    stream.push(`|request|${JSON.stringify(battle.sides[side].activeRequest)}`);
    if (!battle.sides[side].activeRequest.wait) cuts.push({ truth: truthOf(battle), lines: stream.length, read });
    const round = battle.inputLog.length;
    for (const each of battle.sides) {
      for (
        let tries = 0;
        battle.inputLog.length === round && !each.activeRequest.wait && !each.isChoiceDone();
        tries++
      ) {
        battle.choose(each.id, tries < 30 ? choose(each, random) : 'default');
      }
    }
  }
  const decisions = cuts.map((cut) => () => ({
    player: PLAYERS[side],
    truth: cut.truth,
    replay: extractChannelMessages(battle.log.slice(0, cut.read).join('\n'), [0])[0].join('\n'),
    stream: stream.slice(0, cut.lines).join('\n'),
  }));
  return { decisions, chosen: battle.ended ? Math.floor(random() * cuts.length) : -1 };
}
