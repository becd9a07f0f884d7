import { MOST_NESTED_MOVES, bound } from './bounds';
import { clearBit, copyRow, setBit, zeroBytes } from './bytes';
import { Cause, byMove } from './causes';
import { Move } from './data/ids.generated';
import { MOVE_ROW_SIZE, MoveData, moveData } from './data/tables.generated';
import { scratch } from './scratch';
import { surelySingles } from './state/copies';
import { Lineup } from './state/lineup';
import { Mon, NOBODY, monById } from './state/mon';
import { Category, Flag } from './terms';

/** What a move does to one of its targets. */
@unmanaged
export class Strike {
  target: Mon;
  /** This hit's damage: as worked out, and then as dealt. */
  damage: i32;
  /** The parts of that damage, which `damageAt` puts together for any roll. */
  base: i32;

  finalModifier: i32;
  /** For a failure's message: what stopped the move. */
  blockedBy: Cause;
  stab: u16;
  blockerId: u8;
  flag: u8;
  /** Doublings by type, from -6 to 6. */
  effectiveness: i8;
  crit: bool;
  burned: bool;
  /** This hit lands on a substitute. */
  substitute: bool;
  /** `damage` follows no formula, as for Seismic Toss. */
  fixed: bool;
  /** This hit's damage has been dealt. */
  settled: bool;
  /** The move's secondary effect has landed. */
  secondaryLanded: bool;

  /** The owner of `blockedBy`. */
  @inline get blocker(): Mon {
    return monById(this.blockerId);
  }
}

const STRIKE_SIZE = 32;
export const HIT_SIZE = 320;
const STRIKES_OFFSET = HIT_SIZE - 4 * STRIKE_SIZE;

/** One use of a move: a copy of its data, which effects may change, and a `Strike` for each target. It is not saved. */
@unmanaged
export class Hit extends MoveData {
  user: Mon;
  /** The target that the current phase is working on, and its strike. */
  target: Mon;
  focused: Strike;
  id: Move;
  /** What brought the move about, if not the player's choice: another move, Dancer, Magic Bounce or a lock. */
  caller: Cause;
  /** Damage dealt by the hits already finished, leaving out substitutes. */
  totalDamage: i32;
  /** The stat that the current target defends with: `Stat.Def` or `Stat.Spd`. */
  defenseStat: u8;
  targetCount: u8;
  /** A bit for each strike that has not failed, and for each that the current hit lands on. */
  live: u8;
  landing: u8;
  /** The strikes that have failed, in the order in which they did: index + 1, four bits each. */
  failures: u16;
  /** The move that a Z-move was made of, whose PP it costs. */
  zBase: u16;
  /** A bit for each strike that got through protection, and for each on which a disguise has taken a hit. */
  pierced: u8;
  blunted: u8;
  /** Which hit this is, from 1; 0 before the first. */
  number: u8;
  spread: bool;
  infiltrates: bool;
  /** Normal and Fighting moves hit Ghosts. */
  hitsGhosts: bool;
  /** An ability such as Pixilate changed the type. */
  typeBoosted: bool;
  /** Sheer Force removed the secondary effects. */
  sheerForce: bool;
  /** Serene Grace doubles the secondary chances. */
  doubledChances: bool;
  parentalBond: bool;
  gem: bool;
  pranksterBoosted: bool;
  bounced: bool;
  /** Dancer's copy, which costs no PP and is not remembered. */
  external: bool;
  forceStab: bool;
  stellarBoosted: bool;

  /** The user has paid a cost that is due once, such as Steel Beam's. */
  paid: bool;
  /** Goes to its target even if that has fainted, as Counter does. */
  avenges: bool;
  /** The flag of a failure in category 0 or 1, which stops the whole move. */
  stopped: u8;
  /** The power against the current target, before modifiers. */
  basePower: i32;
  /** A custom field has given the move this type as well, for its effectiveness. */
  secondType: u8;
  /** For the move's own use. */
  memo: i32;
  /** The most hits that it will make. */
  planned: i32;

  @inline get cause(): Cause {
    return byMove(this.id);
  }
  /** The move among its user's own that this is a use of. */
  @inline get slotMove(): Move {
    return this.zBase ? this.zBase : this.id;
  }
  /** Turns into another move, before anything has changed this one. */
  become(id: Move): void {
    memory.copy(changetype<usize>(this), changetype<usize>(moveData(id)), offsetof<MoveData>());
    this.id = id;
  }
  @inline get isStatus(): bool {
    return this.category == Category.Status;
  }
  @inline get isPhysical(): bool {
    return this.category == Category.Physical;
  }
  @inline get isSpecial(): bool {
    return this.category == Category.Special;
  }
  @inline get hasSecondary(): bool {
    return (this.secondaryChance | this.flinchChance) != 0;
  }
  /** The index into a record's rolls for the current target and hit. */
  @inline get key(): i32 {
    return (<i32>this.target.slot + max(<i32>this.number, 1) - 1) & 3;
  }

  @inline set(flag: Flag): void {
    setBit(changetype<usize>(this) + offsetof<Hit>('flags'), flag);
  }
  @inline clear(flag: Flag): void {
    clearBit(changetype<usize>(this) + offsetof<Hit>('flags'), flag);
  }

  @inline strikeAt(index: i32): Strike {
    return changetype<Strike>(changetype<usize>(this) + STRIKES_OFFSET + index * STRIKE_SIZE);
  }

  @inline firstOf(strikes: i32): Strike {
    return this.strikeAt(surelySingles() ? 0 : ctz(strikes));
  }
  @inline get strike(): Strike {
    return surelySingles() ? this.strikeAt(0) : this.focused;
  }

  /** Turns to the first strike of a mask: `for (let rest = hit.live; rest; rest = afterFirst(rest)) visit(hit.focus(rest))`. */
  @inline focus(strikes: i32): Mon {
    const strike = this.firstOf(strikes);
    if (!surelySingles()) this.focused = strike;
    return (this.target = strike.target);
  }

  /** The current strike's bit. */
  @inline get strikeBit(): i32 {
    return this.bitOf(this.strike);
  }
  @inline bitOf(strike: Strike): i32 {
    return 1 << i32((changetype<usize>(strike) - changetype<usize>(this.strikeAt(0))) / STRIKE_SIZE);
  }

  @inline addTarget(target: Mon): void {
    const index = surelySingles() ? 0 : <i32>this.targetCount,
      strike = this.strikeAt(index);
    zeroBytes(changetype<usize>(strike), STRIKE_SIZE);
    strike.target = target;
    this.targetCount = <u8>(index + 1);
    this.live = surelySingles() ? 1 : <u8>((<i32>this.live) | ((<i32>1) << index));
  }

  /** Whether the hits are shared out, one to each target, as Dragon Darts' are. */
  @inline get split(): bool {
    return !surelySingles() && this.has(Flag.SmartTarget) && this.live == 3;
  }

  /** How many of the hits so far were on the current target. */
  @inline get hitsOnTarget(): i32 {
    return this.split ? 1 : <i32>this.number;
  }

  /** What the earlier hits took from the current target, as far as the game counts it. */
  @inline get earlierDamage(): i32 {
    return this.has(Flag.SmartTarget) ? 0 : this.totalDamage;
  }

  /** What the current target has lost to the whole move, counted in the same way. */
  get damageInAll(): i32 {
    return this.maxHits && !this.has(Flag.SmartTarget) ? this.totalDamage : this.strike.damage;
  }

  /** The targets of the last hit. */
  get lastTargets(): Lineup {
    return this.split ? this.targets >> 8 : this.targets;
  }

  /** The targets that the move has not failed against. */
  get targets(): Lineup {
    let lineup: Lineup = 0;
    for (let i = <i32>this.targetCount - 1; i >= 0; i--) {
      if (((<i32>this.live) >> i) & 1) lineup = (lineup << 8) | this.strikeAt(i).target.id;
    }
    return lineup;
  }
}

@lazy const HITS = memory.data((MOST_NESTED_MOVES + 1) * HIT_SIZE, 64);

/** Stands for no move: it has no flags, and its user is `NOBODY`. */
@lazy export const NO_HIT = changetype<Hit>(HITS);

/** A mask of strikes without its first. A move in singles has only one. */
@inline export function afterFirst(strikes: i32): i32 {
  return surelySingles() ? 0 : strikes & (strikes - 1);
}

@inline function openAt(nesting: i32, move: Move, user: Mon): Hit {
  if (offsetof<Hit>() > <usize>STRIKES_OFFSET || offsetof<Strike>() > <usize>STRIKE_SIZE)
    ERROR('Raise HIT_SIZE or STRIKE_SIZE');
  const address = HITS + nesting * HIT_SIZE;
  scratch.nesting = nesting;
  copyRow(address, changetype<usize>(moveData(move)), MOVE_ROW_SIZE);
  zeroBytes(address + MOVE_ROW_SIZE, offsetof<Hit>() - MOVE_ROW_SIZE);
  const hit = changetype<Hit>(address);
  hit.id = move;
  hit.user = user;
  hit.target = NOBODY;
  hit.focused = hit.strikeAt(0);
  scratch.hit = hit;
  return hit;
}

/** Starts a use of a move. Pair it with `closeHit`. */
export function openHit(move: Move, user: Mon): Hit {
  bound(scratch.nesting < MOST_NESTED_MOVES);
  return openAt(scratch.nesting + 1, move, user);
}

/** The same when no move is open. Its address is then a constant, which makes each of its fields cheaper to reach. */
@inline export function openFirstHit(move: Move, user: Mon): Hit {
  assert(!scratch.nesting);
  return openAt(1, move, user);
}

@inline export function closeHit(): void {
  scratch.nesting--;
}

/** Ends the action's move, and with it any Mold Breaker effect. */
@inline export function forgetHit(): void {
  scratch.hit = NO_HIT;
}
