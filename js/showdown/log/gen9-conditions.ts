// The volatile conditions that a log gives a Gen 9 Pokémon, as a position has them.
import { between, turnsLeft } from '../../battle/gaps.ts';
import { toId } from '../../core/nearest.ts';
import { PLACES } from '../../gen9/places.ts';
import { CHOICE_ITEMS } from './gen9-clues.ts';
import type { Onset, Seen } from './seen.ts';
import { nameOf, setOf, type Deal, type Evidence, type Json } from './sketch.ts';

/** Those that need no more than their name. */
const PLAIN =
  `aquaring charge curse destinybond flashfire focusenergy glaiverush imprison ingrain noretreat powershift powertrick
  saltcure smackdown tarshot torment protosynthesis quarkdrive foresight miracleeye nightmare grudge rage`.split(/\s+/);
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
/** These are gone by the end of the turn, and so matter only in one that has paused. */
const FLEETING = 'endure followme ragepowder spotlight roost magiccoat snatch powder electrify beakblast'.split(' ');

/** `holder` is its position so far. */
export function volatilesOf(evidence: Evidence, deal: Deal, seen: Seen, holder: Json): Json {
  const carrier = carrierOf(evidence, seen);
  return {
    ...conditions(evidence, deal, seen),
    ...fleeting(evidence, seen),
    ...holds(evidence, deal, seen, holder),
    ...(carrier && { skydrop: { source: nameOf(evidence, carrier) } }),
  };
}

/** Whoever holds it in the sky. */
export function carrierOf({ witness }: Evidence, seen: Seen): Seen | undefined {
  return witness.actives.find(({ stay }) => {
    const charging = stay.onsets.get('charging');
    return charging?.detail === 'Sky Drop' && charging.source === seen && isStillThere(charging);
  });
}

function lengthOf(id: string, { move }: Onset): number {
  return id === 'healblock' && move === 'Heal Block' ? 5 : LENGTHS[id as keyof typeof LENGTHS];
}

function isStillThere({ source, sourceStay }: Onset): boolean {
  return source !== undefined && source.stay === sourceStay && source.mon.isActive();
}

export function placeOf(seen: Seen | undefined): string {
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
    else if (id === 'lockon' && source && elapsed(onset) < 2)
      json[id] = { turns: 2 - elapsed(onset), target: nameOf(evidence, source) };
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
    else if (id === 'bide') {
      const { hp } = deal.measure(setOf(evidence, deal, seen)).stats;
      const { share = 0, attacker } = stay.endured ?? {};
      const target = attacker ? nameOf(evidence, attacker) : '';
      json[id] = { turns: Math.max(1, 3 - elapsed(onset)), damage: Math.round(share * hp), target };
    } else if (id === 'substitute') {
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
  if (json.rollout && recent('rollout')!.detail === 'Ice Ball') json.iceball = true;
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
  const lockedBy = !stay.hasNewItem && stay.lastOwnMove;
  if (CHOICE_ITEMS.includes(item) && lockedBy) json.choicelock = { move: lockedBy };
  if (ability === 'unburden' && !item && stay.onsets.has('itemLost')) json.unburden = true;
  if (ability === 'truant' && stay.lastMove && !stay.hasLoafed) json.truant = true;
  return json;
}

function fleeting({ witness }: Evidence, { mon, stay }: Seen): Json {
  const json: Json = {};
  for (const [id, { upkeeps, move }] of stay.onsets) {
    if (upkeeps !== witness.upkeeps || !(id in mon.volatiles)) continue;
    if (FLEETING.includes(id)) json[id] = true;
    else if (id === 'protect') json[id] = { move };
    else if (id === 'helpinghand') json[id] = { count: 1 };
  }
  return json;
}
