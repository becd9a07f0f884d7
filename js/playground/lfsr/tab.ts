import { html } from '../shell/dom.ts';
import { Form } from '../shell/form.ts';
import { Remote } from '../shell/remote.ts';
import type { TabContent } from '../shell/tabs.ts';
import { arenaCard } from './arena.ts';
import { assemblyCard } from './assembly.ts';
import { EXAMPLES, type LfsrKey } from './inputs.ts';
import { jungleCard } from './jungle.ts';
import { registerCard } from './register.ts';
import type { LfsrApi } from './worker.ts';

export function lfsrTab(): TabContent {
  const form = new Form<LfsrKey>({
    key: 'preset',
    all: EXAMPLES,
    kept: ['cpu', 'perCall', 'seeding', 'screen', 'timer'],
  });
  const worker = new Remote<LfsrApi>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const register = html('div', 'columns', registerCard(form, worker), assemblyCard(form, worker));
  return { form, content: [register, jungleCard(form, worker), arenaCard(form)] };
}
