// The protocol lines that name an effect. Showdown spells many of them in a way of their own.
import { EventKind } from '../../../assembly/gen9/event-kinds.ts';
import { CauseKind, Other, Volatile } from '../../../assembly/gen9/terms.ts';
import { PLAYERS } from '../../battle/types.ts';
import { causeOf, idOf, kindOf } from '../causes.ts';
import { BOOSTS } from '../vocabulary.ts';
import { actorName, bareName, conditionName } from './protocol-names.ts';
import type { LineParts } from './protocol-parts.ts';

type Spelling = (event: LineParts) => string;

const silent: Spelling = ({ head, subjectName }) => `${head}|${subjectName}|[silent]`;
const bare: Spelling = ({ head, subjectName }) => `${head}|${subjectName}`;
const moveWithSource: Spelling = ({ head, subjectName, otherIdent }) =>
  `${head}|move: ${subjectName}|[of] ${otherIdent}`;
const paradox: Spelling = ({ head, subjectName, from }) =>
  `${head}|ability: ${subjectName}${from ? '|[fromitem]' : ''}`;
const breaksShield: Spelling = ({ head, subjectName }) => `${head}|move: ${subjectName}|[broken]`;
const asOne: Spelling = ({ head }) => `${head}|As One`;

const drainsPp: Spelling = ({ dex, head, subjectName, value }) =>
  `${head}|move: ${subjectName}|${bareName(dex, value)}|${subjectName === 'Spite' ? 4 : 3}`;
const BARE_SHIELDS = ['Protect', 'Detect', 'Silk Trap', "King's Shield", 'Obstruct'];

/** By kind of event and then by the name of its subject. */
const SPELLINGS: Partial<Record<EventKind, Record<string, Spelling>>> = {
  [EventKind.Ability]: {
    Intimidate: (event) => (event.from ? abilityLine(event) : `${event.head}|Intimidate|boost`),
    'As One (Glastrier)': asOne,
    'As One (Spectrier)': asOne,
  },
  [EventKind.Activate]: {
    Protosynthesis: paradox,
    'Quark Drive': paradox,
    trapped: bare,
    'Sleep Clause': () => '|-message|Sleep Clause Mod activated.',
    Magnitude: ({ head, value }) => `${head}|move: Magnitude|${value}`,
    'Skill Swap': ({ dex, head, value, fromName, ofTag }) =>
      `${head}|Skill Swap|${value ? bareName(dex, value) : ''}|${fromName}${ofTag}`,
    Substitute: ({ head }) => `${head}|move: Substitute|[damage]`,
    'Orichalcum Pulse': ({ head, from }) =>
      `${head}|${from ? 'Orichalcum Pulse|[source]' : 'ability: Orichalcum Pulse'}`,
    Spite: drainsPp,
    'Eerie Spell': drainsPp,
    'Leppa Berry': ({ dex, head, value }) => `${head}|item: Leppa Berry|${bareName(dex, value)}|[consumed]`,
    'Hyperspace Fury': breaksShield,
    'Hyperspace Hole': breaksShield,
    'Phantom Force': breaksShield,
    'Shadow Force': breaksShield,
    'Custap Berry': ({ head }) => `${head}|item: Custap Berry|[consumed]`,
  },
  [EventKind.SingleTurn]: {
    Protect: ({ head, fromName }) => `${head}|${BARE_SHIELDS.includes(fromName) ? '' : 'move: '}Protect`,
    'Helping Hand': ({ head, ofTag }) => `${head}|Helping Hand${ofTag}`,
    Instruct: moveWithSource,
  },
  [EventKind.Start]: {
    'Throat Chop': silent,
    Yawn: moveWithSource,
    'Doom Desire': bare,
    Charge: ({ dex, head, from, fromTag, value }) =>
      `${head}|Charge${kindOf(from) === CauseKind.Ability ? `|${bareName(dex, value)}${fromTag}` : ''}`,
    Substitute: ({ head, fromName, fromTag }) => `${head}|Substitute${fromName === 'Shed Tail' ? fromTag : ''}`,
    Mimic: ({ dex, head, value }) => `${head}|Mimic|${dex.moves.names[idOf(value)]}`,
    Autotomize: bare,
    Octolock: moveWithSource,
    Curse: ({ head, ofTag }) => `${head}|Curse${ofTag}`,
  },
  [EventKind.End]: {
    'Throat Chop': silent,
    'Syrup Bomb': silent,
    Attract: silent,
    Charge: silent,
    Yawn: ({ head }) => `${head}|move: Yawn|[silent]`,
    'Laser Focus': ({ head }) => `${head}|move: Laser Focus|[silent]`,
    Illusion: bare,
    'Slow Start': bare,
  },
  [EventKind.FieldStart]: {
    'Trick Room': moveWithSource,
    'Wonder Room': moveWithSource,
    'Magic Room': moveWithSource,
    'Mud Sport': moveWithSource,
    'Water Sport': moveWithSource,
  },
  [EventKind.FieldEnd]: { 'Misty Terrain': bare },
};

/** An ability shows itself, or takes the place of the one in `value`. */
function abilityLine(event: LineParts): string {
  const { dex, head, subjectName, fromName, value } = event;
  if (!value) return `${head}|${subjectName}`;
  const old = bareName(dex, value);
  if (fromName !== 'Mummy' && fromName !== 'Lingering Aroma') return `${head}|${subjectName}|${old}${event.tags}`;
  return `|-activate|${event.otherIdent}|ability: ${fromName}|${event.ident}|[ability] ${old}`;
}

/** A condition that starts, with its count, its stat or its move. */
function started({ dex, subject, value }: LineParts): string {
  const volatile = kindOf(subject) === CauseKind.Volatile ? idOf(subject) : Volatile.None;
  if (volatile === Volatile.PerishSong) return `perish${value}`;
  if (volatile === Volatile.Stockpile) return `stockpile${value}`;
  if (volatile === Volatile.Protosynthesis) return `protosynthesis${BOOSTS[idOf(value)]}`;
  if (volatile === Volatile.QuarkDrive) return `quarkdrive${BOOSTS[idOf(value)]}`;
  return `${conditionName(dex, subject)}${value ? `|${dex.moves.names[idOf(value)]}` : ''}`;
}

function statusLine(event: LineParts): string {
  const { head, subjectName, from } = event;
  if (event.fromName === 'Synchronize') return `${head}|${subjectName}`;
  const shown = kindOf(from) === CauseKind.Item || (kindOf(from) === CauseKind.Move && subjectName === 'slp');
  return `${head}|${subjectName}${kindOf(from) === CauseKind.Ability ? event.tags : shown ? event.fromTag : ''}`;
}

const BINDING = causeOf(CauseKind.Volatile, Volatile.PartiallyTrapped);
const STEAL_EAT = causeOf(CauseKind.Other, Other.StealEat);

function endItemLine(event: LineParts): string {
  const { dex, head, subjectName, from, fromName, value } = event;
  if (from === STEAL_EAT) return `${head}|${subjectName}|[from] stealeat|[move] ${bareName(dex, value)}${event.ofTag}`;
  if (fromName === 'Incinerate') return `${head}|${subjectName}${event.fromTag}`;
  if (fromName === 'Trick' || fromName === 'Switcheroo') return `${head}|${subjectName}|[silent]${event.fromTag}`;
  return `${head}|${subjectName}${subjectName.endsWith(' Gem') && !from ? '|[from] gem' : event.tags}`;
}

/** Champions does not name these as the cause of a forme. */
const UNNAMED_SHIFTERS = ['Hunger Switch', 'Stance Change'];

function formeTags(event: LineParts): string {
  const { fromName, details } = event;
  if (['Relic Song', 'Forecast', 'Flower Gift'].includes(fromName)) return `[msg]${event.tagsUnlessMove}`;
  return details.settings.game === 'champions' && UNNAMED_SHIFTERS.includes(fromName) ? '' : event.tagsUnlessMove;
}

export function effectLine(event: LineParts): string {
  const { dex, subject, subjectName, value, head } = event;
  if (event.from === BINDING) return `${head}|${subjectName}|[partiallytrapped]${value ? '|[silent]' : ''}`;
  const spellings = SPELLINGS[event.kind];
  if (spellings && Object.hasOwn(spellings, subjectName)) return spellings[subjectName](event);
  switch (event.kind) {
    case EventKind.FormeChange:
      return `${head}|${dex.causeName(subject)}|${formeTags(event)}`;
    case EventKind.Swap:
    case EventKind.HitCount:
      return `${head}|${value}${event.tags}`;
    case EventKind.Status:
      return statusLine(event);
    case EventKind.CureStatus:
      return `${head}|${subjectName}${event.fromTag}${kindOf(event.from) === CauseKind.Ability ? '|[silent]' : event.from ? '' : '|[msg]'}`;
    case EventKind.SetBoost:
      return `${head}|${BOOSTS[idOf(subject)]}|${value}${event.tags}`;
    case EventKind.SwapBoost:
      if (event.fromName === 'Heart Swap') return `${head}|${event.otherIdent}${event.fromTag}`;
      return `${head}|${event.otherIdent}|${BOOSTS.filter((_, stat) => value & (1 << stat)).join(', ')}${event.fromTag}`;
    case EventKind.CopyBoost:
    case EventKind.Transform:
    case EventKind.Waiting:
      return `${head}|${event.otherIdent}${event.fromTag}`;
    case EventKind.Weather:
      return `|-weather|${subjectName || 'none'}${event.tagsUnlessMove}`;
    case EventKind.WeatherUpkeep:
      return `|-weather|${subjectName}|[upkeep]`;
    case EventKind.SideStart:
    case EventKind.SideEnd:
      return `${head}|${PLAYERS[value]}: ${event.audience.names[value]}|${event.from ? subjectName : conditionName(dex, subject)}${event.tags}`;
    case EventKind.FieldStart:
    case EventKind.FieldEnd:
    case EventKind.FieldActivate:
    case EventKind.SingleTurn:
    case EventKind.SingleMove:
    case EventKind.End:
      return `${head}|${conditionName(dex, subject)}${event.tagsUnlessMove}`;
    case EventKind.Start:
      return `${head}|${started(event)}${event.tagsUnlessMove}`;
    case EventKind.TypeChange:
      return `|-start|${event.ident}|typechange|${dex.typeNames(value & 255, value >> 8).join('/')}${event.aside ? '|[silent]' : event.tags}`;
    case EventKind.TypeAdd:
      return `|-start|${event.ident}|typeadd|${subjectName}${event.tags}`;
    case EventKind.Activate:
    case EventKind.Block:
      return `${head}|${actorName(dex, subject)}${value ? `|${bareName(dex, value)}` : ''}${event.tags}`;
    case EventKind.Ability:
      return abilityLine(event);
    case EventKind.EndItem:
      return endItemLine(event);
    case EventKind.Mega:
    case EventKind.Burst:
      return `${head}|${event.familyShown}|${event.fromName}`;
    case EventKind.Primal:
      return `${head}|${event.fromName}`;
    case EventKind.ClearPositiveBoost:
      return `${head}|${event.otherIdent}|move: ${subjectName}`;
    case EventKind.MustRecharge:
      return head;
    default:
      return `${head}${subject ? `|${subjectName}` : ''}${event.tags}`;
  }
}
