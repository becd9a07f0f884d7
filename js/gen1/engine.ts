import type { Engine, ParseOptions } from '../battle/engine.ts';
import type { Choices } from '../battle/types.ts';
import { checkList, checkObject, checkString, refuse } from '../core/check.ts';
import { instantiate, type LoadOptions } from '../core/load.ts';
import { FORMAT_OPTIONS, matchInFormat, teamInFormat } from '../formats/spell-out.ts';
import { storedInFormat } from '../formats/stored.ts';
import { downloadWeights, type SearchLoadOptions } from '../search/networks.ts';
import type { TeamSource } from '../teams/read.ts';
import { combatantOf, plainQuery, type Combatant, type CombatantSource } from './analysis/combatant.ts';
import { damage, type Damage, type DamageQuery } from './analysis/damage.ts';
import { odds, type Odds, type OddsOptions } from './analysis/odds.ts';
import { Recovery } from './analysis/recovery.ts';
import { sample, type SampleQuery, type Samples } from './analysis/sampling.ts';
import { DamageTable, type TableQuery } from './analysis/table.ts';
import { Gen1Battle } from './battle.ts';
import { coreOf, WEIGHT_FILES, type Gen1Core, type Gen1Exports } from './core.ts';
import { checkOptions, type Gen1Options } from './options.ts';
import { readPosition } from './position/read.ts';
import { narrate, readChoices, readRecord, recordFrom, writeRecord, type Gen1Record } from './record.ts';
import { restoreBattle } from './saved.ts';
import { parseTeam, type Gen1Set } from './sets.ts';
import { startBattle } from './setup.ts';

/** Loads the Red/Blue engine. Everything after that is synchronous. */
export async function createGen1(options: LoadOptions & SearchLoadOptions = {}): Promise<Gen1> {
  checkObject(options, 'options', ['wasm', 'loadSearch']);
  const source = options.wasm ?? new URL('../../build/gen1.wasm', import.meta.url);
  const [weights, wasm] = await Promise.all([
    downloadWeights(WEIGHT_FILES, options),
    instantiate<Gen1Exports>('gen1', source),
  ]);
  const core = coreOf(wasm);
  weights.forEach((bytes, network) => core.searcher.networks.install(network, bytes));
  return new Gen1(core);
}

export class Gen1 implements Engine<Gen1Battle, Gen1Set, Gen1Options> {
  readonly gen = 1;
  /** @internal */
  readonly core: Gen1Core;

  /** @internal */
  constructor(core: Gen1Core) {
    this.core = core;
  }

  parseTeam(team: TeamSource, options: ParseOptions = {}): Gen1Set[] {
    const file = checkString(checkObject(options, 'options', ['file', ...FORMAT_OPTIONS]).file ?? 'team', 'file');
    return parseTeam(this.core.wasm, teamInFormat(1, team, file, options), file);
  }

  /** Under the `cartridge` model, about one new battle in 251 has desynced already. */
  battle(p1: TeamSource, p2: TeamSource, options: Gen1Options = {}): Gen1Battle {
    const { core } = this;
    const [first, second, plain] = matchInFormat(1, p1, p2, checkOptions(options));
    return startBattle(core, [parseTeam(core.wasm, first, 'p1'), parseTeam(core.wasm, second, 'p2')], plain);
  }

  /** Takes the JSON as text or as an object. `options` override its settings. */
  fromPosition(position: unknown, options: Gen1Options = {}): Gen1Battle {
    return readPosition(this.core, ...storedInFormat(1, position, checkOptions(options)));
  }

  loadSearch(): Promise<void> {
    return this.core.searcher.networks.loadAll();
  }

  restore(saved: Uint8Array): Gen1Battle {
    return restoreBattle(this.core, saved);
  }

  replay(record: unknown, options: Gen1Options = {}): Gen1Record {
    const { start, choices } = readRecord(this.core, ...storedInFormat(1, record, checkOptions(options)));
    const { id, seed, position } = record as Gen1Record;
    const filled = writeRecord(start, choices, position && start.position());
    return { ...(id !== undefined && { id }), ...filled, seed: options.seed ?? seed };
  }

  narrate(record: unknown, options: Gen1Options = {}): string[] {
    const { start, choices } = readRecord(this.core, ...storedInFormat(1, record, checkOptions(options)));
    return narrate(start, choices);
  }

  record(start: Gen1Battle, choices: readonly Choices[]): Gen1Record {
    if (!(start instanceof Gen1Battle)) refuse('start', 'a Gen 1 battle', start);
    const steps = checkList(choices, 'choices').map((pair) => ({ choices: pair }));
    return recordFrom(start, readChoices(steps));
  }

  /** Every outcome of playing these turns from a battle's position, with its exact probability. */
  odds(battle: Gen1Battle, turns: readonly Choices[], options: OddsOptions = {}): Odds {
    return odds(this.core, battle, turns, options);
  }

  /** What one move does: its rolls, and the chances of a hit, a critical hit and a knockout. */
  damage(query: DamageQuery): Damage {
    return damage(this.core, plainQuery(this.core, query));
  }

  damageTable(query: TableQuery): DamageTable {
    return new DamageTable(this.core, plainQuery(this.core, query));
  }

  /** Checks an attacker or a defender once, for many queries. */
  combatant(source: CombatantSource): Combatant {
    return combatantOf(this.core, source, 'combatant');
  }

  /** Many attacks, each on random numbers of its own. */
  sample(query: SampleQuery): Samples {
    return sample(this.core, plainQuery(this.core, query));
  }

  /** The lists that fit a record of what was seen. Its `seed` and `rn` are not read. */
  recoverLists(record: unknown): Recovery {
    return new Recovery(this.core, record);
  }
}
