import type { Engine, ParseOptions } from '../battle/engine.ts';
import type { Choices } from '../battle/types.ts';
import { checkObject, refuse } from '../core/check.ts';
import { CartwrightError } from '../core/errors.ts';
import { instantiate, type LoadOptions } from '../core/load.ts';
import { seedNumber } from '../core/seed.ts';
import { FORMAT_OPTIONS, matchInFormat, teamInFormat } from '../formats/spell-out.ts';
import { storedInFormat } from '../formats/stored.ts';
import { downloadWeights, type SearchLoadOptions } from '../search/networks.ts';
import type { TeamSource } from '../teams/read.ts';
import { calculate, tabulate, type DamageQuery, type DamageTable, type TableQuery } from './analysis/calculator.ts';
import type { Damage } from './analysis/damage.ts';
import { beforeMegaEvolution } from './mega-formes.ts';
import type { Chances } from './analysis/chances.ts';
import { chances, odds, type ChancesOptions, type Odds, type OddsOptions } from './analysis/odds.ts';
import { leastSpreads, type Spread, type SpreadQuery } from './analysis/spreads.ts';
import { Gen9Battle } from './battle.ts';
import { Gen9Core, WEIGHT_FILES, type Callback } from './core.ts';
import type { Content } from './custom/types.ts';
import { BUILT_IN_NAMES, Dex } from './dex.ts';
import { openGenders } from './genders.ts';
import { readPosition } from './position/read.ts';
import { narrateRecord, recordOf, replay, type Gen9Record, type ReplayOptions } from './replay.ts';
import { parseTeam, type PokemonSet } from './sets.ts';
import { readSettings, SETTING_NAMES, type BattleOptions, type WithFormat } from './settings.ts';
import { describeBattle, prepareState } from './setup.ts';
import { adoptState } from './start.ts';
import { restoreState } from './stored/saved.ts';
import type { Wasm } from './wasm.ts';

export interface Gen9Options extends LoadOptions, SearchLoadOptions {
  /** A fan game's own species, types, moves, abilities, items and fields. */
  content?: Content;
}

const BATTLE_OPTIONS = [...SETTING_NAMES, ...FORMAT_OPTIONS, 'seed'];

/** Loads a Gen 9 engine. Each has memory of its own, so custom content never leaks from one to another. */
export async function createGen9(options: Gen9Options = {}): Promise<Gen9> {
  checkObject(options, 'options', ['wasm', 'content', 'loadSearch']);
  const host = {
    callback: (phase: number, self: number, subject: number): number => callback!(phase, self, subject),
    overrun: (): never => {
      core.wasm.abandonStep();
      throw new CartwrightError('limit', 'this battle has been stopped, since a turn of it went on without end');
    },
    takeEvents: (): void => void core.takeEvents(),
  };
  const source = options.wasm ?? new URL('../../build/gen9.wasm', import.meta.url);
  const [weights, wasm] = await Promise.all([
    downloadWeights(WEIGHT_FILES, options),
    instantiate<Wasm>('gen9', source, { host }),
  ]);
  const [core, callback]: [Gen9Core, Callback?] =
    options.content === undefined
      ? [new Gen9Core(wasm, new Dex(wasm, BUILT_IN_NAMES))]
      : (await import('./custom/load.ts')).loadContent(wasm, options.content);
  weights.forEach((bytes, network) => core.searcher.networks.install(network, bytes));
  return new Gen9(core);
}

export class Gen9 implements Engine<Gen9Battle, PokemonSet, WithFormat<BattleOptions>> {
  readonly gen = 9;
  /** @internal */
  readonly core: Gen9Core;

  /** @internal */
  constructor(core: Gen9Core) {
    this.core = core;
  }

  parseTeam(team: TeamSource, options: ParseOptions = {}): PokemonSet[] {
    checkObject(options, 'options', ['file', ...FORMAT_OPTIONS]);
    return parseTeam(this.core.dex, teamInFormat(9, team, options.file ?? 'team', options));
  }

  battle(p1: TeamSource, p2: TeamSource, options: WithFormat<BattleOptions> = {}): Gen9Battle {
    const { core } = this;
    checkObject(options, 'options', BATTLE_OPTIONS);
    const seed = seedNumber(options.seed);
    const [first, second, plain] = matchInFormat(9, p1, p2, options);
    const startingTeam = (team: TeamSource): PokemonSet[] =>
      parseTeam(core.dex, team).map((set) => beforeMegaEvolution(core.dex, set));
    const details = describeBattle(core, readSettings(plain), [startingTeam(first), startingTeam(second)]);
    prepareState(core, details);
    openGenders(core, details);
    core.wasm.redraw(seed, 0);
    return adoptState(core, details);
  }

  /** One side for `battle`, from two trainers who each have a party and a place on the field. */
  partners(first: TeamSource, second: TeamSource): PokemonSet[] {
    const [own, more] = [parseTeam(this.core.dex, first, 'first'), parseTeam(this.core.dex, second, 'second')];
    return parseTeam(this.core.dex, [...own, ...more.map((set) => ({ ...set, trainer: 2 }))]);
  }

  fromPosition(position: unknown, options: WithFormat<BattleOptions> = {}): Gen9Battle {
    const { core } = this;
    checkObject(options, 'options', BATTLE_OPTIONS);
    const seed = seedNumber(options.seed);
    const details = readPosition(core, ...storedInFormat(9, position, options), seed);
    core.wasm.seedBattle(seed, 0);
    return adoptState(core, details);
  }

  loadSearch(): Promise<void> {
    return this.core.searcher.networks.loadAll();
  }

  restore(saved: Uint8Array): Gen9Battle {
    return adoptState(this.core, restoreState(this.core, saved));
  }

  replay(record: unknown, options: WithFormat<ReplayOptions> = {}): Gen9Record {
    return replay(this.core, ...storedInFormat(9, record, options));
  }

  narrate(record: unknown, options: WithFormat<BattleOptions> = {}): string[] {
    return narrateRecord(this.core, ...storedInFormat(9, record, options));
  }

  record(start: Gen9Battle, choices: readonly Choices[]): Gen9Record {
    return recordOf(this.own(start), choices);
  }

  /** What one move would do: the 16 rolls, the knockout chances, or why it would fail. */
  damage(query: DamageQuery): Damage {
    return calculate(this.core, query);
  }

  /** The least EVs with which the defender survives: with its own nature, then with a better one. Empty if none do. */
  leastToSurvive(query: SpreadQuery): Spread[] {
    return leastSpreads(this.core, query, 'defender');
  }

  /** Likewise, the least with which the attacker knocks out. */
  leastToKnockOut(query: SpreadQuery): Spread[] {
    return leastSpreads(this.core, query, 'attacker');
  }

  /** The rolls of every attacker's moves against every defender. */
  damageTable(query: TableQuery): DamageTable {
    return tabulate(this.core, query);
  }

  /** Every outcome of playing these choices, with its exact probability. The battle does not change. */
  odds(battle: Gen9Battle, turns: readonly Choices[], options: OddsOptions = {}): Odds {
    return odds(this.own(battle), turns, options);
  }

  /** The same odds by place, and for any question about them, with no list to outgrow. */
  chances(battle: Gen9Battle, turns: readonly Choices[], options: ChancesOptions = {}): Chances {
    return chances(this.own(battle), turns, options);
  }

  private own(battle: Gen9Battle): Gen9Battle {
    return battle instanceof Gen9Battle && battle.core === this.core
      ? battle
      : refuse('battle', 'a battle of this engine', battle);
  }
}
