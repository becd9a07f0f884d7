// INPT0 to INPT5: fire buttons, paddles and keypads.
import { PADDLE_TURN } from '../../protocol';
import { now } from '../../shared/clock';
import { BOARD_STATE } from '../../shared/state';
import { portA } from '../riot';
import { Input, Vblank } from './registers';
import { LINE_CYCLES, tia } from './sync';

/** A paddle charges a capacitor through 1.8 kΩ and up to 1 MΩ more, which takes this long at the most. */
const LONGEST_CHARGE: f64 = 380 * LINE_CYCLES;
const FIXED_SHARE: f64 = 1.8 / 1001.8;
/** The keys of a keypad's left column, with a bit for each key from its top left. */
const LEFT_COLUMN: u32 = 0b001_001_001_001;

@unmanaged
export class Controllers {
  /** When VBLANK last let the paddles' capacitors begin to charge. */
  chargingSince: i64;
  isGrounded: bool;
  /** A bit for each paddle, and for each port with a keypad. */
  paddles: u8;
  keypads: u8;
}

const controllers = changetype<Controllers>(BOARD_STATE + 80);
/** A u16 for each paddle's resistance, and for each keypad's keys. */
const RESISTANCES = BOARD_STATE + 96;
const KEYS = BOARD_STATE + 104;

export function setFire(buttons: u32): void {
  tia.fire = <u8>buttons;
  tia.latchedFire = <u8>(tia.latchesFire ? tia.latchedFire | buttons : buttons);
}

export function setPaddle(paddle: u32, resistance: u32): void {
  controllers.paddles |= <u8>(u32(1) << paddle);
  controllers.keypads &= <u8>~(u32(1) << (paddle >> 1));
  store<u16>(RESISTANCES + paddle * 2, resistance);
}

export function setKeypad(port: u32, keys: u32): void {
  controllers.keypads |= <u8>(u32(1) << port);
  store<u16>(KEYS + port * 2, keys);
}

export function controlInputs(vblank: u32): void {
  if (controllers.isGrounded) controllers.chargingSince = now();
  controllers.isGrounded = (vblank & Vblank.GroundsPaddles) != 0;
  tia.latchesFire = (vblank & Vblank.LatchesFire) != 0;
  setFire(tia.fire);
}

@inline
function hasKeypad(port: u32): bool {
  return (((<u32>controllers.keypads) >> port) & 1) != 0;
}

/** A key joins its column to its row, which is one of the port's four lines to the RIOT. */
function isColumnLow(port: u32, column: u32): bool {
  const keys = ((<u32>load<u16>(KEYS + port * 2)) >> column) & LEFT_COLUMN;
  const lowRows = ~portA() >> (port ? 0 : 4);
  for (let row: u32 = 0; row < 4; row++) if ((keys >> (3 * row)) & (lowRows >> row) & 1) return true;
  return false;
}

function isCharged(paddle: u32): bool {
  if (controllers.isGrounded) return false;
  if (hasKeypad(paddle >> 1)) return !isColumnLow(paddle >> 1, paddle & 1);
  if (!(((<u32>controllers.paddles) >> paddle) & 1)) return false;
  const turn = <f64>load<u16>(RESISTANCES + paddle * 2) / PADDLE_TURN;
  return <f64>(now() - controllers.chargingSince) >= LONGEST_CHARGE * (FIXED_SHARE + (1 - FIXED_SHARE) * turn);
}

export function isInputHigh(input: Input): bool {
  if (input < Input.Inpt4) return isCharged(input - Input.Inpt0);
  const port = <u32>(input - Input.Inpt4);
  if (input > Input.Inpt5 || (hasKeypad(port) && isColumnLow(port, 2))) return false;
  return !(((<u32>tia.latchedFire) >> port) & 1);
}
