// Writes teams and settings into the module's state.
import { ID_LIMIT, STATE_SIZE, STORY_STATE_SIZE } from '../../assembly/gen9/state/layout.ts';
import { Battle as BattleAt, Mon, Party, Side } from '../../build/gen9.layout.ts';
import { PLAYERS } from '../battle/types.ts';
import { at } from '../core/errors.ts';
import type { Gen9Core } from './core.ts';
import { NATURES } from './data/names.generated.ts';
import { GENDER_CODES } from './genders.ts';
import { monId, type Details } from './details.ts';
import { hiddenPowerOf } from './hidden-power.ts';
import { MOST_HAPPINESS, type PokemonSet } from './sets.ts';
import { bonusOfPoints, checkStatPoints } from './stat-points.ts';
import { gameRuleMask, ruleMask, widthOf, type Settings } from './settings.ts';
import { writeBag } from './story/bag.ts';
import { hasCondition, writeCondition } from './story/condition.ts';
import { checkSide, isAlone, isStory } from './story/settings.ts';
import { STATS } from './vocabulary.ts';

export function describeBattle({ dex, content }: Gen9Core, settings: Settings, teams: Details['teams']): Details {
  const names = Array<string>(ID_LIMIT).fill('');
  teams.forEach((team, side) => {
    checkSide(settings, team, side);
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
  const story = isStory(settings, teams);
  residence.resize(story ? STORY_STATE_SIZE : STATE_SIZE);
  residence.state.fill(0);
  if (story) writeStory(core, settings, teams);
  teams.forEach((team, side) => {
    u8[core.side(side) + Side.registered] = team.length;
    barGimmicks(core, settings, side);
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
  teams.forEach((team, side) =>
    team.forEach((set, member) => hasCondition(set) && writeCondition(core, monId(side, member), set, PLAYERS[side])),
  );
  core.scripts?.attach();
}

function writeStory(core: Gen9Core, settings: Settings, teams: Details['teams']): void {
  const { u8, battle } = core;
  u8[battle + BattleAt.story] = 1;
  u8[battle + BattleAt.wild] = Number(settings.wild ?? false);
  u8[battle + BattleAt.skipping] = Number(settings.skipping ?? false);
  teams.forEach((team, side) => {
    u8[core.side(side) + Side.alone] = Number(isAlone(settings, team, side));
    writeBag(core, side, settings.bag?.[PLAYERS[side]]);
  });
}

/** What is turned off counts as spent. A wild Pokémon has no trainer to call on any of them. */
function barGimmicks(core: Gen9Core, settings: Settings, side: number): void {
  const { u8 } = core;
  const isWild = Boolean(settings.wild) && side === 1;
  for (const party of [core.side(side), core.side(side) + Side.partner]) {
    u8[party + Party.teraUsed] = Number(isWild || settings.terastallization === false);
    u8[party + Party.megaUsed] = u8[party + Party.ultraUsed] = Number(isWild || settings.megaEvolution === false);
    u8[party + Party.zMoveUsed] = Number(isWild || settings.zMoves === false);
  }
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
  u8[mon + Mon.trainer] = (set.trainer ?? 1) - 1;
  u8[mon + Mon.gender] = GENDER_CODES[set.gender];
  u8[mon + Mon.teraType] = dex.types.find(set.teraType)!;
}
