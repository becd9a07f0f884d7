// One battle, told step by step in the same shape for both generations.
import type { Battle } from '../../battle/battle.ts';
import { PLAYERS, type Choices, type Player } from '../../battle/types.ts';
import type { Health } from '../charts/health.ts';
import { STATUS_WORDS } from '../shell/words.ts';

export interface Member extends Health {
  name: string;
  /** Its status, Tera type and stat stages, in words. */
  badges: string[];
  active: boolean;
}

/** One random number, or a run of them that the game threw away. */
export interface StoryDraw {
  purpose: string;
  value: string;
  /** What the value had to be, and what came of it. */
  verdict: string;
}

/** Sentences and random numbers, in the order in which they came. */
export type Entries = (string | StoryDraw)[];

export interface StoryStep {
  title: string;
  /** The turns played once it is over. */
  turn: number;
  /** In words; empty for a side that only waited. */
  choices?: string[];
  entries: Entries;
  /** As they stand after the step. */
  sides: Record<Player, Member[]>;
  /** The weather, the field and each side's conditions. */
  field: string[];
  /** p1's chance to win from here, unless the battle has ended with no winner. */
  chance?: number;
}

/** A generation's own part in telling a battle. */
export interface Teller {
  opening: Entries;
  step(choices: Choices): Entries;
  maxHp(player: Player, member: number): number;
  field(): string[];
}

export type Follow = (battle: Battle) => Teller;

const STAT_NAMES = {
  atk: 'Atk',
  def: 'Def',
  spa: 'SpA',
  spd: 'SpD',
  spe: 'Spe',
  accuracy: 'accuracy',
  evasion: 'evasion',
};

/** Plays a battle from its start, and keeps its story. */
export class Story {
  readonly battle: Battle;
  readonly steps: StoryStep[];
  readonly #teller: Teller;
  /** Those left behind at team preview, by their place in the team. */
  readonly #isLeft = { p1: (_member: number) => false, p2: (_member: number) => false };

  constructor(battle: Battle, follow: Follow) {
    this.battle = battle;
    this.#teller = follow(battle);
    this.steps = [{ title: 'The start', entries: this.#teller.opening, ...this.#standing() }];
  }

  play(pair: Choices): void {
    const { battle } = this;
    const turnsBefore = battle.turn;
    const isPreview = battle.snapshot().next === 'teamPreview';
    const choices = PLAYERS.map((player, side) => battle.describe(player, pair[side]).replace(/^wait$/, ''));
    const entries = this.#teller.step(pair);
    if (isPreview) {
      PLAYERS.forEach((player, side) => (this.#isLeft[player] = (member) => !pair[side].includes(`${member + 1}`)));
    }
    const title = isPreview ? 'Team preview' : `${battle.turn > turnsBefore ? 'Turn' : 'Later in turn'} ${battle.turn}`;
    this.steps.push({ title, choices, entries, ...this.#standing() });
  }

  /** Notes p1's chance to win after the last step. */
  weigh(iterations: number): void {
    const { battle, steps } = this;
    const decided: Partial<Record<string, number>> = { p1: 1, p2: 0 };
    steps.at(-1)!.chance = battle.result ? decided[battle.result] : battle.search('p1', { iterations, seed: 0 }).value;
  }

  #standing(): Pick<StoryStep, 'turn' | 'sides' | 'field'> {
    const snapshot = this.battle.snapshot();
    const [p1, p2] = PLAYERS.map((player) => {
      const sets = this.battle.team(player);
      return snapshot[player].team.flatMap(({ hp, status, tera, boosts = {}, pos }, member): Member[] => {
        if (this.#isLeft[player](member)) return [];
        const stages = Object.entries(boosts).map(
          ([stat, stage]) =>
            `${stage > 0 ? '+' : '−'}${Math.abs(stage)} ${STAT_NAMES[stat as keyof typeof STAT_NAMES]}`,
        );
        const badges = [status && STATUS_WORDS[status], tera && `Tera ${tera}`, ...stages].filter(Boolean) as string[];
        const name = sets[member].name ?? sets[member].species;
        return [{ name, hp, maxHp: this.#teller.maxHp(player, member), badges, active: pos !== undefined }];
      });
    });
    return { turn: this.battle.turn, sides: { p1, p2 }, field: this.#teller.field() };
  }
}

/** Puts each draw in front of the first sentence that came after it. An event with an empty sentence is left out. */
export function interleave(
  sentences: readonly string[],
  draws: readonly (StoryDraw & { eventsBefore: number })[],
): Entries {
  return [...sentences, ''].flatMap((sentence, index) => [
    ...draws.filter(({ eventsBefore }) => eventsBefore === index),
    ...(sentence ? [sentence] : []),
  ]);
}

/** Where each step lies on an axis of turns: the steps of one turn share the stretch that ends at its number. */
export function turnPoints(steps: readonly StoryStep[]): { turn: number; chance?: number }[] {
  return steps.map(({ turn, chance }, index) => {
    const [first, last] = [
      steps.findIndex((step) => step.turn === turn),
      steps.findLastIndex((step) => step.turn === turn),
    ];
    return { turn: turn && turn - (last - index) / (last - first + 1), chance };
  });
}
