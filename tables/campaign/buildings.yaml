source: Rushlight
licence: MIT

# Each teaches one trade, so that which to build first depends on who is in the company. Of those
# that would teach as many heroes, the earlier is offered first, so the warden's leads: one pupil there is as good as two.
buildings:
  watchtower:
    name: Watchtower
    art: watchtower
    about: Sets the threat back two days.
    price: 130
    teaches: long-sight
    professions: [warden]
    built: "From the top, a hedge is seen to pack up its notes and leave. `Doom - 2`"
  drill-yard:
    name: Drill yard
    art: target-dummy
    about: Those left at home catch up in level.
    price: 130
    teaches: shield-wall
    professions: [soldier]
    built: "It comes with a sergeant, who was found in the old one."
    homecoming: "[[campaign-drill-yard]] `Drill + 1`"
  market-hall:
    name: Market hall
    art: shop
    about: Prices fall by 20%.
    price: 130
    teaches: misdirection
    professions: [rogue, minstrel]
    built: "Under one roof, the traders can hear each other's prices. The man with the three cups takes pupils. `Prices - 20`"
  still:
    name: Still
    art: round-bottom-flask
    about: A potion at each homecoming.
    price: 130
    teaches: overproof
    professions: [wizard]
    built: "The first run takes the paint off the shed. The second is bottled, and the third is asked for by name."
    homecoming: "[[campaign-still]] `Potions + 1`"
  infirmary:
    name: Infirmary
    art: caduceus
    about: Each homecoming heals every wound, and an injury.
    price: 130
    teaches: battle-surgery
    professions: [doctor]
    built: "Six beds, a saw, and a sister who has seen worse. `Cures + 1` `Party wounds - 6`"
    homecoming: "[[campaign-infirmary]] `Cures + 1` `Party wounds - 6`"
  smithy:
    name: Smithy
    art: anvil
    about: A mail shirt now.
    price: 130
    teaches: clockwork-reloading
    professions: [scientist]
    built: 'The smith looks at what you are wearing, and starts without a word. `Gain = "mail-shirt"`'

quirks:
  shield-wall:
    name: the shield wall
    about: When you parry, a 5 or 6 turns the next hit on you. If two in the party know this, every parry does.
    kind: skill
    when: {parry: "`if Partners >= 1 or 1d6 >= 5` {Hero} digs in behind the shield. `Shield + 1`"}
  misdirection:
    name: misdirection
    about: A foe that you parry takes its next wound twice. If two in the party know this, the parry wounds it too.
    kind: skill
    when: {parry: "{Foe} is watching the wrong hand. `Expose + 1` `if Partners >= 1` `Harm + 1`"}
  overproof:
    name: overproof magic
    about: Your hits splash, and wound every foe. If two in the party know this, they do so twice.
    kind: skill
    when:
      hit: "It goes up like a pudding. `Harm all + 1 + min(Partners, 1)`"
      kill: "`if Foes >= 1` It goes up like a pudding. `Harm all + 1 + min(Partners, 1)`"
  battle-surgery:
    name: battle surgery
    about: Whenever you shoot or swing, hit or miss, a 5 or 6 heals the worst hurt hero. If two in the party know this, always.
    kind: skill
    when: {attack: "`if Hurt >= 1 and (Partners >= 1 or 1d6 >= 5)` {Hero} has a hand to spare. `Mend + 1`"}
  clockwork-reloading:
    name: clockwork reloading
    about: +2 to Shoot and Throw. Once a round you attack again, on a 5 or 6. If two in the party know this, always.
    kind: skill
    bonuses: {shoot: 2, throw: 2}
    when: {attack: "`if Foes >= 1 and (Partners >= 1 or 1d6 >= 5)` {Hero} reloads with a whirr. `Actions + 1`"}
  long-sight:
    name: long sight
    about: +3 to Shoot, and a hit of yours is three wounds.
    kind: skill
    bonuses: {shoot: 3}
    when: {hit: "{Hero} has waited for the gap. `Harm + 2`"}

tables:
  campaign-drill-yard:
    rows:
      - The sergeant has worn out another straw man, and wants a word about your feet.
      - Those you left behind can now turn left together, and insist on showing you.
      - The yard has been swept, whitewashed and swept again. Somebody answered back.
      - The sergeant has lost his voice, and is drilling them with a pair of saucepans.
      - A goose has joined the morning parade, and is thought likely to make corporal.
      - The straw man has been given the enemy's hat, and attendance has doubled.
      - They have been running up the hill with rocks. The hill is now noticeably taller.
      - The sergeant looks at your dents, and tells you exactly how you got each one.
  campaign-still:
    rows:
      - The still has been dripping away to itself while you were out.
      - The shed has a new roof. The old one is in the churchyard, and nobody was under it.
      - This batch is violet, and the stillman would rather not be asked about it.
      - A wasp fell in the vat on Tuesday, and has since carried off a lamb.
      - The exciseman called, tasted it, and is now living in the loft.
      - They have run out of plums, and gone on to turnips. It makes no difference at all.
      - The stillman's eyebrows have grown back, so he has been able to turn up the heat.
      - One bottle has been put by for you. The others ate their corks in the night.
  campaign-infirmary:
    rows:
      - The sister is waiting at the gate, and counts your limbs as you pass.
      - Your beds were made up this morning. The sister had heard where you were going.
      - There is a new jar on the shelf, and an empty one beside it with your name on.
      - The leeches know your step by now, and come to the side of the tank.
      - You are washed, stitched and scolded, by three people working from different ends.
      - The sister has been reading a foreign book, and now boils everything, including the visitors.
      - A student is allowed to do the small stitches, and signs them in the corner.
      - There is broth. You are not asked whether you want it, or told what it was.
