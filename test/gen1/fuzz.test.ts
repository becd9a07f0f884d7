import { expect, it } from 'vitest';
import { fuzz } from './fuzz.ts';
import { gen1 } from './support.ts';

it('plays on from any damaged position that it accepts', () => expect(fuzz(gen1, 150)).toBeGreaterThan(300));
