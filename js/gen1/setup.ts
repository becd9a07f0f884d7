// Writing a new battle into the state that is resident in WASM.
import { RngModel, THREE_PP_UPS } from '../../assembly/gen1/constants.ts';
import { Battle, Pokemon } from '../../build/gen1.layout.ts';
import { seedNumber } from '../core/seed.ts';
import { checkLinkList } from '../random/bytes.ts';
import { Gen1Battle, type Teams } from './battle.ts';
import type { Gen1Core } from './core.ts';
import { memberAt, write16 } from './layout.ts';
import { MOVES, SPECIES, STATS } from './names.ts';
import { writeSettings, type Gen1Options } from './options.ts';
import type { Gen1Set } from './sets.ts';

export function startBattle(core: Gen1Core, teams: Teams, options: Gen1Options): Gen1Battle {
  const state = writeParties(core, teams, options);
  state[Battle.placeKnown] = 1;
  core.wasm.lead(0, 0);
  core.wasm.lead(1, 0);
  return finishBattle(core, teams, options);
}

/** Clears the resident state and fills in both parties, unhurt, with nobody on the field. */
export function writeParties(core: Gen1Core, teams: Teams, options: Gen1Options): Uint8Array {
  core.residence.vacate();
  const state = core.residence.state.fill(0);
  writeSettings(state, options);
  teams.forEach((team, player) => team.forEach((set, slot) => writeMember(core, memberAt(player, slot), set)));
  return state;
}

function writeMember({ wasm, residence: { state } }: Gen1Core, at: number, set: Gen1Set): void {
  const species = SPECIES.numberOf(set.species);
  write16(state, at + Pokemon.hp, set.stats.hp);
  write16(state, at + Pokemon.maxHp, set.stats.hp);
  state[at + Pokemon.level] = set.level;
  state[at + Pokemon.species] = species;
  state[at + Pokemon.types] = wasm.typesOf(species);
  STATS.forEach((stat, index) => write16(state, at + Pokemon.baseAtk + 2 * index, set.stats[stat]));
  set.moves.forEach((move, slot) => {
    state[at + Pokemon.moves + slot] = MOVES.numberOf(move);
    state[at + Pokemon.partyPp + slot] = state[at + Pokemon.farPartyPp + slot] = THREE_PP_UPS | set.pp[slot];
  });
}

/** Gives the resident state its choices and random numbers, and makes a battle of it. */
export function finishBattle(core: Gen1Core, teams: Teams, { seed }: Gen1Options): Gen1Battle {
  const { wasm, residence } = core;
  wasm.refreshChoices();
  if (typeof seed === 'object' && seed !== null) {
    const list = checkLinkList(seed, 'seed');
    wasm.redraw(seedNumber(list.join()), 0);
    residence.state.set(list, Battle.key);
    if (residence.state[Battle.model] === RngModel.Cartridge) wasm.sendList();
  } else {
    wasm.redraw(seedNumber(seed), 0);
  }
  return new Gen1Battle(core, residence.copy(residence.state), teams);
}
