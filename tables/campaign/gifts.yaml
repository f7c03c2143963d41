source: Rushlight
licence: MIT

# Each does something that no other in the campaign does. A test holds them to that.
items:
  shepherds-crook:
    name: shepherd's crook
    art: wizard-staff
    about: Once a fight, spoils what a foe meant to do, and you act again.
    rank: 1
    only: campaign
    use: {label: Hook, line: "It goes round the ankle, just as things were getting started. `Spoil + 1` `Actions + 1`"}
  letter-of-credit:
    name: letter of introduction
    art: scroll-unfurled
    about: +2 to talk to those you meet.
    rank: 1
    only: campaign
    bonuses: {persuade: 2}
  aniseed-rag:
    name: aniseed rag
    art: knapsack
    about: +3 to lure beasts and machines away.
    rank: 1
    only: campaign
    bonuses: {lure: 3}
  carnival-head:
    name: carnival head
    art: ogre
    about: +3 to break foes who have lost half their number.
    rank: 2
    only: campaign
    bonuses: {daunt: 3}
  tailors-chalk:
    name: tailor's chalk
    art: quill-ink
    about: As a fight begins, the target is marked, and the first blow to wound it does so once more.
    rank: 2
    only: campaign
    when: {fight: "{Hero} draws a small cross where it will show. `Expose + 1`"}
  turncoat:
    name: reversible coat
    art: hood
    about: When you flank, a miss turns the next hit on you.
    rank: 3
    only: campaign
    when: {miss: '`if Order = "flank"` {Hero} comes round the other side in the other colour. `Shield + 1`'}
  headsmans-bell:
    name: passing bell
    art: ringing-bell
    about: When you fell a foe, another flees on a 4-6, unless it is a named foe.
    rank: 3
    only: campaign
    when: {kill: "`if 1d6 >= 4 and Foes >= 2` It rings once, and asks who is next. `Rout + 1`"}

advances:
  old-campaigner:
    name: Old Campaigner
    about: Once a fight, the last order can be given again unexpected, and you act again.
    only: campaign
    use: {label: Feint, line: "{Hero} shouts one thing and signals another. `Feint + 1` `Actions + 1`"}
  grudge:
    name: Grudge
    about: A foe that wounds you is marked, and the next blow to wound it does so once more.
    only: campaign
    when: {hurt: "{Hero} will remember that face. `Expose + 1`"}
  second-thoughts:
    name: Second Thoughts
    about: When you miss, the foe loses 1 Power on a 4-6.
    level: 3
    only: campaign
    when: {miss: "`if 1d6 >= 4 and Weakened < 2` It was close enough to be thought about. `Weaken + 1`"}
  hearty:
    name: Hearty
    about: When you fell a foe, you heal a wound on a 4-6.
    level: 4
    only: campaign
    when: {kill: "`if Wounds >= 1 and 1d6 >= 4` {Hero} feels much better for that. `Wounds - 1`"}
  come-on-then:
    name: Come On, Then
    about: Once a fight, draw every blow of this round, and turn the first two hits.
    professions: [soldier]
    only: campaign
    use: {label: Taunt, line: "{Hero} says something about their marching. `Draw + 1` `Shield + 2`"}
  anvil:
    name: Anvil
    about: When the line holds, each foe that you parry loses 1 Power.
    professions: [soldier]
    only: campaign
    when: {parry: '`if Order = "hold" and Weakened < 2` It is like hitting a gatepost. `Weaken + 1`'}
  backstairs:
    name: Backstairs
    about: When you flank, your hits add a wound.
    professions: [rogue, warden]
    level: 3
    only: campaign
    when: {hit: '`if Order = "flank"` {Hero} has come in by the kitchen, and wounds once more. `Harm + 1`'}
  cutpurse:
    name: Cutpurse
    about: 10 gold for each foe that you fell, and +1 to Sneak.
    professions: [rogue]
    only: campaign
    bonuses: {sneak: 1}
    when: {kill: "It will not be needing that. `Gold + 10`"}
  weak-point:
    name: Weak Point
    about: Once a fight, mark a foe, so that the next blow to wound it does so once more. You act again.
    professions: [scientist, doctor, warden]
    only: campaign
    use: {label: Point out, line: "{Hero} has seen a diagram of one of these. `Expose + 1` `Actions + 1`"}
  heckle:
    name: Heckle
    about: A hit of yours spoils what the foe meant to do.
    professions: [minstrel, wizard]
    only: campaign
    when: {hit: "`if Plain = 0` The foe has lost its place, and can only strike. `Spoil + 1`"}
  marching-song:
    name: Marching Song
    about: After each fight won, everybody regains a spell point, flask or dressing on a 4-6.
    professions: [minstrel]
    only: campaign
    when: {victory: "`if 1d6 >= 4` It has forty verses, and you all know the last. `Vigour + 1`"}
  lullaby:
    name: Lullaby
    about: Once a fight, a foe loses two actions, or a named foe one.
    professions: [minstrel]
    only: campaign
    use: {label: Lullaby, line: "It has not heard that one since it was small. `Stun + 2`"}
  first-arrow:
    name: First Arrow
    about: As a fight begins, the target is wounded on a 3-6.
    professions: [warden]
    only: campaign
    when: {fight: "`if 1d6 >= 3` {Hero} had it nocked already. `Harm + 1`"}
