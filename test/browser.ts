import { chromium } from 'playwright-core';
import { findProgram } from './needs.ts';

export const CHROMIUM = findProgram('chromium');

export function launchChromium() {
  return chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });
}
