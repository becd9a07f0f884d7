/** Two teams of the kind that is played in Gen 1 OU, as Pokémon Showdown exports them. */
export const SAMPLE_TEAMS: readonly [string, string] = [
  `Starmie
- Psychic
- Blizzard
- Thunder Wave
- Recover

Exeggutor
- Sleep Powder
- Psychic
- Stun Spore
- Explosion

Chansey
- Ice Beam
- Thunderbolt
- Thunder Wave
- Soft-Boiled

Snorlax
- Body Slam
- Reflect
- Earthquake
- Rest

Rhydon
- Earthquake
- Rock Slide
- Body Slam
- Substitute

Tauros
- Body Slam
- Hyper Beam
- Blizzard
- Earthquake
`,
  `Jynx
- Lovely Kiss
- Blizzard
- Psychic
- Rest

Alakazam
- Psychic
- Seismic Toss
- Thunder Wave
- Recover

Chansey
- Seismic Toss
- Counter
- Thunder Wave
- Soft-Boiled

Snorlax
- Body Slam
- Hyper Beam
- Earthquake
- Self-Destruct

Zapdos
- Thunderbolt
- Drill Peck
- Thunder Wave
- Agility

Tauros
- Body Slam
- Hyper Beam
- Blizzard
- Earthquake
`,
];
