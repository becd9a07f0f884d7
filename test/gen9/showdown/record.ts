// The shape of a recorded battle.

export type Format = 'singles' | 'doubles';
export const STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'] as const;
export type Stats = Record<(typeof STATS)[number], number>;

export interface FullSet {
  species: string;
  level: number;
  gender: string;
  ability: string;
  item: string;
  moves: string[];
  nature: string;
  evs: Stats;
  ivs: Stats;
  teraType: string;
  happiness?: number;
  hpType?: string;
}

export type ShortSet = Pick<FullSet, 'species' | 'moves'> &
  Partial<Omit<FullSet, 'evs' | 'ivs'>> & { evs?: Partial<Stats>; ivs?: Partial<Stats> };

/** Each roll is 0 to 65535. The lists have one roll per slot. */
export interface Rolls {
  acc: number[];
  crit: number[];
  dmg: number[];
  sec: number[];
  chance: number;
  pick: number;
}

export type ShortRolls = { [Kind in keyof Rolls]?: Rolls[Kind] | number };

/** A fainted member has only `hp`, and a benched one only the first three fields. */
export interface Member {
  hp: number;
  status?: string;
  item?: string;
  pos?: number;
  species?: string;
  ability?: string;
  types?: string[];
  tera?: string;
  boosts?: Record<string, number>;
  pp?: number[];
  usable?: string[];
  canSwitch?: boolean;
}

export interface SideState {
  team: Member[];
  conditions: Record<string, number>;
}

export interface State {
  turn: number;
  next: string;
  p1: SideState;
  p2: SideState;
  weather: string;
  terrain: string;
  field: string[];
}

export interface Snapshot {
  rolls: Rolls;
  state: State;
  log?: string[];
}

export interface Setup<Set = FullSet> {
  id: string;
  about?: string;
  game?: 'champions';
  format: Format;
  p1: Set[];
  p2: Set[];
}

/** All that is needed to play a battle again. */
export interface Inputs extends Setup<ShortSet> {
  start?: { rolls?: ShortRolls };
  steps: { choices: string[]; rolls?: ShortRolls }[];
}

export interface BattleRecord extends Setup {
  start: Snapshot;
  steps: (Snapshot & { choices: string[] })[];
  result: string | null;
}
