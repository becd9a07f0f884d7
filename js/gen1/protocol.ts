// Events as lines of Pokémon Showdown's protocol, with exact HP for both sides.
import type { Teams } from './battle.ts';
import type { Gen1Event, Health, PokemonEvent, ReasonName, Subject } from './events.ts';
import type { Gen1Settings } from './options.ts';

/** Showdown's name for each effect, where it has one. */
const EFFECTS: Partial<Record<ReasonName, string>> = {
  sleep: 'slp',
  poison: 'psn',
  toxic: 'Toxic counter',
  burn: 'brn',
  freeze: 'frz',
  paralysis: 'par',
  confusion: 'confusion',
  flinch: 'flinch',
  recharge: 'recharge',
  trapped: 'partiallytrapped',
  disable: 'Disable',
  bide: 'Bide',
  metronome: 'Metronome',
  mirrorMove: 'Mirror Move',
  recoil: 'Recoil',
  drain: 'drain',
  leechSeed: 'Leech Seed',
  substitute: 'Substitute',
  mist: 'Mist',
  focusEnergy: 'move: Focus Energy',
  reflect: 'Reflect',
  lightScreen: 'Light Screen',
  mimic: 'Mimic',
};

export function openingLines(teams: Teams, { sleepClause, freezeClause, desyncClause }: Gen1Settings): string[] {
  return [
    '|gametype|singles',
    '|player|p1|p1||',
    '|player|p2|p2||',
    `|teamsize|p1|${teams[0].length}`,
    `|teamsize|p2|${teams[1].length}`,
    '|gen|1',
    '|tier|[Gen 1] Custom Game',
    ...(desyncClause ? ['|rule|Desync Clause Mod: Desyncs changed to move failure.'] : []),
    ...(sleepClause ? ['|rule|Sleep Clause Mod: Limit one foe put to sleep'] : []),
    ...(freezeClause ? ['|rule|Freeze Clause Mod: Limit one foe frozen'] : []),
    '|start',
  ];
}

export function protocolLines(events: readonly Gen1Event[]): string[] {
  const lines: string[] = [];
  for (const event of events) {
    const made = 'slot' in event ? pokemonLines(event, identOf(event)) : battleLine(event);
    if (typeof made === 'string') lines.push(made);
    else lines.push(...made);
  }
  return lines;
}

function battleLine(event: Exclude<Gen1Event, PokemonEvent>): string {
  switch (event.type) {
    case 'turn':
      return `|turn|${event.turn}`;
    case 'win':
      return `|win|${event.player}`;
    case 'tie':
      return '|tie';
    case 'desync':
      return `|-message|The Game Boys desync: ${event.cause}.`;
    case 'freeze':
      return `|-message|A Game Boy freezes: ${event.cause}.`;
  }
}

function identOf({ player, name }: Subject): string {
  return `${player}a: ${name}`;
}

function healthOf({ hp, maxHp, status }: Health): string {
  return hp ? `${hp}/${maxHp}${status && ` ${status}`}` : '0 fnt';
}

function tagFrom(reason: ReasonName | undefined): string {
  return reason && EFFECTS[reason] ? `|[from] ${EFFECTS[reason]}` : '';
}

function pokemonLines(event: PokemonEvent, who: string): string | string[] {
  switch (event.type) {
    case 'switch':
      return `|switch|${who}|${event.species}${event.level < 100 ? `, L${event.level}` : ''}|${healthOf(event)}`;
    case 'move': {
      const isCalled = event.from === 'metronome' || event.from === 'mirrorMove';
      const from = isCalled ? tagFrom(event.from) : event.from ? `|[from] ${event.move}` : '';
      return `|move|${who}|${event.move}|${identOf(event.target)}${from}`;
    }
    case 'prepare':
      return [`|move|${who}|${event.move}||[still]${tagFrom(event.from)}`, `|-prepare|${who}|${event.move}`];
    case 'cant':
      return event.reason ? `|cant|${who}|${EFFECTS[event.reason]}${event.move ? `|${event.move}` : ''}` : [];
    case 'damage':
      if (event.from === 'explosion') return [];
      return `|-damage|${who}|${healthOf(event)}${event.from === 'substitute' ? '' : tagFrom(event.from)}`;
    case 'heal': {
      const isSilent = event.from === 'rest' || event.from === 'leechSeed';
      return `|-heal|${who}|${healthOf(event)}${isSilent ? '|[silent]' : tagFrom(event.from)}`;
    }
    case 'status':
      if (event.from === 'rest') return `|-status|${who}|slp|[from] move: Rest`;
      return `|-status|${who}|${event.from === 'toxic' ? 'tox' : event.status}`;
    case 'cure':
      return `|-curestatus|${who}|${event.status}|${event.from === 'haze' ? '[silent]' : '[msg]'}`;
    case 'boost':
      return (event.stat === 'spc' ? ['spa', 'spd'] : [event.stat]).map(
        (stat) => `|-${event.stages > 0 ? 'boost' : 'unboost'}|${who}|${stat}|${Math.abs(event.stages)}`,
      );
    case 'start':
      if (event.effect === 'recharge') return `|-mustrecharge|${who}`;
      if (event.types) return `|-start|${who}|typechange|${event.types.join('/')}|[from] move: Conversion`;
      if (event.effect === 'leechSeed') return `|-start|${who}|move: Leech Seed`;
      return `|-start|${who}|${EFFECTS[event.effect]}${event.move ? `|${event.move}` : ''}`;
    case 'end':
      return event.effect === 'toxic' ? [] : `|-end|${who}|${EFFECTS[event.effect]}`;
    case 'activate':
      return activation(event.effect, who);
    case 'effectiveness':
      return `|-${event.factor > 1 ? 'supereffective' : 'resisted'}|${who}`;
    case 'hitCount':
      return `|-hitcount|${who}|${event.hits}`;
    case 'transform':
      return `|-transform|${who}|${identOf(event.target)}`;
    case 'critical':
      return `|-crit|${who}`;
    case 'immune':
    case 'miss':
    case 'fail':
      return `|-${event.type}|${who}`;
    case 'oneHitKo':
      return '|-ohko';
    case 'haze':
      return [`|-activate|${who}|move: Haze`, '|-clearallboost|[silent]'];
    case 'faint':
      return `|faint|${who}`;
  }
}

function activation(effect: ReasonName, who: string): string {
  if (effect === 'sleepClause') return '|-message|Sleep Clause Mod activated.';
  if (effect === 'freezeClause') return '|-message|Freeze Clause activated.';
  if (effect === 'desyncClause') return '|-hint|Desync Clause Mod activated!';
  if (effect === 'splash') return '|-nothing';
  if (effect === 'mist') return `|-activate|${who}|move: Mist`;
  return `|-activate|${who}|${EFFECTS[effect]}${effect === 'substitute' ? '|[damage]' : ''}`;
}
