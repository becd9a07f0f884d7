import { Option, type Command } from 'commander';
import { badInput, CartwrightError, quote } from '../core/errors.ts';
import { readJson } from './input.ts';
import { repeated } from './options.ts';

export interface RuleFlags {
  gen: string;
  rng?: string;
  sleepClause?: true;
  freezeClause?: true;
  playOn?: true;
  doubles?: true;
  bring?: number;
  rules?: string;
  switch?: string[];
  content?: string;
}

export interface Rules {
  gen: 1 | 9;
  options: Record<string, unknown>;
  content?: object;
}

const ONLY_IN: Record<1 | 9, Partial<Record<keyof RuleFlags, string>>> = {
  1: { rng: '--rng', freezeClause: '--freeze-clause', playOn: '--play-on' },
  9: { doubles: '--doubles', bring: '--bring', rules: '--rules', switch: '--switch', content: '--content' },
};

/** The flags that choose a generation and its rules. */
export function addRuleOptions(command: Command): Command {
  return command
    .addOption(new Option('--gen <number>', 'the generation').choices(['1', '9']).default('1', '1'))
    .option('--sleep-clause', 'a side cannot put a second foe to sleep')
    .addOption(
      new Option('--rng <model>', 'Gen 1: where random numbers come from (default: cartridge)').choices([
        'cartridge',
        'no-early-miss',
        'uniform',
      ]),
    )
    .option('--freeze-clause', 'Gen 1: a side cannot freeze a second foe')
    .option('--play-on', "Gen 1: after a desync, play on from p1's view")
    .addOption(
      new Option('--rules <preset>', 'Gen 9: whose corner cases to follow (default: reborn)').choices([
        'reborn',
        'research',
        'showdown',
      ]),
    )
    .option('--switch <name=on|off>', 'Gen 9: override one rule switch; may be repeated', repeated)
    .option('--content <file>', 'Gen 9: custom content as JSON');
}

export async function readRules(flags: RuleFlags): Promise<Rules> {
  const gen = flags.gen === '9' ? 9 : 1;
  const other = gen === 9 ? 1 : 9;
  for (const [key, flag] of Object.entries(ONLY_IN[other])) {
    if (key in flags) throw new CartwrightError('argument', `${flag} needs --gen ${other}`);
  }
  const { rng, sleepClause, freezeClause, playOn, rules, bring } = flags;
  const format = flags.doubles && 'doubles';
  const switches = flags.switch && Object.fromEntries(flags.switch.map(readSwitch));
  const given = Object.entries({ rng, sleepClause, freezeClause, playOn, format, bring, rules, switches });
  return {
    gen,
    options: Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    content: flags.content === undefined ? undefined : ((await readJson(flags.content)) as object),
  };
}

function readSwitch(text: string): [string, boolean] {
  const match = /^([\w-]+)=(?:(on|true)|off|false)$/i.exec(text);
  return match ? [match[1], Boolean(match[2])] : badInput(`--switch takes name=on or name=off, not ${quote(text)}`);
}
