import { badInput, CartwrightError } from '../core/errors.ts';

const LONGEST_LINE = 4096;
const RULE = /^([-_*~—―] ?){3,}$/;
const ODD_SPACING = /[^\S ]|[\u200b\u2060]| {2}(?!$)/;
const FENCE = /^`{3}\w*$/;

export interface Line {
  text: string;
  place: string;
  /** What parts it from the line with text above. */
  follows: 'text' | 'blank' | 'rule';
}

/** The lines that say something, with their spaces made plain. */
export function* linesOf(paste: string, file: string): Generator<Line> {
  let follows = 'blank' as Line['follows'];
  for (const [index, typed] of paste.split(/\r\n?|[\n\u2028]/).entries()) {
    const place = `${file}:${index + 1}`;
    if (typed.length > LONGEST_LINE) {
      throw new CartwrightError('limit', `${place}: a line of a team is at most ${LONGEST_LINE} characters`);
    }
    if (typed.includes('\0')) badInput(`${place}: this is not UTF-8 text; save the file as UTF-8`);
    const text = (ODD_SPACING.test(typed) ? typed.replace(/[\u200b\u2060]/g, '').replace(/\s+/g, ' ') : typed).trim();
    if (RULE.test(text)) follows = 'rule';
    else if (!text || FENCE.test(text)) follows = follows === 'rule' ? 'rule' : 'blank';
    else {
      yield { text, place, follows };
      follows = 'text';
    }
  }
}

export function splitBefore(lines: Iterable<Line>, isStart: (line: Line) => boolean): Line[][] {
  const parts: Line[][] = [];
  for (const line of lines) {
    if (!parts.length || isStart(line)) parts.push([]);
    parts.at(-1)!.push(line);
  }
  return parts;
}
