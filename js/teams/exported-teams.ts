// Splits the lines under one title into sets, and those into teams.
import { badInput, quote } from '../core/errors.ts';
import { isDetail, isHeading, readExportedSet } from './export-form.ts';
import { splitBefore, type Line } from './lines.ts';
import type { RawSet, RawTeam } from './raw-set.ts';

const WRITES_SPE = /^[ei]vs ?:.*\bspe\b/i;
const PLAIN_TITLE = /^(?:#+ ?)?(?:\[(gen[^\]]*)\] ?)?(.*)$/is;

/** A rule parts two teams, unless there is one between every two sets. */
export function readExportedTeams(lines: readonly Line[], titled: Omit<RawTeam, 'sets'> = {}): RawTeam[] {
  const writesSpe = lines.some(({ text }) => WRITES_SPE.test(text));
  const parts = splitBefore(lines, ({ follows }) => follows === 'rule');
  const counts = parts.length > 1 ? parts.map(countSets) : [];
  const areTeams = counts.some((count) => count > 1) && counts.filter(Boolean).length > 1;
  // A part with no set in it is the title of the next.
  const starts = new Set(parts.filter((_, index) => areTeams && counts[index - 1]).map(([first]) => first));
  return splitBefore(lines, (line) => starts.has(line)).map((part, index) => {
    const team = readOne(part, writesSpe);
    return index ? { format: titled.format, ...team } : { ...team, ...titled };
  });
}

function countSets(lines: readonly Line[]): number {
  return lines.filter(({ text }, index) => index && isDetail(text) && isHeading(lines[index - 1].text)).length;
}

function readOne(lines: readonly Line[], writesSpe: boolean): RawTeam {
  const firstDetail = lines.findIndex(({ text }) => isDetail(text));
  const start = Math.max(
    0,
    lines.findLastIndex(({ text }, index) => index < firstDetail && isHeading(text)),
  );
  const first = lines[start];
  if (!isHeading(first.text)) badInput(`${first.place}: ${quote(first.text)} comes before any Pokémon's name`);
  const blocks = splitBefore(lines.slice(start), ({ text }) => isHeading(text));
  const sets: RawSet[] = blocks.map((block) => readExportedSet(block, writesSpe));
  if (!start) return { sets };
  sets[0] = sets[0].from({ preamble: lines.slice(0, start).map((line) => readExportedSet([line])) });
  const [, format, title] = PLAIN_TITLE.exec(lines[0].text)!;
  return { title, ...(format && { format }), sets };
}
