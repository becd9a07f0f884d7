// Writes teams and settings into the module's state.
import { Battle as BattleAt, Mon, Side } from '../../build/gen9.layout.ts';
import { PLAYERS } from '../battle/types.ts';
import { at, badInput } from '../core/errors.ts';
import type { Gen9Core } from './core.ts';
import { NATURES } from './data/names.generated.ts';
import { GENDER_CODES } from './genders.ts';
import { monId, type Details } from './details.ts';
import { hiddenPowerOf } from './hidden-power.ts';
import { MOST_HAPPINESS, type PokemonSet } from './sets.ts';
import { bonusOfPoints, checkStatPoints } from './stat-points.ts';
import { gameRuleMask, ruleMask, widthOf, type Settings } from './settings.ts';
import { STATS } from './vocabulary.ts';

export function describeBattle({ dex, content }: Gen9Core, settings: Settings, teams: Details['teams']): Details {
  const names = Array<string>(monId(2, 0)).fill('');
  teams.forEach((team, side) => {
    if (team.length < widthOf(settings.format)) badInput(`${PLAYERS[side]}: a doubles team needs two Pokémon or more`);
    if (settings.game) team.forEach((set) => checkStatPoints(set, PLAYERS[side]));
    team.forEach(({ name, species }, member) => {
      names[monId(side, member)] = name ?? dex.species.names[dex.facts(dex.species.find(species)!).family];
    });
  });
  return { settings, teams, names, content };
}

/** Leaves no battle resident, and in the state a new one that nobody has entered yet. */
export function prepareState(core: Gen9Core, { settings, teams }: Pick<Details, 'settings' | 'teams'>): void {
  const { residence, u8, battle } = core;
  const field = settings.startingField
    ? at('startingField', () => core.dex.fields.numberOf(settings.startingField))
    : 0;
  residence.vacate();
  residence.state.fill(0);
  teams.forEach((team, side) => {
    u8[core.side(side) + Side.registered] = team.length;
    u8[core.side(side) + Side.teraUsed] = Number(settings.terastallization === false);
    team.forEach((set, member) => writeSet(core, core.mon(monId(side, member)), set, settings));
  });
  core.view.setUint32(battle + BattleAt.rules, ruleMask(settings), true);
  core.view.setUint32(battle + BattleAt.gameRules, gameRuleMask(settings), true);
  u8[battle + BattleAt.megaRayquaza] = Number(settings.megaRayquaza);
  if (settings.game) core.wasm.playChampions();
  u8[battle + BattleAt.doubles] = widthOf(settings.format) - 1;
  u8[battle + BattleAt.sleepClause] = Number(settings.sleepClause);
  u8[battle + BattleAt.bring] = settings.teamPreview ? settings.bring : 0;
  u8[battle + BattleAt.fieldEffect] = field;
  core.wasm.prepare();
  core.scripts?.attach();
}

function writeSet(core: Gen9Core, mon: number, set: PokemonSet, { game }: Settings): void {
  const { dex, u8 } = core;
  core.setU16(mon + Mon.setSpecies, dex.species.find(set.species)!);
  core.setU16(mon + Mon.setAbility, dex.abilities.find(set.ability) ?? 0);
  core.setU16(mon + Mon.item, dex.items.find(set.item) ?? 0);
  set.moves.forEach((move, slot) => core.setU16(mon + Mon.move0 + 2 * slot, dex.moves.find(move)!));
  STATS.forEach((stat, index) => {
    u8[mon + Mon.hpBonus + index] = game ? bonusOfPoints(set.evs[stat]) : set.ivs[stat] + (set.evs[stat] >> 2);
  });
  u8[mon + Mon.unhappiness] = MOST_HAPPINESS - (set.happiness ?? MOST_HAPPINESS);
  u8[mon + Mon.hiddenPower] = dex.types.find(set.hpType ?? hiddenPowerOf(set.ivs))!;
  [u8[mon + Mon.naturePlus], u8[mon + Mon.natureMinus]] = NATURES[set.nature];
  u8[mon + Mon.level] = set.level;
  u8[mon + Mon.gender] = GENDER_CODES[set.gender];
  u8[mon + Mon.teraType] = dex.types.find(set.teraType)!;
}
