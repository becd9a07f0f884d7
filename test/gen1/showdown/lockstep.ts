// Plays a battle on our engine and on Pokémon Showdown's at once. Ours goes first, and Showdown is dealt its luck.
import { Battle as Client } from '@pkmn/client';
import { Generations } from '@pkmn/data';
import { Dex } from '@pkmn/dex';
import { Battle, extractChannelMessages } from '@pkmn/sim';
import { MOVE_NAMES } from '../../../js/gen1/index.ts';
import { gen1 } from '../support.ts';

const RULES = { rng: 'uniform', sleepClause: true, freezeClause: true, desyncClause: true };
const FORMAT = 'gen1customgame@@@Sleep Clause Mod,Freeze Clause Mod';
const PLAYERS = ['p1', 'p2'];
const gens = new Generations(Dex);

/** A step's draws, by what they decided and for whom. */
export class Luck {
  constructor({ events, draws }) {
    this.draws = draws.map((draw) => ({
      ...draw,
      player: events.slice(0, draw.eventsBefore).findLast(({ type }) => type === 'move')?.player,
    }));
  }

  /** The bytes of the mover's draws for a purpose. */
  of(player, purpose) {
    return this.draws.filter((draw) => draw.purpose === purpose && draw.player === player).map(({ value }) => value);
  }

  /** For the draws that come before a move is announced. */
  next(purpose) {
    const index = this.draws.findIndex((draw) => draw.purpose === purpose);
    return index < 0 ? undefined : this.draws.splice(index, 1)[0].value;
  }
}

/** Answers Showdown's generator from `luck()`. Where we drew nothing, the move hits and nothing else happens. */
export function dealLuck(battle, luck) {
  const last = (purpose) => luck().of(battle.activePokemon?.side.id, purpose).at(-1);
  let inDamage = false;
  let inHit = false;
  const during = (name, set) => {
    const inner = battle.actions[name].bind(battle.actions);
    battle.actions[name] = (...args) => {
      const before = set(true);
      const result = inner(...args);
      set(before);
      return result;
    };
  };
  during('getDamage', (on) => [inDamage, (inDamage = on)][0]);
  during('moveHit', (on) => [inHit, (inHit = on)][0]);
  const called = battle.actions.tryMoveHit.bind(battle.actions);
  battle.actions.tryMoveHit = (...args) => {
    const before = inHit;
    inHit = false;
    const result = called(...args);
    inHit = before;
    return result;
  };

  battle.randomChance = (threshold) => {
    const effect = battle.effect?.id;
    if (effect === 'par') return (luck().next('paralysis') ?? 255) < threshold;
    if (effect === 'confusion') return (luck().next('confusion') ?? 0) < threshold;
    if (!inDamage) return (inHit ? (last('sideEffect') ?? 255) : (last('accuracy') ?? 0)) < threshold;
    const byte = last('criticalHit') ?? 255;
    return (((byte << 3) | (byte >> 5)) & 255) < threshold;
  };
  battle.random = (from, to) => {
    if (from === 217) return ((last('damageRoll') ?? 255) >> 1) | 128;
    if (battle.effect?.id === 'slp') return (last('sleepTurns') ?? 1) & 7;
    if (battle.effect?.id === 'confusion') return 2 + ((last('confusionTurns') ?? 0) & 3);
    if (battle.effect?.id === 'disable') return 1 + ((last('disableTurns') ?? 0) & 7);
    if (to === 4) return 2 + ((last('bideTurns') ?? last('thrashTurns') ?? 0) & 1);
    return from === 0 ? (last('psywave') ?? 1) : 0;
  };
  battle.sample = (items) => {
    if (items.length === 8 && items[0] === 2) return 2 + ((last('trapTurns') ?? last('hitCount') ?? 0) & 3);
    if (battle.effect?.id === 'disable') return items.find(([slot]) => slot === (last('disableSlot') & 3)) ?? items[0];
    if (battle.effect?.id === 'mimic') return items[last('mimicSlot') & 3] ?? items[0];
    return items.find((move) => move.name === MOVE_NAMES[last('metronome')]) ?? items[0];
  };
  // A move that Thrash forces is put back in the queue at a random place among equals.
  const change = battle.queue.changeAction.bind(battle.queue);
  battle.queue.changeAction = (...args) => [change(...args), battle.queue.sort()];
  battle.prng.shuffle = (list, start, end) => {
    const tie = luck().draws.find(({ purpose }) => purpose === 'speedTie');
    const first = list[start].choice === 'move' && tie?.value < 128 ? 'p2' : 'p1';
    if (end - start === 2 && list[start + 1].pokemon?.side.id === first)
      list.splice(start, 2, list[start + 1], list[start]);
  };
}

function showdownChoice(side, party, choice) {
  if (side.activeRequest.wait) return '';
  const slot = /^switch (\d)/.exec(choice)?.[1];
  if (slot) return `switch ${party[slot - 1].position + 1}`;
  if (choice.startsWith('move')) return choice;
  return `move ${1 + Math.max(0, side.activeRequest.active?.[0].moves.findIndex((move) => !move.disabled) ?? 0)}`;
}

/** What both engines should agree on. */
export function ourState(battle, player) {
  const { active, hp, status, pp, stats, stages } = battle.side(player);
  const { volatiles } = battle.position()[player];
  const held = {
    substitute: 'substitute' in volatiles,
    confusion: 'confusion' in volatiles,
    recharge: 'recharge' in volatiles,
  };
  const fighting = hp[active - 1] && !battle.result ? { pp, stats, stages, ...held } : {};
  return { active, hp, status: status.map((text) => text.slice(0, 3)), ...fighting };
}

export function theirState(side, party) {
  const [mon] = side.active;
  const { modifiedStats: stats, boosts, volatiles } = mon;
  const fighting = {
    pp: mon.moveSlots.map(({ pp }) => pp),
    stats: [stats.atk, stats.def, stats.spe, stats.spa],
    stages: [boosts.atk, boosts.def, boosts.spe, boosts.spa, boosts.accuracy, boosts.evasion],
    substitute: 'substitute' in volatiles,
    confusion: 'confusion' in volatiles,
    recharge: 'mustrecharge' in volatiles,
  };
  return {
    active: party.indexOf(mon) + 1,
    hp: party.map(({ hp }) => hp),
    status: party.map(({ hp, status }) => (hp ? status.replace('tox', 'psn') : '')),
    ...(mon.hp && !side.battle.ended ? fighting : {}),
  };
}

/** All that a client has worked out from its lines. */
export function clientState(client) {
  const skipped = new Set(['side', 'set', 'pokemon']);
  const plain = (key, value) => (skipped.has(key) ? undefined : value);
  return JSON.stringify([client.turn, client.lastMove, ...client.sides.map(({ team }) => team)], plain);
}

function theirSet({ species, moves, level, dvs, statExp }) {
  const spread = ({ hp, atk, def, spe, spc }, convert) =>
    Object.fromEntries(Object.entries({ hp, atk, def, spe, spa: spc, spd: spc }).map(([key, n]) => [key, convert(n)]));
  const hp = 8 * (dvs.atk & 1) + 4 * (dvs.def & 1) + 2 * (dvs.spe & 1) + (dvs.spc & 1);
  const evs = spread(statExp, (points) => Math.min(255, Math.ceil(Math.sqrt(points))));
  return { species, moves, level, evs, ivs: spread({ ...dvs, hp }, (dv) => 2 * dv), ability: 'No Ability' };
}

/**
 * Yields each step: both logs, whether the engines still agree, and both clients' states.
 * It ends with the battle, or with the first step on which the engines differ.
 */
export function* lockstep(p1, p2, seed, { policy = 'random', maxSteps = 300 } = {}) {
  const ours = gen1.battle(p1, p2, { seed, ...RULES });
  const theirs = new Battle({ formatid: FORMAT, seed: '1,2,3,4' });
  let luck = new Luck({ events: [], draws: [] });
  dealLuck(theirs, () => luck);
  for (const player of PLAYERS) {
    const team = ours.team(player).map(theirSet);
    theirs.setPlayer(player, { name: player, team });
  }
  const parties = theirs.sides.map((side) => [...side.pokemon]);
  const clients = [new Client(gens), new Client(gens)];
  let read = 0;
  let trace = ours.opening();
  let choices = [];
  for (let step = 0, accepted = true; step < maxSteps; step++) {
    const log = extractChannelMessages(theirs.log.slice(read).join('\n'), [-1])[-1];
    read = theirs.log.length;
    [trace.lines, log].forEach((lines, index) => lines.forEach((line) => clients[index].add(line)));
    const states = [
      PLAYERS.map((player) => ourState(ours, player)),
      theirs.sides.map((side, index) => theirState(side, parties[index])),
    ];
    const agrees = accepted && JSON.stringify(states[0]) === JSON.stringify(states[1]);
    yield { choices, ours: trace.lines, theirs: log, agrees, states, clients: clients.map(clientState) };
    if (!agrees || ours.result) return;
    choices = PLAYERS.map((player) => ours.suggest(player, policy));
    trace = ours.trace(...choices);
    luck = new Luck(trace);
    const sent = theirs.sides.map((side, index) => showdownChoice(side, parties[index], choices[index]));
    accepted = sent.every((choice, index) => !choice || theirs.choose(PLAYERS[index], choice));
  }
}
