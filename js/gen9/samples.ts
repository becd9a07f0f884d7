const SINGLES_P1 = `\
Great Tusk @ Booster Energy
Ability: Protosynthesis
Tera Type: Ice
EVs: 252 Atk / 4 Def / 252 Spe
Jolly Nature
- Headlong Rush
- Close Combat
- Ice Spinner
- Rapid Spin

Gholdengo @ Air Balloon
Ability: Good as Gold
Tera Type: Fairy
EVs: 252 SpA / 4 SpD / 252 Spe
Timid Nature
- Make It Rain
- Shadow Ball
- Nasty Plot
- Recover

Dragonite @ Heavy-Duty Boots
Ability: Multiscale
Tera Type: Normal
EVs: 252 Atk / 4 SpD / 252 Spe
Adamant Nature
- Dragon Dance
- Extreme Speed
- Earthquake
- Roost

Ogerpon-Wellspring @ Wellspring Mask
Ability: Water Absorb
Tera Type: Water
EVs: 252 Atk / 4 SpD / 252 Spe
Jolly Nature
- Ivy Cudgel
- Horn Leech
- Knock Off
- Swords Dance

Ting-Lu @ Leftovers
Ability: Vessel of Ruin
Tera Type: Water
EVs: 252 HP / 4 Atk / 252 SpD
Careful Nature
- Stealth Rock
- Earthquake
- Ruination
- Whirlwind

Iron Valiant @ Choice Specs
Ability: Quark Drive
Tera Type: Fairy
EVs: 252 SpA / 4 SpD / 252 Spe
Timid Nature
- Moonblast
- Aura Sphere
- Thunderbolt
- Psyshock
`;

const SINGLES_P2 = `\
Landorus-Therian @ Rocky Helmet
Ability: Intimidate
Tera Type: Water
EVs: 252 HP / 156 Def / 100 Spe
Impish Nature
- Stealth Rock
- Earthquake
- U-turn
- Stone Edge

Kingambit @ Black Glasses
Ability: Supreme Overlord
Tera Type: Dark
EVs: 160 HP / 252 Atk / 96 Spe
Adamant Nature
- Swords Dance
- Kowtow Cleave
- Sucker Punch
- Iron Head

Dragapult @ Choice Specs
Ability: Infiltrator
Tera Type: Ghost
EVs: 252 SpA / 4 SpD / 252 Spe
Timid Nature
- Draco Meteor
- Shadow Ball
- Flamethrower
- U-turn

Primarina @ Assault Vest
Ability: Torrent
Tera Type: Steel
EVs: 80 HP / 252 SpA / 176 Spe
Modest Nature
- Surf
- Moonblast
- Psychic Noise
- Flip Turn

Zamazenta @ Leftovers
Ability: Dauntless Shield
Tera Type: Fire
EVs: 252 HP / 80 Def / 176 Spe
Jolly Nature
- Iron Defense
- Body Press
- Crunch
- Heavy Slam

Raging Bolt @ Booster Energy
Ability: Protosynthesis
Tera Type: Fairy
EVs: 4 HP / 252 SpA / 252 Spe
Modest Nature
- Calm Mind
- Thunderclap
- Thunderbolt
- Dragon Pulse
`;

const DOUBLES_P1 = `\
Incineroar @ Safety Goggles
Ability: Intimidate
Level: 50
Tera Type: Ghost
EVs: 252 HP / 4 Atk / 100 Def / 140 SpD / 12 Spe
Careful Nature
- Fake Out
- Knock Off
- Parting Shot
- Flare Blitz

Flutter Mane @ Booster Energy
Ability: Protosynthesis
Level: 50
Tera Type: Fairy
EVs: 116 HP / 124 Def / 68 SpA / 4 SpD / 196 Spe
Timid Nature
- Moonblast
- Dazzling Gleam
- Icy Wind
- Protect

Urshifu-Rapid-Strike @ Choice Scarf
Ability: Unseen Fist
Level: 50
Tera Type: Water
EVs: 4 HP / 252 Atk / 252 Spe
Adamant Nature
- Surging Strikes
- Close Combat
- Aqua Jet
- U-turn

Rillaboom @ Assault Vest
Ability: Grassy Surge
Level: 50
Tera Type: Fire
EVs: 236 HP / 116 Atk / 20 Def / 108 SpD / 28 Spe
Adamant Nature
- Fake Out
- Grassy Glide
- Wood Hammer
- U-turn
`;

const DOUBLES_P2 = `\
Garchomp @ Clear Amulet
Ability: Rough Skin
Level: 50
Tera Type: Steel
EVs: 12 HP / 244 Atk / 252 Spe
Jolly Nature
- Earthquake
- Stomping Tantrum
- Rock Slide
- Protect

Tornadus @ Covert Cloak
Ability: Prankster
Level: 50
Tera Type: Dark
EVs: 212 HP / 44 Def / 36 SpA / 4 SpD / 212 Spe
Timid Nature
- Tailwind
- Bleakwind Storm
- Taunt
- Protect

Gholdengo @ Life Orb
Ability: Good as Gold
Level: 50
Tera Type: Dragon
EVs: 164 HP / 12 Def / 140 SpA / 4 SpD / 188 Spe
Modest Nature
- Make It Rain
- Shadow Ball
- Nasty Plot
- Protect

Dragapult @ Choice Band
Ability: Clear Body
Level: 50
Tera Type: Dragon
EVs: 4 HP / 252 Atk / 252 Spe
Jolly Nature
- Dragon Darts
- Phantom Force
- U-turn
- Sucker Punch
`;

/** Two teams for each format, as Pokémon Showdown exports them. */
export const SAMPLE_TEAMS: Readonly<Record<'singles' | 'doubles', readonly [string, string]>> = {
  singles: [SINGLES_P1, SINGLES_P2],
  doubles: [DOUBLES_P1, DOUBLES_P2],
};

/** Champions has no Tera, and a stat point for the first 4 EVs and for each 8 after them. */
function inChampions(paste: string): string {
  const inPoints = (line: string): string => line.replace(/\d+/g, (evs) => String((Number(evs) + 4) >> 3));
  return paste.replace(/^Tera Type:.*\n/gm, '').replace(/^EVs:.*/gm, inPoints);
}

/** The two teams that suit a battle's options. */
export function samplesIn({ format, game }: Readonly<Record<string, unknown>>): readonly [string, string] {
  const [p1, p2] = SAMPLE_TEAMS[format === 'doubles' ? 'doubles' : 'singles'];
  return game === 'champions' ? [inChampions(p1), inChampions(p2)] : [p1, p2];
}
