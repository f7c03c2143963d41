source: Rushlight
licence: MIT

advances:
  # Anybody
  tough:
    name: Tough
    about: 1 more health.
    level: 2
    health: 1
  light-sleeper:
    name: Light Sleeper
    only: krawl
    about: The party goes first, unless surprised.
    level: 4
    talents: [alert]
  old-hand:
    name: Old Hand
    about: +1 to every attribute outside fights, and +1 to Search.
    level: 2
    bonuses: {strength: 1, dexterity: 1, intelligence: 1, spirit: 1, Search: 1}
  stubborn:
    name: Stubborn
    only: krawl
    about: When you miss, you act again on a 5 or 6.
    level: 2
    when: {miss: "`if 1d6 >= 5` That one did not count. `Actions + 1`"}
  thick-skull:
    name: Thick Skull
    only: krawl
    about: You are never stunned.
    level: 3
    talents: [steady]
  footwork:
    name: Footwork
    only: krawl
    about: +1 to Defend.
    level: 3
    bonuses: {defend: 1}
  cornered-rat:
    name: Cornered Rat
    about: When a wound leaves you at 1 health, the next hit on you is turned.
    level: 4
    when: {hurt: "`if Health = 1` {Hero} starts paying attention. `Shield + 1`"}
  second-wind:
    name: Second Wind
    about: Once a fight, heal yourself by 1. It works only at 1 health.
    level: 6
    use:
      label: Second wind
      line: "`if Health = 1` {Hero} has had worse, and says where. `Wounds - 1` `else` {Hero} still has the first one."
  giant-killer:
    name: Giant-Killer
    only: krawl
    about: A hit on a boss adds a wound on a 4-6.
    level: 6
    when: {hit: "`if Boss = 1 and 1d6 >= 4` Just under the dignity. `Harm + 1`"}
  reputation:
    name: Reputation
    only: krawl
    about: As a fight begins, every foe is stunned on a 5 or 6.
    level: 8
    when: {fight: "`if 1d6 >= 5` They have heard of {Hero}. `Stun all + 1`"}

  # Soldier
  heavy-hand:
    name: Heavy Hand
    only: krawl
    about: Your melee is 1 in 6 likelier to wound.
    professions: [soldier]
    level: 2
    talents: [heavy]
  riposte:
    name: Riposte
    about: In the front rank, a parry wounds the attacker on a 6.
    professions: [soldier]
    level: 2
    when: {parry: "`if Front = 1 and 1d6 = 6` {Hero} answers in kind. `Harm + 1`"}
  shield-bash:
    name: Shield Bash
    only: krawl
    about: Once a fight, stun a foe and act again.
    professions: [soldier]
    level: 2
    use: {label: Bash, line: "{Hero} gives it a close look at the heraldry. `Stun + 1` `Actions + 1`"}
  close-ranks:
    name: Close Ranks
    about: Once a fight, give the party +1 to Defend, and turn the next hit on you.
    professions: [soldier]
    level: 2
    use: {label: Close ranks, line: "{Hero} uses the voice. Feet move by themselves. `Cover + 1` `Shield + 1`"}
  press-on:
    name: Press On
    only: krawl
    about: When you slay a foe, you act again on a 3-6.
    professions: [soldier]
    level: 4
    when: {kill: "`if 1d6 >= 3` {Hero} steps over it. `Actions + 1`"}
  mostly-gristle:
    name: Mostly Gristle
    only: krawl
    about: 1 more health, and +1 Strength outside fights.
    professions: [soldier]
    level: 6
    health: 1
    bonuses: {strength: 1}
  wide-swing:
    name: Wide Swing
    only: krawl
    about: Your melee strikes two foes, but at -1.
    professions: [soldier]
    level: 8
    talents: [cleave]
    bonuses: {melee: -1}

  # Rogue
  dead-eye:
    name: Dead Eye
    only: krawl
    about: Your shots are 1 in 6 likelier to wound.
    professions: [rogue]
    level: 2
    talents: [keen]
  fistful-of-grit:
    name: Fistful of Grit
    only: krawl
    about: Once a fight, stun a foe and act again.
    professions: [rogue]
    level: 2
    use: {label: Throw grit, line: "{Hero} has it sent from the coast. `Stun + 1` `Actions + 1`"}
  light-fingers:
    name: Light Fingers
    only: krawl
    about: 2d6 gold after each fight won, and +1 to pick locks and disarm traps.
    professions: [rogue]
    level: 2
    bonuses: {pick: 1, Lockpicking: 1, disarm: 1}
    when: {victory: "{Hero} collected during the fight. `Gold + 2d6`"}
  hamstring:
    name: Hamstring
    about: A foe that you hit loses 1 Power on a 3-6.
    professions: [rogue]
    level: 2
    when: {hit: "`if 1d6 >= 3 and Weakened < 2` {Hero} strikes low, and it is the weaker for it. `Weaken + 1`"}
  somewhere-else:
    name: Somewhere Else
    only: krawl
    about: Each fight, a 4-6 turns the first hit on you. +1 to Sneak.
    professions: [rogue]
    level: 4
    bonuses: {sneak: 1}
    when: {fight: "`if 1d6 >= 4` {Hero} slips out of the coat, and leaves it standing. `Shield + 1`"}
  other-knife:
    name: The Other Knife
    only: krawl
    about: Once a fight, wound a foe with no roll.
    professions: [rogue]
    level: 6
    use: {label: Other knife, line: "It was watching the wrong hand. `Harm + 1`"}
  two-arrows:
    name: Two Arrows
    only: krawl
    about: You shoot at two foes, but at -1.
    professions: [rogue]
    level: 8
    talents: [volley]
    bonuses: {shoot: -1}

  # Scientist
  ballistics:
    name: Ballistics
    about: +1 to Throw, and you ignore armour.
    professions: [scientist]
    level: 2
    bonuses: {throw: 1}
    talents: [pierce]
  bandolier:
    name: Bandolier
    about: 2 more flasks.
    professions: [scientist]
    level: 2
    stock: 2
  smoke-flask:
    name: Smoke Flask
    about: For a flask, the party has +1 to Defend for the fight, and you act again.
    professions: [scientist]
    level: 2
    use: {label: Smoke, cost: 1, line: "It was meant to be a hair tonic. `Cover + 1` `Actions + 1`"}
  vitriol:
    name: Vitriol
    about: For a flask, a foe takes a wound and loses 1 Power, with no roll.
    professions: [scientist]
    level: 2
    use: {label: Vitriol, cost: 1, line: "{Hero} throws it, and notes the time. `Harm + 1` `Weaken + 1`"}
  flash-powder:
    name: Flash Powder
    only: krawl
    about: For 2 flasks, stun every foe, with no roll.
    professions: [scientist]
    level: 4
    use: {label: Flash, cost: 2, line: "Their outlines will be on that wall for years. `Stun all + 1`"}
  side-effects:
    name: Side Effects
    about: When you miss a foe, it is wounded anyway on a 6.
    professions: [scientist]
    level: 6
    when: {miss: "`if 1d6 = 6` An unexpected result. `Harm + 1`"}
  batch-nine:
    name: Batch Nine
    only: krawl
    about: For 3 flasks, wound every foe. On a 1, every hero takes a wound too.
    professions: [scientist]
    level: 8
    use:
      label: Batch nine
      cost: 3
      line: "Batches one to eight had a roof. `Harm all + 1` `if 1d6 = 1` It is stronger than calculated. `Party wounds + 1`"

  # Doctor
  bigger-bag:
    name: Bigger Bag
    only: krawl
    about: 1 more dressing, and +1 Intelligence outside fights.
    professions: [doctor]
    level: 2
    stock: 1
    bonuses: {intelligence: 1}
  anatomy:
    name: Anatomy
    only: krawl
    about: A hit on folk or a beast adds a wound on a 5 or 6.
    professions: [doctor]
    level: 2
    when:
      hit: '`if (Kind = "folk" or Kind = "beast") and 1d6 >= 5` As in the diagram. `Harm + 1`'
  ether:
    name: Ether
    only: krawl
    about: For a dressing, a foe loses three actions, or a boss one. There is no roll.
    professions: [doctor]
    level: 2
    use:
      label: Ether
      cost: 1
      line: "`if Boss = 0` It is asked to count backwards from ten. `Stun + 3` `else` It is only enough for a moment. `Stun + 1`"
  quick-stitch:
    name: Quick Stitch
    about: For a dressing, heal the worst hurt hero by 1, and act again.
    professions: [doctor]
    level: 2
    use: {label: Stitch, cost: 1, line: "{Hero} bites off the thread. `Mend + 1` `Actions + 1`"}
  aftercare:
    name: Aftercare
    about: After a fight is won, the worst hurt hero heals 1 on a 5 or 6.
    professions: [doctor]
    level: 3
    when: {victory: "`if 1d6 >= 5` {Hero} does the rounds. `Mend + 1`"}
  grave-prognosis:
    name: Grave Prognosis
    only: krawl
    about: Once a fight, a foe loses 2 Power, with no roll.
    professions: [doctor]
    level: 4
    use: {label: Diagnose, line: "{Hero} asks how long it has had that lump. `Weaken + 2`"}
  field-hospital:
    name: Field Hospital
    only: krawl
    about: For 2 dressings, in a fight, heal every hero by 1.
    professions: [doctor]
    level: 6
    use: {label: Treat all, cost: 2, line: "{Hero} goes down the line with one very long bandage. `Party wounds - 1`"}

  # Wizard
  marginalia:
    name: Marginalia
    only: krawl
    about: 2 more spell points.
    professions: [wizard]
    level: 2
    stock: 2
  clear-diction:
    name: Clear Diction
    only: krawl
    about: +1 to Cast.
    professions: [wizard]
    level: 3
    bonuses: {cast: 1}
  wither:
    name: Wither
    about: For 1 spell point, a foe loses 2 Power, with no roll.
    professions: [wizard]
    level: 2
    use: {label: Wither, cost: 1, line: "It ages forty years, mostly in the knees. `Weaken + 2`"}
  understudy:
    name: Understudy
    about: For 1 spell point, turn the next hit on you, and act again.
    professions: [wizard]
    level: 2
    use: {label: Understudy, cost: 1, line: "A second {Hero} steps forward, slightly taller. `Shield + 1` `Actions + 1`"}
  hiccup:
    name: Hiccup
    only: krawl
    about: For 1 spell point, stun a foe with no roll, and act again.
    professions: [wizard]
    level: 2
    use: {label: Hiccup, cost: 1, line: "Whatever it meant to do goes down the wrong way. `Stun + 1` `Actions + 1`"}
  lay-to-rest:
    name: Lay to Rest
    only: krawl
    about: For 1 spell point, 2 wounds to an undead foe or a horror. Others are stunned.
    professions: [wizard]
    level: 3
    use:
      label: Lay to Rest
      cost: 1
      line: >-
        `if Kind = "undead" or Kind = "horror"` {Hero} tells it what year this is. `Harm + 2`
        `else` It yawns until its jaw clicks. `Stun + 1`
  black-ice:
    name: Black Ice
    only: krawl
    about: For 3 spell points, stun every foe, even a boss, with no roll.
    professions: [wizard]
    level: 3
    use: {label: Black Ice, cost: 3, line: "Their half of the floor has a brief January. `Stun all + 1`"}
  borrow-blood:
    name: Borrow Blood
    about: For 3 spell points, wound a foe and heal the worst hurt hero by 1. No roll.
    professions: [wizard]
    level: 4
    use: {label: Borrow Blood, cost: 3, line: "A red thread crosses the room at knee height. `Harm + 1` `Mend + 1`"}
  shatter:
    name: Shatter
    only: krawl
    about: For 2 spell points, wound a foe, or twice if it is stunned or a construct.
    professions: [wizard]
    level: 4
    use:
      label: Shatter
      cost: 2
      line: >-
        `if Stunned = 1 or Kind = "construct"` {Hero} finds its note, and holds it. `Harm + 2`
        `else` {Hero} sings a little flat. `Harm + 1`
  foresight:
    name: Foresight
    about: For 3 spell points, the party has +1 to hit and to Defend, and you act again.
    professions: [wizard]
    level: 6
    use:
      label: Foresight
      cost: 3
      line: "Everyone remembers this fight quite well. `Aim + 1` `Cover + 1` `Actions + 1`"
  small-toad:
    name: Small Toad
    only: krawl
    about: For 3 spell points, a foe is gone. A boss takes a wound and is stunned.
    professions: [wizard]
    level: 6
    use:
      label: Small Toad
      cost: 3
      line: >-
        `if Boss = 0` It blinks, swallows, and goes to look for a pond. `Rout + 1`
        `else` It takes in one leg only. `Harm + 1` `Stun + 1`
  indoor-storm:
    name: Indoor Storm
    only: krawl
    about: For 3 spell points, stun every foe. From round 3, wound them all as well.
    professions: [wizard]
    level: 8
    use:
      label: Indoor Storm
      cost: 3
      line: >-
        `if Round >= 3` It has been gathering under the ceiling, and now it breaks. `Harm all + 1` `Stun all + 1`
        `else` So far it is only thunder. `Stun all + 1`
