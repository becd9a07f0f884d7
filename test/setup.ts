import { createRequire } from 'node:module';
import { beforeEach } from 'vitest';

const require = createRequire(import.meta.url);
const chance = require.resolve('./chance.cjs');

process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(chance)}`;
// A test draws the same numbers alone as it does after the others.
beforeEach(require(chance).rewind);
