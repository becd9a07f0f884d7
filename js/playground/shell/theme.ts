import { button } from './controls.ts';
import { fill } from './dom.ts';
import { recall, remember } from './storage.ts';

/** The page follows the system's theme until the reader picks the other one. */
export function themeButton(): HTMLButtonElement {
  const system = matchMedia('(prefers-color-scheme: dark)');
  let picked = recall('localStorage', 'theme');
  const isDark = (): boolean => (picked ? picked === 'dark' : system.matches);
  const apply = (): void => {
    document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
    fill(control, isDark() ? 'Light theme' : 'Dark theme');
  };
  const control = button('', () => {
    picked = isDark() === system.matches ? (isDark() ? 'light' : 'dark') : undefined;
    remember('localStorage', 'theme', picked);
    apply();
  });
  system.addEventListener('change', apply);
  apply();
  return control;
}
