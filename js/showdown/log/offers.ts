// What a request lets its player choose. A sample may lack the secret that rules a choice out.
import type { Request } from './moment.ts';

export function isOffered(request: Request, choice: string): boolean {
  // A sample that has mistaken an Illusion can be waiting for the foe alone.
  if (!choice) return false;
  if (request.requestType !== 'move') return true;
  return choice.split(', ').every((part, place) => {
    const [verb, number, ...rest] = part.split(' ');
    const menu = request.active[place];
    if (!menu || verb !== 'move') return verb !== 'switch' || !menu?.trapped;
    const slot = Number(number) - 1;
    const move = menu.moves[slot];
    if (rest.includes('zmove')) return Boolean(menu.zMoves?.[slot]);
    const gimmicks = { mega: menu.canMegaEvo, ultra: menu.canUltraBurst, terastallize: menu.canTerastallize };
    const isLacking = Object.entries(gimmicks).some(([word, can]) => !can && rest.includes(word));
    return move !== undefined && !('disabled' in move && move.disabled) && !isLacking;
  });
}
