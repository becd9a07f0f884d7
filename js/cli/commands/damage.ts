import { InvalidArgumentError, Option, type Command } from 'commander';
import { MOST_USES } from '../../../assembly/battle/limits.ts';
import { CartwrightError } from '../../core/errors.ts';
import type { Terms } from '../../formats/terms.ts';
import { addFormatOptions, readRules } from '../battle-options.ts';
import { readSides, type Side } from '../combatants.ts';
import { integer } from '../options.ts';

export interface DamageFlags {
  format?: string;
  gen?: string;
  level?: number;
  attackerLevel?: number;
  defenderLevel?: number;
  attackerEvs?: string;
  defenderEvs?: string;
  attackerIvs?: string;
  defenderIvs?: string;
  attackerNature?: string;
  defenderNature?: string;
  survive?: true;
  knockOut?: true;
  chance?: number;
  critical?: true;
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
  zMove?: true;
  hits?: number;
  rng?: string;
  place?: number;
  sample?: number;
  seed?: string;
  attackerItem?: string;
  defenderItem?: string;
  attackerAbility?: string;
  defenderAbility?: string;
  attackerTera?: string | true;
  defenderTera?: string | true;
  auroraVeil?: true;
  weather?: string;
  terrain?: string;
  entryEffects?: true;
  doubles?: true;
  rules?: 'reborn' | 'research' | 'showdown';
  content?: string;
  position?: string;
  json?: true;
}

/** What each generation's `damage` is given. */
export interface DamageJob {
  attacker: Side;
  defender: Side;
  terms: Omit<Terms, 'teams'>;
  content?: object;
  moves: string[];
  flags: DamageFlags;
}

/** 93.75, 93.75% or 15/16. */
function share(text: string): number {
  const [part, whole = 100] = text.replace(/%$/, '').split('/').map(Number);
  if (part > 0 && part <= whole) return part / whole;
  throw new InvalidArgumentError('It must be a percentage above 0, or a fraction such as 15/16.');
}

export function define(command: Command): void {
  const stage = integer(-6, 6);
  const lowerCase = (text: string): string => text.trim().toLowerCase();
  command
    .argument('<attacker>', "a species' name, or a team paste; - is standard input")
    .argument('<defender>', 'likewise')
    .argument('[moves...]', "(default: each attacker's own)");
  addFormatOptions(command)
    .option('--attacker-level <level>', '(default: 100)', integer(1, 255))
    .option('--defender-level <level>', '(default: 100)', integer(1, 255))
    .option('--attacker-evs <spread>', 'as in a paste, such as "252 Atk / 252 Spe"')
    .option('--defender-evs <spread>', 'likewise')
    .option('--attacker-ivs <spread>', 'likewise')
    .option('--defender-ivs <spread>', 'likewise')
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
    .option('--z-move', 'Gen 9: the first use is a Z-move')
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
    .option('--survive', 'Gen 9: find the least spread with which the defender survives one use, or --hits')
    .addOption(
      new Option('--knock-out', 'Gen 9: find the least with which the attacker knocks out').conflicts('survive'),
    )
    .option('--chance <percent>', 'Gen 9: for those two, the share of the rolls that is enough (default: 100)', share)
    .option('--critical', 'Gen 9: for those two, every hit is critical')
    .option('--attacker-nature <nature>', 'Gen 9: (default: a neutral one)')
    .option('--defender-nature <nature>', 'Gen 9: likewise')
    .option('--attacker-item <item>', 'Gen 9: what it holds')
    .option('--defender-item <item>', 'Gen 9: likewise')
    .option('--attacker-ability <ability>', "Gen 9: (default: its species' first)")
    .option('--defender-ability <ability>', 'Gen 9: likewise')
    .option('--attacker-tera [type]', 'Gen 9: it has terastallized, to this type or its own')
    .option('--defender-tera [type]', 'Gen 9: likewise')
    .option('--aurora-veil', 'Gen 9: the defender has Aurora Veil up')
    .option('--weather <weather>', "Gen 9: sun, rain, sand, snow, a primal weather or none (default: an ability's)")
    .option('--terrain <terrain>', "Gen 9: electric, grassy, misty, psychic or none (default: an ability's)")
    .option('--entry-effects', 'Gen 9: play Intimidate, Download and the like first')
    .option('--doubles', 'Gen 9: a double battle, which weakens spread moves and screens')
    .option('--rules <preset>', 'Gen 9: reborn, research or showdown (default: reborn)')
    .option('--content <file>', 'Gen 9: custom content as JSON, or a PBS folder')
    .option('--position <file>', 'Gen 9: a position in JSON; attacker and defender are then places, such as p1a')
    .option('--json', 'print JSON')
    .action(run);
}

async function run(
  attacker: string,
  defender: string,
  moves: string[],
  flags: DamageFlags,
  command: Command,
): Promise<void> {
  if (attacker === '-' && defender === '-')
    throw new CartwrightError('input', 'only one team can come from standard input');
  const flagOf = (gen: number): string | undefined =>
    command.options.find((option) => option.description.startsWith(`Gen ${gen}:`) && option.attributeName() in flags)
      ?.long;
  const refuseStray = (gen: number): void => {
    const other = gen === 9 ? 1 : 9;
    if (flagOf(other)) throw new CartwrightError('argument', `${flagOf(other)} needs --gen ${other}`);
  };
  const gen = flags.gen ?? (flags.format === undefined && flagOf(9) ? '9' : undefined);
  if (gen) refuseStray(Number(gen));
  if (flags.position !== undefined) {
    return (await import('../gen9/damage.ts')).runInPosition([attacker, defender], moves, flags);
  }
  const wishes = await readRules({ ...flags, gen });
  const [terms, ...sides] = await readSides([attacker, defender], moves, flags, wishes);
  refuseStray(terms.basis.gen);
  const job = { attacker: sides[0], defender: sides[1], terms, content: wishes.content, moves, flags };
  await (await (terms.basis.gen === 9 ? import('../gen9/damage.ts') : import('../gen1/damage.ts'))).run(job);
}
