// Gives the same commands to one of our matches and to a battle on Pokémon Showdown, with the same luck for both.
import { Battle as Client } from '@pkmn/client';
import { Generations } from '@pkmn/data';
import { Dex } from '@pkmn/dex';
import { Battle, Dex as SimDex } from '@pkmn/sim';
import { listedFormats } from '../../js/datagen/formats/index.ts';
import { createGen1 } from '../../js/gen1/index.ts';
import { createGen9 } from '../../js/gen9/index.ts';
import { readRolls } from '../../js/gen9/rolls.ts';
import { matchFormat } from '../../js/showdown/match/format.ts';
import { gen1Officials } from '../../js/showdown/match/gen1-referee.ts';
import { gen9Officials } from '../../js/showdown/match/gen9-referee.ts';
import { Match } from '../../js/showdown/match/match.ts';
import { viewsOf } from '../../js/showdown/match/views.ts';
import { readTeam } from '../../js/teams/read.ts';
import { clientState, dealLuck, Luck, ourState, theirState } from '../gen1/showdown/lockstep.ts';
import { LOWEST, Oracle } from '../gen9/showdown/oracle.ts';
import { makeRng, randomRolls } from '../gen9/showdown/rolls.ts';
import { choose } from './player.ts';

// It teaches Showdown the formats of Champions.
listedFormats();

const PLAYERS = ['p1', 'p2'];
const MOST_COMMANDS = 400;
const [gen1, gen9] = await Promise.all([createGen1(), createGen9()]);
const OFFICIALS = { 1: gen1Officials(gen1), 9: gen9Officials(gen9) };
const gens = new Generations(Dex, (entry) => entry.exists);

/** What one engine has said since it was last asked. */
class Ear {
  update = '';
  sides = [];
  client = new Client(gens);

  take() {
    const { omniscient, p1 } = viewsOf(this.update);
    for (const line of p1.split('\n')) this.client.add(line);
    const heard = { lines: comparable(omniscient), sides: this.sides, client: this.update && stateOf(this.client) };
    [this.update, this.sides] = ['', []];
    return heard;
  }
}

function stateOf(client) {
  const { weather, terrain, pseudoWeather } = client.field;
  const sides = client.sides.map(({ sideConditions, active }) => [sideConditions, active.map((mon) => mon?.ident)]);
  return JSON.stringify([weather, terrain, pseudoWeather, sides]) + clientState(client);
}

/** Without times and hints, or the target that a spread move's line names, which Showdown draws at random. */
function comparable(text) {
  return text
    .split('\n')
    .filter((line) => line && !/^\|(t:|-hint|debug|uhtml(change)?)\|/.test(line))
    .map((line) => (line.includes('|[spread]') ? line.replace(/^(\|move\|[^|]*\|[^|]*\|)[^|]*/, '$1') : line));
}

function openMatch(formatid, teams, ear, seed) {
  const format = matchFormat(formatid);
  const listener = {
    update: (lines) => (ear.update += lines),
    sideUpdate: (player, line) => ear.sides.push(`${player}\n${line}`),
    end() {},
  };
  const match = new Match({ format, officials: OFFICIALS[format.named.gen], seed, listener });
  teams.forEach((team, side) =>
    match.join(side, { name: PLAYERS[side], avatar: '', rating: '', team: readTeam(team) }),
  );
  return match;
}

const sendTo = (ear) => (type, data) => {
  if (type === 'update') ear.update += `\n${data.join('\n')}`;
  if (type === 'sideupdate') ear.sides.push(data);
};

function gen9Pair(formatid, [p1, p2], ears, rng) {
  const options = { format: SimDex.formats.get(formatid, true), strictChoices: false, send: sendTo(ears[1]) };
  const oracle = new Oracle({ format: 'singles', p1, p2 }, randomRolls(rng), LOWEST, options);
  const withLuck = (work) => gen9.core.rolling(readRolls(oracle.rolls), work);
  const match = withLuck(() => openMatch(formatid, [p1, p2], ears[0], '0'));
  return {
    match,
    theirs: oracle.battle,
    withLuck(work) {
      if (oracle.battle.requestState !== 'switch') oracle.rolls = randomRolls(rng);
      withLuck(work);
    },
    agree: () => true,
  };
}

function gen1Pair(formatid, teams, ears, rng) {
  const match = openMatch(formatid, teams, ears[0], String(rng(2 ** 30)));
  const theirs = new Battle({ formatid, seed: '1,2,3,4', send: sendTo(ears[1]) });
  let luck = new Luck({ events: [], draws: [] });
  dealLuck(theirs, () => luck);
  const trace = match.battle.bareTrace.bind(match.battle);
  match.battle.bareTrace = (...choices) => {
    const traced = trace(...choices);
    luck = new Luck(traced);
    return traced;
  };
  PLAYERS.forEach((player, side) => theirs.setPlayer(player, { name: player, team: structuredClone(teams[side]) }));
  const parties = theirs.sides.map((side) => [...side.pokemon]);
  const agrees = (player, side) =>
    JSON.stringify(ourState(match.battle, player)) === JSON.stringify(theirState(theirs.sides[side], parties[side]));
  return { match, theirs, withLuck: (work) => work(), agree: () => PLAYERS.every(agrees) };
}

/**
 * Yields what each engine says to each command, until the battle ends or they ask their players different things.
 * A `script` of sides and their choices takes the place of the random player. In Gen 1 it also stops where Pokémon Showdown leaves the cartridge's rules.
 */
export function* duel(formatid, teams, seed, script) {
  const rng = makeRng(seed);
  const ears = [new Ear(), new Ear()];
  const { match, theirs, withLuck, agree } = (formatid.startsWith('gen1') ? gen1Pair : gen9Pair)(
    formatid,
    teams,
    ears,
    rng,
  );
  for (let count = 0, command = 'start'; count < MOST_COMMANDS; count++) {
    match.flush();
    theirs.sendUpdates();
    if (!agree()) return;
    const heard = { command, ours: ears[0].take(), theirs: ears[1].take() };
    yield heard;
    if (theirs.ended || heard.ours.sides.join() !== heard.theirs.sides.join() || count === script?.length) return;

    const asked = theirs.sides.filter((side) => side.requestState && (!side.isChoiceDone() || !rng(20)));
    const side = script ? theirs.sides[script[count][0]] : asked[rng(asked.length)];
    const text = script ? script[count][1] : side.isChoiceDone() ? 'undo' : choose(side.activeRequest, rng);
    command = `>${side.id} ${text}`;
    withLuck(() => (text === 'undo' ? match.undo(side.n) : match.choose(side.n, text)));
    if (text === 'undo') theirs.undoChoice(side.id);
    else theirs.choose(side.id, text);
  }
}
