source: Rushlight
licence: MIT

spells:
  spark: {name: Spark, level: 1, cost: 0, effect: harm, wounds_on: 5, about: "Hits one foe, and wounds on 5-6."}
  firebolt: {name: Firebolt, level: 1, cost: 1, effect: harm, about: A hit always wounds.}
  sleep: {name: Sleep, level: 1, cost: 2, effect: sleep, targets: 3, about: Up to three foes lose two actions. No boss sleeps.}
  mend: {name: Mend, level: 1, cost: 2, effect: heal, about: "Heals one wound, with no roll."}
  knock: {name: Knock, level: 1, cost: 1, effect: open, about: "Opens a chest or a puzzle, with no roll."}
  charm: {name: Charm, level: 1, cost: 1, effect: charm, about: "Wins over a stranger, with no roll."}
  ward: {name: Ward, level: 2, cost: 2, effect: ward, about: The party has +1 to Defend for the rest of the fight.}
  keen-edge: {name: Keen Edge, level: 4, cost: 2, effect: bless, about: The party has +1 to hit for the rest of the fight.}
  fireball: {name: Fireball, level: 6, cost: 3, effect: harm, targets: 3, about: "Rolls against three foes, and a hit always wounds."}
  terror: {name: Terror, level: 8, cost: 2, effect: rout, about: One foe flees for good. No boss flees.}
  doom: {name: Doom, level: 10, cost: 3, effect: harm, damage: 2, about: A hit wounds twice.}
