export type Views = Record<'omniscient' | 'spectator' | 'p1' | 'p2', string>;

const SPLIT = '\n|split|p';

/**
 * What each kind of reader gets of some lines, each of which follows a newline. After `|split|p1` comes a line for p1 alone, and then one for everybody
 * else, which is empty if they are told nothing.
 */
export function viewsOf(text: string): Views {
  let [omniscient, spectator, p1, p2] = ['', '', '', ''];
  let done = 0;
  for (let at = text.indexOf(SPLIT); at >= 0; at = text.indexOf(SPLIT, done)) {
    const secretAt = lineEnd(text, at);
    const sharedAt = lineEnd(text, secretAt);
    const end = lineEnd(text, sharedAt);
    const withSecret = text.slice(done, at) + text.slice(secretAt, sharedAt);
    const withShared = text.slice(done, at) + (end > sharedAt + 1 ? text.slice(sharedAt, end) : '');
    const owner = text[at + SPLIT.length];
    omniscient += withSecret;
    spectator += withShared;
    p1 += owner === '1' ? withSecret : withShared;
    p2 += owner === '2' ? withSecret : withShared;
    done = end;
  }
  const rest = text.slice(done);
  return {
    omniscient: (omniscient + rest).slice(1),
    spectator: (spectator + rest).slice(1),
    p1: (p1 + rest).slice(1),
    p2: (p2 + rest).slice(1),
  };
}

/** Of the line that starts after the newline at `start`. */
function lineEnd(text: string, start: number): number {
  const end = text.indexOf('\n', start + 1);
  return end < 0 ? text.length : end;
}
