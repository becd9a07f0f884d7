import { badInput } from '../../core/errors.ts';
import type { RawSet } from '../../teams/raw-set.ts';
import { readTeam, type TeamSource } from '../../teams/read.ts';
import { matchFormat, type MatchFormat } from '../match/format.ts';
import { officialsFor } from '../match/officials.ts';
import type { Officials } from '../match/referee.ts';
import { dealerFor, type Dealer } from '../random-teams.ts';
import type { User } from './user.ts';

/** A format with all that it needs loaded. */
export interface Table {
  format: MatchFormat;
  officials: Officials;
  deal: Dealer | undefined;
}

/** A user's readiness to play one battle. In a random format it has no team yet. */
export interface Entry {
  user: User;
  table: Table;
  team: RawSet[] | undefined;
}

export async function tableFor(formatName: string): Promise<Table> {
  const format = matchFormat(formatName.trim());
  if (format.named.id.endsWith('bo3')) badInput('This server plays single battles, not a best of three.');
  const deal = format.named.random ? await dealerFor(format.named) : undefined;
  return { format, officials: await officialsFor(format.named.gen), deal };
}

/** A team is tried out now, so that its faults cost nobody else a battle. */
export function enter(user: User, source: TeamSource, table: Table): Entry {
  const { format, officials, deal } = table;
  if (deal) return { user, table, team: undefined };
  if (!source) badInput(`${format.named.name} needs a team: send one with /utm.`);
  return { user, table, team: officials.validate(readTeam(source), format) };
}
