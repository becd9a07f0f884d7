// Formats that people's backups name and that @pkmn/sim leaves out, from Pokémon Showdown's config/formats.ts.

const withBestOfThree = (names: string[]): string[] => names.flatMap((name) => [name, `${name} (Bo3)`]);
const each = (stem: string, endings: string): string[] => [...endings].map((ending) => `${stem} ${ending}`);

/** By the id of a listed format, others that differ from it only in what is legal. */
export const PLAYED_LIKE: Record<string, string[]> = {
  gen9vgc2025regi: [
    'Battle Stadium Doubles',
    ...each('VGC 2023 Series', '12'),
    ...each('VGC 2023 Reg', 'CD'),
    ...each('VGC 2023 Regulation', 'CD'),
    ...withBestOfThree([
      'VGC 2023 Regulation E',
      ...each('VGC 2024 Reg', 'FGH'),
      ...each('VGC 2025 Reg', 'GHIJ'),
      ...each('VGC 2026 Reg', 'FI'),
    ]),
    '4v4 Doubles Draft',
  ],
  gen9bssregi: [
    'Battle Stadium Singles',
    ...each('Battle Stadium Singles Series', '12'),
    ...each('Battle Stadium Singles Regulation', 'CDE'),
    ...each('BSS Reg', 'FGHJ'),
  ],
  gen9ou: ['Monocolor'],
  gen9ubers: ['Draft'],
  gen9doublesou: ['6v6 Doubles Draft', 'AAA Doubles'],
};

/** As OU, with the Terastal Clause. */
export const WITHOUT_TERA = [
  'NFE',
  'Almost Any Ability',
  'AAA Ubers',
  'AAA UU',
  'STABmons',
  'Alphabet Cup',
  'Sketchmons',
];

/** By the reason why they cannot be played. */
export const UNPLAYED: Record<string, string[]> = {
  'it changes how the game works': [
    '350 Cup',
    'Camomons',
    'Convergence',
    'Cross Evolution',
    'Godly Gift',
    'Inheritance',
    'Inverse',
    'Mix and Mega',
    'Partners in Crime',
    'Pokebilities',
    'Shared Power',
    'Tier Shift',
  ].map((name) => `[Gen 9] ${name}`),
  'Pokémon Stadium has rules of its own': ['[Gen 1] Stadium OU', '[Gen 1] Stadium Rentals'],
  'the Japanese games have rules of their own': ['[Gen 1] Japanese OU', '[Gen 1] NC 1997'],
};
