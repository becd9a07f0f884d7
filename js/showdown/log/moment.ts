// The decision at which a log is cut, and the request that goes with it.
import { Protocol, type Request } from '@pkmn/protocol';
import { checkInteger } from '../../core/check.ts';
import { badInput } from '../../core/errors.ts';

export type { Request };

export interface Moment {
  /** 0 until the first has begun. */
  turn: number;
  /** How many lines come before it. */
  end: number;
  /** A Pokémon is about to be replaced. */
  isReplacing: boolean;
  /** The player's latest, if the log is its own stream. */
  request?: Request;
  /** The request is for this very decision. */
  isCurrent: boolean;
}

const ACTION = /^\|(move|cant|switch|drag|faint|upkeep|-[a-z]+)(\||$)/;
const SIDE_REMARK = /^\|-(message|hint)\|/;

const isAction = (line: string): boolean => ACTION.test(line) && !SIDE_REMARK.test(line);
const isRequest = (line: string): boolean => line.startsWith('|request|{');

export function readRequest(line: string): Request {
  try {
    return Protocol.parseRequest(line.slice('|request|'.length) as never);
  } catch {
    return badInput('a |request| line of this log is damaged');
  }
}

export function requestLines(lines: readonly string[]): string[] {
  return lines.filter(isRequest);
}

export function lastTurnOf(lines: readonly string[]): number {
  return Number(lines.findLast((line) => line.startsWith('|turn|'))?.slice('|turn|'.length) ?? 0);
}

/** With no `turn`, the decision that is open at the log's end, or else the start of its last turn. */
export function findMoment(lines: readonly string[], gen: number, given?: unknown): Moment {
  const last = lastTurnOf(lines);
  const pause = given === undefined && pauseAtEnd(lines, gen, last);
  if (pause) return pause;
  const hasPreview = lines.some((line) => line.startsWith('|poke|'));
  if (!last && !hasPreview) badInput('this log ends before the first choice of its battle');
  const turn = checkInteger(given ?? last, 'turn', Number(!hasPreview), last);
  const start = turn ? lines.indexOf(`|turn|${turn}`) + 1 : lines.findIndex((line) => /^\|start(\||$)/.test(line));
  if (!start && turn) badInput(`this log has no turn ${turn}`);
  const end = start < 0 ? lines.length : start;
  return { turn, end, isReplacing: false, ...requestAt(lines, end) };
}

/** The replacement that a log ends by waiting for, if any. An Eject Pack can bring one about before the first turn. */
function pauseAtEnd(lines: readonly string[], gen: number, turn: number): Moment | undefined {
  const tail = lines.slice(lines.indexOf(`|turn|${turn}`) + 1);
  if (!tail.some(isAction) || tail.some((line) => /^\|(win\||tie$)/.test(line))) return undefined;
  const pause = { turn, end: lines.length, isReplacing: true, ...requestAt(lines, lines.length) };
  const hasFainted = tail.some((line) => line.startsWith('|faint|')) && (gen === 1 || tail.includes('|upkeep'));
  return hasFainted || (pause.isCurrent && pause.request?.requestType === 'switch') ? pause : undefined;
}

/** Showdown has sent a request both before and after the lines that lead up to it. */
function requestsComeFirst(lines: readonly string[]): boolean {
  const firstTurn = lines.indexOf('|turn|1');
  return lines.slice(0, Math.max(0, firstTurn)).some((line) => isRequest(line) && line.includes('"active":['));
}

/** Each request that holds `text`, with the index of the line after which it is true. */
export function requestsWith(lines: readonly string[], text: string): { request: Request; after: number }[] {
  const comeFirst = requestsComeFirst(lines);
  const starts = lines.flatMap((line, index) => (isRequest(line) ? index : []));
  return starts.flatMap((start, index) => {
    const end = starts[index + 1] ?? lines.length;
    if (!lines[start].includes(text) || (comeFirst && !lines.slice(start, end).some(isAction))) return [];
    return { request: readRequest(lines[start]), after: comeFirst ? end - 1 : start };
  });
}

function requestAt(lines: readonly string[], end: number): Pick<Moment, 'request' | 'isCurrent'> {
  const comesFirst = requestsComeFirst(lines);
  const lastAction = lines.findLastIndex((line, index) => index < end && isAction(line));
  const nextAction = lines.findIndex((line, index) => index >= end && isAction(line));
  const limit = comesFirst ? lastAction : nextAction < 0 ? lines.length : nextAction;
  const found = lines.findLastIndex((line, index) => index < limit && isRequest(line));
  return found < 0
    ? { isCurrent: false }
    : { request: readRequest(lines[found]), isCurrent: comesFirst || found > lastAction };
}
