// The greedy policy: the move that is worth most now, or a switch when the Pokémon on the field can do little.
import { Choice, CHOICE_MASK, Status } from '../constants';
import { moveData } from '../data/moves';
import { slotsWithPp } from '../pp';
import { foeOf, Side, SIDE_SIZE } from '../state';
import { sendOut } from '../switching';
import { attackWorth, worthOf } from './worth';

/** A benched Pokémon, as it would be on the field. */
const candidate = changetype<Side>(memory.data(<i32>SIDE_SIZE, 16));

/** Below this worth the bench gets a look, and must do better by the margin. */
const POOR: f32 = 0.15;
const SWITCH_MARGIN: f32 = 0.2;

/** The worth of what `bestMove` or `bestSwitch` last returned. */
let bestWorth: f32 = 0;

export function greedyChoice(side: Side, bits: u32): u32 {
  const choices = (<u32>side.choices) & CHOICE_MASK;
  if (popcnt(choices) == 1) return ctz(choices);
  const foe = foeOf(side);
  const moves = choices & 15;
  const switches = (choices >> Choice.Switch) & 63;
  const canFight = (choices >> Choice.Fight) & 1;
  if (!moves && !canFight) return Choice.Switch + bestSwitch(switches, side, foe);
  // Without a move menu, only a frozen Pokémon has nothing to wait for.
  bestWorth = (<i32>side.status) & Status.Freeze ? 0 : POOR;
  const stay = moves ? bestMove(moves, side, foe) : <u32>Choice.Fight;
  const worth = bestWorth;
  // Half of the time it stays anyway, so that two greedy players cannot switch in step for ever.
  if (worth >= POOR || !switches || bits & 1) return stay;
  const slot = bestSwitch(switches, side, foe);
  return bestWorth > worth + SWITCH_MARGIN ? Choice.Switch + slot : stay;
}

function bestMove(slots: u32, side: Side, foe: Side): u32 {
  let best: u32 = 0;
  let most = f32.NEGATIVE_INFINITY;
  for (let left = slots; left; left &= left - 1) {
    const worth = worthOf(side, foe, moveData(side.move(ctz(left))));
    if (worth <= most) continue;
    best = ctz(left);
    most = worth;
  }
  bestWorth = most;
  return best;
}

/** The Pokémon that hits hardest and is hit least. Against a fainted opponent, the healthiest. */
function bestSwitch(slots: u32, side: Side, foe: Side): u32 {
  let best: u32 = 0;
  let most = f32.NEGATIVE_INFINITY;
  for (let left = slots; left; left &= left - 1) {
    sendOut(candidate, side.member(ctz(left)));
    const canMove = !((<i32>candidate.status) & (Status.Sleep | Status.Freeze));
    let worth = canMove ? <f32>candidate.hp / <f32>candidate.maxHp : <f32>0;
    if (foe.hp) worth = (canMove ? threat(candidate, foe) : 0) - 0.4 * threat(foe, candidate);
    if (worth <= most) continue;
    best = ctz(left);
    most = worth;
  }
  bestWorth = most;
  return best;
}

function threat(user: Side, target: Side): f32 {
  let most: f32 = 0;
  for (let left = slotsWithPp(user.pp) & user.filledSlots; left; left &= left - 1) {
    const move = moveData(user.move(ctz(left)));
    const worth = move.isAttack ? attackWorth(user, target, move) : <f32>0;
    most = select<f32>(worth, most, worth > most);
  }
  return most;
}
