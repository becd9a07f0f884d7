import type { Command } from 'commander';

interface Entry {
  summary: string;
  /** Only the command that runs is loaded, which keeps start-up short. */
  load: () => Promise<{ define: (command: Command) => void }>;
}

export const COMMANDS: Record<string, Entry> = {
  // Battles

  // Odds

  // Chips

  // Shift registers
  lfsr: {
    summary: 'step, find or write code for a linear-feedback shift register',
    load: () => import('./commands/lfsr.ts'),
  },
  pitfall: { summary: "print Pitfall!'s map", load: () => import('./commands/pitfall.ts') },
};
