source: Rushlight
licence: MIT

tables:
  settlement-name:
    name: Settlement names
    unique: true
    rows:
      - Abbot's Folly
      - Addlewick
      - Ashby Tallow
      - Barley Cross
      - Bellwater
      - Bittern End
      - Brackenhithe
      - Candlewath
      - Cold Supper
      - Crook Lantern
      - Crowmarket
      - Dabchick
      - Dimmock's Well
      - Dunnock
      - Eelsby
      - Elder Stile
      - Fallowgate
      - Farthing Green
      - Fennel Stoke
      - Gallows Mercy
      - Gander's Rest
      - Goodenough
      - Great Mutter
      - Hallowby
      - Harrow Ness
      - Hob's Landing
      - Honeyshaw
      - Inkpool
      - Jackdaw Cross
      - Kettlesike
      - Lammas
      - Last Orchard
      - Little Mutter
      - Long Patience
      - Maltby Parva
      - Marrowden
      - Mizzle
      - Nether Sallow
      - Nettlecote
      - Oxlode
      - Owl's Acre
      - Pennywether
      - Pipkin
      - Quince
      - Rookhallow
      - Rushey Tarn
      - Saint Orrery
      - Saltpetty
      - Second Chance
      - Sloe Hythe
      - Tanner's Luck
      - Teasel
      - Thimblewick
      - Three Chimneys
      - Umberley
      - Upper Dolour
      - Wether Cote
      - Widow's Ferry
      - Woad
      - Yarrowby

  settlement-about:
    name: About a settlement
    unique: true
    rows:
      - Every door is painted blue but one, and nobody will say whose that is.
      - The mayor is a goose. It began as a protest, but the roads have improved.
      - Two inns face each other across the street, run by a couple who are not speaking.
      - The bell was stolen years ago. A man climbs the tower and shouts the hours.
      - Built entirely from the stones of something larger. Bits of an inscription run from house to house.
      - Famous for a cheese that must by law be kept outside the walls.
      - An extra place is laid at every table, and some mornings the plate is clean.
      - The gallows has been given over to runner beans.
      - Everyone owes money to the same small, pleasant widow.
      - The stockade is new, stout and has its spikes on the inside.
      - Market day has been going on for eleven years, for tax reasons.
      - The dead are buried standing up, facing the road, to keep an eye on things.
      - Strangers are weighed on arrival and on leaving, and charged for the difference.
      - The well gives sweet water and, about once a month, a key.
      - Half the houses are on rollers, pending a boundary dispute.
      - Bees have the vote here, and are consulted on all deaths and marriages.
      - The smith is nine years old and the best for fifty miles.
      - Bunting is still up for a royal visit promised in grandmother's day.
      - A lamp burns in every window all night. Oil is dear, but they have tried the alternative.
      - Three families, two surnames, one long grudge.
      - The shrine holds a saint's left boot. A rival village claims to have the other left boot.
      - Founded by a retreating army that stopped to rest its feet.
      - The dyers' vats have turned the stream, the ducks and most of the children red.
      - Nobody whistles here. There is a notice about it, with claw marks.
      - Storks nest on every roof, and a house they leave is sold at once.
      - The inn has one enormous bed, let by the foot.
      - All the clocks were made by one man, and all stopped the day he was wronged.
      - A chain runs from the market cross into the ground. It is oiled weekly.
      - The people are warm, generous and very keen that you should leave by Thursday.
      - Adventurers' gear is remarkably cheap here, and hardly worn.

  dungeon-name:
    name: Dungeon names
    unique: true
    rows:
      - The Weeping Stair
      - Gallowglass Deep
      - The Salt Cellars
      - King Orm's Larder
      - The Ninth Cistern
      - The Unlit Chantry
      - Mother Tallow's House
      - The Sunken Assize
      - Hob's Treasury
      - The Worm's Pantry
      - The Backward Tower
      - Cold Harbour Vaults
      - The Bellfounder's Pit
      - The Long Regret
      - Tomb of the Twin Aunts
      - The Drowned Mint
      - The Ossuary of Wrens
      - Blackdamp Delving
      - The Debtors' Barrow
      - The Hollow Crown
      - The Moth Archive
      - Saint Ebb's Undercroft
      - The Gullet
      - The Halls of Arrears
      - The Leaden Nursery
      - Old Nine Doors
      - The Quiet Foundry
      - The Rat King's Chancel
      - Widdershins Keep
      - The Buried Fair
      - The Amber Gaol
      - Vault of Spent Candles
      - The Giant's Flue
      - The Last Granary
      - The Whistling Gallery
      - The Heron Queen's Tomb
      - Sorrow's Icehouse
      - The Unfinished Grave
      - Pallbearers' Rest
      - The Under-Orchard

  dungeon-about:
    name: The way in
    unique: true
    rows:
      - A stair goes down between the roots of a dead tree. The treads are worn only on the way in.
      - A stone face fills the bank, and someone has propped its mouth open with a pit prop.
      - Bronze doors stand ajar, with all the bolts on the outside.
      - A chimney sticks out of the ground, and a knotted rope hangs down it.
      - A crack in the rock breathes out in the morning and in at night.
      - The arch was bricked up in a hurry. The bricks now lie outside it.
      - A well with no water, no bucket and a handrail.
      - A doorway is cut in the living rock, with a row of boots beside it, paired and mouldering.
      - Two headless statues point at a hole, each seeming to blame the other.
      - A tower has sunk to its battlements. The way in is the trapdoor on the roof.
      - A trickle of water runs up three steps and in under an iron gate.
      - A warning is carved over the lintel in five scripts, each more hurried than the last.
      - The ground has fallen in on a painted ceiling. You can see the top of a chandelier.
      - A small green door in a mound has a knocker worn bright.
      - Bats pour from a broken dome at dusk. Rather fewer go back.
      - A mule's skeleton stands tethered by the tunnel mouth, still waiting.
      - A portcullis has rusted a foot short of the ground, and the gap is polished by bellies.
      - A ring of dead grass surrounds a slab with a ring in it.
      - Only the hearth of the house is left, and steps go down behind the fireback.
      - A ramp wide enough for six oxen slopes into the dark. Somebody has been sweeping it.

  landmark:
    name: Landmarks
    unique: true
    rows:
      - "The Leaning Saint: A colossus tilts a little more each year, one hand out as if to break the fall."
      - "Old Tallow: A white rock spire, dribbled like a candle and warm at the top."
      - "The Dry Lighthouse: It is far from any shipping, and somebody still trims the lamp."
      - "The Three Aunts: Three tall stones lean together and go quiet as you approach."
      - "Gibbet Elm: A vast dead tree, hung with empty cages that the finches have taken over."
      - "The King's Shins: Two stone legs, eighty feet high, are all that was ever paid for."
      - "The Stair to Nowhere: Four hundred steps rise to a landing with a boot scraper."
      - "The Stranded Ark: A great ship sits on a pinnacle with its anchor down."
      - "The Giant's Spade: It stands where it was stuck, as though the owner has gone to lunch."
      - "Smoking Tom: A lone brick chimney that smokes on feast days."
      - "The Needle's Eye: A thin arch of rock, through which the sky is a slightly different day."
      - "The Last Arch: One span of an aqueduct, still dripping."
      - "The Rookery: A tower so thick with nests that the stone may no longer be there."
      - "The Tethered Cloud: It strains at a rusty chain and rains on one very green acre."
      - "The Ribs: Twelve white arches, taller than a church, and no sign of the skull."
      - "Widow's Beacon: An iron basket on a crag, laid ready for a fleet sixty years overdue."
      - "The Glass Thorn: Lightning struck here a hundred times and left this standing."
      - "The Spite Towers: Two brothers each built to block the other's view."
      - "The Idle Mill: Its sails turn only in a dead calm."
      - "The Bronze Heron: Tall as a mast, it faces a new way each morning."
      - "The Hermit's Pillar: A basket comes down at noon, though the hermit died long ago."
      - "The Broken Oath: A black obelisk, split from top to bottom through the signatures."
      - "The Great Skep: A dome of wild honeycomb that can be heard a mile off."
      - "The Rag Tree: Every twig is tied with a wish, and the trunk groans with them."
      - "The Organ Pipes: Basalt columns that sound one low chord before bad weather."
      - "The Buried Spire: A steeple rises from bare ground, and its bell is rung from below."
      - "The Watchful Head: It lies on one cheek, as high as a keep, with swallows in its ear."
      - "Penny Cairn: Every traveller adds a stone, and there have been a great many travellers."
      - "The Siege Tower: It was abandoned on the way to a war, and has taken root."
      - "The Hanging Stone: A boulder as big as a barn, with forty feet of clear air beneath it."
      - "The Red Banner: It flies from a mast nobody can climb, and is never ragged."
      - "The Kettle: A stone cone that boils over punctually at dawn."
      - "The Lonely Gate: A city gate, shut and barred, with no wall and no city."
      - "The Antler Pile: A tower of cast antlers, to which the deer add every spring."
      - "The Gnomon: A slanting blade of iron whose shadow tells the time for three parishes."
      - "The Salt Bride: A veiled white pillar, licked smooth to the height of a cow."
      - "The Twisted Keep: Something took it by the battlements and gave it half a turn."
      - "The Empty Throne: Carved from a whole crag, with a dent in the seat."
      - "The Moon Ladder: Lashed poles climb three hundred feet, and the top rung is broken."
      - "Grandfather Pine: It has its own weather, and a family of eagles in each armpit."
      - "The Bell Gallows: A huge bell hangs in the open, its clapper wrapped in mattresses."
      - "The Stone Wave: It has been about to break for ten thousand years."
      - "The Burnt Finger: A wizard's tower, fused shut and pointing at the culprit."
      - "The Dovecote: Ten thousand holes and one dove."
      - "The Green Flame: It burns on a tall tripod, and snow settles on it."
      - "The Stacked Tombs: Each king was buried on top of the last, and the dynasty wobbles."
      - "The Fallen Star: A lump of pitted iron, high as a hill, bristling with stuck horseshoes."
      - "The Wicker Horse: Built for a burning that was rained off, and mended ever since."
      - "The Beckoning Hand: A granite forearm, whose finger was straight in the old drawings."
      - "The Mirror Tower: It flashes at sunset, and something far away flashes back."

  region-name:
    name: Region names
    unique: true
    rows:
      - The Tallow Marches
      - The Widow's Portion
      - The Unmeasured Miles
      - Harrowmark
      - The Old King's Waste
      - The Sallows
      - Crowsmeet
      - The Debated Hundreds
      - The Long Hush
      - Nether Ombry
      - The Forfeit Lands
      - The Rushlands
      - Saint Ebb's Reach
      - The Giant's Leavings
      - The Back of the Wind
      - Mizzlemark
      - The Seven Sorrows
      - The Lantern Ridings
      - Outer Gramarye
      - The Thorn Palatinate
      - The Unploughed
      - Heron's Dominion
      - The Cinder Cantons
      - Far Dunnow
      - The Lapsed Duchy
      - The Wolf's Dowry
      - Candlemas Reach
      - The Hither Wilds
      - The Silent Parishes
      - The Map's Hem

  rumour-teller:
    name: Who says so
    unique: true
    rows:
      - A pedlar with a bandaged hand
      - A child who should be in bed
      - An off-duty gravedigger
      - A nun with a black eye
      - The ostler's mother
      - A carter who will not take that road again
      - A one-eared poacher
      - A tax collector in a poor disguise
      - An old soldier drawing maps in spilt beer
      - A goose girl with expensive boots
      - The second-best midwife
      - A minstrel who has lost his voice
      - A man in the stocks
      - A laundress who reads what she finds in pockets
      - A retired torchbearer with no eyebrows
      - A shepherd unused to indoor voices
      - A widow in her fourth set of mourning
      - A friar selling somebody's finger bones
      - One of a pair of quarrelling twins
      - A ratcatcher with a professional interest
      - A messenger who has given up on the message
      - The innkeeper's oldest debtor
      - A beekeeper who had it from the bees
      - A stranger dripping on the hearth

  rumour-lure:
    name: What they say
    unique: true
    rows:
      - where a tax collector's strongbox went missing
      - where a bride was last seen, running and laughing
      - where somebody has been paying for turnips in ancient gold
      - where a bishop buried what he could not explain
      - where a light shows on the night before a death
      - where the old king's paymaster stopped to rest
      - where six went in spring and seven came back
      - where a famous sword was thrown away in disgust
      - where the magpies get all those rings
      - where a dying thief asked to have his regards sent
      - where a dog has been waiting for three years
      - where the stolen bell can still be heard
      - where a wizard's luggage was delivered by mistake
      - where the rightful heir was left in a basket
      - where a miser walked every week with a full sack
      - where the last expedition left the good rope
      - where a flower grows that cures the shaking fever
      - where someone is said to answer one question a year
      - where a duellist's ghost is still waiting for the other party
      - where a stray mule picked up two panniers of silver
      - where the smugglers kept what they dared not sell
      - where a saint's jawbone is said to be giving advice
      - where the mapmakers were paid to leave a blank
      - where an alchemist finally got something right
      - where a whole wedding's worth of plate was lost at cards
      - where the snow never lies and the dogs will not go
      - where a queen hid her second-best crown
      - where a knight left his armour, neatly folded
      - where the deeds to half the county are nailed in a box
      - where somebody has been asking after you by name

  weather:
    name: Morning weather
    rows:
      - A clear, cold dawn, with every sound carrying.
      - Low cloud sits on the land like a lid.
      - The sun comes up red, and nobody likes to mention it.
      - Mist lies knee deep and is slow to leave.
      - A steady wind blows from wherever you are going.
      - The sky is rinsed clean and looks newly made.
      - Thunder mutters a long way off, like furniture being moved.
      - Not a breath stirs. Smoke would go straight up.
      - High, thin clouds are combed all one way.
      - A brief shower passes, aimed mainly at breakfast.
      - The light is yellow and the air tastes of tin.
      - It is a beautiful morning, suspiciously so.
      - Cloud shadows race each other into the distance.
      - A grey day, with no opinions.
      - Gusts snatch at hats and the ends of sentences.
      - The sun wears a pale ring.
      - Haze rubs out the horizon.
      - Last night's moon is still up, looking ill.
      - Something is falling from the clouds and not reaching the ground.
      - The wind changed in the night and smells of somewhere else.
      - A hard glare sets everyone squinting.
      - Black clouds are stacking up behind you.
      - The morning is gentle, and even the packs feel lighter.
      - One shaft of sun is shining on somebody else.

  forage-find:
    name: Foraging finds
    rows:
      - a hatful of speckled eggs
      - some knobbly roots, better than they look
      - a brace of slow, trusting birds
      - a double handful of sour berries
      - a string of wild onions
      - a lump of honeycomb, with objections
      - a stringy hare
      - some snails of a good size
      - a rodent's winter hoard of seeds
      - a heap of bitter greens
      - a few mushrooms that are almost certainly the right ones
      - three small fish and a large story
      - a lizard apiece
      - some fat white grubs, nutty when toasted
      - the better half of a hawk's dinner
      - a pocketful of nuts
      - some lichen that boils down to a sort of porridge
      - a bundle of tender shoots
      - a traveller's cache of biscuit, hard as slate
      - a snake, which goes further than you would think
