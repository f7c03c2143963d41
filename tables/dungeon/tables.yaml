source: Rushlight
licence: MIT

tables:
  wandering-1:
    name: Wandering monsters, first level
    dice: 1d12
    rows:
      - {roll: 1, creature: ember-beetle, count: 1d4, text: "grazing on an old torch stub"}
      - {roll: 2, creature: ember-beetle, count: 1d3, text: "rolling a ball of hot cinders up the passage"}
      - {roll: 3, creature: tallow-rat, count: 2d4, text: "dragging off an altar candle"}
      - {roll: 4, creature: tallow-rat, count: 1d6, text: "following your drips of wax and oil"}
      - {roll: 5, creature: snuffer-goblin, count: 1d6, text: "soaking a sack in a puddle"}
      - {roll: 6, creature: snuffer-goblin, count: 1d4, text: "rehearsing an ambush, badly"}
      - {roll: 7, creature: tomb-picker, count: 1d4, text: "turning a map round and round"}
      - {roll: 8, creature: skeleton-footman, count: 1d4, text: "bringing in a dinner two centuries late"}
      - {roll: 9, creature: skeleton-footman, count: 1d3, text: "waiting to take your cloaks"}
      - {roll: 10, creature: latch-imp, count: 1d4, text: "unscrewing a hinge and giggling"}
      - {roll: 11, creature: tin-sweeper, count: 1d3, text: "scrubbing away your chalk marks"}
      - {roll: 12, creature: creeping-damp, count: 1d2, text: "seeping across the ceiling towards the warmth"}

  wandering-2:
    name: Wandering monsters, second level
    dice: 1d12
    rows:
      - {roll: 1, creature: harpy, count: 1d3, text: "humming a lullaby through a mouthful"}
      - {roll: 2, creature: harpy, count: 1d2, text: "preening in the shine of a dead man's shield"}
      - {roll: 3, creature: chalk-hound, count: 1d4+1, text: "casting about for your scent"}
      - {roll: 4, creature: chalk-hound, count: 1d3, text: "guarding a boot that is not empty"}
      - {roll: 5, creature: bellrope-spider, count: 1d3, text: "winching a bundle into the rafters"}
      - {roll: 6, creature: unpaid-pikeman, count: 1d4+1, text: "chalking a list of grievances on the wall"}
      - {roll: 7, creature: unpaid-pikeman, count: 1d4, text: "boiling a belt for supper"}
      - {roll: 8, creature: banquet-ghoul, count: 1d4, text: "laying a coffin lid for dinner"}
      - {roll: 9, creature: banquet-ghoul, count: 1d3, text: "looking for something to follow the soup"}
      - {roll: 10, creature: cellar-redcap, count: 1d3, text: "whetting a billhook on the step"}
      - {roll: 11, creature: clay-porter, count: 1d2, text: "carrying a fallen pillar back to its place"}
      - {roll: 12, creature: straggler, count: 1, text: "practising your walk"}

  wandering-3:
    name: Wandering monsters, third level
    dice: 1d12
    rows:
      - {roll: 1, creature: toll-ogre, count: 1d2, text: "lowering a tree trunk across the way"}
      - {roll: 2, creature: toll-ogre, count: 1, text: "counting the takings and getting stuck at four"}
      - {roll: 3, creature: vigil-knight, count: 1d3, text: "asking whether it is morning yet"}
      - {roll: 4, creature: vigil-knight, count: 1d2, text: "kneeling before a candle long gone out"}
      - {roll: 5, creature: miser-shade, count: 1d4, text: "clawing at a penny wedged between the flags"}
      - {roll: 6, creature: miser-shade, count: 1d3, text: "whispering the exact contents of your purse"}
      - {roll: 7, creature: midnight-courtier, count: 1d4, text: "strolling home from a masque with an arrow nocked"}
      - {roll: 8, creature: midnight-courtier, count: 1d3, text: "offering odds on which of you will run first"}
      - {roll: 9, creature: bronze-bailiff, count: 1, text: "serving notice on a corpse"}
      - {roll: 10, creature: many-elbows, count: 1d2, text: "feeling along the wall, stone by stone"}
      - {roll: 11, creature: pale-lindworm, count: 1, text: "scraping off an old skin against the corner"}
      - {roll: 12, creature: well-mother, count: 1, text: "wishing aloud for a pony, in a child's voice"}

  clues-1:
    name: Signs of something near, first level
    unique: true
    rows:
      - A red glow slides along the foot of the wall and goes out.
      - Something ticks in the dark, like a kettle taken off the fire.
      - A candle end lies here, gnawed to the wick and still wet.
      - Small claws patter behind the wall, keeping pace.
      - A torch has been put out with something damp. It still steams.
      - Someone ahead says "Shh!" and someone else says it louder.
      - There is pipe smoke on the air, cheap and recent.
      - A crowbar rings on stone, and a muffled oath follows.
      - Crockery rattles on a tray, somewhere down the passage.
      - Narrow, bony footprints cross the dust at a dignified pace.
      - Behind you, a latch lifts and drops, lifts and drops.
      - One strip of the floor is spotlessly clean.
      - A spring is being wound, click by click.
      - The wall is wet in the shape of a hand, and the hand is spreading.

  clues-2:
    name: Signs of something near, second level
    unique: true
    rows:
      - A thread of song drifts by. You have taken three steps towards it.
      - A greasy feather as long as your arm is still settling.
      - White hairs cling to the corner at hip height.
      - Something takes a long, thoughtful sniff.
      - A tasselled cord is drawn quietly up into the dark.
      - A dry husk in a good coat turns slowly overhead.
      - A marching song comes and goes. Every verse is about wages.
      - You smell boiled leather and one onion.
      - A thighbone lies on a plate, with the knife and fork together.
      - Somebody close by stifles a belch and begs pardon.
      - Iron boots clatter across a passage, far too quickly.
      - Red drips lead away, as if from a wrung cloth.
      - Slow steps shake the dust down, and the air smells of flowerpots.
      - You stop. One pair of feet stops a moment later.

  clues-3:
    name: Signs of something near, third level
    unique: true
    rows:
      - A board reads TOLE AHED. The paint is wet, and is not paint.
      - A vast stomach rumbles, and a vast voice tells it to wait.
      - A white scale the size of a platter rocks on the floor.
      - Air pushes down the passage, as though something that fits it exactly were coming.
      - A hollow voice calls the hour. It is always four in the morning.
      - Flakes of rust lie in a line, wheel about, and go back.
      - The coins in your purse turn cold enough to sting.
      - Someone is counting under their breath, but there is no breath.
      - A note like a struck bell sounds at every other heartbeat, growing louder.
      - A door has been sealed with wax and a notice of seizure. The wax is warm.
      - You smell violets and frost, and hear polite applause.
      - A tiny flint arrow stands quivering in your pack.
      - Joints crack one after another, all the way down the corridor.
      - Well water runs uphill past your boots, carrying pennies.

  treasure-1:
    name: Treasure, first level
    dice: 1d12
    rows:
      - {roll: 1, gold: 3d6, text: "A sock full of coppers, lately used as a cosh"}
      - {roll: 2, gold: 2d4x5, text: "Pewter spoons, no two from the same inn"}
      - {roll: 3, gold: 2d6x5, text: "A rat's nest lined with small change, and [[trinket]]"}
      - {roll: 4, gold: 2d6x5, text: "A pound of peppercorns in a sealed horn"}
      - {roll: 5, gold: 1d8x10, text: "A pedlar's tray of needles, ribbons and [[trinket]]"}
      - {roll: 6, gold: 2d4x10, text: "Clipped silver in a jar labelled LEECHES"}
      - {roll: 7, gold: 2d4x10, text: "The stakes of an unfinished card game, including [[trinket]]"}
      - {roll: 8, gold: 3d6x5, text: "[[1d4+1]] bottles of plum brandy, the wax unbroken"}
      - {roll: 9, gold: 2d6x10, text: "A silver candlestick with a head-shaped dent"}
      - {roll: 10, gold: 2d6x10, text: "A money belt, still buckled, and [[trinket]]"}
      - {roll: 11, gold: 3d6x10, text: "A garnet ring pushed into a cake of soap"}
      - {roll: 12, gold: 5d6x10, text: "A dowry in a painted box, with a note saying Sorry"}

  treasure-2:
    name: Treasure, second level
    dice: 1d12
    rows:
      - {roll: 1, gold: 2d6x10, text: "A helmet passed round for a burial fund, and [[trinket]]"}
      - {roll: 2, gold: 3d6x10, text: "[[2d6]] gold teeth, sorted by size"}
      - {roll: 3, gold: 3d6x10, text: "A bolt of blue silk, only the outer turn spoiled"}
      - {roll: 4, gold: 2d6x20, text: "A nest woven of necklaces, holding [[trinket]]"}
      - {roll: 5, gold: 2d6x20, text: "A surgeon's silver instruments, one missing"}
      - {roll: 6, gold: 2d6x25, text: "Chessmen of amber and jet, two moves from mate"}
      - {roll: 7, gold: 2d6x25, text: "A smuggler's false leg, packed with saffron and [[trinket]]"}
      - {roll: 8, gold: 3d6x20, text: "A book of hours with very rude margins"}
      - {roll: 9, gold: 3d6x20, text: "A gilt salt cellar in the form of a sinking ship"}
      - {roll: 10, gold: 2d4x50, text: "[[2d4]] river pearls knotted in a glove, with [[trinket]]"}
      - {roll: 11, gold: 2d6x50, text: "An alderman's chain, with some of the alderman"}
      - {roll: 12, gold: 4d4x50, text: "A garrison's pay chest, nine years overdue"}

  treasure-3:
    name: Treasure, third level
    dice: 1d12
    rows:
      - {roll: 1, gold: 3d6x20, text: "A bucket of wishing coins, and [[trinket]]"}
      - {roll: 2, gold: 2d4x50, text: "An ermine cloak that has frightened off the moths"}
      - {roll: 3, gold: 2d6x50, text: "A barrel of tolls in a dozen currencies, and [[trinket]]"}
      - {roll: 4, gold: 2d6x50, text: "A masque visor of beaten silver, still warm"}
      - {roll: 5, gold: 2d6x50, text: "An astrolabe set for some other sky"}
      - {roll: 6, gold: 2d8x50, text: "[[2d4]] ingots stamped with the head of a queen not yet born"}
      - {roll: 7, gold: 2d4x100, text: "A crystal reliquary whose relic has been swapped for [[trinket]]"}
      - {roll: 8, gold: 3d6x50, text: "A gold nightingale that knows half a tune"}
      - {roll: 9, gold: 3d6x50, text: "A sword hilt crusted with sapphires, the blade bitten off"}
      - {roll: 10, gold: 2d6x100, text: "A king's ransom, never delivered, and [[trinket]]"}
      - {roll: 11, gold: 2d6x100, text: "An emerald the size of a hen's egg, in an egg cup"}
      - {roll: 12, gold: 3d6x100, text: "A small crown, padded with wool to fit a smaller head"}

  trinket:
    name: Trinket
    rows:
      - a thimble engraved with a threat
      - a glass eye that prefers to face north
      - a key made of cheese rind
      - half a love letter, the angry half
      - a lead knight on a three-legged horse
      - a whistle that only bats resent
      - a locket holding a portrait of a pig
      - a pair of dice with no ones
      - a jar of last century's honey
      - a wren's skull in a walnut shell
      - a pilgrim badge from a drowned shrine
      - a comb with one silver tooth
      - a ferry token marked RETURN
      - a brass bell stuffed with wool
      - a knitted cosy for a dagger
      - a pressed flower that smells of smoke
      - a map of an island, with no sea shown
      - a wooden nose on a ribbon
      - a spoon worn thin by tunnelling
      - a candle with a wick at each end
      - a medal for second place in a duel
      - a snuffbox full of milk teeth
      - a pebble that is always wet
      - a tiny pair of manacles
      - a recipe that begins with running away
      - a mirror a moment slow
      - a dog collar with a coronet on the tag
      - an acorn shod in copper
      - a pardon with the name scratched out
      - an hourglass filled with poppy seed

  dungeon-trap:
    name: Trap
    rows:
      - A flagstone tips like a bin lid over a ten-foot drop.
      - A rusty scythe sweeps out of the wall at shin height.
      - A row of stone cherubs spit darts.
      - A wire twangs, and a beam swings down on two chains.
      - Quicklime pours from a slot in the ceiling.
      - Iron jaws leap out of the dust and clap shut.
      - A carved lion coughs twice, then breathes burning oil.
      - The keystone drops out of the arch, followed by some of the arch.
      - Spears jab up through what looked like drain holes.
      - A glass bulb crunches underfoot, and the air turns green.
      - A net sewn with fish hooks falls from the dark.
      - A copper threshold cracks with blue sparks and a smell of burnt boot.

  dungeon-dressing:
    name: Dungeon dressing
    unique: true
    rows:
      - A chalk arrow points ahead. A later, shakier one points back.
      - Water drips into a helmet that someone has left for the purpose.
      - A mason has signed one stone, and another mason has corrected it.
      - Pale mushrooms grow in the outline of a sleeping dog.
      - A ten-foot pole lies here, now about six feet long.
      - The draught smells briefly of new bread.
      - Tally marks cover the wall, getting lower as they go.
      - A door has been painted on the stone. The paint is worn at the handle.
      - A pair of boots stands neatly side by side, full of cobwebs.
      - Tree roots have come through the roof and thought better of it.
      - Every statue here has been turned to face the wall.
      - A blind white cricket sings until the light touches it.
      - A tide line runs along the wall, well above your heads.
      - Somebody has swept the bones into a tidy heap.
      - A hopscotch grid is scratched on the floor. It runs to forty.
      - An iron ring in the wall has been pulled out straight.
      - The echo here comes back in a slightly better accent.
      - Soot on the ceiling spells two names and a heart.
      - A birdcage hangs open, with a very small rope of knotted rags.
      - One flagstone is warm, as if a cat had just left it.
      - A fresco shows a feast. All the guests are watching the door.
      - Snail tracks cross the floor, every one avoiding the same spot.
      - An empty niche bears a label reading DO NOT REMOVE.
      - A stalactite has grown through the brim of a hat.
      - Three steps go up and, for no reason, three go down.
      - Far below, something heavy is moved a short distance.
      - A length of red wool runs along the wall and ends in a chewed tuft.
      - Nitre furs the stones like a hard frost.
      - A cold hearth holds eggshells and a burnt map.
      - The flame leans towards a crack too thin for a knife.
      - A sundial has been installed here at great expense.
      - Autumn leaves lie in a drift, a long way from any tree.
      - A row of coat pegs rises to a height of eleven feet.
      - A broken sword has been mended with string, and broken again.
      - Someone has written SAFE HERE and underlined half of it.
      - An ancient shell is set in the rock, wide as a cartwheel.
      - Rat holes line the wall. One has a doormat.
      - A wheelbarrow of rubble waits for the end of a very long lunch.
      - A stone face weeps rust into a basin.
      - For a dozen paces, your footsteps make no sound at all.
