import type { Command } from 'commander';

interface Entry {
  summary: string;
  /** Only the command that runs is loaded, which keeps start-up short. */
  load: () => Promise<{ define: (command: Command) => void }>;
}

export const COMMANDS: Record<string, Entry> = {
  // Battles
  sim: { summary: 'play many battles and print the win rates', load: () => import('./commands/sim.ts') },
  matrix: { summary: 'play every team against every other', load: () => import('./commands/matrix.ts') },
  advise: { summary: 'search for the best choices and the chance to win', load: () => import('./commands/advise.ts') },
  review: {
    summary: "give each turn's chance to win in a replay, and the choices that cost most",
    load: () => import('./commands/review.ts'),
  },
  formats: {
    summary: "list Pokémon Showdown's formats that --format takes",
    load: () => import('./commands/formats.ts'),
  },
  replay: { summary: 'play recorded battles, as a log or filled in', load: () => import('./commands/replay.ts') },
  worker: { summary: 'play shards of jobs handed out through Redis', load: () => import('./commands/worker.ts') },

  // Pokémon Showdown's protocols
  'simulate-battle': {
    summary: "play one battle by Pokémon Showdown's simulator protocol, on standard input and output",
    load: () => import('./commands/simulate-battle.ts'),
  },
  serve: {
    summary: 'serve battles to Pokémon Showdown bots on this machine',
    load: () => import('./commands/serve.ts'),
  },
  pbs: {
    summary: "read a Pokémon Essentials game's files, and report on them",
    load: () => import('./commands/pbs.ts'),
  },

  // Odds
  odds: { summary: 'give the exact odds of one or more turns', load: () => import('./commands/odds.ts') },
  damage: { summary: 'work out damage rolls and knockout chances', load: () => import('./commands/damage.ts') },
  seeds: { summary: 'find the random-number lists that fit a Gen 1 battle', load: () => import('./commands/seeds.ts') },
  rng: { summary: "print or count Red and Blue's link-battle random numbers", load: () => import('./commands/rng.ts') },

  // Chips
  verify: {
    summary: 'check the Gen 1 engine against your own Red or Blue ROM',
    load: () => import('./commands/verify.ts'),
  },
  run: { summary: 'run 6502 or SM83 code, on a bare core or a console', load: () => import('./commands/run.ts') },

  // Shift registers
  lfsr: {
    summary: 'step, find or write code for a linear-feedback shift register',
    load: () => import('./commands/lfsr.ts'),
  },
  pitfall: { summary: "print Pitfall!'s map", load: () => import('./commands/pitfall.ts') },

  playground: { summary: 'serve the playground to your browser', load: () => import('./commands/playground.ts') },
};
