// Runs a custom field's programs.

import { Type } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit } from '../../events';
import { Hit } from '../../hit';
import { currentField, fieldCause, runFieldsWith } from '../../hooks/custom-field';
import { Op, Who } from '../../hooks/field-program';
import { changeField } from '../../mechanics/custom-field';
import { clearWeather, setWeather } from '../../mechanics/field';
import { X1, chain, modify } from '../../modifiers';
import { Lineup, first, foesOf, sizeOf, standingOn } from '../../state/lineup';
import { Mon, NOBODY } from '../../state/mon';
import { befall } from './deeds';
import { counterAt, passesTest } from './tests';

/** However many rules apply, the arithmetic after them stays within 32 bits. */
const MOST_ACCURACY = 1000;
const MOST_POWER = 16 * X1;

@inline function subjectOf(who: Who, self: Mon, hit: Hit): Mon {
  return who == Who.Self ? self : who == Who.User ? hit.user : hit.target;
}

function lineupOf(who: Who, self: Mon, hit: Hit): Lineup {
  if (who == Who.Everyone) return standingOn(0) | (standingOn(1) << (8 * sizeOf(standingOn(0))));
  return who == Who.Foes ? foesOf(self) : who == Who.Target ? hit.targets : subjectOf(who, self, hit).id;
}

/** Returns whether the program gave a result for any of them. */
function runForEach(step: i32, lineup: Lineup, hit: Hit): bool {
  let results = 0;
  for (; lineup; lineup >>= 8) results |= runProgram(step, first(lineup), hit, 0);
  return results != 0;
}

function changeBattle(op: Op, operand: i32, self: Mon, hit: Hit): void {
  const counter = counterAt(operand & 255);
  if (op == Op.SetType) hit.type = <u8>operand;
  else if (op == Op.AddType) hit.secondType = <u8>(operand == <i32>hit.type ? Type.None : operand);
  else if (op == Op.Say) emit(EventKind.Message, self, 0, operand, fieldCause(), hit.target);
  else if (op == Op.Count) store<u8>(counter, max(0, min(<i32>load<u8>(counter) + (operand >> 8), 255)));
  else if (op == Op.SetCounter) store<u8>(counter, operand >> 8);
  else if (op == Op.SetWeather && operand) setWeather(operand, NOBODY, fieldCause());
  else if (op == Op.SetWeather) clearWeather();
  else changeField(operand & 255, NOBODY, op == Op.Cover, operand >> 8);
}

/** A program goes no further once its field has gone, which a callback's answer to a deed can also bring about. */
function runProgram(index: i32, self: Mon, hit: Hit, result: i32): i32 {
  const field = currentField();
  while (index && field == currentField()) {
    const step = field.step(index),
      op = <i32>step.op,
      operand = <i32>step.operand;
    let holds = true;
    if (op < Op.Anyone) holds = passesTest(op, operand, subjectOf(step.who, self, hit), hit);
    else if (op == Op.Anyone || op == Op.ForEach) holds = runForEach(operand, lineupOf(step.who, self, hit), hit);
    else if (op == Op.SetResult) result = operand;
    else if (op == Op.ScaleResult) result = result ? max(modify(min(result, MOST_ACCURACY), operand), 1) : 0;
    else if (op == Op.ChainResult) result = min(chain(result, operand), MOST_POWER);
    else if (op < Op.ForEach) changeBattle(op, operand, self, hit);
    else befall(op, step.operand, self);
    index = holds ? step.next : step.otherwise;
  }
  return result;
}

runFieldsWith(runProgram);
