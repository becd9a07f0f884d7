// Reads a battle saved in format 1, which held the state's raw bytes, as a position of version 1.
// All here describes release 0.1.0 and must never change, so it imports nothing of today's layout.
import type { Gen9Core } from '../core.ts';
import type { Json } from '../position/shape.ts';
import type { PokemonSet } from '../sets.ts';
import type { Luck } from './luck.ts';

export const FIRST_STATE_SIZE = 3664;
/** Built-in ids, counting 0. Custom content took those that follow. */
export const FIRST_COUNTS = { species: 945, moves: 690, abilities: 311, items: 250, types: 21, fields: 1 };
export type FirstNames = Record<keyof typeof FIRST_COUNTS, readonly string[]>;

/** By the ids that the first release gave them, with this engine's content. */
export function firstNames({ dex, added }: Gen9Core): FirstNames {
  const lists = Object.entries(FIRST_COUNTS).map(([section, count]) => {
    const { names } = dex[section as keyof FirstNames];
    const custom = added.filter((entry) => entry.section === section).map(({ id }) => names[id]);
    return [section, [...names.slice(0, count), ...custom]];
  });
  return Object.fromEntries(lists) as FirstNames;
}

const [BATTLE, SIDES, SLOTS, CUSTOM, QUEUE] = [3072, 3184, 3280, 3328, 3408];

/** By value, with `-` for none. */
const words = (list: string): string[] => list.split(/\s+/).map((word) => (word === '-' ? '' : word));

const WORDS: Record<string, string[]> = {
  result: words('- p1 p2 tie'),
  weather: words('- sunnyday raindance sandstorm snowscape desolateland primordialsea deltastream'),
  terrain: words('- electricterrain grassyterrain mistyterrain psychicterrain'),
  status: words('- brn par slp frz psn tox'),
  exit: words('- forced pivot batonPass shedTail revivalBlessing'),
  outcome: words('- succeeded failed excused'),
  hiding: words('- sky underground underwater shadows'),
  category: words('physical special status'),
  place: words('p1a p1b p2a p2b -'),
  pokemon: words('- p1:1 p1:2 p1:3 p1:4 p1:5 p1:6 p2:1 p2:2 p2:3 p2:4 p2:5 p2:6'),
  action: words('replace revive enter switch terastallize ready move'),
  band: words('replace hurried revive enter switch terastallize ready move quashed afterResidual'),
};
export const STAGES = words('atk def spa spd spe accuracy evasion');
const ROOMS = words('- trickroom gravity wonderroom magicroom fairylock echoedvoice');
const CONDITIONS = words(`- spikes toxicspikes stealthrock stickyweb reflect lightscreen safeguard mist tailwind
  waterpledge firepledge grasspledge auroraveil quickguard wideguard`);
const VOLATILES = words(`- confusion taunt encore disable healblock throatchop magnetrise yawn perishsong syrupbomb
  partiallytrapped lockedmove twoturnmove mustrecharge uproar rollout furycutter stall allyswitch lockon micleberry roost
  flinch protect endure followme ragepowder helpinghand beakblast focuspunch counter trapped choicelock commanded
  commanding aquaring attract charge curse defensecurl destinybond dragoncheer focusenergy gastroacid glaiverush imprison
  ingrain leechseed minimize noretreat powertrick saltcure smackdown stockpile substitute tarshot torment flashfire
  unburden truant protosynthesis quarkdrive`);
const LAST_TIMED = 21;

// Each field is `name:offset:kind`, or `name:offset` for a byte's value.
const BATTLE_FIELDS = `turn:72:u32 result:81:result weather:85:weather weatherTurns:86 weatherSource:87:pokemon
  terrain:88:terrain terrainTurns:89 customField:91:fields customFieldTurns:92 customFieldState:32:hex echoedVoices:90
  lastMove:76:moves lastSuccess:78:moves residualDue:95:bool`;
const SIDE_FIELDS = 'totalFainted:32 faintedThisTurn:33:bool faintedLastTurn:34:bool teraUsed:35:bool';
const SLOT_FIELDS = `wishHp:0:u16 futureMove:2:moves wishTurns:4 futureTurns:5 wisher:6:pokemon futureSource:7:pokemon
  healingWish:8:bool lunarDance:9:bool lunarDanceFirst:10:bool`;
const MEMBER_FIELDS = `hp:16:u32 maxHp:20:u32 stellarSpent:24:typeList forme:42:species baseAbility:44:abilities
  item:52:items lastItem:54:items terastallized:111:bool status:112:status statusTurns:113 sleptByFoe:114:bool
  regresses:118:bool timesAttacked:119 ateBerry:120:bool spentAbilities:121 illusion:122:pokemon exit:123:exit`;
const CUSTOM_FIELDS = 'customAbilityState:0:i16 customItemState:2:i16 customMoveState:4:i16';
const ACTIVE_FIELDS = `currentSpecies:40:species currentAbility:50:abilities hectograms:88:u16 addedType:109:types
  abilityState:128:hex itemState:136:hex lastMove:144:moves hurtTo:146:u16 damagedBy:148:pokemonList lastDamage:150:u16
  lastAttacker:152:pokemon lastAttackerPlace:153:place attackedThisTurn:154:bool lastAim:155:place lastMoveType:156:types
  outcome:157:outcome lastOutcome:158:outcome activeTurns:159 moveActions:160 settled:161:bool statsRaised:162:bool
  statsLowered:163:bool usedItemThisTurn:164:bool transformed:165:bool abilityEnding:166:bool leaving:167:bool
  usedMoves:169:moveNumbers charged:171:bool hiding:172:hiding earlierAttacker:175:pokemon`;
const VOLATILE_FIELDS: Record<string, string> = {
  encore: 'move:224:moves',
  disable: 'move:226:moves',
  yawn: 'source:254:pokemon',
  syrupbomb: 'source:253:pokemon',
  partiallytrapped: 'move:228:moves source:250:pokemon divisor:246',
  lockedmove: 'move:220:moves count:237',
  rollout: 'count:236',
  twoturnmove: 'move:218:moves aim:238:place',
  furycutter: 'count:241',
  stall: 'count:239',
  allyswitch: 'count:240',
  lockon: 'target:255:pokemon',
  protect: 'move:230:moves',
  helpinghand: 'count:242',
  focuspunch: 'lostFocus:248:bool',
  counter: 'damage:232:u16 place:234:place category:235:category',
  trapped: 'source:251:pokemon',
  choicelock: 'move:222:moves',
  commanded: 'source:174:pokemon',
  attract: 'source:252:pokemon',
  dragoncheer: 'stages:247',
  leechseed: 'place:249:place',
  stockpile: 'count:243 def:244 spd:245',
  substitute: 'hp:216:u16',
};
const COMMON_ACTION_FIELDS = 'action:8:action pokemon:9:pokemon band:14:band rank:4:u32';
const ACTION_FIELDS: Record<string, string> = {
  replace: 'other:10:pokemon',
  revive: 'other:10:pokemon',
  switch: 'other:10:pokemon',
  ready: 'move:0:moves',
  move: 'move:0:moves caller:2:caller aim:10:place aimedAt:11:pokemon priority:12:i8 fraction:13:i8 pranksterBoosted:15:bool',
};

const range = (length: number): number[] => [...Array(length).keys()];

export class FirstState {
  private readonly bytes: Uint8Array;
  private readonly view: DataView;
  private readonly names: FirstNames;

  constructor(bytes: Uint8Array, names: FirstNames) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.names = names;
  }

  /** Without the settings. */
  position(teams: readonly (readonly PokemonSet[])[]): Json {
    const { bytes } = this;
    if (!bytes[BATTLE + 80]) return { version: 1, turn: 0, p1: { team: teams[0] }, p2: { team: teams[1] } };
    return {
      version: 1,
      ...this.fields(BATTLE, BATTLE_FIELDS),
      field: this.counts(BATTLE + 40, ROOMS),
      p1: this.side(0, teams[0]),
      p2: this.side(1, teams[1]),
      queue: range(bytes[BATTLE + 94]).map((index) => {
        const common = this.fields(QUEUE + 16 * index, COMMON_ACTION_FIELDS);
        return { ...common, ...this.fields(QUEUE + 16 * index, ACTION_FIELDS[common.action as string]) };
      }),
    };
  }

  luck(): Luck {
    return {
      ...this.fields(BATTLE, 'battle:0:hex policies:8:hex'),
      ...(!this.bytes[BATTLE + 96] && this.fields(BATTLE, 'opening:16:hex')),
      speeds: [...this.bytes.subarray(BATTLE + 64, BATTLE + 68)].map((id) => id && this.u16(256 * (id - 1) + 38)),
    } as Luck;
  }

  private side(index: number, team: readonly PokemonSet[]): Json {
    const { bytes } = this;
    const at = SIDES + 48 * index;
    const hazards = range(4).map((laid) => (this.u16(at + 26) >> (4 * laid)) & 15);
    return {
      team: team.map((set, member) => this.member(6 * index + member, set)),
      order: range(bytes[at + 29]).map((position) => bytes[at + 16 + position] - 6 * index),
      conditions: this.counts(at, CONDITIONS, [...hazards, ...range(16)]),
      slots: range(1 + bytes[BATTLE + 82]).map((slot) => this.fields(SLOTS + 12 * (2 * index + slot), SLOT_FIELDS)),
      ...this.fields(at, SIDE_FIELDS),
    };
  }

  private member(index: number, set: PokemonSet): Json {
    const at = 256 * index;
    const slotAt = (slot: number, start: number): { move: unknown; pp: number; maxPp: number } => ({
      move: this.value(at + start + 2 * slot, 'moves'),
      pp: this.bytes[at + start + 8 + slot],
      maxPp: this.bytes[at + start + 12 + slot],
    });
    const borrowed = range(4).map((slot) => (this.has(at + 170, slot) ? slotAt(slot, 56) : null));
    const own = set.moves.map((_, slot) => slotAt(slot, borrowed[slot] ? 72 : 56));
    const moves = own.map(({ move }) => move);
    return {
      ...set,
      moves: new Set(moves).size < moves.length ? set.moves : moves,
      pp: own.map(({ pp }) => pp),
      maxPp: own.map(({ maxPp }) => maxPp),
      ...this.fields(at, MEMBER_FIELDS),
      ...this.fields(CUSTOM + 6 * index, CUSTOM_FIELDS),
      ...(this.bytes[at + 115] && { ...this.onField(at), borrowedMoves: borrowed }),
    };
  }

  private onField(at: number): Json {
    const volatiles = this.bits(at + 184, 64).map((bit) => {
      const timer = bit <= LAST_TIMED && { turns: this.bytes[at + 192 + bit] };
      return [VOLATILES[bit], { ...timer, ...this.fields(at, VOLATILE_FIELDS[VOLATILES[bit]]) }];
    });
    return {
      ...this.fields(at, ACTIVE_FIELDS),
      stats: range(5).map((stat) => this.u16(at + 28 + 2 * stat)),
      types: [107, 108].map((offset) => this.value(at + offset, 'types')).filter(Boolean),
      boosts: Object.fromEntries(STAGES.map((stat, index) => [stat, this.value(at + 176 + index, 'i8')])),
      volatiles: Object.fromEntries(volatiles),
    };
  }

  private counts(at: number, names: string[], order = range(names.length)): Json {
    return Object.fromEntries(
      order.flatMap((id) => (id && this.bytes[at + id] ? [[names[id], this.bytes[at + id]]] : [])),
    );
  }

  private fields(at: number, fields = ''): Json {
    const found = [...fields.matchAll(/(\w+):(\d+):?(\w*)/g)];
    return Object.fromEntries(found.map(([, name, offset, kind]) => [name, this.value(at + Number(offset), kind)]));
  }

  private value(at: number, kind: string): unknown {
    const { bytes, view, names } = this;
    switch (kind) {
      case '':
        return bytes[at];
      case 'bool':
        return bytes[at] !== 0;
      case 'i8':
        return view.getInt8(at);
      case 'i16':
        return view.getInt16(at, true);
      case 'u16':
        return this.u16(at);
      case 'u32':
        return view.getUint32(at, true);
      case 'hex':
        return view.getBigUint64(at, true).toString(16);
      case 'species':
      case 'moves':
      case 'abilities':
      case 'items':
        return names[kind][this.u16(at)];
      case 'types':
      case 'fields':
        return names[kind][bytes[at]];
      case 'caller':
        return names.moves[this.u16(at) & 4095];
      case 'typeList':
        return this.bits(at, 32).map((bit) => names.types[bit]);
      case 'pokemonList':
        return this.bits(at, 16).map((bit) => WORDS.pokemon[bit]);
      case 'moveNumbers':
        return this.bits(at, 4).map((bit) => bit + 1);
      default:
        return WORDS[kind][bytes[at]];
    }
  }

  private u16(at: number): number {
    return this.view.getUint16(at, true);
  }

  private has(at: number, bit: number): boolean {
    return ((this.bytes[at + (bit >> 3)] >> (bit & 7)) & 1) !== 0;
  }

  private bits(at: number, count: number): number[] {
    return range(count).filter((bit) => this.has(at, bit));
  }
}
