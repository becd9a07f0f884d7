// Tells typed events in sentences, with the hit flags of each move.
import { describeFlag } from '../hit-flags.ts';
import type { Blow, Gen9Event, PokemonRef } from './event-types.ts';

export const STAT_NAMES = {
  atk: 'Attack',
  def: 'Defense',
  spa: 'Sp. Atk',
  spd: 'Sp. Def',
  spe: 'Speed',
  accuracy: 'accuracy',
  evasion: 'evasion',
};

const AILING = {
  brn: 'burned',
  par: 'paralyzed',
  slp: 'asleep',
  frz: 'frozen',
  psn: 'poisoned',
  tox: 'badly poisoned',
  '': 'well',
};

/** Causes that only say how the protocol shows an event. */
const TAGS = ['Silent', 'Eat', 'Steal Eat', 'Weaken', 'Weak'];

/** These open a paragraph; what follows from them is indented. */
const ACTIONS: readonly Gen9Event['type'][] = [
  'switch',
  'move',
  'cant',
  'terastallize',
  'zPower',
  'bagItem',
  'escape',
  'noEscape',
];

export function narrate(events: readonly Gen9Event[]): string[] {
  const lines: string[] = [];
  // A heading waits for its first sentence, so that none stands alone.
  let heading: string[] = [];
  for (const event of events) {
    if (event.type === 'turn') heading = ['', `Turn ${event.turn}`];
    if (event.type === 'residual') heading = ['  The turn ends'];
    if (event.type === 'upkeep') heading = [];
    const sentence = narrateEvent(event);
    if (!sentence) continue;
    if (event.type === 'result') lines.push('', sentence);
    else lines.push(...heading, `${ACTIONS.includes(event.type) ? '  ' : '    '}${sentence}`);
    heading = [];
  }
  return lines;
}

/** One sentence with its cause, or '' for an event that shows nothing. */
export function narrateEvent(event: Gen9Event): string {
  const sentence = tell(event);
  return sentence && sentence + cause(event);
}

const who = ({ player, name }: PokemonRef): string => `${player}'s ${name}`;

function cause({ from, other, ...event }: Gen9Event): string {
  if (!from || (from.kind === 'other' && TAGS.includes(from.name))) return '';
  if (event.type === 'cant' && other) return ` (${who(event.pokemon)}'s ${from.name})`;
  const isOwn = !other || ('pokemon' in event && who(event.pokemon) === who(other));
  return ` (${from.name}${isOwn ? '' : `, ${who(other)}`})`;
}

function tellBlow({ target, substitute, damage, hp, maxHp }: Blow): string {
  return substitute
    ? `${who(target)}'s substitute takes the hit`
    : `${who(target)} loses ${damage} HP, to ${hp}/${maxHp}`;
}

function tell(event: Gen9Event): string {
  const it = 'pokemon' in event ? who(event.pokemon) : '';
  const other = event.other ? who(event.other) : 'its target';
  switch (event.type) {
    case 'battleStart':
    case 'turn':
    case 'residual':
    case 'upkeep':
    case 'weatherUpkeep':
    case 'abilityChange':
      return '';
    case 'message':
      return event.message.text;
    case 'result':
      return event.result === 'tie' ? 'The battle is a tie' : `${event.result} wins`;
    case 'switch':
      return `${event.pokemon.player} sends out ${event.pokemon.name}, at ${event.hp}/${event.maxHp}`;
    case 'drag':
      return `${it} is dragged out, at ${event.hp}/${event.maxHp}`;
    case 'replace':
      return `${it} is revealed`;
    case 'detailsChange':
    case 'formeChange':
      return `${it} becomes ${event.species}`;
    case 'swap':
      return `${it} changes places`;
    case 'move':
      return `${it} uses ${event.move}`;
    case 'flag':
      return `[${event.move}${event.target ? ` on ${who(event.target)}` : ''}: ${describeFlag(event)}]`;
    case 'impact':
      return event.blows.map(tellBlow).join('; ');
    case 'damage':
      return `${it} loses ${event.amount} HP, to ${event.hp}/${event.maxHp}`;
    case 'heal':
      return `${it} regains ${event.amount} HP, to ${event.hp}/${event.maxHp}`;
    case 'setHp':
      return `${it} is left at ${event.hp}/${event.maxHp}`;
    case 'status':
      return `${it} is ${AILING[event.status] ?? `stricken with ${event.message.args.status}`}`;
    case 'cureStatus':
      return `${it} is no longer ${AILING[event.status] ?? `stricken with ${event.message.args.status}`}`;
    case 'boost':
      return `${it}'s ${STAT_NAMES[event.stat]} ${event.stages ? `rises by ${event.stages}` : 'can go no higher'}`;
    case 'unboost':
      return `${it}'s ${STAT_NAMES[event.stat]} ${event.stages ? `falls by ${event.stages}` : 'can go no lower'}`;
    case 'setBoost':
      return `${it}'s ${STAT_NAMES[event.stat]} goes to stage ${event.stages}`;
    case 'swapBoost':
      return `${it} swaps stat stages with ${other}`;
    case 'copyBoost':
      return `${it} copies the stat stages of ${other}`;
    case 'invertBoost':
      return `${it}'s stat stages are inverted`;
    case 'clearBoost':
      return `${it}'s stat stages are reset`;
    case 'clearNegativeBoost':
      return `${it}'s lowered stats are restored`;
    case 'clearAllBoost':
      return 'All stat stages are reset';
    case 'cant':
      return `${event.other ? other : it} cannot ${event.effect ? `use ${event.effect.name}` : 'move'}`;
    case 'faint':
      return `${it} faints`;
    case 'fail':
      return event.from?.kind === 'ability' || event.from?.kind === 'item' ? `${it} is not affected` : 'It fails';
    case 'miss':
      return `It misses ${other}`;
    case 'immune':
    case 'block':
      return `${it} is not affected`;
    case 'crit':
      return `A critical hit on ${it}`;
    case 'superEffective':
      return `It is super effective on ${it}`;
    case 'resisted':
      return `It is not very effective on ${it}`;
    case 'bagItem':
      return `${event.player} uses ${event.item}`;
    case 'bagItemKept':
      return `${event.player} keeps ${event.item}, which would do nothing`;
    case 'escape':
      return `${who(event.pokemon)} gets away`;
    case 'noEscape':
      return `${who(event.pokemon)} cannot get away`;
    case 'caught':
      return `${who(event.pokemon)} is caught`;
    case 'brokeFree':
      return `${who(event.pokemon)} breaks free`;
    case 'hitCount':
      return `It hits ${event.hits === 1 ? 'once' : `${event.hits} times`}`;
    case 'ohko':
      return 'It is a one-hit knockout';
    case 'weather':
      return event.effect ? `${event.effect.name} begins` : 'The weather clears';
    case 'fieldStart':
      return `${event.effect.name} begins`;
    case 'fieldEnd':
      return `${event.effect.name} ends`;
    case 'fieldActivate':
      return `${event.effect.name} takes effect`;
    case 'sideStart':
      return `${event.effect.name} is set on ${event.player}'s side`;
    case 'sideEnd':
      return `${event.effect.name} is gone from ${event.player}'s side`;
    case 'swapSideConditions':
      return 'The sides swap their conditions';
    case 'start':
    case 'singleTurn':
    case 'singleMove':
      return `${event.effect.name} begins for ${it}`;
    case 'end':
      return `${event.effect.name} ends for ${it}`;
    case 'activate':
      return `${event.effect.name} takes effect for ${it}`;
    case 'item':
      return `${it} holds ${event.effect.name}`;
    case 'endItem':
      return event.from?.name === 'Eat'
        ? `${it} eats its ${event.effect.name}`
        : `${it}'s ${event.effect.name} is gone`;
    case 'ability':
      return `${it} shows ${event.effect.name}`;
    case 'endAbility':
      return `${it} loses its ability`;
    case 'transform':
      return `${it} transforms into ${other}`;
    case 'terastallize':
      return `${it} terastallizes to ${event.types[0]}`;
    case 'mega':
      return `${it} has Mega Evolved`;
    case 'primal':
      return `${it} has reverted to its primal forme`;
    case 'burst':
      return `${it} has used Ultra Burst`;
    case 'zPower':
      return `${it} surrounds itself with Z-Power`;
    case 'zBroken':
      return `${it} cannot fully protect itself`;
    case 'clearPositiveBoost':
      return `${it}'s raised stats are taken by ${other}`;
    case 'typeAdd':
      return `${it} gains the ${event.types[0]} type`;
    case 'typeChange':
      return `${it}'s type becomes ${event.types.join('/')}`;
    case 'prepare':
      return `${it} prepares ${event.effect.name}`;
    case 'mustRecharge':
      return `${it} must recharge`;
    case 'waiting':
      return `${it} waits for ${other}`;
    case 'combine':
      return 'The two moves combine';
    case 'nothing':
      return 'Nothing happens';
  }
}
