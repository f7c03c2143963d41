"""The campaign's threat, quests, company and town."""

import pytest

import rushlight
from benchmarks.promises import broken_promises
from released.corpus import FOLDER, thawed
from rushlight import Refused
from rushlight.adventure.bestiary import Foes
from rushlight.adventure.clock import Clock
from rushlight.adventure.dungeon.records import DungeonState
from rushlight.adventure.dungeon.themes import Theme
from rushlight.adventure.fights import FightRequest
from rushlight.adventure.items import Item
from rushlight.adventure.party import Party, suffer
from rushlight.adventure.wilderness.country import Region, known
from rushlight.campaigns.krawl import company, quests, threat
from rushlight.campaigns.krawl.campaign import Campaign
from rushlight.campaigns.krawl.content import Downtime, Quest, Threat
from rushlight.campaigns.krawl.records import (
    Company,
    Deeds,
    Journey,
    Site,
    Threads,
    ThreatState,
    Town,
    days_left,
    today,
)
from rushlight.game.play import Stack
from rushlight.procedures.dungeon_turns.delve import Delve
from rushlight.procedures.hexcrawl.expedition import Expedition, Succession
from rushlight.runner.simulate import bot_for, simulate, take_turn
from rushlight.systems.krawl.effects import mark
from rushlight.systems.krawl.tales import play_line
from scripted import LIBRARY, told


def begun(seed=1, gold=0, **setup):
    game = rushlight.start("campaign", seed=seed, town="none", trouble="none", **setup)
    game.world.get(Party).gold += gold
    game.world.commit()
    return game


def until(game, reached):
    while not reached(game):
        assert not game.outcome
        take_turn(game, game.procedure.bots["sensible"])
    return game


def inside(game, place):
    def go_in(play):
        band = play.world.get(Expedition).band
        band.at = band.believed = play.world.peek(Site, place).at

    game.intervene(go_in)
    game.do("enter")
    return game


def test_there_is_enough_of_everything():
    items = [each for each in LIBRARY.all(Item).values() if each.rank]
    plain = [
        each for each in items if not (each.use or each.when or each.talents) and list(each.bonuses.values()) == [1]
    ]
    assert len(items) >= 60 and len(plain) <= 8
    assert len(LIBRARY.ids(Threat)) >= 4 and len(LIBRARY.ids(Quest)) >= 8
    assert sum(theme.peopled for theme in LIBRARY.all(Theme).values()) >= 12
    texts = [idea.text for theme in LIBRARY.all(Theme).values() for idea in theme.rooms]
    assert len(texts) == len(set(texts))


@pytest.mark.parametrize("seed", range(12))
def test_every_rumour_is_where_it_says_and_can_be_finished(seed):
    assert broken_promises(seed) == []


@pytest.mark.parametrize("setup", [{}, {"delving": "roll"}, {"fights": "own"}, {"party": "Ada: rogue"}])
def test_a_short_campaign_ends_and_repeats_no_room(setup):
    game = until(begun("ends", undo=False, **setup), lambda game: game.outcome)
    dungeons = (DungeonState(game.world, site) for site in game.world.peek(Deeds).sites)
    rooms = [each.seen(room).text for each in dungeons for room in each.trail]
    assert game.outcome in ("won", "overrun", "lost") and len(rooms) == len(set(rooms)) > 3


def test_a_simulation_plays_to_the_end_unless_told_otherwise():
    procedure = begun().procedure
    whole, cut = (simulate(procedure, LIBRARY, 1, "1", "sensible", most, {}) for most in (None, 20))
    assert "unfinished" not in whole["outcomes"] and cut["outcomes"] == {"unfinished": 1}
    assert {"taps", "expeditions", "level", "deaths"} <= set(whole["means"])
    assert 5 < whole["means"]["fights"] < whole["means"]["fight_taps"] < whole["means"]["taps"] * 0.6


@pytest.mark.parametrize("name", LIBRARY.ids(Threat))
def test_a_threat_that_is_ignored_changes_the_map_and_finishes(name):
    game, seen = begun(threat=name), []
    home = game.world.peek(Region).home
    days = days_left(game.world)
    while not game.outcome:
        game.do("lodge")
        seen += [entry["text"] for entry in game.view()["latest"]]
    state = game.world.peek(ThreatState)
    fallen = [village for village in state.villages if village.fell]
    assert game.outcome == "overrun" and today(game.world) == days + 1 - state.doom
    assert sum(line.startswith("An omen, with") for line in seen) == 4 and state.prices > 100
    assert fallen and all(known(game.world, each.at).marks[0].name == f"Ruins of {each.name}" for each in fallen)
    assert any(not village.road and village.at != home for village in state.villages)
    threads = game.world.peek(Threads)
    assert any(each.state == "missed" for each in threads.heard) and not threads.survivors
    assert not any(line.startswith("Too late") for line in seen), "None was taken up, so none has a price."
    assert f"{fallen[0].name} fell on day {fallen[0].fell}." in told(game) and "Brannoc, soldier of level 1" in told(
        game
    )


def test_each_lieutenant_takes_something_from_the_villain():
    def villain(beaten):
        game = begun()
        state = game.world.peek(ThreatState)
        for place in state.lieutenants[:beaten]:
            game.world.get(Site, place).beaten = True
        game.world.commit()
        inside(game, state.stronghold)
        foes = DungeonState(game.world, state.stronghold).room(game.world.peek(Site, state.stronghold).lair).band
        game.intervene(lambda play: play.request(FightRequest(foes, "ours")))
        melee = game.scenes[0]
        return melee.enemies[-1].power, melee.enemies[-1].full, len(melee.enemies), bool(melee.tactic)

    strengths = [villain(beaten) for beaten in range(4)]
    for before, after in zip(strengths, strengths[1:], strict=False):  # noqa: RUF007
        assert sorted(now < was for was, now in zip(before, after, strict=True)) == [False, False, False, True]
    assert threat.weaknesses(begun().world) == []


def test_danger_belongs_to_the_place():
    def powers(level):
        game = begun()
        for who in game.world.get(Party).members:
            who.level, who.advances = level, ["none"] * level
        game.world.commit()
        inside(game, game.world.peek(ThreatState).lieutenants[0])
        game.intervene(lambda play: play.request(FightRequest(Foes.of(play.world, "gaunt-wolf", 3), "ours")))
        return [(foe.power, foe.full) for foe in game.scenes[0].enemies]

    assert powers(1) == powers(8)


def test_a_third_of_the_rooms_ask_something_and_the_last_has_a_named_foe():
    for seed in range(6):
        game = begun(seed)
        place = game.world.peek(ThreatState).lieutenants[0]
        site, rooms = inside(game, place).world.peek(Site, place), DungeonState(game.world, place).rooms()
        assert (len(rooms), len(site.tricks)) == (7, 2)
        assert (rooms[site.lair].called, rooms[site.lair].band.leader) == (site.chief.room, site.chief.name)
        assert all(rooms[room].sign == "odd" for room in site.tricks)


def test_standing_orders_keep_a_light_and_take_the_rests():
    for orders in (True, False):
        game = begun()
        if not orders:
            game.do("set_orders")
        inside(game, game.world.peek(ThreatState).lieutenants[0]).do("set_rules", chance=0)
        for _ in range(30):
            game.do("wait")
        status = [stat["text"] for stat in game.view()["status"]]
        assert {"Dark", "Fatigued"} & set(status) == (set() if orders else {"Dark", "Fatigued"})


def test_one_tap_goes_home_from_inside():
    game = begun(fights="own")
    inside(game, game.world.peek(Threads).open[0].place)
    until(game, lambda game: game.scenes[0].tag == "delve" and "try_way" in {each.name for each in game.actions()})
    taps = 0
    while game.world.peek(Expedition).band.believed != game.world.peek(Region).home:
        taps += "go_home" in {each.name for each in game.actions()}
        game.do(next(each for each in game.actions() if each.name in ("go_home", "fight", "win", "part", "decide")))
    assert 1 <= taps <= 3 and game.world.peek(Company).careers["member-1"].expeditions == 1


@pytest.mark.parametrize(("length", "gold", "level"), [("short", 229, 1), ("short", 230, 2), ("long", 400, 1)])
def test_treasure_that_is_brought_home_earns_a_level(length, gold, level):
    game = begun(length=length)

    def come_home(play):
        journey, party = play.world.get(Journey), play.world.get(Party)
        journey.out, journey.delved, journey.purse = True, True, party.gold
        party.gold += gold

    game.intervene(come_home)
    assert [who.level for who in game.world.peek(Party).members] == [level] * 4


def test_the_dead_are_buried_and_their_places_filled():
    game = inside(begun(), begun().world.peek(ThreatState).lieutenants[0])
    game.world.get(Party).members[1].items = ["yew-bow"]
    game.world.commit()
    game.intervene(lambda play: suffer(play, "Wren", "slain by a wolf", dead=True))
    game.do("take_item", who="Tam")
    until(game, lambda game: game.world.peek(Company).graveyard)
    party = game.world.peek(Party)
    assert "Wren" in [who.name for who in game.world.peek(Company).graveyard]
    assert "Wren" not in [who.name for who in party.members] and not any(who.dead for who in party.members)
    assert game.world.peek(Expedition).band.members == [who.id for who in party.members]


def test_when_the_party_is_lost_those_at_home_go_on_and_then_it_ends():
    game = begun(gold=160)
    game.intervene(lambda play: play.request(Succession("lost")))
    game.do("send_the_rest")
    assert (len(game.world.peek(Party).members), len(game.world.peek(Company).graveyard)) == (2, 4)
    assert game.world.peek(Party).gold <= 100 and today(game.world) == 3
    game.intervene(lambda play: play.world.get(Expedition).perish(play, "lost"))
    assert game.outcome == "lost" and told(game).count("slain in the wild") == 6


def test_an_injury_lasts_until_it_is_paid_for():
    game = begun(gold=100)
    game.intervene(lambda play: mark(play, play.world.get(Party).members[0], "cracked-ribs", "in a test"))
    game.do("lodge")
    assert game.world.peek(Party).members[0].full_health == 2
    game.do("treat")
    assert (game.world.peek(Party).members[0].full_health, game.world.peek(Party).gold) == (3, 40)


def test_a_hero_at_home_can_go_in_anothers_place():
    game = begun()
    reserve = game.world.peek(Company).home[0].name
    game.do("send_out", who=reserve, instead="Wren")
    assert [who.name for who in game.world.peek(Party).members] == ["Brannoc", reserve, "Doctor Odile", "Tam"]
    assert "Wren" in [who.name for who in game.world.peek(Company).home]


def test_prices_rise_and_what_is_bought_is_gone_from_the_market():
    game = begun(gold=1_000)
    game.intervene(lambda play: play_line(play, "`Prices + 50`"))
    game.do("buy_potion")
    assert game.world.peek(Party).gold == 1_040 - 60
    ware = game.world.peek(Town).wares[0]
    game.do("buy_item", name=ware), game.do("take_item", who="Tam")
    assert game.world.peek(Party).called("Tam").items == [ware] and ware not in game.world.peek(Town).wares


def test_stepping_out_and_back_brings_no_new_wares():
    game = begun(fights="own")
    before = vars(game.world.peek(Town)).copy()
    game.do("step")
    until(game, lambda game: "lodge" in {each.name for each in game.actions()} or game.scenes[0].tag == "travel")
    while "lodge" not in {each.name for each in game.actions()}:
        game.do(next(each for each in game.actions() if each.name in ("go_home", "fight", "win", "ignore")))
    assert vars(game.world.peek(Town)) == before


def test_undo_can_be_turned_off():
    game = begun(undo=False)
    game.do("lodge")
    with pytest.raises(Refused, match="no undo"):
        rushlight.load(game.save()).undo()


def test_a_map_too_small_for_a_threat_gives_an_open_campaign():
    game = begun(map="0101 grass\n0102 grass", stock=False)
    assert "open one" in told(game) and game.world.peek(ThreatState).length == "open"


def test_a_released_campaign_is_open_and_gains_quests():
    game = rushlight.load(thawed(FOLDER / "1/saves/campaign-2-in-campaign.json.xz")["save"])
    assert game.world.peek(ThreatState).length == "open" and game.world.peek(Stack).find(Campaign)
    for _ in range(60):
        if game.world.peek(Threads).open:
            break
        offered = {action.name: action for action in game.actions()}
        game.do(
            next((offered[name] for name in ("go_home", "lodge", "win", "fight") if name in offered), game.actions()[0])
        )
    assert game.world.peek(Threads).open and not game.world.peek(ThreatState).threat


def test_each_lesson_is_taught_once():
    game, taught = begun(), []
    for _ in range(150):
        take_turn(game, game.procedure.bots["sensible"])
        taught += [entry["text"] for entry in game.view()["latest"]]
    assert [sum(line.startswith(lesson) for line in taught) for lesson in ("Treasure that is brought",)] == [1]


def lost_party():
    """They slay a chief, take the prize, and fall to the wanderers who come in at once."""
    game = rushlight.start("campaign", seed=1, fights="own")
    game.do("pursue", place=game.world.peek(Threads).open[0].place)
    bot = bot_for(game.procedure, "sensible", "1")
    site = game.world.peek(Threads).open[0].place
    while not (game.scenes[0].tag == "reported-fight" and game.scenes[0].foes.leader):
        take_turn(game, bot)

    def wanderers_are_due(play):
        play.world.get(Stack).find(Delve).owed_checks, play.world.get(Stack).find(Delve).orders = 1, False

    game.intervene(wanderers_are_due)
    for move, arguments in (("win", {}), ("fight", {}), ("report", {"ending": "lost"})):
        game.do(move, **arguments)
    return game, game.world.peek(Site, site)


def test_a_prize_that_nobody_brought_home_is_not_paid_for_and_the_news_takes_two_days():
    game, _ = lost_party()
    day = today(game.world)
    game.do("send_the_rest")
    assert "The town pays" not in told(game) and today(game.world) == day + 2
    assert not any(career.expeditions for who, career in game.world.peek(Company).careers.items() if not career.died)


def test_an_ending_agrees_with_what_happened():
    game, site = lost_party()
    game.do("give_up")
    retired = rushlight.start("campaign", seed=1)
    retired.do("retire")
    assert f"{site.name} is rid of {site.chief.name}." in told(game)
    for each in (game, retired):
        assert "stands for now" in told(each) and "held out" not in told(each) and "is lost" not in told(each)


def test_a_quest_that_was_taken_up_has_a_price():
    threads = ((game, each) for game in map(begun, range(9)) for each in game.world.peek(Threads).open)
    (game, thread), seen = next((game, each) for game, each in threads if each.due and not each.false), []
    game.intervene(lambda play: quests.take_up(play.world, thread.place))
    for _ in range(thread.due):
        game.do("lodge")
        seen += [entry["text"] for entry in game.view()["latest"] if entry["text"].startswith("Too late")]
    assert seen == [f"Too late: {thread.title}."]


def in_a_dungeon(line):
    game = rushlight.start("campaign", seed=1, fights="own")
    bot = bot_for(game.procedure, "sensible", "1")
    while game.scenes[0].tag != "delve":
        take_turn(game, bot)
    game.intervene(lambda play: play_line(play, line))
    return game


def test_a_revealed_level_is_on_the_map_with_what_it_holds():
    before, after = (in_a_dungeon(line).view()["figure"]["rooms"] for line in ("Nothing.", '`Reveal = "map"`'))
    assert len(before) == 1 and len(after) >= 5 and "fight" in [room["mark"] for room in after.values()]


@pytest.mark.parametrize(("line", "less"), [("`Weakness + 1`", 1), ("`Weakness + 2`", 2), ("`Weakness + 5`", 2)])
def test_weakness_counts_its_points(line, less):
    assert f"will have {less} Power less" in told(in_a_dungeon(line))


def test_a_value_reads_as_it_stands_or_the_build_refuses_to_read_it():
    game = rushlight.start("campaign", seed=1)
    for line in ("You dawdle. `Doom + 5`", "`if Doom > 3` It is late. `else` Doom is {Doom}."):
        game.intervene(lambda play, line=line: play_line(play, line))
    assert told(game).startswith("It is late.")
    faults = Downtime("Idle", "", "`if Drill > 1` Good.").faults(game.world.library)
    assert list(map(str, faults)) == ["Drill can be changed, but not read."]


def test_home_is_not_described_again_and_levels_are_told_from_the_lowest():
    game = until(begun(), lambda game: game.world.peek(Journey).expeditions)
    home = known(game.world, game.world.peek(Region).home).marks[0]
    assert f"Home to {home.name}" in told(game) and home.about not in told(game)
    gains = ["Ada reaches level 10.", "Bo reaches level 9.", "Bo reaches level 10."]
    game.intervene(lambda play: company.celebrate(play, gains))
    assert "Bo reaches level 9. Ada and Bo reach level 10." in told(game)


def test_no_time_goes_by_after_the_last_blow():
    game = until(begun(company="faculty"), lambda game: getattr(game.scenes[0], "final", False))
    game.intervene(lambda play: [vars(foe).update(power=2, left=1) for foe in play.top.living])
    minutes = game.world.peek(Clock).minutes
    until(game, lambda game: game.outcome)
    assert (game.outcome, game.world.peek(Clock).minutes) == ("won", minutes)
