import { Option, type Command } from 'commander';
import { MOST_USES } from '../../../assembly/battle/limits.ts';
import { CartwrightError } from '../../core/errors.ts';
import { integer } from '../options.ts';

export interface DamageFlags {
  gen: string;
  attackerLevel?: number;
  defenderLevel?: number;
  attackerStatus?: string;
  defenderStatus?: string;
  attackStage?: number;
  defenseStage?: number;
  accuracyStage?: number;
  evasionStage?: number;
  hp?: number;
  reflect?: true;
  lightScreen?: true;
  focusEnergy?: true;
  hits?: number;
  rng?: string;
  place?: number;
  sample?: number;
  seed?: string;
  json?: true;
}

/** What each generation's `damage` is given. */
export interface DamageJob {
  /** Each a species' name or a team file. */
  attacker: string;
  defender: string;
  moves: string[];
  flags: DamageFlags;
}

export function define(command: Command): void {
  const stage = integer(-6, 6);
  const lowerCase = (text: string): string => text.trim().toLowerCase();
  command
    .argument('<attacker>', "a species' name, or a team paste; - is standard input")
    .argument('<defender>', 'likewise')
    .argument('[moves...]', "(default: each attacker's own)")
    .addOption(new Option('--gen <number>', 'the generation').choices(['1', '9']).default('1', '1'))
    .option('--attacker-level <level>', '(default: 100)', integer(1, 100))
    .option('--defender-level <level>', '(default: 100)', integer(1, 100))
    .option('--attacker-status <status>', 'brn, par, psn, slp or frz', lowerCase)
    .option('--defender-status <status>', 'likewise', lowerCase)
    .option('--attack-stage <stage>', 'of the stat that the move attacks with, -6 to 6', stage)
    .option('--defense-stage <stage>', 'of the stat that defends against it', stage)
    .option('--accuracy-stage <stage>', "the attacker's", stage)
    .option('--evasion-stage <stage>', "the defender's", stage)
    .option('--hp <hp>', 'what the defender has left (default: full)', integer(1))
    .option('--reflect', 'the defender has Reflect up')
    .option('--light-screen', 'the defender has Light Screen up')
    .option('--focus-energy', 'the attacker has used Focus Energy')
    .option('--hits <count>', 'give knockout chances up to this many uses', integer(1, MOST_USES))
    .addOption(
      new Option('--rng <model>', 'Gen 1: the model that --place is in (default: cartridge)').choices([
        'cartridge',
        'no-early-miss',
        'uniform',
      ]),
    )
    .option(
      '--place <count>',
      'Gen 1: random numbers drawn before the attack; with none, the model is uniform',
      integer(0),
    )
    .option('--sample <count>', 'Gen 1: also play this many attacks', integer(1))
    .option('--seed <seed>', 'Gen 1: for --sample (default: random)')
    .option('--json', 'print JSON')
    .action(run);
}

async function run(attacker: string, defender: string, moves: string[], flags: DamageFlags): Promise<void> {
  if (attacker === '-' && defender === '-')
    throw new CartwrightError('input', 'only one team can come from standard input');
  const job = { attacker, defender, moves, flags };
  if (flags.gen === '9') throw new CartwrightError('unsupported', 'damage has only Gen 1');
  await (await import('../gen1/damage.ts')).run(job);
}
