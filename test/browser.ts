import { setTimeout } from 'node:timers/promises';
import { chromium, type Browser, type Route } from 'playwright-core';
import { findProgram } from './needs.ts';

export const CHROMIUM = findProgram('chromium');

export function launchChromium() {
  return chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });
}

const QUIET_MILLISECONDS = 250;

/**
 * Runs `code` in a new page, and gives the files that it asks for, round by round. Each request is held until no more
 * come, so a later round has only those that waited for an answer.
 */
export async function countRounds(browser: Browser, url: string, code: string): Promise<string[][]> {
  const page = await browser.newPage();
  try {
    await page.goto(url);
    const held: Route[] = [];
    await page.route('**', (route) => void held.push(route));
    const rounds: string[][] = [];
    const finished = page.evaluate(code).then(() => true);
    for (let seen = 0; !(await Promise.race([finished, setTimeout(QUIET_MILLISECONDS)])); seen = held.length) {
      if (!held.length || held.length > seen) continue;
      const round = held.splice(0);
      rounds.push(round.map((route) => route.request().url().split('/').at(-1)!));
      await Promise.all(round.map((route) => route.continue()));
    }
    return rounds;
  } finally {
    await page.close();
  }
}
