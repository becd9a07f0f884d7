// A battle's protocol lines, out of any of the files that people keep them in.
import { checkString } from '../../core/check.ts';
import { badInput, CartwrightError, parseJson } from '../../core/errors.ts';
import { grouped } from '../../core/format.ts';

const LONGEST_LOG = 16_000_000;
const LOG_IN_PAGE = /<script[^<>]{0,200}class="(?:battle-log-data|log)"[^<>]{0,200}>/;

export interface LogFile {
  /** Each starts with `|`. A `|split|` line is followed by its secret and its public line. */
  lines: string[];
  /** p1's and p2's, which only a server's log has. */
  teams: unknown[];
}

export function readLogFile(given: unknown): LogFile {
  const text = checkString(given, 'a log').trim();
  if (text.length > LONGEST_LOG)
    throw new CartwrightError('limit', `a log has at most ${grouped(LONGEST_LOG)} characters`);
  if (!/^[[{]/.test(text)) return { lines: linesOf(text.startsWith('<') ? logInPage(text) : text), teams: [] };
  const json = parseJson(text) as { log?: unknown; p1team?: unknown; p2team?: unknown };
  const log = Array.isArray(json) ? json : json.log;
  if (typeof log !== 'string' && !Array.isArray(log)) badInput('this JSON is not a replay: it has no "log"');
  return { lines: linesOf([log].flat().join('\n')), teams: [json.p1team, json.p2team] };
}

/** A downloaded replay keeps its log in a script, with each slash escaped. */
function logInPage(page: string): string {
  const opening = LOG_IN_PAGE.exec(page) ?? badInput('this page is not a downloaded replay: it holds no battle log');
  return page
    .slice(opening.index + opening[0].length)
    .split('</script>', 1)[0]
    .replaceAll('\\/', '/');
}

/** Leaves out room names and the simulator's `update` and `sideupdate`. A blank line after a split is a line left unsaid. */
function linesOf(text: string): string[] {
  const lines: string[] = [];
  let sinceSplit = Infinity;
  for (const typed of text.split(text.includes('\r') ? /\r\n?|\n/ : '\n')) {
    const line = typed.trim();
    if (line[0] === '|' || (!line && sinceSplit < 2)) lines.push(line || '|');
    sinceSplit = line.startsWith('|split|') ? 0 : sinceSplit + 1;
  }
  return lines.length ? lines : badInput('this is not a battle log: no line of it starts with "|"');
}

/** The lines that one player was shown. */
export function linesShownTo(player: string, lines: readonly string[]): string[] {
  const shown: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    if (line.startsWith('|split|')) {
      shown.push(lines[index + (line === `|split|${player}` ? 1 : 2)] ?? '|');
      index += 2;
    } else if (!line.startsWith('|request|') || line.includes(`"${player}: `)) {
      shown.push(line);
    }
  }
  return shown;
}
