// What a log says of a Gen 9 Pokémon on the field, as the fields of a position.
import { between, turnsLeft } from '../../battle/gaps.ts';
import { toId } from '../../core/nearest.ts';
import { PLACES } from '../../gen9/places.ts';
import type { LooseSet } from '../view/clues.ts';
import { CHOICE_ITEMS } from './gen9-clues.ts';
import { RAMPAGES } from './gen9-history.ts';
import type { Request } from './moment.ts';
import type { Member } from './roster.ts';
import type { Onset, Seen } from './seen.ts';
import { COPIED_PP, nameOf, setOf, type Deal, type Evidence, type Json } from './sketch.ts';

/** Those that need no more than their name. */
const PLAIN =
  `aquaring charge curse destinybond flashfire focusenergy glaiverush imprison ingrain noretreat powertrick saltcure
  smackdown tarshot torment protosynthesis quarkdrive foresight miracleeye nightmare grudge rage`.split(/\s+/);
const UNANNOUNCED = ['gastroacid', 'minimize', 'defensecurl', 'commanding'];
/** How many ends of a turn each lasts. */
const LENGTHS = {
  taunt: 3,
  encore: 3,
  disable: 4,
  healblock: 2,
  throatchop: 2,
  magnetrise: 5,
  yawn: 2,
  syrupbomb: 4,
  uproar: 3,
  embargo: 5,
  telekinesis: 3,
  laserfocus: 2,
};
const WAIT_FOR_A_MOVE = ['taunt', 'encore', 'disable'];
const BINDS = [
  'bind',
  'wrap',
  'clamp',
  'firespin',
  'whirlpool',
  'sandtomb',
  'magmastorm',
  'infestation',
  'snaptrap',
  'thundercage',
];
const HIDING: Partial<Record<string, string>> = {
  Fly: 'sky',
  Bounce: 'sky',
  Dig: 'underground',
  Dive: 'underwater',
  'Phantom Force': 'shadows',
  'Shadow Force': 'shadows',
};
const EXITS: Partial<Record<string, string>> = {
  'Baton Pass': 'batonPass',
  'Shed Tail': 'shedTail',
  'Revival Blessing': 'revivalBlessing',
};

/** `json` is its position so far. */
export function activeFields(evidence: Evidence, deal: Deal, member: Member, seen: Seen, json: Json): Json {
  const { mon, stay } = seen;
  const { witness, moment } = evidence;
  const { onsets } = stay;
  const model = onsets.get('transform')?.source;
  const copied = model && setOf(evidence, deal, model);
  const fields: Json = {
    boosts: mon.boosts,
    activeTurns: Math.min(255, witness.upkeeps - stay.upkeeps + Number(!stay.cameMidTurn)),
    moveActions: Math.min(255, stay.actions),
    usedMoves: (json as LooseSet).moves.flatMap((move, slot) => (stay.spent.get(move) ? slot + 1 : [])),
    lastMove: stay.lastMove && witness.game.moves.find(stay.lastMove) ? stay.lastMove : '',
    ...(onsets.has('failed') && { lastOutcome: 'failed' }),
    ...(member.seen !== seen && { illusion: nameOf(evidence, seen) }),
    ...(mon.volatiles.formechange && { currentSpecies: mon.speciesForme }),
    ...(mon.volatiles.typechange?.apparentType && { types: mon.volatiles.typechange.apparentType.split('/') }),
    ...(mon.addedType && { addedType: mon.addedType }),
  };
  const ability = member.now?.ability || borrowedAbility(evidence, deal, seen);
  if (ability && ability !== toId(String(json.baseAbility ?? json.ability)) && ability !== member.now?.baseAbility)
    fields.currentAbility = ability;
  if (copied) Object.assign(fields, transformed(deal, seen, copied, menuOf(evidence, member, seen)));
  const [charging, mimic] = [onsets.get('charging'), onsets.get('mimic')];
  if (charging) Object.assign(fields, { charged: true, hiding: HIDING[charging.detail!] ?? '' });
  if (mimic?.detail && !copied) {
    fields.borrowedMoves = (json as LooseSet).moves.map((move) =>
      move === 'Mimic' ? { move: mimic.detail, pp: COPIED_PP } : null,
    );
  }
  const asked = moment.isCurrent && member.now ? moment.request : undefined;
  if (asked?.requestType === 'switch' && asked.forceSwitch[seen.place]) {
    fields.exit = stay.hasActed && witness.lastUse?.user === seen ? (EXITS[witness.lastUse.move] ?? 'pivot') : 'forced';
  }
  const holder = { ...json, ...fields };
  const volatiles = { ...conditions(evidence, deal, seen), ...holds(evidence, deal, seen, holder) };
  const menu = menuOf(evidence, member, seen);
  const onlyMove = menu?.moves.length === 1 && menu.trapped ? menu.moves[0].name : '';
  if (RAMPAGES.includes(onlyMove)) volatiles.lockedmove ??= { turns: 1, move: onlyMove, count: 1 };
  if (menu && menu.moves.length > 1) for (const id of ['lockedmove', 'rollout', 'uproar']) delete volatiles[id];
  if (
    menu &&
    !copied &&
    menu.moves.length === (json as LooseSet).moves.length &&
    menu.moves.every((move) => 'pp' in move)
  ) {
    Object.assign(fields, {
      pp: menu.moves.map((move) => (move as { pp: number }).pp),
      maxPp: menu.moves.map((move) => (move as { maxpp: number }).maxpp),
    });
  }
  return {
    ...fields,
    volatiles,
    abilityMemory: abilityMemory(
      evidence,
      seen,
      toId(String(holder.currentAbility ?? holder.baseAbility ?? holder.ability)),
    ),
  };
}

type Menu = Extract<Request, { requestType: 'move' }>['active'][number];

/** What the request for this decision offers one of the player's own. */
function menuOf({ moment: { isCurrent, request } }: Evidence, { now }: Member, { place }: Seen): Menu {
  return isCurrent && now && request?.requestType === 'move' ? request.active[place] : null;
}

/** The id of an ability that it has, or had as it left, in place of its own. */
export function borrowedAbility(evidence: Evidence, deal: Deal, { stay }: Seen): string {
  const model = stay.onsets.get('transform')?.source;
  return stay.ability || (model ? toId(String(setOf(evidence, deal, model).ability)) : '');
}

function transformed(deal: Deal, { stay, mon }: Seen, copied: LooseSet, menu: Menu): Json {
  const { atk, def, spa, spd, spe } = deal.measure(copied, mon.speciesForme).stats;
  const borrowedMoves = [0, 1, 2, 3].map((slot) => {
    const move = copied.moves[slot] ?? '';
    const { pp } = (menu?.moves.find(({ id }) => id === toId(move)) ?? {}) as { pp?: number };
    return {
      move,
      pp: move ? (pp ?? Math.max(0, COPIED_PP - (stay.borrowed.get(move) ?? 0))) : 0,
      maxPp: move ? COPIED_PP : 0,
    };
  });
  return { transformed: true, stats: [atk, def, spa, spd, spe], borrowedMoves };
}

function abilityMemory({ witness }: Evidence, { mon, stay }: Seen, ability: string): Json | undefined {
  const { onsets } = stay;
  const cud = onsets.get('cud');
  switch (ability.replace(/^(embodyaspect|asone).*/, '$1')) {
    case 'protosynthesis':
    case 'quarkdrive':
      return (
        mon.volatiles[ability] && {
          stat: mon.volatiles[ability].stat,
          fromBooster: onsets.get('paradox')?.detail === 'booster',
        }
      );
    case 'supremeoverlord':
      return { fallen: [1, 2, 3, 4, 5].find((count) => `fallen${count}` in mon.volatiles) ?? 0 };
    case 'slowstart':
      return (
        mon.volatiles.slowstart && {
          turns: Math.max(1, Math.min(5, 5 - witness.upkeeps + stay.upkeeps + Number(stay.cameMidTurn))),
        }
      );
    case 'cudchew':
      return cud && witness.upkeeps - cud.upkeeps < 2
        ? { berry: cud.detail, waits: 2 - witness.upkeeps + cud.upkeeps }
        : undefined;
    case 'protean':
    case 'libero':
      return { changed: onsets.has('protean') };
    case 'gorillatactics':
      return { move: stay.lastOwnMove ?? '' };
    case 'unnerve':
    case 'asone':
      return { noticed: true };
    case 'embodyaspect':
      return { raised: true };
    case 'gluttony':
      return { whetted: true };
  }
  return undefined;
}

function lengthOf(id: string, { move }: Onset): number {
  return id === 'healblock' && move === 'Heal Block' ? 5 : LENGTHS[id as keyof typeof LENGTHS];
}

function isStillThere({ source, sourceStay }: Onset): boolean {
  return source !== undefined && source.stay === sourceStay && source.mon.isActive();
}

function placeOf(seen: Seen | undefined): string {
  return seen ? PLACES[2 * seen.side + seen.place] : '';
}

/** What has been done to it. */
function conditions(evidence: Evidence, deal: Deal, seen: Seen): Json {
  const { mon, stay } = seen;
  const json: Json = {};
  const elapsed = ({ upkeeps }: Onset): number => evidence.witness.upkeeps - upkeeps;
  for (const id of PLAIN) if (id in mon.volatiles) json[id] = true;
  for (const [id, onset] of stay.onsets) {
    const { source, detail, count, isLate } = onset;
    const from = source && isStillThere(onset) && { source: nameOf(evidence, source) };
    if (UNANNOUNCED.includes(id)) json[id] = true;
    else if (id === 'commanded' && source) json[id] = { source: nameOf(evidence, source) };
    if (!(id in mon.volatiles)) continue;
    if (id in LENGTHS) {
      const isSpared =
        WAIT_FOR_A_MOVE.includes(id) &&
        isLate &&
        !(id === 'taunt' && stay.cameMidTurn && stay.upkeeps === onset.upkeeps);
      const move = (id === 'disable' || id === 'encore') && detail;
      const blamed = (id === 'yawn' || id === 'syrupbomb') && { source: nameOf(evidence, source ?? seen) };
      json[id] = {
        turns: Math.max(1, lengthOf(id, onset) + Number(Boolean(isSpared)) - elapsed(onset)),
        ...(move && { move }),
        ...blamed,
      };
      if (move === undefined) delete json[id];
    } else if (BINDS.includes(id) && from) {
      const item = toId(String(setOf(evidence, deal, source!).item));
      const turns = turnsLeft(item === 'gripclaw' ? [8] : [5, 6], elapsed(onset), deal.random);
      json.partiallytrapped = { turns, move: id, ...from, divisor: item === 'bindingband' ? 6 : 8 };
    } else if ((id === 'trapped' || id === 'octolock' || id === 'attract') && from) json[id] = from;
    else if (id === 'confusion') json[id] = { turns: turnsLeft([2, 3, 4, 5], count, deal.random) };
    else if (id === 'leechseed') json[id] = { place: PLACES[2 * (1 - seen.side) + (onset.place ?? 0)] };
    else if (id === 'dragoncheer') json[id] = { stages: mon.types.includes('Dragon') ? 2 : 1 };
    else if (id === 'substitute') {
      const whole = Math.max(1, deal.measure(setOf(evidence, deal, source ?? seen)).stats.hp >> 2);
      json[id] = { hp: count ? between(1, Math.max(1, whole - 1), deal.random) : whole };
    }
  }
  const { perishsong, stockpile } = mon.volatiles;
  if (perishsong)
    json.perishsong = { turns: Math.max(1, Number(perishsong.duration) + Number(!evidence.witness.upkeeps)) };
  if (stockpile) json.stockpile = { count: stockpile.level, def: stockpile.level, spd: stockpile.level };
  return json;
}

/** What its own last moves and its item hold it to. */
function holds({ witness }: Evidence, deal: Deal, { mon, stay }: Seen, holder: Json): Json {
  const json: Json = {};
  const [item, ability] = [holder.item, holder.currentAbility ?? holder.ability].map((name) => toId(String(name)));
  const recent = (id: string): (Onset & { turns: number }) | undefined => {
    const onset = stay.onsets.get(id);
    const turns = onset ? 2 - (witness.upkeeps - onset.upkeeps) : 0;
    return turns > 0 ? { ...onset!, turns } : undefined;
  };
  for (const id of ['stall', 'allyswitch', 'furycutter', 'rollout']) {
    const streak = recent(id);
    if (streak && (id !== 'rollout' || streak.count < 5))
      json[id] = { turns: streak.turns, count: Math.min(streak.count, 5) };
  }
  const [charging, rampage, recharge] = [recent('charging'), recent('lockedmove'), recent('mustrecharge')];
  if (charging)
    json.twoturnmove = {
      turns: charging.turns,
      move: charging.detail,
      aim: placeOf(charging.source?.side === mon.side.n ? witness.places[1 - mon.side.n][0] : charging.source),
    };
  if (rampage)
    json.lockedmove = {
      turns: rampage.turns,
      move: rampage.detail,
      count: turnsLeft([2, 3], rampage.count, deal.random) + rampage.turns - 1,
    };
  if (recharge && mon.volatiles.mustrecharge) json.mustrecharge = { turns: recharge.turns };
  const lockedBy = stay.actions > (stay.onsets.get('newItem')?.count ?? 0) && stay.lastOwnMove;
  if (CHOICE_ITEMS.includes(item) && lockedBy) json.choicelock = { move: lockedBy };
  if (ability === 'unburden' && !item && stay.onsets.has('itemLost')) json.unburden = true;
  if (ability === 'truant' && stay.lastMove && !stay.hasLoafed) json.truant = true;
  return json;
}

/** The move that a Pokémon has chosen and not yet made, which could be any that it has. */
export function pendingMove(evidence: Evidence, deal: Deal, seen: Seen): Json {
  const { moves, item } = setOf(evidence, deal, seen);
  const isHeld =
    ['charging', 'lockedmove', 'encore'].some((id) => seen.stay.onsets.has(id)) ||
    CHOICE_ITEMS.includes(seen.item ?? toId(String(item)));
  const move = (isHeld && seen.stay.lastMove) || moves[between(0, moves.length - 1, deal.random)];
  const usual = {
    band: 'move',
    rank: 0,
    aim: '',
    aimedAt: '',
    priority: 0,
    fraction: 0,
    caller: '',
    pranksterBoosted: false,
  };
  return { action: 'move', pokemon: nameOf(evidence, seen), move, ...usual };
}
