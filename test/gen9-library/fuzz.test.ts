import { expect, it } from 'vitest';
import { gen9 } from './fixtures.ts';
import { fuzzPastes, fuzzPositions, fuzzRecords } from './fuzz/readers.ts';

it('plays on from any damaged position that it accepts', () => expect(fuzzPositions(gen9, 30, 1)).toBeGreaterThan(60));
it('replays any damaged record that it accepts', () => expect(fuzzRecords(gen9, 10, 1)).toBeGreaterThan(5));
it('plays any damaged paste that it accepts', () => expect(fuzzPastes(gen9, 20, 1)).toBeGreaterThan(10));
