// The shape that every PBS file has: `[NAME]`, then lines of `Key = value`.
import { at, badInput, quote } from '../../core/errors.ts';
import { toId } from '../../core/nearest.ts';
import { linesOf, splitBefore } from '../../teams/lines.ts';

export interface Entry {
  /** As an id: `basestats`. */
  key: string;
  value: string;
  place: string;
}

const HEADING = /^\[ ?(.+?) ?\]$/;
const ENTRY = /^(\w+) ?= ?(.*)$/;
const COMMENT = /#.*/g;
const TOO_OLD = 'PBS files from before Essentials 20 are not read, apart from the trainers.txt of version 19';

export function listOf(value: string): string[] {
  const parts = value.split(',').map((part) => part.trim());
  return (value.includes('"') ? parts.map((part) => part.replace(/^"(.*)"$/, '$1')) : parts).filter(Boolean);
}

export class Section {
  /** What is between the brackets, by its commas. */
  readonly name: string[];
  readonly place: string;
  readonly entries: readonly Entry[];

  constructor(name: string[], place: string, entries: readonly Entry[]) {
    this.name = name;
    this.place = place;
    this.entries = entries;
  }

  entry(key: string): Entry | undefined {
    const { entries } = this;
    for (let index = entries.length - 1; index >= 0; index--) if (entries[index].key === key) return entries[index];
    return undefined;
  }

  text(key: string): string | undefined {
    return this.entry(key)?.value;
  }

  list(key: string): string[] {
    return listOf(this.text(key) ?? '');
  }

  numbers(key: string): number[] {
    const read = (part: string): number =>
      Number.isNaN(Number(part)) ? badInput(`${quote(part)} is not a number`) : Number(part);
    return this.at(key, () => this.list(key).map(read));
  }

  /** Runs `work`, and puts the line of an entry in front of any refusal. */
  at<T>(key: string, work: () => T): T {
    return at(this.entry(key)?.place ?? this.place, work);
  }

  /** With the entries of `base` for those that it lacks. */
  over(base: Section): Section {
    if (base === this) return this;
    const inherited = base.entries.filter(({ key }) => !this.entry(key));
    return new Section(this.name, this.place, [...inherited, ...this.entries]);
  }
}

export function readSections(text: string, file: string): Section[] {
  // One string for each key is quicker to make and to compare.
  const ids = new Map<string, string>();
  const idOf = (key: string): string => ids.get(key) ?? ids.set(key, toId(key)).get(key)!;
  return splitBefore(linesOf(text.replace(COMMENT, ''), file), (line) => HEADING.test(line.text)).map(
    ([heading, ...lines]) => {
      const name = HEADING.exec(heading.text)?.[1];
      if (!name || !/^[a-z]/i.test(name))
        badInput(`${heading.place}: ${quote(heading.text)} is not a heading such as [PIKACHU]; ${TOO_OLD}`);
      const entries = lines.map(({ text: line, place }) => {
        const [, key, value] =
          ENTRY.exec(line) ?? badInput(`${place}: ${quote(line)} is not a line such as "Name = Pikachu"`);
        return { key: idOf(key), value, place };
      });
      return new Section(listOf(name), heading.place, entries);
    },
  );
}
