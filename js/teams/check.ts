// Checks a team with a generation's own check of one set, and reports all that is wrong with it at once.
import { CartwrightError, quote } from '../core/errors.ts';
import type { NameTable } from './names.ts';
import { MOST_PROBLEMS, mostSets, MOVE_SLOTS, refuseAll, shapeProblems } from './problems.ts';
import { RawSet, type Problem } from './raw-set.ts';
import { draftTeam, type TeamSource } from './read.ts';

interface Vocabulary {
  species: NameTable;
  moves: NameTable;
}

/** In both generations, to stand in for what has been refused. */
const STAND_IN = { species: 'Mew', moves: ['Splash'] };

export function checkTeam<Checked>(
  source: TeamSource,
  file: string | undefined,
  names: Vocabulary,
  check: (raw: RawSet) => Checked,
): Checked[] {
  const problems: Problem[] = [];
  const sets = withoutStrayLines(draftTeam(source, file), names, problems);
  const checked: Checked[] = [];
  for (const [index, set] of sets.slice(0, mostSets(sets) + 1).entries()) {
    problems.push(...(set.origin.problems ?? []), ...shapeProblems(sets, index));
    const moves = movesOf(set);
    let rest: RawSet | undefined = moves.length > MOVE_SLOTS ? set.with({ moves: moves.slice(0, MOVE_SLOTS) }) : set;
    // Each field that is refused is taken out, and the rest is tried again.
    for (let tries = 0; rest && tries < MOST_PROBLEMS; tries++) {
      try {
        checked.push(check(rest));
        break;
      } catch (error) {
        if (!(error instanceof CartwrightError)) throw error;
        problems.push(error);
        rest = without(rest, (error as Problem).field ?? '');
      }
    }
  }
  refuseAll(problems);
  return checked;
}

function movesOf({ fields }: RawSet): unknown[] {
  return fields.moves as unknown[];
}

/** The reader takes any plain line for a heading or a title. Only the names can tell when it was neither. */
function withoutStrayLines(drafts: readonly RawSet[], names: Vocabulary, problems: Problem[]): RawSet[] {
  const isSpecies = ({ fields }: RawSet): boolean => names.species.find(String(fields.species)) !== undefined;
  const sets = drafts[0].origin.preamble?.filter(isSpecies) ?? [];
  let before = sets.at(-1);
  for (const set of drafts) {
    const problem = before && set.origin.places && !isSpecies(set) && strayLine(before, set, names);
    if (!problem) sets.push((before = set));
    else {
      problems.push(set.problem('species', problem), ...(set.origin.problems ?? []));
      if (!movesOf(before!).length) sets[sets.length - 1] = before!.with({ moves: STAND_IN.moves });
    }
  }
  return sets;
}

function strayLine(before: RawSet, { fields, origin: { runOn } }: RawSet, { moves }: Vocabulary): string | undefined {
  const move = moves.names[moves.find(String(fields.species)) ?? 0];
  if (move && !fields.name && !fields.item) return `${quote(fields.species)} is a move, and needs a dash: "- ${move}"`;
  if (!runOn || movesOf(before).length) return undefined;
  return `${quote(runOn)} is neither a move, as in "- Body Slam", nor a line such as "Level: 50"`;
}

/** Nothing if that would change nothing, or if the other fields could not be judged without it. */
function without(set: RawSet, field: string): RawSet | undefined {
  const { fields, origin } = set;
  const moves = movesOf(set);
  const slot = field.startsWith('moves.') ? Number(field.slice('moves.'.length)) : undefined;
  if (field.startsWith('moves') && fields.pp) return undefined;
  if (field === 'moves' || (slot !== undefined && moves.length === 1)) {
    return moves === STAND_IN.moves ? undefined : set.with({ moves: STAND_IN.moves });
  }
  if (slot !== undefined) {
    const places = new Map(origin.places);
    for (let later = slot; later < moves.length; later++) {
      places.set(`moves.${later}`, places.get(`moves.${later + 1}`) ?? origin.place);
    }
    return set.with({ moves: moves.toSpliced(slot, 1) }).from({ places });
  }
  if (field === 'species') {
    return fields.species === STAND_IN.species || !moves.length ? undefined : set.with({ species: STAND_IN.species });
  }
  const { [field]: _, ...others } = fields;
  return field in fields ? new RawSet(others, origin) : undefined;
}
