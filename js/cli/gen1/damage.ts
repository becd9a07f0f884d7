import { badInput } from '../../core/errors.ts';
import { DEFAULT_USES } from '../../gen1/analysis/damage.ts';
import { createGen1 } from '../../gen1/index.ts';
import type { Condition, DamageTable, Gen1, Gen1Set, RngModelName } from '../../gen1/index.ts';
import { MOVES } from '../../gen1/names.ts';
import { writeSpread } from '../../teams/spread.ts';
import { describeAssumed } from '../assumptions.ts';
import type { Side } from '../combatants.ts';
import type { DamageFlags, DamageJob } from '../commands/damage.ts';
import { print, printJson } from '../output.ts';
import { describeDamage, describeLuck, describeSamples, describeTable, type Row } from './damage-report.ts';

export async function run({ attacker, defender, moves: typed, terms, flags }: DamageJob): Promise<void> {
  const gen1 = await createGen1();
  const sets = { attackers: setsOf(gen1, attacker), defenders: setsOf(gen1, defender) };
  const noMoves = attacker.isNamed && { moves: [], pp: undefined };
  const attackers = sets.attackers.map((set) => gen1.combatant({ ...set, ...noMoves, ...attackerChanges(flags) }));
  const defenders = sets.defenders.map((set) => gen1.combatant({ ...set, ...defenderChanges(flags) }));
  const assumed = describeAssumed(terms.basis, sets, describeSet);
  // Body Slam without its quotes arrives as two words.
  const moves = MOVES.find(typed.join(' ')) ? [typed.join(' ')] : typed;
  const luck = {
    rng: terms.options.rng as RngModelName,
    place: flags.place,
    desyncClause: Boolean(terms.options.desyncClause),
  };
  const uses = flags.hits ?? DEFAULT_USES;
  const all = moves.length ? moves : attackers.flatMap((combatant) => combatant.moves);
  if (!all.length) badInput(`name a move for ${attackers[0].species} to use`);
  if (flags.seed !== undefined && !flags.sample) badInput('--seed is for --sample');

  if (attackers.length * defenders.length * all.length > 1) {
    if (flags.sample) badInput('--sample needs one attacker, one move and one defender');
    const table = gen1.damageTable({ attackers, defenders, moves: moves.length ? moves : undefined, uses, ...luck });
    const entries = rowsOf(table);
    if (!entries.length) badInput('none of these moves has damage of its own');
    if (flags.json) return printJson({ rng: table.rng, place: table.place, entries });
    return print(`${describeTable(entries)}\n\n${assumed}\n\n${describeLuck(table)}`);
  }

  const query = { attacker: attackers[0], defender: defenders[0], move: all[0], ...luck };
  const damage = gen1.damage({ ...query, uses });
  const samples = flags.sample ? gen1.sample({ ...query, samples: flags.sample, seed: flags.seed }) : undefined;
  const sample = samples && { ...samples, damage: [...samples.damage], draws: [...samples.draws] };
  if (flags.json) return printJson({ ...damage, sample });
  const parts = [describeDamage(damage), samples && describeSamples(samples), assumed, describeLuck(damage)];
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

function attackerChanges(flags: DamageFlags): Condition {
  const { attackStage: stage, accuracyStage: accuracy, focusEnergy } = flags;
  const status = flags.attackerStatus as Condition['status'];
  return { status, stages: { atk: stage, spc: stage, accuracy }, focusEnergy };
}

function defenderChanges(flags: DamageFlags): Condition {
  const { defenseStage: stage, evasionStage: evasion, hp, reflect, lightScreen } = flags;
  const status = flags.defenderStatus as Condition['status'];
  return { status, stages: { def: stage, spc: stage, evasion }, hp, reflect, lightScreen };
}

/** The sets, with what the flags say in place of their own. */
function setsOf(gen1: Gen1, { sets, isNamed, changes }: Side): Gen1Set[] {
  if (!isNamed) gen1.parseTeam(sets);
  const spreads = { ...('evs' in changes && { statExp: undefined }), ...('ivs' in changes && { dvs: undefined }) };
  return gen1.parseTeam(sets.map((set) => set.with({ ...spreads, ...changes, ...(isNamed && { moves: ['Splash'] }) })));
}

function describeSet({ species, level, stats }: Gen1Set): string {
  return `${species}, level ${level}, stats ${writeSpread(stats)}`;
}
