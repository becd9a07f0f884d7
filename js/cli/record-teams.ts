// `sim --from`: the teams of each record, under that record's own rules.
import { enterStored, type Entrants } from '../batch/entrants.ts';
import { teamText } from '../batch/job.ts';
import type { BatchOptions } from '../batch/options.ts';
import { TeamShelf } from '../batch/shelf.ts';
import type { Starts } from '../batch/sim.ts';
import { checkNeeds, contentDigest } from '../battle/needs.ts';
import { PLAYERS } from '../battle/types.ts';
import { refuseStrayKeys } from '../core/check.ts';
import { badInput } from '../core/errors.ts';
import { spellOut } from '../formats/spell-out.ts';
import { storedInFormat } from '../formats/stored.ts';
import { nameOf } from './input.ts';
import { mapRecords, type Fields } from './records.ts';

/** Reads no more records than there are battles. */
export async function enterRecords(path: string, options: BatchOptions): Promise<[Entrants, Starts]> {
  const content = options.content ? contentDigest(options.content) : '';
  let pairs: Pairs | undefined;
  const add = async (record: Fields): Promise<number> => {
    pairs ??= new Pairs(await enterStored(record, options));
    checkNeeds(record, content);
    return pairs.add(record);
  };
  for await (const line of mapRecords(path, add)) {
    if ('value' in line && line.value === options.battles) break;
  }
  if (!pairs?.starts.matchups.length) badInput(`${nameOf(path)} has no record with two teams`);
  return [pairs.entrants, pairs.starts];
}

class Pairs {
  readonly entrants: Entrants;
  readonly starts: Starts & { teams: string[] } = { teams: [], matchups: [] };
  private readonly shelf = new TeamShelf(this.starts);
  /** The settings of a battle that has only the flags to go by. */
  private plain: object | undefined;
  /** A place in `ownOptions`, or none, by the settings that it gives. */
  private readonly bySettings = new Map<string, [] | [number]>();
  /** The same, by what a record states, which saves making a battle for each. */
  private readonly byStatement = new Map<string, [] | [number]>();

  constructor(entrants: Entrants) {
    this.entrants = entrants;
  }

  /** Returns how many pairs there are now. */
  add(record: Fields): number {
    const { engine } = this.entrants;
    const stored = storedInFormat(engine.gen, record, {})[0] as Fields;
    const [p1, p2] = PLAYERS.map((side) => teamText(engine, stored[side], side));
    const own = this.optionsOf(stored, p1, p2);
    return this.starts.matchups.push([this.shelf.add(p1), this.shelf.add(p2), ...own]);
  }

  private optionsOf(record: Fields, p1: string, p2: string): [] | [number] {
    const { engine, options } = this.entrants;
    const names = Object.keys((this.plain ??= engine.battle(p1, p2, options).settings));
    refuseStrayKeys(record, 'a record', names, []);
    const stated = Object.fromEntries(names.flatMap((name) => (name in record ? [[name, record[name]]] : [])));
    const key = JSON.stringify(stated);
    const known = this.byStatement.get(key);
    if (known) return known;

    const [flags, levels] = spellOut(engine.gen, options);
    // A record's switches amend its own preset, and its `bring` its own team preview.
    if ('rules' in flags) delete stated.switches;
    if ('teamPreview' in flags) delete stated.bring;
    if ('bring' in flags) delete stated.teamPreview;
    const own = { ...stated, ...flags, ...levels };
    const settings = JSON.stringify(engine.battle(p1, p2, own).settings);
    const isPlain = settings === JSON.stringify(this.plain);
    const place = this.bySettings.get(settings) ?? (isPlain ? [] : [(this.starts.ownOptions ??= []).push(own) - 1]);
    this.bySettings.set(settings, place);
    this.byStatement.set(key, place);
    return place;
  }
}
