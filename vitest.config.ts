import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    testTimeout: mode === 'full' ? 600_000 : 120_000,
    maxWorkers: '100%',
    setupFiles: 'test/setup.ts',
    hookTimeout: 120_000,
    include: [mode === 'full' ? 'test/**/*.full.ts' : 'test/**/*.test.ts'],
  },
}));
