source: Rushlight
licence: MIT

tables:
  wild-plains:
    name: Encounters on the plains
    dice: 1d8
    rows:
      - {roll: 1, creature: ribbon-pedlar, text: "repacking a load that will not go back the way it came"}
      - {roll: 2, creature: long-road-drover, text: "counting cattle and getting one too many"}
      - {roll: 3, creature: barefoot-pilgrim, text: "taking three steps forward and one back, as vowed"}
      - {roll: 4, creature: toll-bandit, text: "setting up a gate with no fence on either side"}
      - {roll: 5, creature: gaunt-wolf, text: "flowing through the long grass, level with you"}
      - {roll: 6, creature: masterless-scarecrow, text: "standing very still, nearer than before"}
      - {roll: 7, creature: unrelieved-sentry, text: "marching down a road that is now only a change in the grass"}
      - {roll: 8, creature: clay-road-mender, text: "paving carefully round a lark's nest"}

  clues-plains:
    name: Clues on the plains
    rows:
      - A lane of flattened grass is slowly standing up again.
      - Larks go up one after another, in a line across the horizon.
      - Dust hangs over the next rise, and there is no wind to have raised it.
      - The mud at a dew pond is churned, and the water still cloudy.
      - Hares bolt past you, more worried about something else.
      - A hurdle lies flat, pushed over from the far side.
      - Thistledown drifts by in a cloud, knocked loose somewhere upwind.
      - Far-off cattle all stand facing the same way.

  wild-woodlands:
    name: Encounters in the woodlands
    dice: 1d8
    rows:
      - {roll: 1, creature: charcoal-burner, text: "frying mushrooms on a shovel"}
      - {roll: 2, creature: ribbon-pedlar, text: "rehearsing a sales pitch on a stump"}
      - {roll: 3, creature: bramble-goblin, text: "trying to get a stolen goose into a sock"}
      - {roll: 4, creature: toll-bandit, text: "hiding behind a tree that is much too thin"}
      - {roll: 5, creature: bristle-boar, text: "drunk on windfall crab apples"}
      - {roll: 6, creature: candelabra-elk, text: "working out how to pass between two birches"}
      - {roll: 7, creature: moss-wife, text: "tucking in the acorns"}
      - {roll: 8, creature: stewpot-ogre, text: "picking bay leaves with surprising delicacy"}

  clues-woodlands:
    name: Clues in the woodlands
    rows:
      - A jay is scolding something, and moving as it scolds.
      - The leaf litter is turned over in a long, damp streak.
      - A hazel branch has been bent back and is still nodding.
      - Bracken lies crushed where something waited a good while.
      - The smell of trodden wild garlic comes down the path.
      - Pigeons clatter out of a distant oak, all at once.
      - A toadstool has been knocked over so lately that the break is white.
      - There is a fresh gap in the brambles, and the thorns all point one way.

  wild-hills:
    name: Encounters in the hills
    dice: 1d8
    rows:
      - {roll: 1, creature: long-road-drover, text: "sheltering behind a wall with a wet dog"}
      - {roll: 2, creature: stray-surveyor, text: "measuring a hill that was smaller yesterday"}
      - {roll: 3, creature: crag-goat, text: "eating the rope off a gibbet"}
      - {roll: 4, creature: flint-kobold, text: "putting a boundary stone back where it belongs"}
      - {roll: 5, creature: iron-shod-redcap, text: "wringing something out over a stream"}
      - {roll: 6, creature: unrelieved-sentry, text: "inspecting a wall long since carted off for sheepfolds"}
      - {roll: 7, creature: stewpot-ogre, text: "squeezing sheep for ripeness"}
      - {roll: 8, creature: tithe-wyvern, text: "circling a flock, apparently counting"}

  clues-hills:
    name: Clues in the hills
    rows:
      - A drystone wall has a new gap, with the stones lying moss side down.
      - Something was on the skyline a moment ago.
      - The sheep have packed themselves into one corner of the fold.
      - The beck runs muddy, though there has been no rain.
      - A long skid mark scars the turf of the slope.
      - Grouse burst from the heather across the valley.
      - A dark trail through the wet grass keeps just below the ridge.
      - The top stone of a cairn lies at its foot, dry side down.

  wild-beach:
    name: Encounters on the shore
    dice: 1d8
    rows:
      - {roll: 1, creature: whiskered-seal, text: "lying across the only path, sighing"}
      - {roll: 2, creature: helmet-crab, text: "trying on a saucepan"}
      - {roll: 3, creature: false-light-wrecker, text: "tying a lantern to a donkey"}
      - {roll: 4, creature: drowned-hand, text: "dragging an anchor up out of the surf"}
      - {roll: 5, creature: stray-figurehead, text: "gazing out to sea from the top of a dune"}
      - {roll: 6, creature: salt-trader, text: "raking out a pan and cursing the clouds"}
      - {roll: 7, creature: eel-catcher, text: "tarring a coracle, mostly"}
      - {roll: 8, creature: milestone-tortoise, text: "setting out for the far end of the bay"}

  clues-beach:
    name: Clues on the shore
    rows:
      - The tide has had all but the last few marks of a trail.
      - The line of wrack is broken where something crossed it.
      - Gulls are mobbing something behind the next headland.
      - Sand is still trickling down the face of a dune.
      - A rock pool has been slopped half empty.
      - Shingle crunches somewhere ahead, and stops when you stop.
      - Mussel shells lie crushed in a line across the rocks.
      - A wet streak crosses the dry stones above the tideline.

  wild-desert:
    name: Encounters in the desert
    dice: 1d8
    rows:
      - {roll: 1, creature: salt-trader, text: "brewing tea in the only shade for miles"}
      - {roll: 2, creature: barefoot-pilgrim, text: "regretting the vow about shoes"}
      - {roll: 3, creature: glass-scorpion, text: "visible chiefly as a shadow"}
      - {roll: 4, creature: thirsting-husk, text: "hauling an empty bucket out of a dry well, again"}
      - {roll: 5, creature: dust-dancer, text: "waltzing with an abandoned tent"}
      - {roll: 6, creature: runaway-camel, text: "chewing what is left of a bill of sale"}
      - {roll: 7, creature: jade-temple-lion, text: "digging for a buried doorway"}
      - {roll: 8, creature: unrelieved-sentry, text: "presenting arms to a half-buried statue"}

  clues-desert:
    name: Clues in the desert
    rows:
      - A trail crosses the dune, and the wind has not yet had it.
      - Vultures are keeping pace with something beyond the ridge.
      - The salt crust is broken in a line as far as you can see.
      - A patch of shade has been lain in, and recently left.
      - One speck in the heat haze moves against the rest.
      - A dry seep has been dug out, and the spoil is still dark.
      - Sun-blackened pebbles lie turned, pale side up.
      - A thorn bush has been snapped, and ants are only now finding the sap.

  wild-forest:
    name: Encounters in the deep forest
    dice: 1d8
    rows:
      - {roll: 1, creature: gaunt-wolf, text: "worrying at something in a good coat"}
      - {roll: 2, creature: old-king-bear, text: "head first in a bee tree"}
      - {roll: 3, creature: hammock-spider, text: "putting the last touches to something comfortable"}
      - {roll: 4, creature: bramble-goblin, text: "turning a signpost round"}
      - {roll: 5, creature: moss-wife, text: "scolding an oak for slouching"}
      - {roll: 6, creature: fur-trapper, text: "dangling from a snare and claiming to be testing it"}
      - {roll: 7, creature: voice-borrower, text: "practising the words \"over here\""}
      - {roll: 8, creature: pale-huntsman, text: "waiting at a crossing of paths, gloves off"}

  clues-forest:
    name: Clues in the deep forest
    rows:
      - The birds have stopped, in a patch of silence that is slowly moving.
      - Moss has been scraped from a fallen trunk in one long stripe.
      - The cobwebs across this path are already broken.
      - A stick cracks, far off, and is followed by a careful quiet.
      - Sap runs from a fresh wound in a black old fir.
      - A rotten log has been burst open, and the woodlice are still running.
      - A tunnel has been forced through the holly.
      - Needles sift down from a bough that has just stopped swaying.

  wild-jungle:
    name: Encounters in the jungle
    dice: 1d8
    rows:
      - {roll: 1, creature: gossip-parrot, text: "shouting \"I think it's dead\" in a stranger's voice"}
      - {roll: 2, creature: dusk-panther, text: "draped along a bough, one paw dangling"}
      - {roll: 3, creature: hammock-spider, text: "lowering a thread to about neck height"}
      - {roll: 4, creature: jade-temple-lion, text: "tearing creepers off a statue to see its face"}
      - {roll: 5, creature: stray-surveyor, text: "peeling a mouldy map off another mouldy map"}
      - {roll: 6, creature: barge-crocodile, text: "making a convenient bridge"}
      - {roll: 7, creature: leech-mother, text: "bathing the little ones"}
      - {roll: 8, creature: bristle-boar, text: "rooting up a mosaic floor"}

  clues-jungle:
    name: Clues in the jungle
    rows:
      - Monkeys are screaming in relay, and the relay is coming this way.
      - A severed vine is still dripping.
      - A column of ants is repairing a gap in itself.
      - The shy ferns have folded shut all along one narrow line.
      - Butterflies crowd on something spilt across a root.
      - A great leaf has been tipped, and its rainwater lies on the ground.
      - The leeches on the bushes are all reaching the other way.
      - Ripe fruit lies trodden into the mud, not yet found by the flies.

  wild-swamp:
    name: Encounters in the swamp
    dice: 1d8
    rows:
      - {roll: 1, creature: eel-catcher, text: "elbow deep in a trap and losing"}
      - {roll: 2, creature: corpse-candle, text: "bobbing helpfully over the deepest part"}
      - {roll: 3, creature: ford-kelpie, text: "cropping the rushes, already saddled"}
      - {roll: 4, creature: barge-crocodile, text: "wearing a heron"}
      - {roll: 5, creature: leech-mother, text: "wringing out a shawl that wrings back"}
      - {roll: 6, creature: stilt-stalker, text: "wading, and stooping now and then to spear something"}
      - {roll: 7, creature: moss-wife, text: "gathering bog cotton for a very small quilt"}
      - {roll: 8, creature: clay-road-mender, text: "laying a causeway on top of the last one, which sank"}

  clues-swamp:
    name: Clues in the swamp
    rows:
      - A black lane through the duckweed is slowly closing.
      - The frogs fall silent in order, from left to right.
      - A row of holes in the mud is still filling with water.
      - Reeds lie broken, all leaning the same way.
      - Marsh gas bubbles up along a line where the bottom was stirred.
      - A heron labours off, complaining about somebody else.
      - Fresh mud is smeared over the one dry log.
      - The ground quakes gently, and none of you has moved.

  wild-mountain:
    name: Encounters in the mountains
    dice: 1d8
    rows:
      - {roll: 1, creature: crag-goat, text: "blocking a ledge, and prepared to do so all day"}
      - {roll: 2, creature: flint-kobold, text: "listening to a cliff through a cup"}
      - {roll: 3, creature: barefoot-pilgrim, text: "adding a stone to a cairn, with feeling"}
      - {roll: 4, creature: rime-walker, text: "knocking at the door of a roofless refuge"}
      - {roll: 5, creature: dusk-panther, text: "watching the pass from above"}
      - {roll: 6, creature: old-king-bear, text: "sliding down a snow patch and climbing back for another go"}
      - {roll: 7, creature: tithe-wyvern, text: "perched on a pinnacle, wings spread to dry"}
      - {roll: 8, creature: weather-giant, text: "combing hail out of a long grey beard"}

  clues-mountain:
    name: Clues in the mountains
    rows:
      - Pebbles come skipping down from somewhere above.
      - A fresh scar runs slantwise across the scree.
      - Lichen has been scuffed from the only ledge that leads anywhere.
      - Marmots are whistling the alarm all down the far slope.
      - An echo arrives, of a noise you did not make.
      - A dotted line crosses the high snowfield and does not come back.
      - The ice on a tarn has been broken at the edge.
      - Ravens have settled along a ridge like people expecting a show.

  wild-arctic:
    name: Encounters on the ice
    dice: 1d8
    rows:
      - {roll: 1, creature: fur-trapper, text: "fishing through a hole, beside a smaller hole that did not work"}
      - {roll: 2, creature: gaunt-wolf, text: "following an old sledge track, nose down"}
      - {roll: 3, creature: candelabra-elk, text: "hung with icicles and chiming"}
      - {roll: 4, creature: whiskered-seal, text: "bobbing in a breathing hole"}
      - {roll: 5, creature: rime-walker, text: "crouched over a fire that went out years ago"}
      - {roll: 6, creature: old-king-bear, text: "white with frost and sniffing the wind"}
      - {roll: 7, creature: pale-huntsman, text: "casting about for a worthier trail, and finding yours"}
      - {roll: 8, creature: weather-giant, text: "shaking a blizzard out of a blanket"}

  clues-arctic:
    name: Clues on the ice
    rows:
      - A trench through the snow is only half drifted in.
      - Old tracks stand up on little pillars, where the wind has cut round them.
      - A row of icicles has been snapped off short.
      - A hole in the ice has barely skinned over.
      - There is one spot of red in all this white.
      - Snow squeaks in the distance, at a steady pace.
      - A white fox trots along somebody else's trail, hoping for scraps.
      - A hollow in the lee of a drift shows where something sat out the storm.

  wild-water:
    name: Encounters on open water
    dice: 1d8
    rows:
      - {roll: 1, creature: eel-catcher, text: "going round in circles in a coracle"}
      - {roll: 2, creature: whiskered-seal, text: "following at a sociable distance"}
      - {roll: 3, creature: salt-trader, text: "bailing a low barge with real urgency"}
      - {roll: 4, creature: false-light-wrecker, text: "waving for help from a perfectly sound boat"}
      - {roll: 5, creature: drowned-hand, text: "rowing a longboat a fathom below the surface"}
      - {roll: 6, creature: stray-figurehead, text: "breasting the waves with no ship attached"}
      - {roll: 7, creature: ford-kelpie, text: "swimming alongside with a mane full of lilies"}
      - {roll: 8, creature: underkeel, text: "feeling along the surface for something to hold"}

  clues-water:
    name: Clues on open water
    rows:
      - A wake rocks you, with nothing in sight to have made it.
      - Small fish leap all together, and then again, nearer.
      - A slick of flat water lies across the ripples like a road.
      - Birds are working a line of scraps that leads out of sight.
      - An oar floats by, freshly splintered.
      - Torn weed drifts past, roots and all.
      - A splash carries across the water, too heavy for a fish.
      - A marker float is bobbing hard in a dead calm.
