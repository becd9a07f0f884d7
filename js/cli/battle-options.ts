import { Option, type Command } from 'commander';
import { badInput, CartwrightError, quote } from '../core/errors.ts';
import type { Wishes } from '../formats/terms.ts';
import { gameFolderOf, readContent } from './game-files.ts';
import { splitTeamName } from './input.ts';
import { integer, repeated } from './options.ts';

export interface RuleFlags {
  format?: string;
  gen?: string;
  level?: number;
  rng?: string;
  sleepClause?: boolean;
  freezeClause?: boolean;
  desyncClause?: boolean;
  tera?: boolean;
  teamPreview?: boolean;
  playOn?: true;
  doubles?: true;
  bring?: number;
  rules?: string;
  switch?: string[];
  content?: string;
}

/** The flags that are the engine's options of the same name. */
const SAME_NAMED = [
  'level',
  'rng',
  'sleepClause',
  'freezeClause',
  'desyncClause',
  'playOn',
  'teamPreview',
  'bring',
  'rules',
] as const;

const ONLY_IN: Record<1 | 9, Partial<Record<keyof RuleFlags, string>>> = {
  1: { rng: '--rng', freezeClause: '--freeze-clause', desyncClause: '--desync-clause', playOn: '--play-on' },
  9: {
    doubles: '--doubles',
    tera: '--tera',
    bring: '--bring',
    rules: '--rules',
    switch: '--switch',
    content: '--content',
  },
};

/** A trainer from a PBS folder is played with that folder's content, unless --content names other. */
function useOwnGame(command: Command): void {
  const folder = command.args
    .map((source) => gameFolderOf(splitTeamName(source)[0]))
    .find((found) => found !== undefined);
  if (folder !== undefined && command.getOptionValue('content') === undefined)
    command.setOptionValue('content', folder);
}

export function addFormatOptions(command: Command): Command {
  return command
    .hook('preAction', useOwnGame)
    .option('--format <id>', "a Pokémon Showdown format, such as gen9ou; other flags win (default: the pastes' titles)")
    .addOption(new Option('--gen <number>', 'the generation (default: 9 if Gen 1 lacks something)').choices(['1', '9']))
    .option('--level <level>', "of a set that gives none, or in place of the format's (default: 100)", integer(1, 255));
}

/** Adds a flag and its --no- form, which overrides a format. Given neither, it has no value. */
export function addToggle(command: Command, name: string, description: string): void {
  command
    .option(`--${name}`, `${description}; --no-${name} turns it off`)
    .addOption(new Option(`--no-${name}`).hideHelp());
}

/** The flags that choose a generation and its rules. */
export function addRuleOptions(command: Command): Command {
  addFormatOptions(command);
  addToggle(command, 'sleep-clause', 'a side cannot put a second foe to sleep');
  addToggle(command, 'freeze-clause', 'Gen 1: a side cannot freeze a second foe');
  addToggle(command, 'desync-clause', 'Gen 1: play on as Showdown does where the Game Boys would part');
  addToggle(command, 'tera', 'Gen 9: terastallization');
  return command
    .addOption(
      new Option('--rng <model>', 'Gen 1: where random numbers come from (default: cartridge)').choices([
        'cartridge',
        'no-early-miss',
        'uniform',
      ]),
    )
    .option('--play-on', "Gen 1: after a desync, play on from p1's view")
    .addOption(
      new Option('--rules <preset>', 'Gen 9: whose corner cases to follow (default: reborn)').choices([
        'reborn',
        'research',
        'showdown',
      ]),
    )
    .option('--switch <name=on|off>', 'Gen 9: override one rule switch; may be repeated', repeated)
    .option('--content <file>', 'Gen 9: custom content as JSON, or a PBS folder');
}

export async function readRules(flags: RuleFlags): Promise<Wishes> {
  const gen = flags.gen === undefined ? undefined : flags.gen === '9' ? 9 : 1;
  const other = gen === 9 ? 1 : 9;
  for (const [key, flag] of Object.entries(ONLY_IN[other])) {
    if (gen && key in flags) throw new CartwrightError('argument', `${flag} needs --gen ${other}`);
  }
  const given = Object.entries({
    ...Object.fromEntries(SAME_NAMED.map((name) => [name, flags[name]])),
    format: flags.doubles && 'doubles',
    terastallization: flags.tera,
    switches: flags.switch && Object.fromEntries(flags.switch.map(readSwitch)),
  });
  return {
    gen,
    format: flags.format,
    options: Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    content: flags.content === undefined ? undefined : await readContent(flags.content),
  };
}

function readSwitch(text: string): [string, boolean] {
  const match = /^([\w-]+)=(?:(on|true)|off|false)$/i.exec(text);
  return match ? [match[1], Boolean(match[2])] : badInput(`--switch takes name=on or name=off, not ${quote(text)}`);
}
