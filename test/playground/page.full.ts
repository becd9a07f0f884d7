import { describe, expect, it } from 'vitest';
import { chance, percent } from '../../js/core/format.ts';
import { createGen1, RNG_MODELS, SAMPLE_TEAMS, winRate } from '../../js/gen1/index.ts';
import { createGen9, SAMPLE_TEAMS as GEN9_TEAMS } from '../../js/gen9/index.ts';
import { EXAMPLE_LOG } from '../../js/playground/advise/example.ts';
import { openReview } from '../../js/showdown/log/review.ts';
import { CHROMIUM } from '../browser.ts';
import { PATIENCE, usePlayground } from './site.ts';

const PHONE = { width: 360, height: 740 };
const DUEL = { p1: 'Tauros\n- Body Slam\n- Blizzard', p2: 'Rhydon\n- Earthquake\n- Growl' };

describe.skipIf(!CHROMIUM)('the playground', () => {
  const tab = usePlayground();
  const { settled, shown, texts, soon, field, press, open, type, pick, problemBeside } = tab;
  const rates = (tally) => ['p1', 'p2', 'tie'].map((outcome) => chance(winRate(tally, outcome).rate, 1));

  describe('Battles', () => {
    it('gives the library’s win rate and report under search, and the chance to win by turn', async () => {
      await open(`battles?${new URLSearchParams({ ...DUEL, battles: 40 })}`);
      const battle = (await createGen1()).battle(DUEL.p1, DUEL.p2, { seed: 1 });
      const tally = battle.playouts({ battles: 40, seed: 1, policy: 'search', report: true });
      expect(await texts('.headline strong')).toEqual(rates(tally));
      expect((await texts('.pokemon.p1 .measure'))[0]).toBe(
        `${(tally.report.p1[0].knockouts.Rhydon / 40).toFixed(2)} a battle`,
      );
      expect((await texts('.assumed'))[0]).toMatch(/Red\/Blue link battle.*look ahead by search/);
      await shown('[type=range]').press('End');
      expect(await texts('.chance-now')).toEqual([
        battle.playout({ seed: 1, policy: 'search' }).end.result === 'p1' ? '100%' : '0%',
      ]);
    });

    it('gives every random number of a battle with what it decided, and the choices by name', async () => {
      await open('battles?policy=greedy&battles=3000&seed=7&battle=2');
      const battle = (await createGen1()).battle(...SAMPLE_TEAMS, { seed: 7 });
      expect(await texts('.headline strong')).toEqual(
        rates(battle.playouts({ battles: 3000, seed: 7, policy: 'greedy' })),
      );

      const { start, choices } = battle.playout({ seed: 7, first: 1, policy: 'greedy' });
      for (const pair of choices.slice(0, 3)) {
        expect((await texts('.chosen .p1'))[0]).toBe(`p1: ${start.describe('p1', pair[0])}`);
        const { draws } = start.trace(...pair);
        expect((await texts('.draw b')).join(', ')).toBe(draws.map(({ value }) => value).join(', '));
        const tests = (await texts('.draw')).flatMap((text) => /under (\d+): (?!drawn)/.exec(text)?.[1] ?? []);
        expect(tests).toEqual(draws.flatMap(({ threshold }) => threshold?.toString() ?? []));
        await press('Next');
      }
    });

    it('plays a format that is chosen by name, or that the pastes name', async () => {
      await open('battles?game=gen9vgc2025regi&policy=greedy&battles=100&step=2');
      const battle = (await createGen9()).battle(...GEN9_TEAMS.doubles, { format: 'gen9vgc2025regi', seed: 1 });
      const expected = rates(battle.playouts({ battles: 100, seed: 1, policy: 'greedy' }));
      expect(await texts('.headline strong')).toEqual(expected);
      expect([await shown('.plate').count(), await shown('.draw').count()]).toEqual([
        4,
        expect.toSatisfy((count) => count > 0),
      ]);

      const [p1, p2] = GEN9_TEAMS.doubles.map((paste) => `=== [gen9vgc2025regi] Mine ===\n${paste}`);
      await open(`battles?${new URLSearchParams({ p1, p2, policy: 'greedy', battles: 100 })}`);
      expect(await texts('.headline strong')).toEqual(expected);
      expect((await texts('.assumed'))[0]).toContain('VGC 2025 Reg I, as the teams');
    });

    it('drops a long job for new input', async () => {
      await open('battles?policy=greedy&battles=100');
      await field('Battles').fill('1,000,000,000');
      await soon('.pace').toEqual([expect.stringMatching(/^\d+,\d+ battles/)]);
      await type('Battles', '500');
      expect(await texts('.pace')).toEqual([expect.stringMatching(/^500 battles/)]);
    });

    it('marks the bad line of a team, and keeps a pasted team when the format changes', async () => {
      await open('battles?game=gen1&policy=greedy&battles=100');
      await type('Team p2', 'Tauros\n- Surf\n\nGarchomp\n- Earthquake');
      expect(await problemBeside('Team p2')).toMatch(/^Line 4: "Garchomp" is not/);
      expect([await problemBeside('Team p1'), await texts('.gutter mark')]).toEqual(['', ['4']]);
      await pick('Format', 'gen9-singles');
      expect(await field('Team p2').inputValue()).toContain('Garchomp');
      expect([await problemBeside('Team p2'), await texts('.gutter mark')]).toEqual(['', []]);
    });

    it('keeps pasted text as text', async () => {
      await open('battles?policy=greedy&battles=100');
      await type('Team p1', '<i>Moo</i> (Tauros)\n- Body Slam');
      expect((await texts('.plate strong'))[0]).toBe('<i>Moo</i>');
      await type('Team p2', '<i>Tauros</i>\n- Body Slam');
      expect(await problemBeside('Team p2')).toContain('<i>Tauros</i>');
      expect(await tab.page.locator('i').count()).toBe(0);
    });
  });

  describe('Advise', () => {
    it('judges each turn of a dropped replay as the library does', async () => {
      const log = EXAMPLE_LOG.slice(0, EXAMPLE_LOG.indexOf('|turn|3')).replace('|player|p1|p1', '|player|p1|<b>Me</b>');
      await open('advise?log=');
      expect(await problemBeside('Replay')).toBe('Paste or drop a replay.');
      const dataTransfer = await tab.page.evaluateHandle((text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([JSON.stringify({ log: text })], 'replay.json'));
        return transfer;
      }, log);
      await shown('.card').first().dispatchEvent('drop', { dataTransfer });
      await soon('.subject').toEqual(['<b>Me</b> against p2, [Gen 9] VGC 2025 Reg I, 2 turns']);
      await settled();
      await press('Next');
      const { value, decisions } = (await openReview(log)).turn(2, { iterations: 1600, seed: 2 });
      expect(await texts('.chance-now')).toEqual([percent(value, 0)]);
      expect(await texts('.advice th:has(.played)')).toEqual(
        decisions.flatMap(({ made }) => (made ? `${made.words}played` : [])),
      );
    });
  });

  describe('Play', () => {
    it('plays a side against search, with a hint, and takes a move back', async () => {
      await open(`play?${new URLSearchParams({ ...DUEL, strength: 300 })}`);
      expect(await texts('.options button')).toEqual(['Body Slam', 'Blizzard']);
      await press('Hint');
      await soon('.advice tbody th').toEqual(['Blizzard', 'Body Slam']);
      await press('Body Slam');
      await soon('.telling .chosen span').toEqual(['p1: Body Slam', 'p2: Earthquake']);
      const [hurt] = await texts('.plate .hp');
      await tab.page.reload();
      await soon('.plate .hp').toContain(hurt);
      await press('Take back');
      await soon('.plate .hp').toEqual(['353/353', '413/413']);
    });
  });

  describe('Odds', () => {
    it.each([
      [
        'survive',
        {
          attacker: { species: 'Kingambit', nature: 'Adamant', evs: { atk: 252 } },
          move: 'Sucker Punch',
          defender: { species: 'Gholdengo' },
        },
      ],
      [
        'champions',
        {
          game: 'champions',
          level: 50,
          format: 'doubles',
          attacker: { species: 'Garchomp', nature: 'Adamant', evs: { atk: 32 } },
          move: 'Earthquake',
          defender: { species: 'Incineroar' },
        },
      ],
    ])('gives the library’s rolls and least spread in the example %s', async (example, query) => {
      const gen9 = await createGen9();
      await open(`odds?example=${example}`);
      const [{ needs, nature }] = gen9.leastToSurvive(query);
      expect((await texts('.spreads td'))[0]).toMatch(new RegExp(`${needs.def || needs.hp || 'None'} .*${nature}`));
      await pick('Status', 'brn', 'Attacker');
      await pick('Defense', '-1', 'Defender');
      const changed = {
        attacker: { ...query.attacker, status: 'brn' },
        defender: { ...query.defender, boosts: { def: -1 } },
      };
      expect((await texts('.rolls'))[0]).toContain(gen9.damage({ ...query, ...changed }).targets[0].rolls.join(', '));
    });

    it.each([
      ['attacker=Gengar&move=Dream+Eater', 'only on a sleeping target'],
      ['attacker=Rhydon&move=Horn+Drill&defender=Starmie', 'Starmie is faster than Rhydon'],
      ['defender=Gengar', 'immune to Body Slam'],
      ['defender=Cloyster&defense=1&reflect=on', 'The screen backfires'],
      ['game=gen9&defender=Gengar', 'immune by type'],
    ])('explains %s', async (query, note) => {
      await open(`odds?${query}`);
      expect(await texts('.callout')).toEqual([expect.stringContaining(note)]);
    });

    it.each([
      'attacker=Gengar&move=Dream+Eater&defenderStatus=slp',
      'attacker=Rhydon&move=Horn+Drill&defender=Starmie&defenderStatus=par',
    ])('gives odds for %s', async (query) => {
      await open(`odds?${query}`);
      expect([await texts('.callout'), await shown('.bar').count()]).toEqual([
        [],
        expect.toSatisfy((count) => count > 0),
      ]);
    });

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
      ['Move', ' ', /Type a name/],
      ['HP', '524', /^This must be .* from 1 to 523/],
    ])('refuses %s %s beside its input', async (label, text, message) => {
      await open('odds');
      const group = label === 'HP' ? 'Defender' : 'Attacker';
      await type(label, text, group);
      expect(await problemBeside(label, group)).toMatch(message);
      expect(await shown('.stale').count()).toBe(1);
    });

    it('says when a link holds a value that no menu has', async () => {
      await open('odds?attack=9');
      expect(await problemBeside('Attack', 'Attacker')).toContain('"9"');
    });
  });

  describe('Resolver', () => {
    it('shows the phases by targets, and moves the HP bars together', async () => {
      await tab.page.emulateMedia({ reducedMotion: 'no-preference' });
      await open('resolver');
      expect(await texts('tr:has-text("Category 2") td')).toEqual(['immune by type', 'passes', 'passes']);
      expect(await texts('.flag')).toEqual(['immune by type', 'it lands', 'it lands']);
      const timings = await shown('[aria-pressed=true]').evaluate((replay) => {
        replay.click();
        return [...document.querySelectorAll('.resolver .level')].map((bar) =>
          bar.getAnimations()[0].effect.getTiming(),
        );
      });
      expect(timings).toEqual(Array(4).fill(timings[0]));
      await tab.page.emulateMedia({ reducedMotion: 'reduce' });
    });

    it('ends each move’s HP bars where the log has them', async () => {
      await open('resolver');
      await type(
        'Team p1',
        'Garchomp @ Life Orb\n- Scale Shot\n- Earthquake\n\nCinderace\n- U-turn\n\nCorviknight\n- Brave Bird',
      );
      await type('Team p2', 'Snorlax @ Leftovers\n- Double-Edge\n\nSlowbro @ Rocky Helmet\n- Scald');
      await type(
        'Turns, one a line: p1’s choices / p2’s choices',
        'Scale Shot at Snorlax (Tera), U-turn at Slowbro / Double-Edge at Garchomp, Scald at Cinderace',
      );
      const logged = new Map();
      const chips = await shown('.moves button').all();
      for (const chip of chips) {
        await chip.click();
        for (const [, name, hp] of (await texts('.marked'))
          .join('\n')
          .matchAll(/(?:'s|sends out) (\w+)[^;\n]*?(\d+\/\d+)/g))
          logged.set(name, hp);
        expect(await texts('.plate .hp')).toEqual((await texts('.plate strong')).map((name) => logged.get(name)));
      }
      expect([chips.length, logged.size]).toEqual([7, 5]);
    });

    it('keeps the preset when a case is picked, and says where another differs', async () => {
      await open('resolver');
      await pick('Rules', 'showdown');
      await pick('Case', 'tantrum-category-3');
      expect(await field('Rules').inputValue()).toBe('showdown');
      expect([await texts('.blow + small'), await shown('.dispute').count()]).toEqual([['power doubled'], 2]);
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

    it('says when a register is no longer its preset, how its tap was read, and how to seed it', async () => {
      await open('lfsr?preset=nes-tetris');
      expect((await texts('pre'))[0]).toMatch(/^; Store the seed, \$8988, .*\n; From 0 it returns 0 for ever/);
      const canStepBack = () =>
        shown('.sequence li')
          .first()
          .textContent()
          .then((state) => state !== '?');
      expect(await canStepBack()).toBe(true);
      await type('Seed', '$8989');
      expect([await field('Preset').inputValue(), await canStepBack()]).toEqual(['custom', false]);
      await field('Preset').selectOption('episode');
      await type('Tap', '149');
      await soon('dd').toContain('$95 (149 is decimal; write $149 for hex)');
    });

    it('keeps its buttons in place on a walk through the jungle', async () => {
      await open('lfsr');
      await press('Walk right');
      const { x, y } = await shown('button:text-is("Walk right")').boundingBox();
      for (let click = 1; click < 40; click++) {
        await settled();
        await shown('.map')
          .page()
          .mouse.click(x + 10, y + 10);
      }
      await soon('.pairs dd').toContain('40 right of the start');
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
      await soon(value('A')).toEqual(['$6A']);
      await press('Next frame');
      await soon(value('Random')).toEqual(['$35']);

      // The top of the picture, which the ball has not reached.
      const walls = () =>
        shown('.court').evaluate((canvas) => canvas.getContext('2d').getImageData(0, 20, 160, 40).data.join(''));
      const first = await walls();
      expect((await texts('.switches .note')).length).toBe(3);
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
    expect(await tab.page.evaluate(() => navigator.clipboard.readText())).toBe(
      `${tab.site.url}playground/#odds?move=Hyper+Beam&reflect=on`,
    );
    await tab.page.waitForURL(/reflect=on$/);
    await tab.page.reload();
    await settled();
    expect(await texts('.figures td')).toEqual(figures);
  });

  it('goes back to what was typed before an example was picked', async () => {
    await open('odds');
    await type('Move', 'Surf');
    await field('Example').selectOption('recovery');
    expect(await field('Move').inputValue()).toBe('Thunderbolt');
    await tab.page.goBack();
    await expect.poll(() => field('Move').inputValue(), PATIENCE).toBe('Surf');
  });

  it('moves among the tabs by the arrow keys', async () => {
    await open('odds');
    await tab.page.getByRole('tab', { name: 'Odds' }).press('ArrowRight');
    expect(await tab.page.locator('[role=tab][aria-selected=true]:focus').textContent()).toBe('Resolver');
    expect(tab.page.url()).toMatch(/#resolver\b/);
  });

  it('follows the system’s theme until the other is picked', async () => {
    const background = () => tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await open('odds');
    const light = await background();
    await tab.page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(background, PATIENCE).not.toBe(light);
    await press('Light theme');
    await tab.page.reload();
    expect(await background()).toBe(light);
  });

  it.each(['battles?policy=greedy&battles=100', 'odds', 'resolver', 'lfsr?preset=nes-tetris'])(
    'fits #%s on a phone',
    async (address) => {
      await tab.page.setViewportSize(PHONE);
      await open(address);
      expect(await texts('.problem:not(:empty)')).toEqual([]);
      expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
    },
  );
});
