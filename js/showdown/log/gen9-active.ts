// What a log says of a Gen 9 Pokémon on the field, as the fields of a position.
import { between } from '../../battle/gaps.ts';
import { toId } from '../../core/nearest.ts';
import type { LooseSet } from '../view/clues.ts';
import type { Game } from '../view/game.ts';
import { CHOICE_ITEMS } from './gen9-clues.ts';
import { carrierOf, placeOf, volatilesOf } from './gen9-conditions.ts';
import { RAMPAGES } from './gen9-history.ts';
import type { Request } from './moment.ts';
import type { Member } from './roster.ts';
import type { Seen } from './seen.ts';
import { COPIED_PP, nameOf, setOf, type Deal, type Evidence, type Json } from './sketch.ts';

const HIDING: Partial<Record<string, string>> = {
  Fly: 'sky',
  Bounce: 'sky',
  'Sky Drop': 'sky',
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
    lastAim: placeOf(stay.lastTarget),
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
  if (carrierOf(evidence, seen)) fields.hiding = 'sky';
  if (mimic?.detail && !copied) {
    const [full] = deal.measure({ species: json.species as string, moves: [mimic.detail] }).pp;
    const mimicked = Math.max(0, withoutPpUps(full) - (stay.borrowed.get(mimic.detail) ?? 0));
    fields.borrowedMoves = (json as LooseSet).moves.map((move) =>
      move === 'Mimic' ? { move: mimic.detail, pp: mimicked, maxPp: withoutPpUps(full) } : null,
    );
  }
  const asked = moment.isCurrent && member.now ? moment.request : undefined;
  if (asked?.requestType === 'switch' && asked.forceSwitch[seen.place]) {
    fields.exit = stay.hasActed && witness.lastUse?.user === seen ? (EXITS[witness.lastUse.move] ?? 'pivot') : 'forced';
  }
  const holder = { ...json, ...fields };
  const volatiles = volatilesOf(evidence, deal, seen, holder);
  const menu = menuOf(evidence, member, seen);
  const onlyMove = menu?.moves.length === 1 && menu.trapped ? menu.moves[0].name : '';
  if (RAMPAGES.includes(onlyMove)) volatiles.lockedmove ??= { turns: 1, move: onlyMove, count: 1 };
  if (menu && menu.moves.length > 1)
    for (const id of ['lockedmove', 'rollout', 'iceball', 'uproar']) delete volatiles[id];
  // A move that was called or copied can be the one that a Choice item holds to.
  const usable = menu?.moves.filter((move) => !('disabled' in move && move.disabled)) ?? [];
  if (volatiles.choicelock && usable.length === 1 && menu!.moves.length > 1 && witness.game.moves.find(usable[0].id))
    volatiles.choicelock = { move: usable[0].id };
  if (
    menu &&
    !fields.borrowedMoves &&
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

const withoutPpUps = (pp: number): number => Math.ceil((5 * pp) / 8);

type Menu = Extract<Request, { requestType: 'move' }>['active'][number];

/** What the request for this decision offers one of the player's own. */
function menuOf({ moment: { isCurrent, request } }: Evidence, { now }: Member, { place }: Seen): Menu {
  return isCurrent && now && request?.requestType === 'move' ? request.active[place] : null;
}

/** The id of an ability that it has, or had as it left, in place of its own. */
export function borrowedAbility(evidence: Evidence, deal: Deal, { stay }: Seen): string {
  const { lender } = stay;
  if (stay.ability || !lender) return stay.ability ?? '';
  return abilityAs(evidence.witness.game, setOf(evidence, deal, lender), lender.mon.baseSpeciesForme);
}

/** The id of the ability that a set has in one of its formes. */
export function abilityAs(game: Game, set: LooseSet, forme: string): string {
  const [own, possible] = [toId(String(set.ability)), game.abilitiesOf(forme)];
  return forme === set.species || possible.includes(own) ? own : possible[0];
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
