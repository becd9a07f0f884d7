import type { Engine } from '../battle/engine.ts';
import { checkObject, refuse } from '../core/check.ts';
import { settleStored, settleTerms, type Basis, type Wishes } from '../formats/terms.ts';
import { draftTeam, type TeamSource } from '../teams/read.ts';
import { loadEngine } from './engines.ts';
import { teamText } from './job.ts';

export interface NamedTeam {
  name: string;
  team: TeamSource;
}

/** The teams of a job, checked, and what they are played with. */
export interface Entrants {
  engine: Engine;
  basis: Basis;
  /** For the engine's `battle` or `fromPosition`. */
  options: object;
  /** Each from `teamText`. */
  teams: string[];
}

type Listener = (basis: Basis) => void;

/** Gen 9 opens with team preview, as every format with built teams does. */
export async function enter(named: readonly NamedTeam[], wishes: Wishes, beforeLoading?: Listener): Promise<Entrants> {
  const written = named.map(({ name, team }) => draftTeam(team, name));
  const { basis, options, teams } = await settleTerms(wishes, written);
  const engine = await engineFor(basis, wishes, beforeLoading);
  const { teamPreview = basis.gen === 9, ...others } = options;
  return {
    engine,
    basis,
    options: teamPreview ? { ...others, teamPreview } : others,
    teams: teams.map((team, index) => teamText(engine, team, named[index].name)),
  };
}

/** A position or a record says for itself which generation it is of, and whether it has team preview. */
export async function enterStored(stored: unknown, wishes: Wishes, beforeLoading?: Listener): Promise<Entrants> {
  const { basis, options } = await settleStored(wishes, stored);
  return { engine: await engineFor(basis, wishes, beforeLoading), basis, options, teams: [] };
}

function engineFor(basis: Basis, { content }: Wishes, beforeLoading?: Listener): Promise<Engine> {
  beforeLoading?.(basis);
  return loadEngine(basis.gen, content === undefined ? undefined : checkContent(basis.gen, content));
}

function checkContent(gen: number, content: object): object {
  if (gen !== 9) refuse('gen', '9 for custom content', gen);
  JSON.stringify(checkObject(content, 'content'), refuseCode);
  return content;
}

function refuseCode(key: string, value: unknown): unknown {
  return typeof value === 'function' ? refuse(`${key} in a batch job's content`, 'data', value) : value;
}
