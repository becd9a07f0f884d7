import type { Command } from 'commander';
import { at, CartwrightError } from '../core/errors.ts';
import type { LogOptions } from '../showdown/log/log.ts';
import { readTeam } from '../teams/read.ts';
import { nameOf, readText } from './input.ts';
import { repeated } from './options.ts';

export interface LogFlags {
  player?: string;
  team?: string;
  sets?: string[];
  format?: string;
}

export function addLogOptions(command: Command): Command {
  return command
    .option('--team <file>', "the player's own team, if the log does not hold it")
    .option('--sets <file>', "pastes or Smogon's sets to draw unseen ones from; may be repeated", repeated);
}

export async function readLogOptions({ player, team, sets, format }: LogFlags): Promise<LogOptions> {
  return {
    player,
    format,
    team: team === undefined ? undefined : readTeam(await readText(team), nameOf(team)),
    sets: sets && (await Promise.all(sets.map(readText))),
  };
}

/** Puts the file in front of a refusal, and names flags where the library names options. */
export async function about<T>(path: string, work: () => Promise<T> | T): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof CartwrightError) {
      error.message = error.message.replace(
        /give sets|its team,|^player(?= must)|^turn(?= must)|as the format$/g,
        (words) => FLAGS[words],
      );
    }
    return at(nameOf(path), () => {
      throw error;
    });
  }
}

const FLAGS: Record<string, string> = {
  'give sets': 'give --sets',
  'its team,': 'its --team,',
  player: '--player',
  turn: '--turn',
  'as the format': 'with --format',
};
