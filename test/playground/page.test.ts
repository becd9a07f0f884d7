// Uses the built site in Chromium. It is served below the root, as a static host might serve it.
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { serveFolder } from '../../js/cli/site.ts';
import { chance } from '../../js/core/format.ts';
import { createGen1, RNG_MODELS, SAMPLE_TEAMS, winRate } from '../../js/gen1/index.ts';
import { createGen9, SAMPLE_TEAMS as GEN9_TEAMS } from '../../js/gen9/index.ts';
import { CHROMIUM, launchChromium } from '../browser.ts';

const PATIENCE = { timeout: 30_000 };
const PHONE = { width: 360, height: 740 };

describe.skipIf(!CHROMIUM)('the playground', () => {
  let site, browser, page;
  const faults = [];

  beforeAll(async () => {
    [site, browser] = await Promise.all([serveFolder('dist'), launchChromium()]);
    page = await browser.newPage({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  });

  afterEach(() => expect(faults.splice(0)).toEqual([]));

  afterAll(async () => {
    await browser?.close();
    site?.server.close();
  });

  const settled = () => page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
  const shown = (selector) => page.locator(`[role=tabpanel]:not([hidden]) ${selector}`);
  const texts = (selector) => shown(selector).allTextContents();
  const soon = (selector) => expect.poll(() => texts(selector), PATIENCE);
  const field = (label) => page.getByRole('tabpanel').getByLabel(label, { exact: true });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  async function open(address) {
    await page.goto(`${site.url}playground/#${address}`);
    await settled();
  }

  async function type(label, text) {
    await field(label).fill(text);
    await settled();
  }

  async function problemBeside(label) {
    return page.locator(`#${await field(label).getAttribute('aria-describedby')}`).textContent();
  }

  const rates = (tally) => ['p1', 'p2', 'tie'].map((outcome) => chance(winRate(tally, outcome).rate));

  describe('Battles', () => {
    it('gives the library’s win rates, and every random number of a battle', async () => {
      await open('battles?battles=3000&seed=7&battle=2');
      const battle = (await createGen1()).battle(...SAMPLE_TEAMS, { seed: 7 });
      expect(await texts('.headline strong')).toEqual(rates(battle.playouts({ battles: 3000, seed: 7 })));

      const { start, choices } = battle.playout({ seed: 7, first: 1 });
      for (const pair of choices.slice(0, 3)) {
        const { draws } = start.trace(...pair);
        expect(await texts('.draw b')).toEqual(draws.map(({ value }) => String(value)));
        expect((await texts('.draw')).map((text) => text.replace(/[\d ]/g, ''))).toEqual(
          draws.map(({ purpose }) => purpose.toLowerCase()),
        );
        await press('Next');
      }
    });

    it('plays Gen 9 doubles', async () => {
      await open('battles?game=gen9-doubles&battles=200');
      const battle = (await createGen9()).battle(...GEN9_TEAMS.doubles, { format: 'doubles', seed: 1 });
      expect(await texts('.headline strong')).toEqual(rates(battle.playouts({ battles: 200, seed: 1 })));
      expect(await shown('.plate').count()).toBe(4);
      expect(await shown('.draw').count()).toBeGreaterThan(0);
    });

    it('drops a long job for new input', async () => {
      await open('battles?battles=100');
      await field('Battles').fill('1,000,000,000');
      await soon('.pace').toEqual([expect.stringMatching(/^\d+,\d+ battles/)]);
      await type('Battles', '500');
      expect(await texts('.pace')).toEqual([expect.stringMatching(/^500 battles/)]);
    });

    it('shows a refusal beside its team, and keeps a pasted team when the game changes', async () => {
      await open('battles?battles=100');
      await type('Team p2', 'Garchomp\n- Earthquake');
      expect(await problemBeside('Team p2')).toMatch(/^p2:1: "Garchomp" is not/);
      expect(await problemBeside('Team p1')).toBe('');
      await field('Game').selectOption('gen9-singles');
      await settled();
      expect(await field('Team p2').inputValue()).toBe('Garchomp\n- Earthquake');
      expect(await problemBeside('Team p2')).toBe('');
    });

    it('keeps pasted text as text', async () => {
      await open('battles?battles=100');
      await type('Team p1', '<i>Moo</i> (Tauros)\n- Body Slam');
      expect((await texts('.plate strong'))[0]).toBe('<i>Moo</i>');
      await type('Team p2', '<i>Tauros</i>\n- Body Slam');
      expect(await problemBeside('Team p2')).toContain('<i>Tauros</i>');
      expect(await page.locator('i').count()).toBe(0);
    });
  });

  describe('Odds', () => {
    it('gives the library’s chances under each model', async () => {
      await open('odds');
      const gen1 = await createGen1();
      const query = { attacker: 'Tauros', move: 'Body Slam', defender: 'Snorlax', place: 0 };
      const answers = RNG_MODELS.map((rng) => gen1.damage({ ...query, rng }));
      const row = (label) => texts(`tr:has-text("${label}") td`);
      expect(await row('Recover')).toEqual(answers.map((answer) => chance(answer.recoveryFailChance, 3)));
      expect(await row('within 3 uses')).toEqual(answers.map((answer) => chance(answer.knockoutChances[2], 3)));
      const amounts = answers.map(({ outcomes }) => new Set(outcomes.map(({ damage }) => damage)).size);
      expect(await shown('.bar').count()).toBe(amounts[0] + amounts[1] + amounts[2]);
    });

    it.each([
      ['Move', 'Body Slum', /nearest is "Body Slam"/],
      ['Move', 'Growl', /no damage of its own/],
      ['Move', ' ', /type a name/],
      ['HP', '524', /^hp must be .* from 1 to 523/],
    ])('refuses %s %s beside its input', async (label, text, message) => {
      await open('odds');
      await type(label, text);
      expect(await problemBeside(label)).toMatch(message);
      expect(await shown('.stale').count()).toBe(1);
    });

    it('says when a link holds a value that no menu has', async () => {
      await open('odds?attack=9');
      expect(await problemBeside('Attack')).toContain('"9"');
    });
  });

  describe('Resolver', () => {
    it('shows the phases by targets, and moves the HP bars together', async () => {
      await page.emulateMedia({ reducedMotion: 'no-preference' });
      await open('resolver');
      expect(await texts('tr:has-text("Category 2") td')).toEqual(['type immunity', 'passes', 'passes']);
      expect(await texts('.flag')).toEqual(['typeImmunity', 'success', 'success']);
      const timings = await shown('[aria-pressed=true]').evaluate((replay) => {
        replay.click();
        return [...document.querySelectorAll('.resolver .level')].map((bar) =>
          bar.getAnimations()[0].effect.getTiming(),
        );
      });
      expect(timings).toEqual(Array(4).fill(timings[0]));
      await page.emulateMedia({ reducedMotion: 'reduce' });
    });
  });

  describe('LFSR', () => {
    const bits = async () => (await texts('.digit')).join('');

    it('steps the register either way, and writes its code', async () => {
      await open('lfsr');
      await press('Step');
      await expect.poll(bits, PATIENCE).toBe('11010100');
      await press('Step back');
      await press('Step back');
      await expect.poll(bits, PATIENCE).toBe('00000010');
      await type('Tap', '$B4');
      expect((await texts('pre'))[0]).toContain('eor #$B4');
      await type('Seed', '0');
      expect(await problemBeside('Seed')).toContain('stuck state');
    });

    it('maps Pitfall!, for the mouse and the keyboard', async () => {
      await open('lfsr');
      expect([await shown('.map .scene').count(), await shown('.map .rich').count()]).toEqual([255, 32]);
      await shown('.map').press('ArrowLeft');
      await soon('.pairs dd').toContain('254 right of the start');
      await shown('.map .rich').first().click();
      await soon('.pairs dd').toContain('6 right of the start');
    });

    it('runs the arena cartridge', async () => {
      await open('lfsr?timer=1');
      const next = '.disassembly [aria-current] td:last-child';
      const value = (name) => `.machine div:has(dt:text-is("${name}")) dd`;
      expect(await texts(next)).toEqual([expect.stringMatching(/^lda Random$/i)]);
      await press('Step CPU');
      await soon(value('A')).toEqual(['$D4']);
      await press('Next frame');
      await soon(value('Random')).toEqual(['$6A']);

      const walls = () => shown('.court path').getAttribute('d');
      const first = await walls();
      await press('Select next');
      await expect.poll(walls, PATIENCE).not.toBe(first);
      await press('Select back');
      await expect.poll(walls, PATIENCE).toBe(first);
    });
  });

  it('makes a link that opens the same view', async () => {
    await open('odds');
    await type('Move', 'Hyper Beam');
    await field('Reflect').check();
    await settled();
    const figures = await texts('.figures td');
    await press('Copy link');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `${site.url}playground/#odds?move=Hyper+Beam&reflect=on`,
    );
    await page.waitForURL(/reflect=on$/);
    await page.reload();
    await settled();
    expect(await texts('.figures td')).toEqual(figures);
  });

  it('goes back to what was typed before an example was picked', async () => {
    await open('odds');
    await type('Move', 'Surf');
    await field('Example').selectOption('recovery');
    expect(await field('Move').inputValue()).toBe('Thunderbolt');
    await page.goBack();
    await expect.poll(() => field('Move').inputValue(), PATIENCE).toBe('Surf');
  });

  it('moves among the tabs by the arrow keys', async () => {
    await open('odds');
    await page.getByRole('tab', { name: 'Odds' }).press('ArrowRight');
    expect(await page.locator('[role=tab][aria-selected=true]:focus').textContent()).toBe('Resolver');
    expect(page.url()).toMatch(/#resolver$/);
  });

  it('follows the system’s theme until the other is picked', async () => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await open('odds');
    const light = await background();
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(background, PATIENCE).not.toBe(light);
    await press('Light theme');
    await page.reload();
    expect(await background()).toBe(light);
  });

  it.each(['battles?battles=100', 'odds', 'resolver', 'lfsr?preset=nes-tetris'])(
    'fits #%s on a phone',
    async (address) => {
      await page.setViewportSize(PHONE);
      await open(address);
      expect(await texts('.problem:not(:empty)')).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
    },
  );
});
