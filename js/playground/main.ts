import { adviseTab } from './advise/tab.ts';
import { battlesTab } from './battles/tab.ts';
import { lfsrTab } from './lfsr/tab.ts';
import { oddsTab } from './odds/tab.ts';
import { playTab } from './play/tab.ts';
import { resolverTab } from './resolver/tab.ts';
import { copyButton } from './shell/controls.ts';
import { showTabs } from './shell/tabs.ts';
import { themeButton } from './shell/theme.ts';

const link = showTabs(document.querySelector('#tabs')!, document.querySelector('main')!, [
  { id: 'battles', title: 'Battles', open: battlesTab },
  { id: 'advise', title: 'Advise', open: adviseTab },
  { id: 'play', title: 'Play', open: playTab },
  { id: 'odds', title: 'Odds', open: oddsTab },
  { id: 'resolver', title: 'Resolver', open: resolverTab },
  { id: 'lfsr', title: 'LFSR', open: lfsrTab },
]);

document.querySelector('#page-actions')!.append(copyButton('Copy link', link), themeButton());
