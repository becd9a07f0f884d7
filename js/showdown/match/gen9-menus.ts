// What each of a side's places on the field is asked, in the resident Gen 9 battle.
import { MEGA, PASS, SWITCH_OPTIONS, TERASTALLIZE, ULTRA, Z_MOVE } from '../../../assembly/gen9/choice-codes.ts';
import { Move } from '../../../assembly/gen9/data/ids.generated.ts';
import { Exit, Reach } from '../../../assembly/gen9/terms.ts';
import { Mon, MoveData, Side } from '../../../build/gen9.layout.ts';
import type { Gen9Core } from '../../gen9/core.ts';
import { movesOf, RECHARGE, typesOf } from '../../gen9/snapshot.ts';
import { keysOf } from '../../gen9/vocabulary.ts';
import { TRAPPERS } from './facts.generated.ts';
import { requestedName } from './gen9-move-names.ts';
import { offerOf, Offers, STRUGGLE_OFFER, type MoveOffer } from './offers.ts';
import { switchSlot, type Notes, type Slot } from './prompt.ts';

const TARGETS = keysOf(Reach);
const IDLE = 1 << PASS;
const MOVE_SLOTS = 4;

export class Gen9Menus {
  private readonly core: Gen9Core;
  private readonly offers: Offers;
  /** By species: the trapping abilities that it can have. */
  private readonly traps: (readonly string[] | undefined)[];

  constructor(core: Gen9Core) {
    this.core = core;
    this.offers = new Offers(core.dex.moves.names);
    this.traps = core.dex.species.names.map((name) => TRAPPERS[name]);
  }

  replacing(slot: number): Slot {
    const { core } = this;
    const exit: Exit = core.u8[core.mon(core.occupant(slot)) + Mon.exit];
    return switchSlot(exit !== Exit.None, exit === Exit.RevivalBlessing);
  }

  /** `suspects` are the trapping abilities that a foe might have. `hadActed` matters only if the Pokémon has fainted. */
  moving(slot: number, suspects: readonly string[], hadActed: boolean): Slot {
    const { core } = this;
    const { u8, wasm, dex } = core;
    const mon = core.mon(core.occupant(slot));
    const options = core.options(slot);
    const acts = options !== IDLE;
    const forced = acts ? wasm.forcedMove(slot) : 0;
    if (forced && forced !== Move.Struggle) {
      const offer = this.offers.forced(forced === RECHARGE ? 'Recharge' : dex.moves.names[forced]);
      return { acts, reviving: false, moves: [offer], notes: { trapped: true }, usable: 0, trapped: true };
    }

    const notes: Notes = {};
    const side = core.side(slot >> 1);
    if (wasm.mayBeImprisoned(slot)) Object.assign(notes, { maybeDisabled: true, maybeLocked: true });
    const hasBench = u8[side + Side.standing] >> (core.occupant(slot ^ 1) ? 2 : 1) !== 0;
    const trapped = hasBench && acts && !(options & SWITCH_OPTIONS);
    if (hasBench && wasm.seemsTrapped(slot)) notes.trapped = true;
    else if (trapped || (hasBench && this.suspectsTrap(slot, mon, suspects))) notes.maybeTrapped = true;

    const shown = wasm.slotsSeemingUsable(slot, hadActed);
    if (shown) this.offerGimmick(slot, mon, notes);
    const moves = shown ? this.moves(slot, mon, shown) : [STRUGGLE_OFFER];
    return { acts, reviving: false, moves, notes, usable: u8[mon + Mon.usableSlots], trapped };
  }

  /** One that does not act is listed as if it could. */
  private offerGimmick(slot: number, mon: number, notes: Notes): void {
    const { core } = this;
    const { dex, u8, wasm } = core;
    const gimmick = wasm.gimmickAt(slot);
    if (gimmick === TERASTALLIZE) notes.canTerastallize = dex.types.names[u8[mon + Mon.teraType]];
    if (gimmick === MEGA) notes.canMegaEvo = true;
    if (gimmick === ULTRA) notes.canUltraBurst = true;
    if (gimmick !== Z_MOVE) return;
    notes.canZMove = movesOf(core, mon).map((move, index) => {
      const zMove = wasm.zMoveAt(slot, index);
      const target = TARGETS[u8[wasm.moveData(zMove) + MoveData.reach]];
      return zMove ? { move: `${zMove === move ? 'Z-' : ''}${dex.moves.names[zMove]}`, target } : null;
    });
  }

  private moves(slot: number, mon: number, usable: number): MoveOffer[] {
    const { core } = this;
    const { u8 } = core;
    const offers: MoveOffer[] = [];
    for (let index = 0; index < MOVE_SLOTS; index++) {
      const move = core.u16(mon + Mon.move0 + 2 * index);
      if (!move) break;
      const pp = u8[mon + Mon.pps + index];
      const maxpp = u8[mon + Mon.maxPps + index];
      const reach = core.wasm.reachAt(slot, index);
      const offer = this.offers.free(move, pp, maxpp, TARGETS[reach], !((usable >> index) & 1));
      const name = requestedName(core, mon, move);
      offers.push(name === offer.fields.move ? offer : offerOf({ ...offer.fields, move: name }));
    }
    return offers;
  }

  /** Whether a foe looks like one that could hold it with an ability that it does not really have. */
  private suspectsTrap(slot: number, mon: number, suspects: readonly string[]): boolean {
    const { core } = this;
    const { dex, u8 } = core;
    for (let foeSlot = (slot & 2) ^ 2, end = foeSlot + 2; foeSlot < end && core.occupant(foeSlot); foeSlot++) {
      const foe = core.mon(core.occupant(foeSlot));
      const looks = u8[foe + Mon.illusion] ? core.mon(u8[foe + Mon.illusion]) : foe;
      const traps = this.traps[core.u16(looks + Mon.species)];
      if (!traps) continue;
      for (const trap of traps) {
        const ability = dex.abilities.find(trap)!;
        if (!u8[foe + Mon.active] || ability === core.u16(foe + Mon.ability) || !suspects.includes(trap)) continue;
        if (core.wasm.mayBeTrappedBy(slot, foeSlot, ability) && !typesOf(core, mon).includes('Ghost')) return true;
      }
    }
    return false;
  }
}
