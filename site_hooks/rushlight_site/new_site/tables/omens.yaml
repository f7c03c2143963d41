source: Me
licence: CC0

tables:
  omens:
    name: Omens at breakfast
    dice: 2d6
    rows:
      - {roll: 2-4, text: "[[1d6+1]] crows, all facing you"}
      - {roll: 5-9, text: Nothing but porridge}
      - {roll: 10-12, text: "In the porridge, [[trinket]]"}
