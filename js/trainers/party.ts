// pokeemerald-expansion's trainers.party: Showdown's export form under a heading for each trainer, with C's comments.
import { badInput, quote } from '../core/errors.ts';
import { toId } from '../core/nearest.ts';
import { readExportedSet } from '../teams/export-form.ts';
import { linesOf, splitBefore, type Line } from '../teams/lines.ts';
import { TEAM_SIZE } from '../teams/problems.ts';
import type { RawSet, RawTeam } from '../teams/raw-set.ts';
import type { ReadOptions } from '../teams/read.ts';
import { heldItem } from './items.ts';
import { builtInLearnset, movesAtLevel } from './learnsets.ts';

const COMMENT = /\/\*[^]*?(?:\*\/|$)|\/\/.*/g;
const TITLE = /^=== ?(.*?) ?===$/;
const FIELD = /^([a-z][a-z ]*?) ?: ?(.*)$/i;
const CONSTANT_PREFIX = /\b(?:SPECIES|ITEM|MOVE|ABILITY|NATURE|TYPE)_/g;
/** They change nothing here: Dynamax is not played, and tags only steer a pool. */
const IDLE_LINE = /^(ball|tags|dynamax level|gigantamax) ?:|^- ?(MOVE_)?none$/i;

export function readParty(text: string, file: string, { onNotice }: ReadOptions): RawTeam[] {
  // A comment keeps its line breaks, so that the lines keep their numbers.
  const lines = [
    ...linesOf(
      text.replace(COMMENT, (comment) => comment.replace(/[^\r\n]/g, '')),
      file,
    ),
  ];
  const directive = lines.find((line) => line.text.startsWith('#'));
  if (directive)
    badInput(`${directive.place}: ${quote(directive.text)} needs the C preprocessor; run it through cpp -P first`);
  return splitBefore(lines, (line) => TITLE.test(line.text)).flatMap(([heading, ...rest]) => {
    const id =
      TITLE.exec(heading.text)?.[1] ?? badInput(`${heading.place}: ${quote(heading.text)} comes before any trainer`);
    const count = rest.findIndex(({ text: line, follows }) => follows !== 'text' || !FIELD.test(line));
    const own = count < 0 ? rest : rest.slice(0, count);
    const facts = Object.fromEntries(
      own.map((line) => FIELD.exec(line.text)!).map(([, key, value]) => [toId(key), value]),
    );
    const title = facts.difficulty ? `${id} (${facts.difficulty})` : id;
    const blocks = splitBefore(
      rest.slice(own.length),
      ({ follows, text: line }) => follows !== 'text' && !/^-|^(?!type ?: ?null)[a-z ]+:/i.test(line),
    );
    const isPool = blocks.length > Math.min(TEAM_SIZE, Number(facts.partysize ?? TEAM_SIZE)) || 'copypool' in facts;
    if (isPool) onNotice?.(`${heading.place}: ${title} draws its team from a pool, and was left out`);
    return blocks.length && !isPool ? { title, sets: blocks.map(readMember) } : [];
  });
}

function readMember(lines: readonly Line[]): RawSet {
  const plain = lines.filter(({ text }) => !IDLE_LINE.test(text));
  const set = readExportedSet(plain.map((line) => ({ ...line, text: line.text.replace(CONSTANT_PREFIX, '') })));
  const { species, level = 100, happiness = 0, item, moves } = set.fields as Record<string, never>;
  // It learns no evolution move, which is at level 0, by being made.
  const learnt = (): string[] =>
    movesAtLevel(
      builtInLearnset(species).filter(([from]) => from),
      level,
    );
  const filled = { level, happiness, moves: (moves as string[]).length ? moves : learnt() };
  return set.with({ ...filled, ...(item !== undefined && { item: heldItem(item) }) }).from({ isTrainers: true });
}
