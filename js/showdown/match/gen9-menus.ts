// What each of a side's places on the field is asked, in the resident Gen 9 battle.
import { MEGA, PASS, SWITCH_OPTIONS, TERASTALLIZE, ULTRA, Z_MOVE } from '../../../assembly/gen9/choice-codes.ts';
import { Move } from '../../../assembly/gen9/data/ids.generated.ts';
import { Exit, Reach } from '../../../assembly/gen9/terms.ts';
import { Mon, MoveData, Side } from '../../../build/gen9.layout.ts';
import { toId } from '../../core/nearest.ts';
import type { Gen9Core } from '../../gen9/core.ts';
import { movesOf, RECHARGE, typesOf } from '../../gen9/snapshot.ts';
import { keysOf } from '../../gen9/vocabulary.ts';
import { TRAPPERS } from './facts.generated.ts';
import { requestedName } from './gen9-move-names.ts';
import { offerOf, STRUGGLE_OFFER, switchSlot, type MoveOffer, type Notes, type Slot } from './prompt.ts';

const TARGETS = keysOf(Reach);
const IDLE = 1 << PASS;
const MOVE_SLOTS = 4;

export class Gen9Menus {
  private readonly core: Gen9Core;
  /** By move, then by all else that an offer says. */
  private readonly offers: Map<number, MoveOffer>[] = [];

  constructor(core: Gen9Core) {
    this.core = core;
  }

  replacing(slot: number): Slot {
    const { core } = this;
    const exit: Exit = core.u8[core.mon(core.occupant(slot)) + Mon.exit];
    return switchSlot(exit !== Exit.None, exit === Exit.RevivalBlessing);
  }

  /** `suspects` are the trapping abilities that a foe might have. */
  moving(slot: number, suspects: readonly string[]): Slot {
    const { core } = this;
    const { u8, wasm, dex } = core;
    const mon = core.mon(core.occupant(slot));
    const options = core.options(slot);
    const acts = options !== IDLE;
    const forced = acts ? wasm.forcedMove(slot) : 0;
    if (forced && forced !== Move.Struggle) {
      const move = forced === RECHARGE ? 'Recharge' : dex.moves.names[forced];
      const offer = offerOf({ move, id: toId(move) });
      return { acts, reviving: false, moves: [offer], notes: { trapped: true }, usable: 0, trapped: true };
    }

    const notes: Notes = {};
    const side = core.side(slot >> 1);
    if (wasm.mayBeImprisoned(slot)) Object.assign(notes, { maybeDisabled: true, maybeLocked: true });
    const hasBench = u8[side + Side.standing] >> (core.occupant(slot ^ 1) ? 2 : 1) !== 0;
    const trapped = hasBench && acts && !(options & SWITCH_OPTIONS);
    if (hasBench && wasm.seemsTrapped(slot)) notes.trapped = true;
    else if (trapped || (hasBench && this.suspectsTrap(slot, mon, suspects))) notes.maybeTrapped = true;

    const shown = wasm.slotsSeemingUsable(slot);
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
    const { u8, dex } = core;
    const offers: MoveOffer[] = [];
    for (let index = 0; index < MOVE_SLOTS; index++) {
      const move = core.u16(mon + Mon.move0 + 2 * index);
      if (!move) break;
      const pp = u8[mon + Mon.pps + index];
      const maxpp = u8[mon + Mon.maxPps + index];
      const reach = core.wasm.reachAt(slot, index);
      const enabled = (usable >> index) & 1;
      const key = pp | (maxpp << 8) | (enabled << 16) | (reach << 17);
      const known = (this.offers[move] ??= new Map());
      let offer = known.get(key);
      const name = requestedName(core, mon, move);
      if (offer?.fields.move !== name) {
        const id = dex.id(dex.moves, move);
        known.set(key, (offer = offerOf({ move: name, id, pp, maxpp, target: TARGETS[reach], disabled: !enabled })));
      }
      offers.push(offer);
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
      for (const trap of TRAPPERS[dex.species.names[core.u16(looks + Mon.species)]] ?? []) {
        const ability = dex.abilities.find(trap)!;
        if (!u8[foe + Mon.active] || ability === core.u16(foe + Mon.ability) || !suspects.includes(trap)) continue;
        if (core.wasm.mayBeTrappedBy(slot, foeSlot, ability) && !typesOf(core, mon).includes('Ghost')) return true;
      }
    }
    return false;
  }
}
