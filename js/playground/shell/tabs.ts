// The tabs, and the address that says which is open and what has been typed there: #odds?move=Surf
import { button, keyTarget } from './controls.ts';
import { fill, html, type Child } from './dom.ts';
import type { Form } from './form.ts';
import { recall, remember } from './storage.ts';

export interface TabContent {
  form: Pick<Form<string>, 'query' | 'load' | 'onEdit' | 'onEdited'>;
  content: Child;
}

export interface Tab {
  id: string;
  title: string;
  /** Called when the tab is first shown, so that an unseen tab loads no worker. */
  open: () => TabContent;
}

/** Browsers refuse a page that rewrites its address too often. */
const ADDRESS_DELAY = 350;

/** Returns a function that gives the link to what the page shows. */
export function showTabs(list: HTMLElement, main: HTMLElement, tabs: readonly Tab[]): () => string {
  const forms: TabContent['form'][] = [];
  let current = 0;
  let timer: number | undefined;

  const link = (): string => {
    const query = forms[current].query();
    return new URL(`#${tabs[current].id}${query && `?${query}`}`, location.href).href;
  };
  /** The address lags behind edits and holds only one tab, so a reload goes by these. */
  const keep = (): void => {
    remember('sessionStorage', `tab-${tabs[current].id}`, forms[current].query());
  };
  const kept = (index: number): string | undefined => recall('sessionStorage', `tab-${tabs[index].id}`);
  const writeAddress = (): void => {
    clearTimeout(timer);
    timer = undefined;
    history.replaceState(null, '', link());
    keep();
  };
  /** Leaves what the page shows now in the history, for the Back button. */
  const turnPage = (): void => {
    writeAddress();
    history.pushState(null, '', link());
  };
  const onEdit = (replacesWork: boolean): void => {
    if (replacesWork) turnPage();
    timer ??= window.setTimeout(writeAddress, ADDRESS_DELAY);
  };

  const show = (index: number, query?: string): void => {
    current = index;
    tabs.forEach((_, other) => {
      buttons[other].ariaSelected = String(other === index);
      buttons[other].tabIndex = other === index ? 0 : -1;
      panels[other].hidden = other !== index;
    });
    document.title = `${tabs[index].title} · Cartwright`;
    if (!forms[index]) {
      const { form, content } = tabs[index].open();
      fill(panels[index], content);
      forms[index] = Object.assign(form, { onEdit, onEdited: keep });
      query ??= kept(index) ?? '';
    }
    if (query !== undefined) forms[index].load(query);
  };
  const choose = (index: number): void => {
    buttons[index].focus();
    if (index === current) return;
    turnPage();
    show(index);
    writeAddress();
  };
  const readAddress = (isReload: boolean): void => {
    clearTimeout(timer);
    timer = undefined;
    const [, id, query] = /^#?([^?]*)\??(.*)$/.exec(location.hash)!;
    const index = Math.max(
      tabs.findIndex((tab) => tab.id === id),
      0,
    );
    show(index, (isReload ? kept(index) : undefined) ?? query);
    writeAddress();
  };

  const buttons = tabs.map(({ id, title }, index) =>
    button(title, () => choose(index), { role: 'tab', id: `${id}-tab`, 'aria-controls': `${id}-panel` }),
  );
  const panels = tabs.map(({ id }) =>
    html('div', { role: 'tabpanel', id: `${id}-panel`, class: id, 'aria-labelledby': `${id}-tab` }),
  );
  fill(list, buttons).addEventListener('keydown', (event) => {
    const target = keyTarget(event, current, tabs.length);
    if (target !== undefined) choose(target);
  });
  fill(main, panels);
  addEventListener('popstate', () => readAddress(false));
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  readAddress(arrival?.type === 'reload');
  return link;
}
