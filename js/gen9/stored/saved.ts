// A saved battle is its position and its luck, with the teams as they began.
import { decodeSaved, encodeSaved } from '../../battle/saved.ts';
import { PLAYERS } from '../../battle/types.ts';
import { checkList, checkObject } from '../../core/check.ts';
import { badInput } from '../../core/errors.ts';
import type { Gen9Core } from '../core.ts';
import type { Details } from '../details.ts';
import { withGenders } from '../genders.ts';
import { readPosition } from '../position/read.ts';
import type { Json } from '../position/shape.ts';
import { writePosition } from '../position/write.ts';
import { parseTeam } from '../sets.ts';
import { describeBattle } from '../setup.ts';
import { readLuck, writeLuck } from './luck.ts';
import { firstNames, FirstState } from './version-1.ts';

/** Of the resident battle, which is no longer resident afterwards. */
export function saveState(core: Gen9Core, details: Details): Uint8Array {
  const luck = readLuck(core);
  const { teams, content } = details;
  return encodeSaved(core.format, { position: writePosition(core, withGenders(core, details)), luck, teams, content });
}

/** Leaves no battle resident, and this one in the state. */
export function restoreState(core: Gen9Core, saved: Uint8Array): Details {
  const { version, state, details } = decodeSaved(core.format, saved);
  const json = checkObject(details, 'a saved battle');
  if (json.content !== core.content) badInput('this battle was saved with other custom content than this engine has');
  const [p1, p2] = checkList(json.teams, 'teams', 2, 2).map((team, side) =>
    parseTeam(core.dex, team as object[], PLAYERS[side]),
  );
  const first = version === 1 && new FirstState(state, firstNames(core));
  const position = first ? { ...(json.settings as Json), ...first.position([p1, p2]) } : json.position;
  const { settings, teams } = readPosition(core, position, {});
  if (teams[0].length !== p1.length || teams[1].length !== p2.length) badInput('this saved battle is damaged');
  writeLuck(core, first ? first.luck() : json.luck);
  return describeBattle(core, settings, [p1, p2]);
}
