// Where a sample differs from Pokémon Showdown's true state.
import { Mon } from '../../../build/gen9.layout.ts';
import { flooredHealth, percentOf } from '../../../js/battle/audience.ts';
import { toId } from '../../../js/core/nearest.ts';
import { MOVES } from '../../../js/gen1/names.ts';
import { monId } from '../../../js/gen9/details.ts';

/** Showdown's conditions that both players know of, and that have the same id in a Gen 9 position. */
const TIMED = [
  'taunt',
  'encore',
  'disable',
  'healblock',
  'throatchop',
  'magnetrise',
  'yawn',
  'perishsong',
  'stall',
  'mustrecharge',
  'twoturnmove',
  'embargo',
  'telekinesis',
  'laserfocus',
  'bide',
  'lockon',
];
const PUBLIC = [
  ...TIMED,
  ...`confusion substitute leechseed partiallytrapped lockedmove curse saltcure flashfire protosynthesis quarkdrive
  noretreat destinybond glaiverush focusenergy charge tarshot smackdown aquaring attract commanded commanding
  defensecurl dragoncheer foresight furycutter gastroacid grudge iceball imprison ingrain minimize miracleeye nightmare
  octolock powershift powertrick rage stockpile syrupbomb torment trapped uproar endure followme ragepowder helpinghand roost
  magiccoat snatch spotlight powder electrify`.split(/\s+/),
];
const FORCING = 'lockedmove twoturnmove mustrecharge commanding uproar rollout iceball bide'.split(' ');
const CROWNED = { 'Zacian-Crowned': 'behemothblade', 'Zamazenta-Crowned': 'behemothbash' };
const GEN1_PUBLIC = {
  substitute: 'substitute',
  confusion: 'confusion',
  reflect: 'reflect',
  lightScreen: 'lightscreen',
  leechSeed: 'leechseed',
  recharge: 'mustrecharge',
  rage: 'rage',
  charging: 'twoturnmove',
  disable: 'disable',
  bide: 'bide',
};

/**
 * With `knowsSets`, the sample was drawn from the true sets, so all that follows from them must agree too.
 * A side with an Illusion is compared only if it is the player's own, in its own stream.
 */
export function differences(battle, truth, { player, isStream, knowsSets }) {
  const found = [];
  const expect = (what, ours, theirs) => {
    const sorted = (value) =>
      JSON.stringify(value instanceof Object && !Array.isArray(value) ? Object.entries(value).sort() : value);
    if (sorted(ours) !== sorted(theirs)) found.push(`${what}: ${sorted(ours)}, not ${sorted(theirs)}`);
  };
  const [snapshot, position] = [battle.snapshot(), battle.position()];
  const isGen1 = position.gen === 1;
  expect('decision', [snapshot.turn, snapshot.next.toLowerCase()], [truth.turn, truth.next]);
  expect('weather and terrain', [snapshot.weather, snapshot.terrain], [truth.weather[0], truth.terrain[0]]);
  expect('field', position.field ?? {}, truth.field);
  if (knowsSets && truth.weather[0]) expect('weather turns', position.weatherTurns ?? 5, truth.weather[1]);
  if (knowsSets && truth.terrain[0]) expect('terrain turns', position.terrainTurns ?? 5, truth.terrain[1]);
  if (truth.next === 'teampreview') return found;

  ['p1', 'p2'].forEach((name, index) => {
    const side = truth.sides[index];
    const isOwn = isStream && name === player;
    const { team, conditions = {}, slots = [] } = position[name];
    expect('conditions', ...[conditions, side.conditions].map((each) => (knowsSets ? each : Object.keys(each).sort())));
    side.slots.forEach((ids, place) => {
      expect('wish', Boolean(slots[place]?.wishTurns), ids.includes('wish'));
      expect('future move', Boolean(slots[place]?.futureTurns), ids.includes('futuremove'));
    });
    if (position.terastallization !== false && side.canTerastallize === false) {
      expect(
        'Tera left',
        battle.choices(name).some((choice) => choice.includes('terastallize')),
        false,
      );
    }
    expect('Z-move used', position[name].zMoveUsed ?? false, side.zMoveUsed);
    if (!isOwn && side.team.some(({ isDisguiser, hasEntered }) => isDisguiser && hasEntered)) return;
    const sets = battle.team(name);
    const order = position[name].order ?? sets.map((_, slot) => slot + 1);
    expect('team size', order.length, side.team.length);
    side.team.forEach((real, place) => {
      if (!real.hasEntered && !isOwn) return;
      const slot = sets.findIndex(
        (set) => (set.name ?? set.species) === real.name || (!set.name && set.species.startsWith(`${real.name}-`)),
      );
      const check = (what, ours, theirs) => expect(`${what} of ${real.name}`, ours, theirs);
      if (slot < 0) return check('presence', false, true);
      const [member, shown] = [team[slot], snapshot[name].team[slot]];
      const maxHp = member.maxHp ?? member.stats?.hp;
      if (isOwn || real.isActive) check('place', order.indexOf(slot + 1), place);
      if (isOwn || !real.hp) check('HP', member.hp, real.hp);
      else if (knowsSets || real.ability !== 'regenerator' || real.isActive) {
        const slack = Number(real.ability === 'regenerator' && !real.isActive);
        const [ours, theirs] = [
          percentOf(member.hp, maxHp ?? maxHpOf(battle, name, slot)),
          percentOf(real.hp, real.maxHp),
        ];
        if (position.game === 'champions' && !slack)
          check(
            'HP bar',
            flooredHealth(member.hp, maxHp ?? maxHpOf(battle, name, slot)).slice(0, 3),
            flooredHealth(real.hp, real.maxHp).slice(0, 3),
          );
        else if (Math.abs(ours - theirs) > slack) check('HP percentage', ours, theirs);
      }
      if (!real.hp) return;
      check(
        'status',
        ...[shown.status, real.status].map((status) =>
          isGen1 && !real.isActive ? status.replace('tox', 'psn') : status,
        ),
      );
      const fullPp = member.maxPp ?? sets[slot].moves.map((move) => battle.core.wasm.fullPp(MOVES.numberOf(move)));
      // A crowned Pokémon's set keeps Iron Head.
      const idOf = (move) => (toId(move) in real.spent ? toId(move) : (CROWNED[real.species] ?? toId(move)));
      const spent = Object.fromEntries(
        sets[slot].moves
          .map((move, at) => [move === 'Iron Head' ? idOf(move) : toId(move), fullPp[at] - member.pp[at]])
          .filter(([, pp]) => pp),
      );
      check('PP spent', spent, Object.fromEntries(Object.entries(real.spent).filter(([, pp]) => pp)));
      if (isOwn || knowsSets || !real.item)
        check(
          'item',
          ...(real.item || knowsSets || isOwn || side.sets.find((set) => set.name === real.name)?.item
            ? [shown.item, real.item]
            : []),
        );
      if (!isGen1) check('Tera', member.terastallized ? member.teraType : '', real.tera);
      if (!real.isActive) return;
      check('species', ...[shown.species, toId(real.species)].map((id) => id.replace(/bond$/, '')));
      check('stages', shown.boosts, real.boosts);
      check('types', shown.types, real.types);
      if (isGen1) return checkGen1(check, battle, name, real, isOwn);
      if (isOwn || knowsSets) check('ability', shown.ability, real.ability);
      if (real.status === 'tox') check('Toxic turns', member.statusTurns ?? 0, real.toxicTurns);
      const held = (volatiles, turnsOf) =>
        Object.fromEntries(
          PUBLIC.filter((id) => id in volatiles).map((id) => [id, TIMED.includes(id) && turnsOf(volatiles[id])]),
        );
      check(
        'conditions',
        held(member.volatiles ?? {}, ({ turns }) => turns),
        held(real.volatiles, (turns) => turns),
      );
      const isForced = FORCING.some((id) => id in real.volatiles);
      const { atk, def, spa, spd, spe } = real.storedStats;
      if (knowsSets && !real.isTransformed) check('stats', statsOf(battle, name, slot), [atk, def, spa, spd, spe]);
      if ((isOwn || knowsSets) && shown.usable && !isForced && real.usable.length)
        check('usable moves', shown.usable.toSorted(), real.usable.toSorted());
    });
  });
  return found;
}

function maxHpOf(battle, player, slot) {
  battle.enter();
  return battle.core.i32(battle.core.mon(monId(Number(player === 'p2'), slot)) + Mon.maxHp);
}

function statsOf(battle, player, slot) {
  battle.enter();
  const mon = battle.core.mon(monId(Number(player === 'p2'), slot));
  return [Mon.atk, Mon.def, Mon.spa, Mon.spd, Mon.spe].map((field) => battle.core.u16(mon + field));
}

function checkGen1(check, battle, player, real, isOwn) {
  const { volatiles } = battle.position()[player];
  const ids = Object.entries(GEN1_PUBLIC);
  check(
    'conditions',
    ids.filter(([ours]) => ours in volatiles),
    ids.filter(([, theirs]) => theirs in real.volatiles),
  );
  const { atk, def, spe, spa } = real.stats;
  if (isOwn && !('transformed' in volatiles)) check('stats', battle.side(player).stats, [atk, def, spe, spa]);
}
