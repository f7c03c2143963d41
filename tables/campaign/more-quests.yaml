source: Rushlight
licence: MIT

quests:
  # A named foe
  stolen-shadows:
    aim: foe
    suits: [fey, undead, horror]
    title: "Unstitch {Chief}"
    days: 8
    rumour: >-
      {Chief}, of {Place}, is making a coat of stolen shadows. {Patron} has lost one, is fading, and swears to follow
      you anywhere if it comes back.
    paid: >-
      The shadow is home before you, a little creased. {Patron} pays, and will be right behind you at the end.
      `Gold + Reward` `Allies + 1`
    ignored: "The coat is finished, and its offcuts have got into the woods. {Patron} stays indoors. `Prowlers + 1`"

  hired-out:
    aim: foe
    title: "Forestall {Chief}"
    things: [a dukedom, all the left boots, first pick of the children, a house by the sea]
    days: 9
    rumour: >-
      {Villain} has offered {Chief} {Thing} to come and help. {Patron} says that a visit to {Place} first would set the
      whole scheme back.
    paid: >-
      {Patron} pays, and hears that {Villain} waited two days at a crossroads, with a speech. `Gold + Reward`
      `Doom - 2`
    ignored: "{Chief} has sent help to {Villain}, and is already measuring up for the reward. `Doom + 2`"

  ninth-attempt:
    aim: foe
    title: "Get to {Chief} first"
    days: 7
    rumour: >-
      {Person} has sworn to fight {Chief} alone, at {Place}, and will certainly be killed. {Patron} begs you to get
      there first. The child only wants a company to join.
    paid: >-
      {Patron} slips you the money behind a door. {Person} sulks for an hour, then sends round a friend with a packed bag.
      `Gold + Reward` `Recruits + 1`
    ignored: "{Person} went, and has been sent back on a hurdle. The bonesetter's bill somehow reaches you. `Gold - 25`"

  bad-water:
    aim: foe
    suits: [horror, beast, undead, construct]
    title: "Get {Chief} out of the spring"
    rumour: >-
      The healing well has run grey since {Chief} took to washing in its source, at {Place}. {Patron} promises you the
      first clean bucket.
    paid: >-
      The well coughs, and runs clear. {Patron} pays, and empties the bucket over you without warning. `Gold + Reward`
      `Cures + 1`

  bad-pennies:
    aim: foe
    suits: [folk, fey, construct]
    title: "Close the mint at {Place}"
    things: [biscuit, gilded turnip, toffee, pressed leaves]
    days: 10
    rumour: >-
      {Chief} is coining money out of {Thing}, at {Place}. {Patron} says that prices will fall as soon as shopkeepers
      can stop tasting the change.
    lie: "There is no mint here. You think back, and recall that {Patron} had gilt under every fingernail."
    paid: >-
      {Patron} pays in real coin, which feels oddly heavy. The shops take down their warning notices. `Gold + Reward`
      `Prices - 10`
    ignored: "A wet market day dissolves a tenth of the money in {Home}. The rest has to work harder. `Prices + 5`"

  rival-remedy:
    aim: foe
    suits: [beast, horror, undead]
    title: "A whisker of {Chief}"
    things: [Sovereign Drops, Imperial Linctus, Grandmother's Thunder, Number Nine Mixture]
    rumour: >-
      {Patron} brews {Thing}, which needs one whisker of something dreadful. {Chief}, at {Place}, will not part with one
      while able to object. You would get two bottles.
    paid: >-
      The whisker goes in, and the cauldron moves a foot to the left. {Patron} pays, and ladles out your share.
      `Gold + Reward` `Potions + 2`

  last-request:
    aim: foe
    title: "Outlast {Chief}"
    rumour: >-
      {Patron} fought {Chief} to a draw at {Place}, fifty years ago, and refuses to die first. It is getting tiring.
      Whoever settles it may have the old campaign chest.
    paid: >-
      {Patron} pays, hands over the key of the chest, and lies back at peace. By evening there is a call for chops.
      `Gold + Reward` `Gain = "any"`

  # A room to find
  runaway-bell:
    aim: room
    title: "Bring home {Thing}"
    things: [Great Tabitha, Old Clamour, Cracked Matthew, Little Spite]
    days: 8
    rumour: >-
      The town's alarm bell, {Thing}, has lost its nerve and rolled off to {Place}. {Patron} says that {Villain} must
      go more slowly while it hangs.
    scene: |
      {Thing} is in a corner, mouth to the wall, humming with fright. It has stuffed itself with moss.

      - **Talk it round** `try 2d6 + Spirit >= Target` {Hero} admits to being frightened too, most days. It thinks this
        over, and sets off home. `else` It bolts for home to get away from the sympathy, by way of {Hero}. `Wounds + 2`
      - **Roll it out** `try 2d6 + Strength >= Target` Once started, it keeps going. Somebody's savings were under the
        rim. `Gold + 2d6x5` `else` It goes, but the moss falls out, and it screams on every step. `Noise + 1`
      - **Leave it a light** `if Torches >= 2` It was only afraid of the dark. It follows your torches to the door.
        `Torches - 2`
    paid: >-
      {Thing} is back in the tower, ringing at everything. {Patron} pays, and {Villain} has to go round by night.
      `Gold + Reward` `Doom - 2`
    ignored: "{Patron} now gives the alarm with a saucepan. It does not delay {Villain} in the least. `Doom + 1`"

  walled-hermit:
    aim: room
    suits: [undead, horror, construct, beast]
    title: "Consult {Person}"
    rumour: >-
      {Person}, the best bonesetter in the county, is bricked up in {Place}, by choice. {Patron} has a neck that needs
      seeing to. You could be done at the same time.
    scene: |
      Here is a new wall, with a slot in it. "Is it about a knee?" says {Person}. "It is always about a knee."

      - **Give symptoms** `try 2d6 + Intelligence >= Target` {Hero} makes it sound fascinating. The bricks start
        coming out from the other side. `else` {Person} comes out at last, but only to correct your Latin.
        `Turns + 4`
      - **Break in** The wall comes down with a roar. {Person} puts {Hero}'s shoulder out, and agrees to come.
        `Noise + 1` `Wounds + 1`
      - **Mention cheese** `if Food >= 1` Sanctity has been mostly woodlice. {Person} is through the wall before you
        have it unwrapped. `Food - 1`
    rescues: true
    paid: >-
      There is a crack like a gate, and {Patron} faces the front and pays you. {Person} asks who is next.
      `Gold + Reward` `Cures + 1`

  true-weight:
    aim: room
    title: "Recover {Thing}"
    things: [the true pound, the honest pint, the standard yard, the parish bushel]
    days: 9
    rumour: >-
      Since {Thing} was carried off to {Place}, the shops have been going from memory. {Patron} says that you would get
      far more for your money if it came back.
    scene: |
      {Thing} lies in one pan of a great balance. In the other, fast asleep, is a row of those who live here.

      - **Swap in rocks** `try 2d6 + Intelligence >= Target` {Hero} judges it to the ounce. The beam does not so
        much as nod. `else` You are a pebble short. The sleepers hit the floor, and look for the reason.
        `Fight = "dwellers"`
      - **Swap it for coin** `if Gold >= 30` You trickle in money as you ease it out. It is a painfully exact method.
        `Gold - 30`
      - **Take it and run** The beam comes round and catches {Hero} on the ear. Behind you is a long clatter.
        `Wounds + 1` `Noise + 1`
    lie: "It is {Thing}, all right, and it is smaller than what the shops give now. Nobody will pay to hear that."
    paid: >-
      {Patron} pays, and carries {Thing} from shop to shop, saying nothing. Everything gets larger. `Gold + Reward`
      `Prices - 10`
    ignored: "The shops agree on a new measure among themselves. A dozen is now ten. `Prices + 5`"

  unrelieved-picket:
    aim: room
    title: "Relieve {Person}"
    things: [a bucket, a door that has since rotted, the colonel's umbrella, a chalk mark]
    rumour: >-
      {Patron} once posted {Person} in {Place} to guard {Thing}, and has just remembered. Anybody still there after six
      years would be worth having in your company.
    scene: |
      {Person} is still guarding {Thing}, from behind a rampart of everything that has tried to get at it. You are
      asked for the password. {Patron} had forgotten that, too.

      - **Pull rank** `try 2d6 + Spirit >= Target` {Hero} finds fault with a button. {Person} salutes, weeping, and
        reports on the enemy. `Reveal = "map"` `else` You are given one warning shot, in {Hero}. Then {Person} agrees to
        read the order. `Wounds + 2`
      - **Guess the word** You go through the fish, the saints and the vegetables. It is "password". `Turns + 4`
      - **Share the watch** {Person} will go after the evening attack, which is due about now. `Fight = "dwellers"`
    paid: >-
      {Patron} pays you, and goes pale at the back wages. {Person} has a cousin who wants more walking. `Gold + Reward`
      `Recruits + 1`

  saints-cellar:
    aim: room
    suits: [undead, folk, construct, fey]
    title: "Tap {Thing}"
    things: [the abbot's cordial, the comet vintage, the hundred-year perry, the siege brandy]
    days: 7
    rumour: >-
      One cask of {Thing} is left in {Place}, and its hoops are going. It closes wounds. {Patron} wants a jugful, and
      will bottle the remainder for you.
    scene: |
      The cask is as big as a cottage, and groans. A thread of {Thing} has leaked on the floor, where a chair has come
      into leaf.

      - **Ease the spigot** `try 2d6 + Dexterity >= Target` {Hero} fills the jug, and you all lick the drips.
        `Party wounds - 1` `else` The spigot comes out like a crossbow bolt. You fill the jug from the ceiling.
        `Wounds + 1` `Noise + 1`
      - **Bind it first** `if Items has "rope"` Three turns of rope quiet it. You draw off a jug, and a glass each.
        `Vigour + 1`
      - **Catch the leak** It comes a drop at a time. The chair has blossomed before you finish. `Turns + 4`
    paid: >-
      {Patron} takes a sip, and grows back a tooth. You are paid, and given what is left. `Gold + Reward` `Potions + 2`
    ignored: "The cask at {Place} has burst. Everything that lapped it up is in wonderful health. `Prowlers + 1`"

  giants-tooth:
    aim: room
    suits: [beast, folk, horror, fey]
    title: "Draw a giant's tooth"
    rumour: >-
      The tremors in {Home} are a giant with toothache, hiding in {Place}. {Patron} has no plates left, and adds that
      giants never forget a kindness.
    scene: |
      The giant has a mainsail tied round his jaw. He says that it has stopped hurting, really, and that you need not
      have come.

      - **Heave it out** `try 2d6 + Strength >= Target` It comes up like a gatepost. He had been biting a strongbox.
        `Gold + 3d6x5` `else` It comes out when he sneezes, and so do all of you. `Party wounds + 1`
      - **Send the doctor** `if Professions has "doctor"` The doctor climbs in, and asks him about his holidays. He
        never feels a thing. `Turns + 1`
      - **Tie it to a door** You slam the door. The tooth is out, and the howl goes through every room. `Noise + 1`
        `Wounds + 1`
    paid: >-
      {Patron} pays, in a house that keeps still. The giant sends word that you need only shout. `Gold + Reward`
      `Allies + 1`

  unsigned-will:
    aim: room
    suits: [undead, horror, fey]
    title: "Get {Person} to sign"
    rumour: >-
      {Person} was laid to rest in {Place} with the will unsigned, and is said to be still up. {Patron} needs one
      signature. There is a keepsake in it for the witnesses.
    scene: |
      {Person} sits on the edge of the coffin with the pen, and is having second thoughts about a nephew.

      - **Speak up for him** `try 2d6 + Spirit >= Target` {Hero} invents some good points. {Person} signs, and
        remembers a sum left out of the schedule. `Reveal = "hoard"` `else` {Person} signs, but first shows {Hero} what
        the nephew deserves. `Wounds + 2`
      - **Draft a codicil** It runs to nine pages, and leaves him the damp. {Person} signs with a flourish. `Turns + 3`
      - **Guide the hand** It signs, and comes off. The complaints follow you down the passage. `Noise + 1`
    lie: "The coffin holds bricks, and a postcard. {Person} is alive at the seaside, and has spent the lot."
    paid: >-
      {Patron} reads out the will, and takes a fee from it for you. The witnesses get what was under the bed.
      `Gold + Reward` `Gain = "any"`

  # Another village
  turned-signposts:
    aim: village
    title: "Mislead {Villain}"
    days: 7
    rumour: >-
      Wagons bound for {Villain} will soon reach the crossroads at {Place}. {Patron} thinks that turning the signpost
      would lose them for days.
    scene: |
      {Person} has painted the signpost every spring for forty years, and is sitting under it with a flail. It has never
      told a lie.

      - **Explain the need** `try 2d6 + Spirit >= Target` {Person} turns it personally, with both eyes shut, and gives
        you supper. `Food + 2` `else` {Person} gives in, but only after putting the other side of the case with the
        flail. `Party wounds + 1`
      - **Return at night** {Hero} turns it by feel, and learns that {Person} sets a mantrap. `Wounds + 2`
      - **Buy another post** `if Gold >= 25` You put up a liar of your own, and hang a sack over the honest one.
        `Gold - 25`
    paid: >-
      {Patron} pays. The wagons were last seen entering a marsh, in good order. `Gold + Reward` `Doom - 2`
    ignored: "The wagons were given excellent directions at {Place}, and reach {Villain} early. `Doom + 1`"

  village-match:
    aim: village
    title: "Play for {Place}"
    things: [shin-kicking, bog football, cheese-hurling, long skittles]
    rumour: >-
      {Place} has lost at {Thing} for thirty years running, and is short of players. {Patron} was born there, and says
      that the village would fight for anybody who turned out.
    scene: |
      {Person}, the captain, explains the rules of {Thing}. There are two. The other side are all blacksmiths.

      - **Play to win** `try 2d6 + Strength >= Target` {Hero} scores, apparently. You are carried round the pond, and
        given the cup. `Gold + 3d6x5` `else` You lose, but by less than usual. The village lights a bonfire while you
        count your teeth. `Party wounds + 1`
      - **Study the rules** `try 2d6 + Intelligence >= Target` Neither of them forbids a horse. The victory tea goes on
        until morning. `Food + 2` `else` There is a third rule, and it is enforced on {Hero}. The village admires your
        spirit. `Wounds + 2`
      - **Go in goal** {Hero} stops everything, mostly with the face. It is the first draw in history. `Wounds + 1`
    paid: >-
      {Patron} pays, hoarse with pride. {Place} will turn out for you when the day comes, in its colours.
      `Gold + Reward` `Allies + 1`
