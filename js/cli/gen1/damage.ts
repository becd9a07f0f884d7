import { badInput } from '../../core/errors.ts';
import { DEFAULT_USES } from '../../gen1/analysis/damage.ts';
import { createGen1 } from '../../gen1/index.ts';
import type { Combatant, Condition, DamageTable, Gen1, RngModelName } from '../../gen1/index.ts';
import { MOVES, SPECIES } from '../../gen1/names.ts';
import { namesFile } from '../combatants.ts';
import type { DamageFlags, DamageJob } from '../commands/damage.ts';
import { nameOf, readText } from '../input.ts';
import { print, printJson } from '../output.ts';
import { describeDamage, describeLuck, describeSamples, describeTable, type Row } from './damage-report.ts';

type Changes = Condition & { level?: number };

export async function run({ attacker, defender, moves: typed, flags }: DamageJob): Promise<void> {
  const gen1 = await createGen1();
  const attackers = await readSide(gen1, attacker, attackerChanges(flags));
  const defenders = await readSide(gen1, defender, defenderChanges(flags));
  // Body Slam without its quotes arrives as two words.
  const moves = MOVES.find(typed.join(' ')) ? [typed.join(' ')] : typed;
  const luck = { rng: flags.rng as RngModelName, place: flags.place };
  const uses = flags.hits ?? DEFAULT_USES;
  const all = moves.length ? moves : attackers.flatMap((combatant) => combatant.moves);
  if (!all.length) badInput(`name a move for ${attacker} to use`);
  if (flags.seed !== undefined && !flags.sample) badInput('--seed is for --sample');

  if (attackers.length * defenders.length * all.length > 1) {
    if (flags.sample) badInput('--sample needs one attacker, one move and one defender');
    const table = gen1.damageTable({ attackers, defenders, moves: moves.length ? moves : undefined, uses, ...luck });
    const entries = rowsOf(table);
    if (!entries.length) badInput('none of these moves has damage of its own');
    if (flags.json) return printJson({ rng: table.rng, place: table.place, entries });
    return print(`${describeTable(entries)}\n\n${describeLuck(table)}`);
  }

  const query = { attacker: attackers[0], defender: defenders[0], move: all[0], ...luck };
  const damage = gen1.damage({ ...query, uses });
  const samples = flags.sample ? gen1.sample({ ...query, samples: flags.sample, seed: flags.seed }) : undefined;
  const sample = samples && { ...samples, damage: [...samples.damage], draws: [...samples.draws] };
  if (flags.json) return printJson({ ...damage, sample });
  const parts = [describeDamage(damage), samples && describeSamples(samples), describeLuck(damage)];
  await print(parts.filter(Boolean).join('\n\n'));
}

function rowsOf(table: DamageTable): Row[] {
  return table.moves.flatMap((moves, attacker) =>
    moves.flatMap((_, move) =>
      table.defenders.flatMap(({ hp, maxHp }, defender) => {
        const entry = table.get(attacker, move, defender);
        return entry ? { ...entry, hp, maxHp } : [];
      }),
    ),
  );
}

function attackerChanges(flags: DamageFlags): Changes {
  const { attackerLevel: level, attackStage: stage, accuracyStage: accuracy, focusEnergy } = flags;
  const status = flags.attackerStatus as Condition['status'];
  return { level, status, stages: { atk: stage, spc: stage, accuracy }, focusEnergy };
}

function defenderChanges(flags: DamageFlags): Changes {
  const { defenderLevel: level, defenseStage: stage, evasionStage: evasion, hp, reflect, lightScreen } = flags;
  const status = flags.defenderStatus as Condition['status'];
  return { level, status, stages: { def: stage, spc: stage, evasion }, hp, reflect, lightScreen };
}

async function readSide(gen1: Gen1, source: string, { level, ...condition }: Changes): Promise<Combatant[]> {
  const sets = namesFile(source, SPECIES)
    ? gen1.parseTeam(await readText(source), { file: nameOf(source) })
    : [{ species: SPECIES.names[SPECIES.numberOf(source)] }];
  return sets.map((set) => gen1.combatant({ ...set, ...(level && { level }), ...condition }));
}
