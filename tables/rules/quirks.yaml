source: Rushlight
licence: MIT

quirks:
  # Injuries
  cracked-ribs:
    name: cracked ribs
    about: 1 less health, until it mends.
    kind: injury
    health: -1
    causes: [beast, construct]
  burnt-hands:
    name: burnt hands
    about: -1 to Melee, Shoot, Throw and picking locks, until they mend.
    kind: injury
    bonuses: {melee: -1, shoot: -1, throw: -1, pick: -1, Lockpicking: -1}
  marsh-fever:
    name: marsh fever
    about: 1 less health, until it breaks.
    kind: injury
    health: -1
    causes: [horror, undead]
  cursed:
    name: a curse
    about: Until it is lifted, a miss wounds you on a 6, but never fells you.
    kind: injury
    causes: [fey, undead]
    when: {miss: "`if Health >= 2 and 1d6 = 6` The curse collects. `Wounds + 1`"}
  wrenched-knee:
    name: a wrenched knee
    about: -1 to Defend and Sneak, until it mends.
    kind: injury
    bonuses: {defend: -1, sneak: -1}
    causes: [beast, folk, construct]
  double-vision:
    name: double vision
    about: -1 to Shoot, Throw and Cast, and -2 to Search, until it clears.
    kind: injury
    bonuses: {shoot: -1, throw: -1, cast: -1, Search: -2}
    causes: [folk, fey, construct]
  torn-shoulder:
    name: a torn shoulder
    about: -1 to Melee and Shoot, and -1 Strength outside fights, until it mends.
    kind: injury
    bonuses: {melee: -1, shoot: -1, strength: -1}
    causes: [beast, folk]
  the-shakes:
    name: the shakes
    about: -1 to Cast and Defend, and -1 Spirit outside fights, until they pass.
    kind: injury
    bonuses: {cast: -1, defend: -1, spirit: -1}
    causes: [horror, undead, fey]

  # Scars
  chewed-ear:
    name: a chewed ear
    about: A hit on a beast adds a wound on a 5 or 6. -3 to Hearing, and -1 to Sneak.
    kind: scar
    causes: [beast]
    bonuses: {Hearing: -3, sneak: -1}
    when:
      hit: '`if Kind = "beast" and 1d6 >= 5` That is for the ear. `Harm + 1`'
  taste-for-raw-meat:
    name: a taste for raw meat
    about: +1 to Melee and +2 to Tracking, but -1 to Cast and -2 to Persuade.
    kind: scar
    causes: [beast]
    bonuses: {melee: 1, Tracking: 2, cast: -1, persuade: -2}
  eyepatch:
    name: an eyepatch
    about: -1 to Shoot and Throw. A hit on folk adds a wound on a 5 or 6.
    kind: scar
    causes: [folk]
    bonuses: {shoot: -1, throw: -1}
    when:
      hit: '`if Kind = "folk" and 1d6 >= 5` On account. `Harm + 1`'
  permanent-grin:
    name: a permanent grin
    about: Parrying folk stuns them on a 4-6. -1 Spirit outside fights.
    kind: scar
    causes: [folk]
    bonuses: {spirit: -1}
    when:
      parry: '`if Kind = "folk" and 1d6 >= 4` {Hero} seems to be enjoying this. `Stun + 1`'
  faint-pulse:
    name: hardly any pulse
    about: You are never stunned, but have -1 to Defend.
    kind: scar
    causes: [undead]
    talents: [steady]
    bonuses: {defend: -1}
  cold-handprint:
    name: a cold handprint
    about: An undead foe that you hit loses 1 Power. -1 Strength outside fights.
    kind: scar
    causes: [undead]
    bonuses: {strength: -1}
    when:
      hit: '`if Kind = "undead" and Weakened < 2` The handprint grips back. `Weaken + 1`'
  white-hair:
    name: snow-white hair
    about: +1 to Defend, but -1 to Melee, and -1 Spirit outside fights.
    kind: scar
    causes: [horror]
    bonuses: {defend: 1, melee: -1, spirit: -1}
  green-blood:
    name: green blood
    about: A foe that wounds you is wounded on a 5 or 6. -1 Strength outside fights.
    kind: scar
    causes: [horror]
    bonuses: {strength: -1}
    when: {hurt: "`if 1d6 >= 5` The splash smokes. `Harm + 1`"}
  wrong-shadow:
    name: somebody else's shadow
    about: Each fight, a 5 or 6 turns the first hit on you. -2 to Sneak and Stealth.
    kind: scar
    causes: [fey]
    bonuses: {sneak: -2, Stealth: -2}
    when: {fight: "`if 1d6 >= 5` The shadow goes in first. `Shield + 1`"}
  donkeys-ears:
    name: a donkey's ears
    about: +3 to Hearing and +1 to Defend, but -2 Spirit outside fights.
    kind: scar
    causes: [fey]
    bonuses: {Hearing: 3, defend: 1, spirit: -2}
  lodged-cog:
    name: a cog under the skin
    about: +2 to find and disarm traps. It ticks, for -2 to Sneak and Stealth.
    kind: scar
    causes: [construct]
    bonuses: {Traps: 2, disarm: 2, sneak: -2, Stealth: -2}
  flattened-hand:
    name: a hand like a spade
    about: Your melee is 1 in 6 likelier to wound. -1 to Shoot, and -1 Dexterity outside fights.
    kind: scar
    causes: [construct]
    talents: [heavy]
    bonuses: {shoot: -1, dexterity: -1}

  # Quirks
  swagger:
    name: a swagger
    about: A hit in the first round adds a wound on a 6. +1 Spirit outside fights.
    kind: quirk
    causes: [triumph]
    bonuses: {spirit: 1}
    when: {hit: "`if Round = 1 and 1d6 = 6` With a flourish. `Harm + 1`"}
  ballad:
    name: a ballad, mostly true
    about: As a fight begins, the party gains +1 to hit on a 6.
    kind: quirk
    causes: [triumph]
    when: {fight: "`if 1d6 = 6` Somebody hums the chorus. `Aim + 1`"}
  no-respect:
    name: no respect for rank
    about: A boss that you hit loses 1 Power on a 4-6.
    kind: quirk
    causes: [triumph]
    when: {hit: "`if Boss = 1 and 1d6 >= 4 and Weakened < 2` {Hero} gets its name wrong, too. `Weaken + 1`"}
  hard-stare:
    name: a hard stare
    about: When you slay a foe, the rest are stunned on a 6.
    kind: quirk
    causes: [triumph]
    when: {kill: "`if Foes >= 1 and 1d6 = 6` {Hero} looks round. `Stun all + 1`"}
  cool-head:
    name: a cool head
    about: A parry stuns the attacker on a 6. +1 Intelligence outside fights.
    kind: quirk
    causes: [triumph]
    bonuses: {intelligence: 1}
    when: {parry: "`if 1d6 = 6` {Hero} leaves a foot out. `Stun + 1`"}
  eye-for-trophies:
    name: an eye for trophies
    about: 1d6 gold after each fight won, and +1 to Search.
    kind: quirk
    causes: [triumph]
    bonuses: {Search: 1}
    when: {victory: "{Hero} knows a collector. `Gold + 1d6`"}
  night-eyes:
    name: a cat's eyes
    about: +2 to Search and Vision, and +1 to Sneak.
    kind: quirk
    bonuses: {Search: 2, Vision: 2, sneak: 1}
  lucky:
    name: undeserved luck
    about: When you miss, you act again on a 6.
    kind: quirk
    when: {miss: "`if 1d6 = 6` {Hero} trips into a better position. `Actions + 1`"}
  blessed:
    name: a blessing
    about: Each fight, a 5 or 6 turns the first hit on you.
    kind: quirk
    when: {fight: "`if 1d6 >= 5` A smell of beeswax. `Shield + 1`"}
  jumpy:
    name: the jumps
    about: +1 to Defend, but -1 to Shoot, Throw and Cast.
    kind: quirk
    bonuses: {defend: 1, shoot: -1, throw: -1, cast: -1}
  gold-sick:
    name: gold-sickness
    about: 2d4 gold after each fight won, and +2 to Search, but -1 to Defend.
    kind: quirk
    bonuses: {Search: 2, defend: -1}
    when: {victory: "{Hero} is already on all fours. `Gold + 2d4`"}
  misspelt-tattoo:
    name: a misspelt tattoo
    about: NO FEER. Outside fights, +1 Spirit but -1 Intelligence.
    kind: quirk
    bonuses: {spirit: 1, intelligence: -1}
