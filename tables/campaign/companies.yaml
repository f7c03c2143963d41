source: Rushlight
licence: MIT

openings:
  # A first campaign has the first of these.
  old-firm:
    part: company
    name: The Old Firm
    about: A sword, a lockpick, a doctor's bag and a spell. It is how things have always been done, and they hear of trouble days before anybody else.
    days: 3
    heroes: ["Brannoc: soldier, strength, dexterity", "Wren: rogue", "Doctor Odile: doctor, dexterity, intelligence", "Tam: wizard"]
  late-garrison:
    part: company
    name: The Late Garrison
    about: Nobody told them that the war was over. They hold a line very well, and are no good at being quiet.
    heroes: ["Sergeant Bask: soldier, strength, dexterity", "Hob Tuckle: soldier, dexterity, spirit", "Sapper Innes: scientist", "Nurse Garrod: doctor"]
  night-shift:
    part: company
    name: The Night Shift
    about: They met in the same larder, at the same hour, by different windows. None of them likes a fair fight.
    heroes: ["Jory Latch: rogue", "Mab Tallow: rogue, dexterity, strength", "Doctor Fell: doctor", "Quill: wizard"]
  faculty:
    part: company
    name: The Faculty
    about: Their college has burnt down, and they agree that it was nobody's fault. They have brought the porter.
    heroes: ["Porter Gudge: soldier, dexterity, dexterity", "Reader Voss: scientist", "Dean Amory: wizard", "Fellow Pym: wizard, spirit, dexterity"]
  bailiffs:
    part: company
    name: The Bailiffs
    about: They can get in anywhere, if need be by way of the wall. There is no doctor, since they are never the ones who need one.
    potions: 1
    heroes: ["Big Orla: soldier, strength, dexterity", "Nick Tolley: rogue", "Assayer Crewe: scientist", "Surveyor Hume: scientist"]
  resurrection-men:
    part: company
    name: The Resurrection Men
    about: They supplied the medical school, until one of the supplies sat up. They are very hard to keep down.
    heroes: ["Sexton Moyle: soldier, strength, dexterity", "Doctor Crake: doctor, dexterity, intelligence", "Doctor Lazenby: doctor", "Lantern Peg: rogue"]
  strolling-players:
    part: company
    name: The Strolling Players
    about: They have played heroes in forty barns, and would always rather talk. The strong man is real.
    opens_after: 1
    heroes: ["Samson Reed: soldier, strength, dexterity", "Lark: minstrel", "Tumbler Joss: rogue", "Madam Orsolya: wizard"]
  verderers:
    part: company
    name: The Verderers
    about: They kept the king's forest until it was sold. They never miss the way, and know what every animal wants.
    opens_after: 2
    heroes: ["Woodward Ash: soldier, strength, dexterity", "Hart: warden", "Goody Simples: doctor", "Fuse Maddern: scientist"]
  short-summer:
    part: hardship
    name: A short summer
    about: The swallows have left early, and the enemy means to be finished before the roads go.
    opens_after: 1
    days: -6
  hard-times:
    part: hardship
    name: Hard times
    about: The harvest has failed twice. Your purse is empty, and everything in {Home} costs half as much again.
    opens_after: 2
    gold: -100
    prices: 50
  ill-star:
    part: hardship
    name: An ill star
    about: A red star hangs over the hills, and everything that hates you is sleeping better for it.
    opens_after: 3
    power: 1
