// The stat blocks that a GM pastes in for a first evening.

export const PARTY = `Ilsa Varn CL 6
Medium Human Jedi 6
Destiny 2; Force 5; Dark Side 1
Init +10; Senses Perception +9
Languages Basic
Defenses Ref 19 (flat-footed 17), Fort 18, Will 18; Block, Deflect
hp 62; Threshold 18
Speed 6 squares
Melee lightsaber +9 (2d8+5)
Base Atk +6; Grp +8
Force Powers Known (Use the Force +11): battle strike, Force slam, surge
Abilities Str 14, Dex 15, Con 12, Int 10, Wis 13, Cha 16
Talents Block, Deflect
Feats Force Sensitivity, Force Training, Weapon Proficiency (lightsabers)
Skills Initiative +10, Perception +9, Use the Force +11

Teo Marrek CL 6
Medium Zabrak Jedi 6
Destiny 1; Force 4
Init +9; Senses Perception +10
Defenses Ref 18 (flat-footed 17), Fort 17, Will 19
hp 48; Threshold 17
Speed 6 squares
Melee lightsaber +8 (2d8+4)
Base Atk +6; Grp +7
Force Powers Known (Use the Force +10): move object, mind trick
Abilities Str 12, Dex 13, Con 10, Int 12, Wis 15, Cha 14
Feats Force Sensitivity, Force Training
Skills Initiative +9, Mechanics +9, Perception +10, Use the Force +10

Juno Pell CL 6
Medium Duros scoundrel 6
Force 6
Init +11; Senses Perception +8
Defenses Ref 21 (flat-footed 18), Fort 16, Will 17
hp 40; Threshold 16
Speed 6 squares
Ranged blaster pistol +7 (3d6+3)
Base Atk +4; Grp +7
Abilities Str 10, Dex 17, Con 10, Int 16, Wis 10, Cha 12
Feats Vehicular Combat
Skills Initiative +11, Mechanics +11, Pilot +16, Use Computer +16

Ember Wake CL 6
Colossal space transport
Init -2; Senses Perception +5
Defense Ref 14 (flat-footed 12), Fort 26; +12 armor
hp 120; DR 15; SR 15; Threshold 76
Speed fly 12 squares (max. velocity 800 km/h), fly 3 squares (starship scale)
Ranged laser cannon +4 (5d10x2)
Base Atk +0; Grp +36
Abilities Str 42, Dex 14, Con —, Int 14
Crew 2 (normal); Passengers 6
Hyperdrive x2 (backup x12), navicomputer
`

export const FOES = `Lord Sevrin CL 9
Medium Human Jedi 7/Sith apprentice 2
Force 3; Dark Side 14
Init +11; Senses Perception +10
Defenses Ref 21 (flat-footed 19), Fort 22, Will 20
hp 70; Threshold 22
Speed 6 squares
Melee lightsaber +13 (2d8+10)
Base Atk +9; Grp +12
Abilities Str 16, Dex 14, Con 14, Int 12, Wis 12, Cha 15
Skills Initiative +11, Perception +10, Use the Force +11

Talon Interceptor CL 7
Huge starfighter
Init +8; Senses Perception +6
Defense Ref 15 (flat-footed 11), Fort 22; +3 armor
hp 60; DR 10; Threshold 32
Speed fly 16 squares (max. velocity 1,200 km/h), fly 5 squares (starship scale)
Ranged laser cannons +6 (4d10x2)
Base Atk +2; Grp +24
Abilities Str 34, Dex 18, Con —, Int 14
Skills Initiative +8, Mechanics +6, Perception +6, Pilot +8
Crew 1 (skilled); Passengers none
`
