import { grouped, hex } from '../../core/format.ts';
import type { PitfallScreen } from '../../lfsr/index.ts';
import { button, card, facts, keyed, keyTarget } from '../shell/controls.ts';
import { classes, fill, html, type Child } from '../shell/dom.ts';
import type { Form } from '../shell/form.ts';
import { wholeNumber } from '../shell/problem.ts';
import type { Remote } from '../shell/remote.ts';
import type { LfsrKey } from './inputs.ts';
import { scene } from './scene.ts';
import type { LfsrApi } from './worker.ts';

function contents({ ground, vine, object, treasure }: PitfallScreen): string {
  return [ground, vine && 'vine', object, treasure].filter(Boolean).join(', ');
}

function description(screen: PitfallScreen): Child {
  const { index, byte, ground, vine, object, treasure, points, underground, tunnel } = screen;
  return facts(
    [
      ['Screen', index ? `${index} right of the start` : 'the start'],
      ['Byte', html('code', {}, `$${hex(byte)} %${byte.toString(2).padStart(8, '0')}`)],
      ['Ground', `${treasure ? 'shifting tar pit' : ground}${vine ? ', with a vine' : ''}`],
      treasure ? ['Treasure', `${treasure}, ${grouped(points)}`] : ['Object', object ?? 'none'],
      ['Underground', underground],
      ['The tunnel leads to', `${tunnel.left} and ${tunnel.right}`],
    ],
    'pairs',
  );
}

export function jungleCard(form: Form<LfsrKey>, worker: Remote<LfsrApi>): HTMLElement {
  let screens: PitfallScreen[] = [];
  const selected = (): number => Number(form.values.screen) || 0;
  const select = (index: number): void => form.edit({ screen: String((index + screens.length) % screens.length) });
  const onkeydown = (event: KeyboardEvent): void => {
    const columns = getComputedStyle(map).gridTemplateColumns.split(' ').length;
    const target = keyTarget(event, selected(), screens.length, columns);
    if (target !== undefined) select(target);
  };
  const map = html('div', { class: 'map', role: 'listbox', tabindex: 0, 'aria-label': 'The screens', onkeydown });
  const closeUp = html('div', 'close-up');
  const details = html('div');

  const tile = (screen: PitfallScreen): Child => {
    const title = `${screen.index}: ${contents(screen)}`;
    const names = { id: `screen-${screen.index}`, class: classes(screen.treasure !== null && 'rich'), title };
    return html('div', { role: 'option', ...names, onclick: () => select(screen.index) }, scene(screen));
  };
  const walk = html(
    'div',
    'buttons',
    button('Walk left', () => select(selected() - 1)),
    button('Walk right', () => select(selected() + 1)),
  );
  const output = form.output(
    ['screen'],
    async (values) => {
      if (!screens.length) fill(map, (screens = await worker.call(null, 'screens')).map(tile));
      const screen = screens[wholeNumber(values, 'screen', 0, screens.length - 1)];
      map.querySelector('[aria-selected]')?.removeAttribute('aria-selected');
      map.children[screen.index].ariaSelected = 'true';
      map.setAttribute('aria-activedescendant', `screen-${screen.index}`);
      fill(closeUp, scene(screen));
      fill(details, description(screen));
    },
    html(
      'div',
      'columns sidebar',
      html('div', 'stack', closeUp, walk, details),
      html(
        'div',
        {},
        map,
        html(
          'p',
          'note',
          keyed('rich', 'Treasure.'),
          ' The screens read like text, from the start rightwards. The arrow keys move among them.',
        ),
      ),
    ),
  );
  return card(
    'Pitfall!’s jungle',
    'All 255 screens come from one byte: walking right steps the register, and walking left steps it back.',
    output,
  );
}
