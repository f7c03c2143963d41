source: Rushlight
licence: MIT

# By the tag of a scene. `hints` are shown to a newcomer, one to a move. `moves` say what each button does: by its id, or
# its id and one of its arguments. A menu goes by its title, or else by `menu`.
help:
  binder:
    hints:
      - The row at the foot is your binder. Find goes to any name, from three letters of it.
      - Under Places, paste a dungeon's key or a hex map. Under Party, write the characters' sheets.
      - Nothing is made up for you, and nothing reaches the players until you show it. The arrow at the top undoes anything.
    moves:
      wait_a_while: Let that much time go by. Whatever falls due happens, and your own scripts run.
      sleep: Let time go by until dawn.
      downtime: Let days go by in one move. Each dawn's scripts run, in order.
      Dungeons: Go into one that is in no hex, or only count the turns of one that is on paper.
  binder.fallen:
    moves:
      go_on_regardless: A binder never ends. Mark who died on their sheets.
  delve:
    hints:
      - Each button spends a turn. We count the light and the rests, and roll for wandering monsters.
      - A number after a line is the roll behind it. Tap it to see the dice.
      - Tap the line of icons at the top, or its ?, to learn what anything means.
      - Spells, doors, traps and treasure are under More. The arrow at the top takes back any move.
    moves:
      move_on: Explore for one turn.
      go_on: Keep moving, and resting when it is due, until something happens.
      search: Spend a turn looking for a secret way. Finding nothing does not prove that there is none.
      rest: Spend a turn resting, which puts off fatigue. Something may still come.
      light: Light one, which takes no time.
      walk: Take that way out of the room. The small words are what you can sense of it.
      go_to: Move the party to any room of the key.
  checklist:
    like: delve
    moves:
      begin_turn: Everybody does what they did last turn.
      pick_actions: Choose what each delver does in this turn.
      end_turn: Finish the turn, which burns the lights and counts towards a rest.
      hasty_round: Spend one minute of the turn.
  dungeon.visit: {like: delve}
  encounter:
    hints:
      - Somebody is here, and their mood is beside their name. Not every meeting needs a fight.
    moves:
      fight: Attack them.
      parley: Talk, to improve their mood. It may make things worse.
      evade: Get away. If they are angry and close, they give chase.
      part: Leave them in peace. They keep whatever is theirs.
      stalk: Get nearer, unseen if you can.
  wild-meeting: {like: encounter}
  parley:
    moves:
      sway: Roll for their mood again.
      make_offer: Offer gold or promises, and then roll for their mood.
      remark: Say something that changes nothing.
      end_talk: Stop talking, and decide again what to do.
  flight:
    moves:
      run: Run for fifteen seconds. The faster side gains.
      try_ruse: Try to make them give up. If it fails, you run on.
      turn_and_fight: Stop running.
  reported-fight:
    hints:
      - Roll attacks by your own game's rules. Here you keep the score, or only say how it went.
    moves:
      win: End the fight as a victory.
      track_fight: Keep initiative, hit points and morale here.
      report: Say how the fight ended, how long it took, and who fell.
      roll_in_fight: Roll a die, for your own rules to read.
      strike: Take that much from the target, who has the dashed ring.
      strike_for: Any other amount of damage, or healing.
      pass_turn: End this turn, and begin the next.
      check_morale: Roll to see whether the foes fight on.
  trial:
    moves:
      roll_against: Roll it here, against that target.
      roll_skill: Roll it here, against the character's skill.
      declare: Say how it went by your own rules.
  rooms:
    hints:
      - Each room adds a die to the pool, and the higher it rolls, the worse things get. The game is knowing when to leave.
      - Activities says what each delver does in a room. Leaving is under More.
      - Tap the line of icons at the top, or its ?, to learn what anything means.
    moves:
      clear_room: Everybody does their activity, and the room is done with.
      pick_activities: Choose who loots, searches, scouts or keeps watch.
      make_noise: The party is loud or careless, and the pool gains a die.
      rest: Recover, at the price of a roll with two more dice.
      roll_pool: Roll the pool, and read the result from the dungeon's table.
      double_down: Turn a failure into a success, for one more die in the pool.
      walk: Take that way out of the room.
  choice:
    moves:
      choose: Do that.
  travel:
    hints:
      - The six small buttons step one hex, and say how long it takes. Or tap a far hex, to plan a route.
      - You can get lost without being told. The map is only what you believe.
      - Tap the line of icons at the top, or its ?, to learn what anything means.
    moves:
      step: Walk into the next hex in that direction, which takes that long.
      travel: Keep walking towards it, until you arrive or something happens.
      look_out: Spend an hour getting up high, to see more of the map.
      lodge: Spend the night at an inn.
      enter: Go inside.
      camp: Stop until dawn.
  clue:
    moves:
      read_sign: Try to tell what left it.
      track: Try to follow it to the lair.
      ignore: Go on your way.
  crawl:
    hints:
      - Find the stairs, and beat whoever waits at the bottom. Press on takes the nearest new way.
      - A number after a line is the roll behind it. Tap it to see the dice.
      - Tap the line of icons at the top, or its ?, to learn what anything means.
    moves:
      go: Take that way out of the room.
      press_on: Take the nearest way that you have not tried.
      rest: Each hero heals a wound, and regains all that they have spent. Something may find you.
      go_down: Take the stairs. There is no coming back.
      fight: Attack them.
      sneak_past: Get by without a fight, and without their loot. If it fails, they strike first.
      back_off: Go back the way you came.
      dress_wound: The doctor spends a dressing, to heal one wound.
      drink: The worst hurt hero drinks it, and heals two wounds.
      mend: A spell heals the worst hurt hero.
  obstacle:
    moves:
      attempt: The best hero for it tries.
      cast: A spell does it, with no roll.
      leave_it: Walk away, and risk nothing.
  tale:
    hints:
      - Choose what to do. The small words say who tries, or what it costs.
    moves:
      decide: Do that. The small words say who tries, or what it costs.
  melee:
    hints:
      - The lit hero acts now. The red tag on each foe is what it will do next, and a stun cancels that.
      - Tap a foe to aim at it. Play the round lets everybody act sensibly, but you can do better.
      - The first chance on a button is to hit, and the second to wound. A hit that does not wound stuns.
    moves:
      play_round: Every hero who has yet to act makes a plain, sensible move, and then the foes act.
      play_out: Plays rounds until the fight is over, or a hero in front is close to falling.
      attack: The lit hero attacks the foe with the dashed ring. A hit that does not wound stuns.
      attack stagger: Easier to land than an attack, but it only stuns, which cancels the foe's next move.
      stand_guard: This hero draws every blow for a round, and parries better.
      fall_back: Change places with a hero in the back rank, and still act.
      flee: Everybody runs. If it fails, the foes act first.
      use_gift: Use that item or talent. Sheets says what it does.
      enchant: Cast it, for the rest of this fight.
      tend: Heal that hero.
      menu: All the other moves of the lit hero, with spells and items.
  spoils:
    moves:
      take_item: That hero carries it.
      leave_item: Nobody takes it.
      menu: Drop something to make room for it.
  advancement:
    moves:
      pick_advance: Learn that, for good. The picture says what each does.
  night:
    hints:
      - Reach the right-hand side before your turns run out. Streets are quick, and alleys are safer.
      - Tap the line of icons at the top, or its ?, to learn what anything means.
    moves:
      climb_wall: Try the wall. A rope makes it safer, and is then used up.
      go: Move that way, which takes a turn. You may meet somebody.
      lie_low: Wait for two turns, to lose a point of noise.
  waylaid:
    moves:
      sneak: Wait until they pass. Once you are seen, it is too late.
      confront: Deal with them at close quarters.
      run: Run for it, which makes noise.
      fire: One shot, which scatters them if it hits. It is very loud.
      throw: Your one dagger, which is silent.
  tour:
    hints:
      - Choose a mission, and then two pilots. Those who stay behind are repaired.
    moves:
      pick_mission: Fly that one next.
      pick_pilot: Send that pilot.
  sortie:
    hints:
      - The last line says what the raiders are about. Each order suits one of their tricks, as its chances show.
    moves:
      give_order attack: Go for the raiders. It is best when they are bunched.
      give_order burn: Use the afterburners, for safety. It is best when they dive.
      give_order weave: Fly defensively. It stops a raider from flanking what you guard.
      give_order work: Get on with the mission's job. It is best when they scatter.
      turn_back: Give up this mission, and keep your pilots.
  patrol:
    moves:
      fly: Every pilot manoeuvres, and then shoots or is shot at.
      afterburners: Burning fuel makes that pilot safer, and a worse shot.
      break_off: End the patrol.
  campaign:
    moves:
      go_home: Walk out, and all the way home. You can come back.
      journey_on: Keep walking towards your quest.
      try_way: Walk back to the nearest way that you have not tried, and take it.
      dress_wound: The doctor spends a dressing, to heal one wound.
      drink: The worst hurt hero drinks it, and heals two wounds.
      mend: A spell heals the worst hurt hero.
  town:
    like: travel
    hints:
      - Open Quests, and pick one whose danger is no more than your level. The party walks there by itself.
      - Quests bring gold and levels. Each lieutenant that you beat weakens the villain. Mind the days.
      - Tap the line of icons at the top, or its ?, to learn what anything means.
    moves:
      lodge: Spend a day and a little gold, and everybody is healed.
      quests: Everywhere worth going, the lieutenants and the villain too. Pick one to set out.
      market: Potions, supplies, and a few items, which change with each homecoming.
      town: Ways to pass the time, and buildings. Each teaches one trade a skill for good, and makes the next 400 gp dearer.
      company: Change who goes out, cure injuries, hire a recruit, or train for a level.
  road:
    like: travel
    hints:
      - Travel on keeps walking to your quest, and Go in enters it. The small buttons step one hex by hand.
    moves:
      lodge: Spend a day and a little gold, and everybody is healed.
      camp: Stop until dawn. Each hero heals a wound.
      quests: Everywhere worth going. Pick one to set out.
      market: Potions and supplies.
  site:
    like: delve
    hints:
      - Each way says what you can sense of it. Something odd is a puzzle or a quest, and something stirring is a fight.
      - Lights and rests are seen to. Go home when the job is done, or the party is hurt.
  campaign.clash:
    hints:
      - One order moves the whole party. Each foe's card shows what it will do next, so answer that.
      - Attack finishes things. Hold meets many blades, or a CRUSH. Flank spoils their plans, and passes armour.
      - In each round, one hero may lead with a move of their own, from the small buttons. The rest follow the order.
      - They are ready for an order that you have just given, so vary them.
    moves:
      play_round: Everybody strikes the target, at +1, and then the next foe.
      hold: The front rank parries at +1, and each wounds the first foe whom they parry. The rest shoot.
      flank: Everybody strikes, past armour and guards. A hit spoils what a foe meant to do. All are at -1 to Defend.
      lead: That hero does this at once, in place of following the order.
  campaign.meeting:
    like: encounter
    hints:
      - Treasure earns levels, and killing does not. If a try fails, it is a fight.
    moves:
      sneak_by: Get past unseen. In their own room you take their loot, but one of them joins the named foe's guards.
      talk_to: They keep their loot, and tell you what they want. It may be worth more.
      lure_off: Spend a day's food to draw them off, and take any loot.
      bribe: It always works. In their own room they keep their loot, but the named foe loses a guard.
  campaign.wake:
    moves:
      send_the_rest: Those who stayed at home take up the fight.
      give_up: End the campaign.
  script:
    moves:
      choose: Do that. The small words say what it costs, or its chance.
