// A witness, and how far through one player's lines it is. A bot's log only grows and a review goes turn by turn, so
// each view goes on from the one before.
import type { Game } from '../view/game.ts';
import { historyListener } from './history.ts';
import { moveListener } from './moves.ts';
import type { Deal, Evidence, Json } from './sketch.ts';
import { Witness } from './witness.ts';

export type Sketch = (evidence: Evidence, deal: Deal) => Json;
/** Sets a generation's own listeners on a witness. */
export type Follower = (witness: Witness) => Sketch;

export class Reading {
  readonly witness: Witness;
  readonly sketch: Sketch;
  /** Those read so far. Null once the witness knows something that they do not tell, or has tripped over one. */
  lines: readonly string[] | null = [];

  constructor(game: Game, follow: Follower) {
    const witness = (this.witness = new Witness(game));
    witness.listeners.push(moveListener(witness), historyListener(witness));
    this.sketch = follow(witness);
  }

  leadsTo(lines: readonly string[]): boolean {
    return this.lines?.every((line, index) => line === lines[index]) ?? false;
  }

  /** It must lead to them. */
  read(lines: readonly string[]): this {
    const unread = lines.slice(this.lines!.length);
    this.lines = null;
    // A last blank line closes the action in progress.
    for (const line of [...unread, '|']) this.witness.read(line);
    this.lines = lines;
    return this;
  }
}
