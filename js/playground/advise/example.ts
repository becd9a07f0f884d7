/** The sample teams in a VGC game with open team sheets, as a spectator would have seen it. */
export const EXAMPLE_LOG = `|gametype|doubles
|player|p1|p1||
|player|p2|p2||
|gen|9
|tier|[Gen 9] VGC 2025 Reg I
|clearpoke
|poke|p1|Incineroar, L50, M|
|poke|p1|Flutter Mane, L50|
|poke|p1|Urshifu-*, L50, M|
|poke|p1|Rillaboom, L50, M|
|poke|p2|Garchomp, L50, M|
|poke|p2|Tornadus, L50, M|
|poke|p2|Gholdengo, L50|
|poke|p2|Dragapult, L50, M|
|teampreview
|showteam|p1|Incineroar||SafetyGoggles|Intimidate|FakeOut,KnockOff,PartingShot,FlareBlitz||||||50|,,,,,Ghost]Flutter Mane||BoosterEnergy|Protosynthesis|Moonblast,DazzlingGleam,IcyWind,Protect||||||50|,,,,,Fairy]Urshifu-Rapid-Strike||ChoiceScarf|UnseenFist|SurgingStrikes,CloseCombat,AquaJet,Uturn||||||50|,,,,,Water]Rillaboom||AssaultVest|GrassySurge|FakeOut,GrassyGlide,WoodHammer,Uturn||||||50|,,,,,Fire
|showteam|p2|Garchomp||ClearAmulet|RoughSkin|Earthquake,StompingTantrum,RockSlide,Protect||||||50|,,,,,Steel]Tornadus||CovertCloak|Prankster|Tailwind,BleakwindStorm,Taunt,Protect||||||50|,,,,,Dark]Gholdengo||LifeOrb|GoodasGold|MakeItRain,ShadowBall,NastyPlot,Protect||||||50|,,,,,Dragon]Dragapult||ChoiceBand|ClearBody|DragonDarts,PhantomForce,Uturn,SuckerPunch||||||50|,,,,,Dragon
|teamsize|p1|4
|teamsize|p2|4
|start
|switch|p1a: Flutter Mane|Flutter Mane, L50|100/100
|switch|p1b: Rillaboom|Rillaboom, L50, M|100/100
|switch|p2a: Garchomp|Garchomp, L50, M|100/100
|switch|p2b: Tornadus|Tornadus, L50, M|100/100
|-fieldstart|move: Grassy Terrain|[from] ability: Grassy Surge|[of] p1b: Rillaboom
|-enditem|p1a: Flutter Mane|Booster Energy
|-activate|p1a: Flutter Mane|ability: Protosynthesis|[fromitem]
|-start|p1a: Flutter Mane|protosynthesisspe
|turn|1
|-terastallize|p1a: Flutter Mane|Fairy
|move|p1b: Rillaboom|Fake Out|p2a: Garchomp
|-damage|p2a: Garchomp|86/100
|-damage|p1b: Rillaboom|88/100|[from] ability: Rough Skin|[of] p2a: Garchomp
|move|p1a: Flutter Mane|Moonblast|p2b: Tornadus
|-damage|p2b: Tornadus|34/100
|move|p2b: Tornadus|Bleakwind Storm|p1a: Flutter Mane|[spread] p1a,p1b
|-supereffective|p1b: Rillaboom
|-damage|p1a: Flutter Mane|69/100
|-damage|p1b: Rillaboom|47/100
|cant|p2a: Garchomp|flinch
|-heal|p1a: Flutter Mane|75/100|[from] Grassy Terrain
|-heal|p2a: Garchomp|92/100|[from] Grassy Terrain
|-heal|p1b: Rillaboom|53/100|[from] Grassy Terrain
|upkeep
|turn|2
|move|p1a: Flutter Mane|Protect|p1a: Flutter Mane
|-singleturn|p1a: Flutter Mane|Protect
|move|p2b: Tornadus|Bleakwind Storm|p1a: Flutter Mane|[spread] p1b
|-activate|p1a: Flutter Mane|move: Protect
|-supereffective|p1b: Rillaboom
|-damage|p1b: Rillaboom|12/100
|move|p2a: Garchomp|Stomping Tantrum|p1a: Flutter Mane
|-activate|p1a: Flutter Mane|move: Protect
|move|p1b: Rillaboom|Wood Hammer|p2b: Tornadus
|-resisted|p2b: Tornadus
|-damage|p2b: Tornadus|0 fnt
|faint|p2b: Tornadus
|-damage|p1b: Rillaboom|2/100|[from] Recoil
|-heal|p1a: Flutter Mane|81/100|[from] Grassy Terrain
|-heal|p2a: Garchomp|98/100|[from] Grassy Terrain
|-heal|p1b: Rillaboom|8/100|[from] Grassy Terrain
|upkeep
|switch|p2b: Gholdengo|Gholdengo, L50|100/100
|turn|3
|switch|p1b: Incineroar|Incineroar, L50, M|100/100
|-ability|p1b: Incineroar|Intimidate|boost
|-fail|p2a: Garchomp|unboost|[from] item: Clear Amulet|[of] p2a: Garchomp
|-unboost|p2b: Gholdengo|atk|1
|move|p1a: Flutter Mane|Moonblast|p2b: Gholdengo
|-resisted|p2b: Gholdengo
|-damage|p2b: Gholdengo|66/100
|-unboost|p2b: Gholdengo|spa|1
|move|p2a: Garchomp|Rock Slide|p1a: Flutter Mane|[spread] p1a
|-miss|p2a: Garchomp|p1b: Incineroar
|-damage|p1a: Flutter Mane|49/100
|move|p2b: Gholdengo|Make It Rain|p1a: Flutter Mane|[spread] p1a,p1b
|-supereffective|p1a: Flutter Mane
|-resisted|p1b: Incineroar
|-damage|p1a: Flutter Mane|0 fnt
|-damage|p1b: Incineroar|85/100
|-unboost|p2b: Gholdengo|spa|1
|faint|p1a: Flutter Mane
|-damage|p2b: Gholdengo|56/100|[from] item: Life Orb
|-heal|p2a: Garchomp|100/100|[from] Grassy Terrain
|-heal|p2b: Gholdengo|62/100|[from] Grassy Terrain
|-heal|p1b: Incineroar|91/100|[from] Grassy Terrain
|upkeep
|switch|p1a: Urshifu|Urshifu-Rapid-Strike, L50, M|100/100
|turn|4
|move|p1a: Urshifu|Close Combat|p2a: Garchomp
|-damage|p2a: Garchomp|34/100
|-unboost|p1a: Urshifu|def|1
|-unboost|p1a: Urshifu|spd|1
|-damage|p1a: Urshifu|88/100|[from] ability: Rough Skin|[of] p2a: Garchomp
|move|p2a: Garchomp|Stomping Tantrum|p1b: Incineroar
|-supereffective|p1b: Incineroar
|-damage|p1b: Incineroar|23/100
|move|p2b: Gholdengo|Shadow Ball|p1a: Urshifu
|-damage|p1a: Urshifu|24/100
|-damage|p2b: Gholdengo|52/100|[from] item: Life Orb
|move|p1b: Incineroar|Knock Off|p2a: Garchomp
|-damage|p2a: Garchomp|0 fnt
|-damage|p1b: Incineroar|10/100|[from] ability: Rough Skin|[of] p2a: Garchomp
|-enditem|p2a: Garchomp|Clear Amulet|[from] move: Knock Off|[of] p1b: Incineroar
|faint|p2a: Garchomp
|-heal|p1a: Urshifu|30/100|[from] Grassy Terrain
|-heal|p2b: Gholdengo|58/100|[from] Grassy Terrain
|-heal|p1b: Incineroar|16/100|[from] Grassy Terrain
|upkeep
|switch|p2a: Dragapult|Dragapult, L50, M|100/100
|turn|5
|move|p1a: Urshifu|Close Combat|p2a: Dragapult
|-immune|p2a: Dragapult
|move|p2a: Dragapult|Dragon Darts|p1a: Urshifu
|-damage|p1a: Urshifu|0 fnt
|-damage|p1b: Incineroar|0 fnt
|faint|p1a: Urshifu
|faint|p1b: Incineroar
|move|p2b: Gholdengo|Make It Rain|p1: Urshifu|[notarget]
|-fail|p2b: Gholdengo
|-heal|p2b: Gholdengo|64/100|[from] Grassy Terrain
|-fieldend|move: Grassy Terrain
|upkeep
|switch|p1b: Rillaboom|Rillaboom, L50, M|8/100
|-fieldstart|move: Grassy Terrain|[from] ability: Grassy Surge|[of] p1b: Rillaboom
|turn|6
|move|p2a: Dragapult|Dragon Darts|p1b: Rillaboom
|-damage|p1b: Rillaboom|0 fnt
|faint|p1b: Rillaboom
|-hitcount|p1: Rillaboom|1
|win|p2
`;
