// Events as sentences for people.
import type { Gen1Event, PokemonEvent, ReasonName, Subject } from './events.ts';
import type { Stages, StatusName } from './names.ts';

type Phrases = Partial<Record<ReasonName, string>>;

const CANT: Phrases = {
  sleep: 'is fast asleep',
  freeze: 'is frozen solid',
  paralysis: 'is fully paralysed',
  flinch: 'flinched',
  recharge: 'must recharge',
  trapped: 'is held in place',
};

const SOURCES: Phrases = {
  poison: ' to poison',
  burn: ' to its burn',
  confusion: ' by hitting itself',
  recoil: ' to recoil',
  crash: ' by crashing',
  explosion: ' by exploding',
  substitute: ' to make it',
  leechSeed: ' through Leech Seed',
  drain: ' by draining',
};

const STARTS: Phrases = {
  confusion: 'became confused',
  recharge: 'will have to recharge',
  bide: 'began to store energy',
  leechSeed: 'was seeded',
  substitute: 'made a substitute',
  mist: 'is shrouded in mist',
  focusEnergy: 'is getting pumped',
  reflect: 'put up Reflect',
  lightScreen: 'put up Light Screen',
};

const ENDS: Phrases = {
  confusion: 'is no longer confused',
  disable: 'is no longer disabled',
  bide: 'unleashed its energy',
  substitute: 'lost its substitute',
  leechSeed: 'is no longer seeded',
  toxic: 'lost its Toxic counter',
  mist: 'lost its mist',
  focusEnergy: 'is no longer pumped',
  reflect: 'lost Reflect',
  lightScreen: 'lost Light Screen',
};

const ACTIVATIONS: Phrases = {
  confusion: 'is confused',
  bide: 'is storing energy',
  substitute: 'let its substitute take the hit',
  mist: 'is protected by mist',
  splash: 'achieved nothing',
  sleepClause: 'is protected by Sleep Clause',
  freezeClause: 'is protected by Freeze Clause',
  desyncClause: 'is stopped by the Desync Clause',
};

const STATUSES: Record<StatusName, readonly [gets: string, loses: string]> = {
  slp: ['fell asleep', 'woke up'],
  psn: ['was poisoned', 'is no longer poisoned'],
  brn: ['was burned', 'is no longer burned'],
  frz: ['was frozen', 'thawed'],
  par: ['was paralysed', 'is no longer paralysed'],
};

const STAT_NAMES: Record<keyof Stages, string> = {
  atk: 'Attack',
  def: 'Defense',
  spe: 'Speed',
  spc: 'Special',
  accuracy: 'accuracy',
  evasion: 'evasion',
};

export function narrateEvent(event: Gen1Event): string {
  switch (event.type) {
    case 'turn':
      return `Turn ${event.turn}`;
    case 'win':
      return `${event.player} wins.`;
    case 'tie':
      return 'Both parties have fainted: a tie.';
    case 'desync':
      return `The Game Boys desync: ${event.cause}.`;
    case 'freeze':
      return `A Game Boy freezes: ${event.cause}.`;
    default:
      return `  ${sentence(event, nameOf(event))}.`;
  }
}

function nameOf({ player, name }: Pick<Subject, 'player' | 'name'>): string {
  return `${player}'s ${name}`;
}

function sentence(event: PokemonEvent, who: string): string {
  switch (event.type) {
    case 'switch': {
      const name = event.name === event.species ? event.name : `${event.name} the ${event.species}`;
      const status = event.status && `, ${event.status}`;
      return `${event.player} sent out ${name} (level ${event.level}, ${event.hp}/${event.maxHp} HP${status})`;
    }
    case 'move': {
      const goesOn = event.from === 'thrash' || event.from === 'rage' || event.from === 'trapped';
      return `${who} ${goesOn ? 'went on with' : 'used'} ${event.move}`;
    }
    case 'prepare':
      return `${who} began ${event.move}`;
    case 'cant':
      if (event.move) return `${who} cannot use ${event.move}, which is disabled`;
      return `${who} ${event.reason ? CANT[event.reason] : 'cannot move'}`;
    case 'damage':
    case 'heal': {
      if (event.from === 'trapped') return `${who} is held, but not hurt`;
      const source = (event.from && SOURCES[event.from]) ?? '';
      return `${who} ${event.type === 'heal' ? 'regained' : 'lost'} ${event.amount} HP${source} (${event.hp}/${event.maxHp})`;
    }
    case 'status':
      return `${who} ${event.from === 'toxic' ? 'was badly poisoned' : STATUSES[event.status][0]}`;
    case 'cure':
      return `${who} ${STATUSES[event.status][1]}`;
    case 'boost': {
      const size = Math.abs(event.stages);
      return `${who} ${event.stages > 0 ? 'gained' : 'lost'} ${size} stage${size > 1 ? 's' : ''} of ${STAT_NAMES[event.stat]}`;
    }
    case 'start':
      if (event.types) return `${who} became ${event.types.join('/')}`;
      if (event.move)
        return event.effect === 'mimic' ? `${who} learned ${event.move}` : `${who} had ${event.move} disabled`;
      return `${who} ${STARTS[event.effect]}`;
    case 'end':
      return `${who} ${ENDS[event.effect]}`;
    case 'activate':
      return `${who} ${ACTIVATIONS[event.effect]}`;
    case 'effectiveness':
      return event.factor > 1 ? 'It is super effective' : 'It is not very effective';
    case 'hitCount':
      return event.hits > 1 ? `It hit ${event.hits} times` : 'It hit once';
    case 'transform':
      return `${who} transformed into ${event.species}`;
    case 'critical':
      return 'A critical hit';
    case 'immune':
      return `It does not affect ${who}`;
    case 'miss':
      return 'It missed';
    case 'fail':
      return 'It failed';
    case 'oneHitKo':
      return 'A one-hit knockout';
    case 'haze':
      return 'All stat changes were undone';
    case 'faint':
      return `${who} fainted`;
  }
}
