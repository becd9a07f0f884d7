// The playground on a bad connection, after a reload, with a bad link, and by keyboard on a phone.
import { describe, expect, it } from 'vitest';
import { EXAMPLE_LOG } from '../../js/playground/advise/example.ts';
import { CHROMIUM } from '../browser.ts';
import { PATIENCE, usePlayground } from './site.ts';

const QUICK = 'policy=greedy&battles=50';
const MINE = 'Tauros\n- Body Slam';

describe.skipIf(!CHROMIUM)('the playground', () => {
  const tab = usePlayground();
  const { settled, shown, texts, soon, field, press, open, type, problemBeside } = tab;
  const choose = (name) => tab.page.getByRole('tab', { name }).click();

  async function openAfresh(address) {
    await tab.page.goto('about:blank');
    await open(address);
  }

  it('keeps my teams through another tab and a reload, and an edit made just before one', async () => {
    await open(`battles?${QUICK}`);
    await type('Team p1', MINE);
    await choose('Odds');
    await tab.page.reload();
    await choose('Battles');
    expect(await field('Team p1').inputValue()).toBe(MINE);

    const reloaded = tab.page.waitForEvent('load');
    await field('Team p2').evaluate((box) => {
      box.value = 'Mew\n- Psychic';
      box.dispatchEvent(new Event('input'));
      location.reload();
    });
    await reloaded;
    expect([await field('Team p1').inputValue(), await field('Team p2').inputValue()]).toEqual([
      MINE,
      'Mew\n- Psychic',
    ]);

    await openAfresh(`battles?${QUICK}&seed=2`);
    expect(await field('Team p1').inputValue()).toMatch(/^Starmie/);
  });

  it('says that it is loading while the old game’s rate is still there', async () => {
    await openAfresh(`battles?${QUICK}`);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await tab.page.context().route('**/gen9*.wasm', (route) => held.then(() => route.continue()));
    await field('Format').selectOption('gen9-singles');
    await shown('.working').first().waitFor();
    const opacity = () =>
      shown('.output > .stack')
        .first()
        .evaluate((stack) => getComputedStyle(stack).opacity);
    await expect.poll(opacity, PATIENCE).toBe('0.35');
    release();
    await settled();
    await tab.page.context().unrouteAll();
    expect([await shown('.working').first().isVisible(), await opacity()]).toEqual([false, '1']);
  });

  it.each(['**/gen1*.wasm', '**/gen1*.js', '**/worker*.js'])('offers to try again when %s fails', async (pattern) => {
    await tab.page.context().route(pattern, (route) => route.abort());
    await openAfresh('odds?move=Surf');
    expect(await texts('.output > .problem span')).toEqual(['A part of the playground could not be downloaded.']);
    expect(await shown('.working').isVisible()).toBe(false);
    await tab.page.context().unrouteAll();
    await press('Try again');
    await soon('.subject').toEqual([expect.stringContaining('Surf')]);
    tab.faults.length = 0;
  });

  it.each([
    [`battles?${QUICK}&rules=mine`, 'Disputed rules follow (Gen 9)'],
    [`battles?${QUICK}&game=gen4ou`, 'Format'],
    ['odds?reflect=yes', 'Reflect'],
    ['resolver?case=constructor', 'Case'],
    ['play?played=move+9/move+9', 'choices that this battle does not allow'],
  ])('names the bad value of #%s, and puts it right', async (address, named) => {
    await openAfresh(address);
    expect((await texts('.output > .problem'))[0]).toContain(named);
    await press('Use the usual value');
    await settled();
    expect(await texts('.problem:not(:empty)')).toEqual([]);
  });

  it('names no flag of the command', async () => {
    await open(`battles?${QUICK}`);
    await type('Team p1', 'Garchomp\nLevel: 50\n- Earthquake');
    expect(await problemBeside('Team p2')).toMatch(/^Line 1: Jynx has no level.*; choose a format\.$/);
  });

  it('answers at once while every core searches', async () => {
    await openAfresh(`battles?${QUICK}`);
    await field('Both players').selectOption('search');
    await field('Battles').fill('1,000,000');
    await soon('.assumed').toEqual([expect.stringContaining('look ahead')]);
    expect(tab.page.workers().length).toBeGreaterThan(0);
    await choose('Odds');
    await soon('.subject').toEqual([expect.stringContaining('into')]);
    await choose('Battles');
    expect(await shown('[aria-busy=true]').count()).toBeGreaterThan(0);
    await type('Battles', '20');
    expect(await texts('.pace')).toEqual([expect.stringMatching(/^20 battles/)]);
  });

  it('reviews a replay that comes with no sets, and says that it guessed', async () => {
    await open('advise?log=');
    const log = EXAMPLE_LOG.slice(0, EXAMPLE_LOG.indexOf('|turn|2')).replace(/^\|showteam.*\n/gm, '');
    const page = `<html><script type="text/plain" class="battle-log-data">${log.replaceAll('/', '\\/')}</script></html>`;
    await field('Replay, from a file').setInputFiles({
      name: 'replay.html',
      mimeType: 'text/html',
      buffer: Buffer.from(page),
    });
    await soon('.callout').toEqual([expect.stringContaining('guessed from Random Battle')]);
    await settled();
    expect(await shown('.advice').count()).toBe(2);

    await field('Replay, from a file').setInputFiles({
      name: 'a.png',
      mimeType: 'image/png',
      buffer: Buffer.from([0x89, 0xff]),
    });
    await expect.poll(() => problemBeside('Replay'), PATIENCE).toBe('"a.png" cannot be read as UTF-8 text.');
  });

  it('plays doubles from team preview to the end by keyboard', async () => {
    await openAfresh('play?game=gen9vgc2025regi&strength=0');
    await tab.page.getByRole('button', { name: 'Go', exact: true }).focus();
    for (let step = 0; step < 60 && !(await shown('.question .callout').count()); step++) {
      while ((await tab.page.evaluate(() => document.activeElement.tagName)) === 'SELECT')
        await tab.page.keyboard.press('Tab');
      await tab.page.keyboard.press('Enter');
      await settled();
    }
    expect(await texts('.question .callout')).toEqual([expect.stringMatching(/^(You win|Search wins)\.$/)]);
  });

  it.each([
    `battles?${QUICK}&game=gen9-doubles`,
    'advise',
    'play?game=gen9-doubles',
    'odds?example=champions',
    'resolver',
    'resolver?case=water-spout',
    'resolver?case=psychic-terrain',
  ])('shows all of #%s on a phone, in the dark', async (address) => {
    await tab.page.setViewportSize({ width: 390, height: 800 });
    await tab.page.emulateMedia({ colorScheme: 'dark' });
    await open(address);
    const cutOff = await tab.page.evaluate(() =>
      [...document.querySelectorAll('html, .scroller, .field > textarea')]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.outerHTML.slice(0, 80)),
    );
    expect(cutOff).toEqual([]);
    for (const box of await shown('.numbered').all()) expect((await box.boundingBox()).width).toBeGreaterThan(320);
  });
});
