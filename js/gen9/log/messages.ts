// Words for a player: each event's message key and arguments, and the text that a catalogue gives them.
import { EventKind } from '../../../assembly/gen9/event-kinds.ts';
import { Volatile } from '../../../assembly/gen9/terms.ts';
import { PLAYERS, type Player } from '../../battle/types.ts';
import { checkObject, checkOneOf, checkString } from '../../core/check.ts';
import { toId } from '../../core/nearest.ts';
import { idOf } from '../causes.ts';
import type { Details } from '../details.ts';
import type { Dex } from '../dex.ts';
import { BOOSTS } from '../vocabulary.ts';
import { ENGLISH } from './english.ts';
import type { Effect, Gen9Event, Message } from './event-types.ts';
import { STAT_NAMES } from './narration.ts';
import type { EventReader } from './reader.ts';

type Words = Readonly<Record<string, string>>;

export interface WordingOptions {
  /** Texts by key, and translations by name, that take the place of the English. */
  words?: Words;
  /** The player who is reading. The other's Pokémon are then "the opposing" ones. */
  viewer?: Player;
}

/** The kinds of which there are too many for each to have a text, so that the kind is a stem of its own. */
const NUMEROUS: readonly Effect['kind'][] = ['move', 'ability', 'item', 'species'];

function stemOf(effect: Effect | undefined): string {
  if (!effect) return 'plain';
  return NUMEROUS.includes(effect.kind) ? `${effect.kind}.${toId(effect.name)}` : toId(effect.name);
}

/** What tells an event from others of its type. */
function variantOf(event: Gen9Event): string {
  switch (event.type) {
    case 'damage':
      return event.from ? stemOf(event.from) : 'cost';
    case 'heal':
    case 'cant':
    case 'immune':
    case 'item':
    case 'endItem':
    case 'weather':
      return stemOf(event.type === 'weather' ? event.effect : event.from);
    case 'status':
    case 'cureStatus':
      return event.status;
    case 'boost':
    case 'unboost':
      return String(event.stages);
    case 'ability':
      return event.from ? 'gained' : stemOf(event.effect);
    case 'hitCount':
      return event.hits === 1 ? 'once' : '';
    case 'result':
      return event.result;
    case 'flag':
      return event.flag;
    case 'bagItem':
      return toId(event.item.normalize('NFD'));
    case 'move':
      return toId(event.move);
    default:
      return 'effect' in event ? stemOf(event.effect) : '';
  }
}

/** The move, item or stat that an effect acts on. */
function detailOf(event: Gen9Event, raw: EventReader, dex: Dex): string | undefined {
  if (event.type === 'activate') return raw.value ? dex.causeName(raw.value) : undefined;
  if (event.type !== 'start') return undefined;
  const volatile: Volatile = event.effect.kind === 'volatile' ? idOf(raw.subject) : Volatile.None;
  if (volatile === Volatile.Protosynthesis || volatile === Volatile.QuarkDrive) return STAT_NAMES[BOOSTS[raw.value]];
  return volatile === Volatile.Disable || (!volatile && raw.value) ? dex.moves.names[raw.value] : undefined;
}

const COUNTING = [
  EventKind.Damage,
  EventKind.Heal,
  EventKind.Boost,
  EventKind.Unboost,
  EventKind.SetBoost,
  EventKind.HitCount,
  EventKind.Turn,
];

/** A Pokémon goes by the name of the one whose looks it wears, so that no message gives an Illusion away. */
function argumentsOf(event: Gen9Event, raw: EventReader, dex: Dex, { names }: Details): Message['args'] {
  const args: Message['args'] = {};
  if (raw.mon) args.pokemon = names[raw.monShown];
  if (raw.other) args.other = names[raw.otherShown];
  if ('effect' in event && event.effect) args.effect = event.effect.name;
  if ('item' in event) args.effect = event.item;
  if (event.from) args.from = event.from.name;
  if ('move' in event) args.move = event.move;
  if ('stat' in event) args.stat = STAT_NAMES[event.stat];
  if ('status' in event) args.status = dex.causeName(raw.subject);
  if ('types' in event) args.type = event.types.join('/');
  if ('player' in event) args.player = event.player;
  else if (event.type === 'switch') args.player = event.pokemon.player;
  else if (event.type === 'result' && event.result !== 'tie') args.player = event.result;
  const detail = detailOf(event, raw, dex);
  if (detail) args.detail = detail;
  else if (COUNTING.includes(raw.kind) || (event.type === 'start' && event.effect.kind === 'volatile'))
    args.count = raw.value;
  return args;
}

export function messageOf(event: Gen9Event, raw: EventReader, dex: Dex, details: Details): Message {
  const args = argumentsOf(event, raw, dex, details);
  const variant = variantOf(event);
  const key =
    event.type === 'message' ? event.text : `${event.silent ? 'silent.' : ''}${event.type}${variant && '.'}${variant}`;
  return { key, args, text: compose(event, key, args, {}) };
}

const own = (words: Words, key: string): string | undefined =>
  Object.hasOwn(words, key) ? checkString(words[key], `words.${key}`) : undefined;

/** A game's text for a stem wins over the English for a longer key, so that a translation is never left half English. */
function lookUp(words: Words, key: string): string | undefined {
  const stem = key.lastIndexOf('.');
  return own(words, key) ?? (stem < 0 ? undefined : lookUp(words, key.slice(0, stem)));
}

function fill(text: string, valueOf: (name: string) => string | undefined): string {
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => valueOf(name) ?? placeholder);
}

function compose(event: Gen9Event, key: string, args: Message['args'], { words = {}, viewer }: WordingOptions): string {
  const textOf = (key: string): string => lookUp(words, key) ?? lookUp(ENGLISH, key) ?? '';
  const text = event.type === 'message' ? (own(words, key) ?? key) : textOf(key);
  const owners = {
    pokemon: 'pokemon' in event && event.type !== 'switch' ? event.pokemon.player : undefined,
    other: ('target' in event ? event.target : event.other)?.player,
  };
  const sentence = fill(text, (name) => {
    if (!Object.hasOwn(args, name)) return undefined;
    const value = String(args[name as keyof typeof args]);
    if (name !== 'pokemon' && name !== 'other') return name === 'player' ? textOf(value) : (own(words, value) ?? value);
    return viewer && owners[name] && owners[name] !== viewer ? fill(textOf('opposing'), () => value) : value;
  });
  // A nickname keeps its case.
  return text.startsWith('{') && !sentence.startsWith(args.pokemon ?? '\0') && !sentence.startsWith(args.other ?? '\0')
    ? sentence.charAt(0).toUpperCase() + sentence.slice(1)
    : sentence;
}

/** An event's message in a game's own words, or from one player's side. It is '' for an event with nothing to say. */
export function wordEvent(event: Gen9Event, options: WordingOptions = {}): string {
  checkObject(options, 'options', ['words', 'viewer']);
  checkObject(options.words ?? {}, 'words');
  if (options.viewer !== undefined) checkOneOf(options.viewer, 'viewer', PLAYERS);
  const { key, args } = checkObject(checkObject(event, 'event').message, 'event.message') as unknown as Message;
  return compose(event, key, args, options);
}

/** What custom content says, with the names of the event's Pokémon in it. */
export function fillNames(text: string, { monShown, otherShown }: EventReader, { names }: Details): string {
  const shown = new Map([
    ['pokemon', monShown],
    ['other', otherShown],
  ]);
  return fill(text, (name) => (shown.get(name) ? names[shown.get(name)!] : undefined));
}
