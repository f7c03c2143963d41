source: Rushlight
licence: MIT

# For generated dungeons. Its fights name no creature, so they come from that level's wandering monsters.
dungeon_rolls:
  any-dungeon:
    name: Any dungeon
    die: 6
    rows:
      - {roll: 1-6, kind: quiet, text: "Nothing stirs."}
      - {roll: 7-9, kind: quiet, text: "[[dungeon-dressing]]"}
      - {roll: 10-11, kind: suspense, text: "[[clues-1]]"}
      - {roll: 12-14, kind: quiet, text: "[[dungeon-dressing]]"}
      - {roll: 15-16, kind: skill-test, failure_adds: 1, text: "A loose slab rocks underfoot. Keep your balance, or it booms like a drum."}
      - {roll: 17-19, kind: combat, text: "You have been heard."}
      - {roll: 20-21, kind: suspense, adds: 1, text: "[[clues-2]] The pool gains a die."}
      - {roll: 22-23, kind: side-quest, bait: Wait in the niche, text: "Behind a hanging is a dry niche, where the dungeon might forget you."}
      - {roll: 24-27, kind: combat, text: "Something has been following you, and has had enough of it."}
      - {roll: 28-29, kind: boon, gold: 3d6x10, text: "Somebody's savings, in a crack, with [[trinket]]."}
      - {roll: 30-35, kind: combat, text: "The whole level knows where you are."}
      - {roll: 36, kind: boon, gold: 2d6x100, text: "The floor gives way, gently, over the builders' unpaid wages."}
