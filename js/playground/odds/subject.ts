import { html } from '../shell/dom.ts';

export function subject(attacker: string, move: string, defender: string, standing: string): HTMLElement {
  const strong = (text: string): HTMLElement => html('strong', {}, text);
  return html('p', 'subject', strong(`${attacker}’s ${move}`), ' into ', strong(defender), ` at ${standing}`);
}

export function knockoutLabel(uses: number): string {
  return uses > 1 ? `Knockout within ${uses} uses` : 'Knockout in one use';
}
