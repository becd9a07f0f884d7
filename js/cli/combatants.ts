// Reads the two sides of `damage`, and settles which game they are in.
import { existsSync } from 'node:fs';
import { at } from '../core/errors.ts';
import { settleTerms, type Terms, type Wishes } from '../formats/terms.ts';
import { RawSet } from '../teams/raw-set.ts';
import { draftTeam } from '../teams/read.ts';
import { readSpread } from '../teams/spread.ts';
import type { DamageFlags } from './commands/damage.ts';
import { nameOf } from './input.ts';
import { readPaste } from './team-files.ts';

type Role = 'attacker' | 'defender';

export interface Side {
  sets: RawSet[];
  /** It was a species' name or one line, and so has no moves. */
  isNamed: boolean;
  /** The fields of a set that flags replace. */
  changes: Record<string, unknown>;
}

/** A species' name wins over a file of the same name, which `./` in front would pick. */
async function namesFile(source: string): Promise<boolean> {
  if (/[/\\#]|^-$|\.(txt|json|gz)$/i.test(source)) return true;
  return existsSync(source) && !(await import('../gen9/name-tables.ts')).BUILT_IN.species.find(source);
}

function changesOf(role: Role, flags: DamageFlags): Side['changes'] {
  const [evs, ivs] = (['Evs', 'Ivs'] as const).map((kind) => {
    const text = flags[`${role}${kind}`];
    return text === undefined ? undefined : at(`--${role}-${kind.toLowerCase()}`, () => readSpread(text.trim()));
  });
  const changes = {
    level: flags[`${role}Level`],
    item: flags[`${role}Item`],
    ability: flags[`${role}Ability`],
    nature: flags[`${role}Nature`] ?? evs?.nature,
    evs: evs?.stats,
    ivs: ivs?.stats,
  };
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
}

async function readSide(role: Role, source: string, flags: DamageFlags): Promise<Side> {
  const changes = changesOf(role, flags);
  if (await namesFile(source))
    return { sets: draftTeam(await readPaste(source), nameOf(source)), isNamed: false, changes };
  return {
    sets: draftTeam(source, role).map((set) => set.from({ place: role, places: undefined })),
    isNamed: true,
    changes,
  };
}

/** `moves` as typed also tell the generation. */
export async function readSides(
  sources: readonly string[],
  moves: readonly string[],
  flags: DamageFlags,
  wishes: Wishes,
): Promise<[Omit<Terms, 'teams'>, Side, Side]> {
  const sides = [await readSide('attacker', sources[0], flags), await readSide('defender', sources[1], flags)];
  const changed = sides.map(({ sets, changes }) => sets.map((set) => set.with(changes)));
  const typed = new RawSet({ species: 'Mew', level: 1, moves: [...moves, moves.join(' ')] }, 'the moves');
  const { teams, ...terms } = await settleTerms(wishes, [...changed, [typed]]);
  const [attacker, defender] = sides.map((side, index) => ({
    ...side,
    sets: side.sets.map((set, member) => set.with({ level: teams[index][member].fields.level }).from({ format: '' })),
  }));
  return [terms, attacker, defender];
}
