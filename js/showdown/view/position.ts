// A view of a position that was written by hand, with "?" for what its writer does not know.
import { policyRandom } from '../../battle/playouts.ts';
import { PLAYERS, sideOf, type Player } from '../../battle/types.ts';
import { checkList, checkObject } from '../../core/check.ts';
import { at, parseJson } from '../../core/errors.ts';
import { toId } from '../../core/nearest.ts';
import { findFormat } from '../../formats/formats.ts';
import { settleStored } from '../../formats/terms.ts';
import type { Generation } from '../../formats/types.ts';
import { assumptions, Casting, loadStock } from './casting.ts';
import { noClues, type Clues, type LooseSet } from './clues.ts';
import type { Game } from './game.ts';
import type { SetsSource } from './sources.ts';
import { View } from './view.ts';

type Json = Record<string, unknown>;

export interface PositionViewOptions {
  /** p1 by default. */
  player?: Player;
  /** What each "?" is drawn from. By default, a random format's own sets. */
  sets?: SetsSource;
  /** By default the position's own, as is the generation. */
  format?: string;
  gen?: Generation;
  /** What the engine's `fromPosition` takes. */
  options?: object;
}

const UNKNOWN = '?';
const NEED = `give sets, a pool of pastes or Smogon's sets, or a random format`;

export async function viewOf(position: unknown, settings: PositionViewOptions = {}): Promise<View> {
  const {
    player = 'p1',
    sets,
    ...wishes
  } = checkObject(settings, 'options', ['player', 'sets', 'format', 'gen', 'options']) as PositionViewOptions;
  const json = checkObject(typeof position === 'string' ? parseJson(position.trim()) : position, 'a position');
  const { basis, options } = await settleStored(wishes, json);
  const id = basis.format ?? (/^gen\d./.test(String(json.format)) ? (json.format as string) : null);
  const format = findFormat(id ?? `gen${basis.gen}customgame`);
  const stock = await loadStock(format, sets);
  const { game } = stock;
  const teams = PLAYERS.map((name) => {
    const { team } = checkObject(json[name], name);
    return (typeof team === 'string' ? [] : checkList(team, `${name}.team`, 1, 6)) as (Json | typeof UNKNOWN)[];
  });
  const named = teams.map((team) => team.filter((member) => member !== UNKNOWN));
  const castings = PLAYERS.map((name, side) => {
    const clues = named[side].map((member, index) =>
      at(`${name}.team[${index}]`, () => cluesOf(game, checkObject(member, 'a Pokémon'))),
    );
    return new Casting(stock, name, clues, teams[side].length, NEED);
  });
  const own = sideOf(player);
  const ownSets = castings[own].deal(policyRandom(0, 0));
  const turn = basis.gen === 1 ? Number(json.turn ?? 0) + 1 : Number(json.turn ?? 1);
  const view = new View(
    { gen: basis.gen, format: id, player, turn, assumed: assumptions(stock, castings, own) },
    (random, seed) => {
      const sides = teams.map((team, side) => {
        if (!team.length) return json[PLAYERS[side]];
        const dealt = side === own ? ownSets : castings[side].deal(random);
        const unseen = dealt.slice(named[side].length);
        const filled = team.map((member) =>
          member === UNKNOWN ? unseen.pop() : fill(member, dealt[named[side].indexOf(member)]),
        );
        return { ...(json[PLAYERS[side]] as Json), team: filled };
      });
      return game.engine.fromPosition({ ...json, p1: sides[0], p2: sides[1] }, { ...options, seed });
    },
  );
  // A position that cannot be read is refused now, and not at the first search.
  view.sample(0);
  return view;
}

function hasGaps(member: Json): boolean {
  return [member.moves ?? UNKNOWN, ...Object.values(member)].flat().includes(UNKNOWN);
}

function cluesOf(game: Game, member: Json): Clues {
  const known = (field: string): string | undefined =>
    typeof member[field] === 'string' && member[field] !== UNKNOWN ? member[field] : undefined;
  const species = game.species.names[game.species.numberOf(member.species)];
  if (!hasGaps(member)) return { ...noClues(), species, set: member as LooseSet };
  const slots = [member.moves ?? UNKNOWN].flat();
  const moves = new Set(
    slots.filter((move) => move !== UNKNOWN).map((move) => game.moves.names[game.moves.numberOf(move)]),
  );
  const [item, ability] = [known('item'), known('ability')].map((name) => name && toId(name));
  return {
    ...noClues(),
    species,
    moves,
    isOpen: true,
    hasAllMoves: !slots.includes(UNKNOWN),
    item,
    ability,
    teraType: known('teraType'),
  };
}

/** A Pokémon with a gap also takes from the drawn set whatever it leaves out. Its known moves keep their slots. */
function fill(member: Json, set: LooseSet): Json {
  if (!hasGaps(member)) return member;
  const slots = Array.isArray(member.moves) ? (member.moves as string[]) : set.moves.map(() => UNKNOWN);
  const spare = set.moves.filter((move) => !slots.some((known) => toId(known) === toId(move)));
  const moves = slots.flatMap((move) => (move === UNKNOWN ? (spare.shift() ?? []) : move));
  return { ...set, ...Object.fromEntries(Object.entries(member).filter(([, value]) => value !== UNKNOWN)), moves };
}
