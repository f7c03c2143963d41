source: Rushlight
licence: MIT

downtime:
  carousing:
    name: Carouse
    hint: for rumours · 20 or 80 gp, 1-2 days
    tale: |
      The landlord has seen your purse, and is moving the better chairs upstairs. A round is 20 gp and a day. Doing it
      properly is 80 gp and two.

      - **Stand a round** `if Gold >= 20` `Gold - 20` `Days + 1` `try 2d6 + Spirit >= Target` {Hero} listens to a carter
        for six hours, and two things he says are worth it. `Rumours + 2` `else` Everyone tells you the same story, each
        as the hero of it. `Rumours + 1`
      - **Do it properly** `if Gold >= 80` `Gold - 80` `Days + 2` `go The morning after`
      - **Go to bed** You hear all of it through the floor.

      ## The morning after

      | d6 | It appears that |
      |---|---|
      | 1 | {Hero} has been to see a sailor with a needle. `Quirk = "misspelt-tattoo"` |
      | 2 | Somebody asleep in the bath has signed your articles, and means it. `Recruits + 1` |
      | 3 | You won at cards. Nobody can tell you the rules. `Gold + 4d6x10 + 60` |
      | 4-5 | You swapped a goat for something. You did not have a goat. `Gain = "any"` |
      | 6 | {Hero} fell off the church roof into the year's only load of feathers. `Quirk = "lucky"` |
  pit-fight:
    name: The pit
    hint: A day, and maybe ribs
    tale: |
      Behind the tannery, a woman called Small Margaret will fight anybody for a purse of 120 gp. She has brought her
      knitting. It takes a day, and you may bet 50 gp instead, if you can judge a fighter.

      - **Climb in** `Days + 1` `try 2d6 + Strength >= Target + 1` {Hero} is still upright at the bell, and Margaret is
        not. She asks to be shown that again. `Gold + 120` `else` She carries {Hero} home herself.
        `Quirk = "cracked-ribs"`
      - **Bet 50 gp** `if Gold >= 50` `Gold - 50` `Days + 1` `try 2d6 + Intelligence >= Target + 2` {Hero} notices that she
        has not put down the knitting, and bets on the first round. `Gold + 140` `else` {Hero} likes the look of a
        blacksmith. So, briefly, does Margaret.
      - **Keep your teeth** You pass one on the way out.
  library:
    name: The library
    hint: 1-2 days of reading
    tale: |
      The late rector left {Home} nine hundred books, shelved by smell. The maps would take a day. Finding anything on
      {Villain} would take two, and 20 gp in candles.

      - **Study the maps** `Days + 1` `try 2d6 + Intelligence >= Target` {Hero} finds two places that have been scraped
        off, and a banker's note marking the page. `Rumours + 2` `Gold + 30` `else` One has been used to wrap a cheese.
        The cheese has taken a fair copy. `Rumours + 1`
      - **Read up on the foe** `if Gold >= 20` `Gold - 20` `Days + 2` `try 2d6 + Intelligence >= Target` It has all been
        tried before. {Hero} sends the reeve a list of what held it up last time. `Doom - 5` `else` The answer is in
        volume two. Volume two is a box, with a bottle in it. `Potions + 1`
      - **Tiptoe out** You are shushed anyway.
  vigil:
    name: Keep a vigil
    hint: A blessing or a cure
    tale: |
      The saint of {Home} was martyred by a committee, and is said to favour those who can sit through things. A vigil
      is two days on a stone floor. A candle for the sick is 50 gp, and must be watched for one.

      - **Kneel two days** `Days + 2` `try 2d6 + Spirit >= Target` Near the second dawn, a hand rests on {Hero}'s head,
        and a voice says "Carried." `Quirk = "blessed"` `else` {Hero} snores. The sexton hands over a bottle, on
        condition that you go. `Gain = "holy-water"`
      - **Light a candle** `if Gold >= 50` `Gold - 50` `Days + 1` It burns down overnight, and leaves a puddle in the
        shape of the complaint. `Cures + 1`
      - **Send apologies** They are noted.
  honest-work:
    name: Honest work
    hint: 1 or 3 days, for pay
    tale: |
      The mill pays 40 gp for a day of carrying things upstairs. The reeve offers 120 gp for three days dredging the
      millpond, and whatever you find that nobody recognises.

      - **Carry sacks** `Days + 1` Nothing in any of them tries to kill you. It is hard to settle. `Gold + 40`
      - **Dredge the pond** `Days + 3` `Gold + 120` `go The pond`
      - **Look busy** You walk briskly past, holding a piece of paper.

      ## The pond

      | d6 | In the mud |
      |---|---|
      | 1 | {Hero} goes in up to the hat, and swallows some. `Quirk = "marsh-fever"` |
      | 2-3 | Eleven left boots, and a purse in the last. `Gold + 2d6x10` |
      | 4 | A crate of the apothecary's, with two corks still sound. `Potions + 2` |
      | 5-6 | Something tied to a brick. The reeve, reddening, has never seen it before. `Gain = "any"` |
  hiring-fair:
    name: The hiring fair
    hint: A recruit, in a day
    tale: |
      Shepherds stand with a crook, and maids with a mop. Those who want your sort of work stand by the undertaker's,
      to save time. The going rate is 70 gp. Either way, it takes a day.

      - **Pay the rate** `if Gold >= 70` `Gold - 70` `Days + 1` You take the one who asks about the way out.
        `Recruits + 1`
      - **Promise glory** `Days + 1` `try 2d6 + Spirit >= Target + 1` {Hero} speaks from a barrel. When the crowd has
        gone, one is left. `Recruits + 1` `else` Somebody asks who had the job before, and where they are now.
      - **Only looking** The undertaker says the same.
  pedlar:
    name: A dubious pedlar
    hint: Bargains, from 40 gp
    tale: |
      He has parked his cart facing the road. Everything on it belonged to an old lady who only went down dungeons on
      Sundays. The good stuff is 130 gp, and a dip in the sack is 40.

      - **The good stuff** `if Gold >= 130` `Gold - 130` `try 2d6 + Intelligence >= Target` {Hero} points to what he is
        sitting on. He gets up slowly. `Gain = "any"` `else` It is genuine. So is the old lady, who speaks to {Hero}
        about it that night. `Gain = "any"` `Quirk = "cursed"`
      - **Dip in the sack** `if Gold >= 40` `Gold - 40` `go The sack`
      - **Walk on** The prices follow you down the street, getting lower.

      ## The sack

      | d6 | You draw |
      |---|---|
      | 1 | A smaller sack. |
      | 2 | A cloak of invisibility, he says, holding up nothing by the shoulders. |
      | 3 | A cure for horses. It works on people. `Potions + 1` |
      | 4 | Something that hums. He asks you not to shake it. `Gain = "wasps-nest"` |
      | 5 | His lunch, but a bargain is a bargain. `Gain = "pork-pie"` |
      | 6 | A goose. It was the whole weight of the sack. `Gain = "watch-goose"` |
  spying:
    name: Spy on the enemy
    hint: Risk days to win days
    tale: |
      Somebody in {Home} is writing to {Villain}, and leaves the letters in a hollow pear tree. Following the courier
      would take two days. A forger could improve the next letter in one, for 90 gp.

      - **Tail the courier** `Days + 2` `try 2d6 + Dexterity >= Target` {Hero} follows him to a barn full of stores, and
        comes home by the light of it. `Doom - 5` `else` At the second milestone he turns and offers {Hero} half a pie.
        The plans are brought forward. `Doom + 1`
      - **Forge a letter** `if Gold >= 90` `Gold - 90` `Days + 1` `try 2d6 + Intelligence >= Target - 1` {Hero} dictates
        four hundred pikemen and an outbreak of mumps. `Doom - 4` `else` The spelling is too good. They lose only a day
        in checking. `Doom - 1`
      - **Leave it be** The pears are not ripe either.
  hot-springs:
    name: The hot springs
    hint: Cures, for 1-3 days
    tale: |
      The water comes out of the hill smelling of eggs, and the fence is made of crutches. The full course mends two
      injuries, for 60 gp and three days. The top pool may mend one in a day, and is free, since the cook also uses it.

      - **The full course** `if Gold >= 60` `Gold - 60` `Days + 3` You are soaked, thumped and hung up to dry.
        `Cures + 2` `Party wounds - 3`
      - **The top pool** `Days + 1` `try 2d6 + Strength >= Target` {Hero} holds the patient under for as long as the ham.
        `Cures + 1` `else` {Hero} tests the water with both hands. `Quirk = "burnt-hands"`
      - **Stay dirty** It has kept you warm so far.
