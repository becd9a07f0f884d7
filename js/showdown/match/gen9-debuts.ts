// The core forgets whether a Pokémon had acted once it faints. In Champions a request goes on listing its Fake Out by that.
import { PLACES } from '../../gen9/places.ts';

/** A line that is split between the players comes as one string. */
const DEED = /^\|(switch|drag|swap|move|cant|-activate)\|(p[12][ab]): [^|]*\|(.*)/m;

export class Gen9Debuts {
  /** By slot: the one there has tried to move since it came in. */
  readonly hasActed = PLACES.map(() => false);

  hear(lines: readonly string[]): void {
    const { hasActed } = this;
    for (const line of lines) {
      const [, kind, place, rest] = DEED.exec(line) ?? [];
      if (!kind) continue;
      const slot = PLACES.indexOf(place as (typeof PLACES)[number]);
      if (kind === 'switch' || kind === 'drag') hasActed[slot] = false;
      else if (kind === 'swap') [hasActed[slot], hasActed[slot ^ 1]] = [hasActed[slot ^ 1], hasActed[slot]];
      else if (kind === '-activate' ? rest === 'confusion' : !/\[(from|of)\]/.test(rest)) hasActed[slot] = true;
    }
  }
}
