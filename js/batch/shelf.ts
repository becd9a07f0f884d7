import type { Job } from './job.ts';

export type Shelved = Pick<Job, 'teams' | 'packedTeams'>;

const PAGE_TEAMS = 256;

const zlib = (): typeof import('node:zlib') => process.getBuiltinModule('node:zlib');

/** A job's teams. Each full page of them is compressed, as a long file of records has very many. */
export class TeamShelf {
  private readonly shelved: Shelved;
  private open = { page: -1, teams: [] as string[] };

  constructor(shelved: Shelved) {
    this.shelved = shelved;
  }

  get size(): number {
    return (this.shelved.packedTeams?.length ?? 0) * PAGE_TEAMS + this.shelved.teams.length;
  }

  /** Returns the team's number. */
  add(text: string): number {
    const { shelved } = this;
    if (shelved.teams.push(text) === PAGE_TEAMS) {
      (shelved.packedTeams ??= []).push(zlib().deflateRawSync(shelved.teams.splice(0).join('\n')).toString('base64'));
    }
    return this.size - 1;
  }

  get(index: number): string {
    const { teams, packedTeams = [] } = this.shelved;
    const page = Math.floor(index / PAGE_TEAMS);
    if (page >= packedTeams.length) return teams[index - packedTeams.length * PAGE_TEAMS];
    if (page !== this.open.page) {
      this.open = {
        page,
        teams: zlib().inflateRawSync(Buffer.from(packedTeams[page], 'base64')).toString().split('\n'),
      };
    }
    return this.open.teams[index % PAGE_TEAMS];
  }
}
