import { button } from './controls.ts';
import { fill } from './dom.ts';

const KEY = 'cartwright-theme';

/** A browser that blocks storage throws at the mention of it; the choice then lasts only for the visit. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** The page follows the system's theme until the reader picks the other one. */
export function themeButton(): HTMLButtonElement {
  const system = matchMedia('(prefers-color-scheme: dark)');
  let picked = storage()?.getItem(KEY);
  const isDark = (): boolean => (picked ? picked === 'dark' : system.matches);
  const apply = (): void => {
    document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
    fill(control, isDark() ? 'Light theme' : 'Dark theme');
  };
  const control = button('', () => {
    picked = isDark() === system.matches ? (isDark() ? 'light' : 'dark') : null;
    if (picked) storage()?.setItem(KEY, picked);
    else storage()?.removeItem(KEY);
    apply();
  });
  system.addEventListener('change', apply);
  apply();
  return control;
}
