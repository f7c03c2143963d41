"""The campaign's fights, and its other answers to strangers."""

import re
from collections import Counter

import pytest

import rushlight
from rushlight.adventure.bestiary import Foes
from rushlight.adventure.dungeon.records import DungeonState
from rushlight.adventure.items import Item
from rushlight.adventure.party import Party
from rushlight.campaigns.krawl.clash import Clash
from rushlight.campaigns.krawl.journeys import setting_out
from rushlight.campaigns.krawl.records import Site, ThreatState
from rushlight.procedures.hexcrawl.expedition import Expedition
from rushlight.systems.krawl.features import Advance, Quirk
from rushlight.systems.krawl.foes import Foe
from rushlight.systems.krawl.tales import EmbeddedScript, play_line
from scripted import LIBRARY, told, with_totals

HIT, MISS = 12, 2


def begun():
    return rushlight.start("campaign", seed=1, town="none", trouble="none")


def clash(*foes, act="strike", **how):
    """Each foe means to do `act` to Brannoc. Their Power is such that a 2 misses, and a 12 hits."""
    game = begun()

    def begin(play):
        play.push(Clash(Foes.of(play.world, "gaunt-wolf", 1), "ours", enemies=list(foes), mortal=True, **how))
        for foe in play.top.enemies:
            foe.act, foe.mark, foe.shielded = act, "member-1", act == "shield"

    game.intervene(begin)
    return game


def foe(left=9, name="Ogre", **more):
    return Foe(name, 10, left, left, **more)


def left(game):
    return [each.left for each in game.scenes[0].enemies]


def health(game):
    return game.world.peek(Party).members[0].health


def test_one_tap_plays_a_round_and_every_hit_wounds():
    game = clash(foe())
    with_totals(game, "play_round", HIT, HIT, MISS, HIT, MISS)
    assert (left(game), health(game), game.scenes[0].round) == ([6], 2, 2)


def test_a_line_that_holds_strikes_back_once_each_and_only_the_rear_shoots():
    game = clash(foe(), foe(name="Imp"))
    with_totals(game, "hold", MISS, MISS, HIT, HIT)
    assert (left(game), health(game)) == ([8, 9], 3)


def test_flanking_spoils_an_act_and_passes_armour():
    game = clash(foe(knack="armoured"), act="crush")
    with_totals(game, "flank", HIT, MISS, MISS, MISS, MISS)
    assert (left(game), health(game)) == ([8], 2)


@pytest.mark.parametrize(("order", "goes_off"), [("play_round", True), ("flank", False)])
def test_only_a_hit_from_the_flank_stops_a_blast(order, goes_off):
    game = clash(Foe("Witch", 2, 9, 9, boss=True), tactic="blasts", fuse_lit=True)
    game.do(order)
    assert ("The blast reaches" in told(game)) == goes_off


@pytest.mark.parametrize("order", ["play_round", "flank"])
def test_a_wound_from_a_parry_does_not_stop_the_blast_that_was_just_readied(order):
    game = clash(foe(boss=True), tactic="blasts")
    game.intervene(lambda play: play.world.get(Party).members[0].advances.append("riposte"))
    with_totals(game, order, MISS, MISS, MISS, MISS, HIT, 6)
    assert "answers in kind" in told(game) and game.scenes[0].fuse_lit


def test_a_stunned_foe_shows_the_blows_that_it_still_has():
    game = clash(foe(boss=True, furious=True, frenzy=2, stunned=1))
    assert game.view()["figure"]["theirs"][0]["intent"] == "stunned, but 3 blows"


def test_a_boss_is_named_where_it_is_meant_and_a_double_wound_is_told():
    game = clash(foe(boss=True, knack="armoured", exposed=True))
    with_totals(game, "play_round", HIT, 1, HIT, 6, MISS, MISS, HIT)
    assert "at Ogre. The blow glances off." in told(game) and "at Ogre. Badly wounded." in told(game)


def test_an_order_that_is_given_again_is_expected():
    game = clash(foe(30))
    hints = [[each["hint"] for each in game.view()["buttons"][:3]]]
    game.do("play_round")
    hints.append([each["hint"] for each in game.view()["buttons"][:3]])
    assert ["expect" in hint for row in hints for hint in row] == [False, False, False, True, False, False]
    assert int(hints[1][0].partition("%")[0]) < int(hints[0][0].partition("%")[0])


def test_one_hero_leads_in_a_round_and_the_rest_wait():
    game = clash(foe())
    with_totals(game, "lead", HIT, hero="Wren", move="attack", how="backstab")
    assert left(game) == [7] and len(game.scenes[0].to_act) == 3
    assert {each.arguments["move"] for each in game.actions() if each.name == "lead"} == {"fall_back"}


@pytest.mark.parametrize(("kind", "break_them"), [("folk", True), ("undead", False)])
def test_half_a_band_may_break_unless_it_is_fearless(kind, break_them):
    game = clash(foe(1, kind=kind), foe(name="Imp", kind=kind), purse=3)
    with_totals(game, "play_round", HIT, MISS, MISS, MISS, HIT, *[7] * break_them)
    assert ("breaks, and runs" in told(game), "They leave 21 gp" in told(game)) == (break_them, break_them)


def test_a_named_foe_changes_when_half_beaten_and_sheds_a_stun():
    game = clash(foe(4, boss=True, stunned=1), phases=1)
    with_totals(game, "lead", HIT, hero="Wren", move="attack", how="backstab")
    assert "will now strike twice" in told(game) and not game.scenes[0].enemies[0].stunned


@pytest.mark.parametrize(("final", "blows", "intent"), [(False, 2, "and again"), (True, 3, "and 2 more")])
def test_only_the_villain_strikes_once_more_in_each_round(final, blows, intent):
    game = clash(foe(20, boss=True, furious=True), final=final)
    with_totals(game, "play_round", *[HIT] * 6)
    assert game.view()["figure"]["theirs"][0]["intent"].endswith(intent)
    game.intervene(lambda play: vars(play.top.enemies[0]).update(act="strike"))
    with_totals(game, "flank", *[HIT] * (4 + blows))
    assert told(game).count(", in vain.") == blows


@pytest.mark.parametrize(("first", "power"), [(MISS, 9), (HIT, 10)])
def test_a_round_of_misses_takes_the_measure_of_a_named_foe(first, power):
    game = clash(foe(boss=True))
    with_totals(game, "play_round", first, MISS, MISS, MISS, HIT)
    assert game.scenes[0].enemies[0].power == power


@pytest.mark.parametrize(("weakened", "power", "said"), [(1, 9, True), (2, 10, False)])
def test_a_gift_that_can_do_no_more_says_nothing(weakened, power, said):
    game = clash(foe(weakened=weakened))
    game.intervene(lambda play: play.world.get(Party).members[0].advances.append("anvil"))
    with_totals(game, "hold", MISS, MISS, HIT)
    assert (game.scenes[0].enemies[0].power, "gatepost" in told(game)) == (power, said)


def test_the_foe_that_the_player_chose_stays_the_target():
    game = clash(foe(1, name="Imp"), foe(boss=True))
    game.do("aim", foe="foe-2")
    with_totals(game, "play_round", HIT, MISS, MISS, MISS, HIT, HIT)
    assert (left(game), game.scenes[0].aimed_at().name) == ([1, 8], "Ogre")


def test_no_hero_is_stunned_two_rounds_running():
    game, stunned = clash(foe(knack="venom")), []
    for attackers in (4, 3):
        game.intervene(lambda play: vars(play.top.enemies[0]).update(act="strike", mark="member-1"))
        with_totals(game, "play_round", *[MISS] * attackers, MISS)
        stunned.append(game.scenes[0].stunned)
    assert stunned == [["member-1"], []]


def test_the_way_to_a_lieutenant_or_the_villain_shows_the_chance_to_hit():
    hints = [each.hint for each in setting_out(begun().world) if "to hit" in each.hint]
    chances = [int(re.search(r"(\d+)% to hit", hint)[1]) for hint in hints]
    assert len(chances) == 4 and chances[0] > chances[-1] == 0


def test_a_tales_buttons_say_what_they_cost():
    game, tale = (
        begun(),
        "A ferry.\n\n- **Pay** `if Gold >= 1` Over. `Gold - 1`\n- **Wait** Dull. `Doom + 1`",
    )
    game.intervene(lambda play: play.push(EmbeddedScript.of(play.world, tale)))
    assert [each["hint"] for each in game.view()["buttons"]] == ["costs 1 gp", "loses days"]


def meeting(kind):
    """In a lieutenant's place, with a band that holds a room with 50 gp in it."""
    game = begun()
    band, place = game.world.get(Expedition).band, game.world.peek(ThreatState).lieutenants[0]
    band.at = band.believed = game.world.peek(Site, place).at
    game.world.commit()
    game.do("enter"), game.do("set_rules", chance=0)

    def meet(play):
        site = DungeonState(play.world, place)
        room = site.alter(site.place.here)
        room.band, room.hoard, room.gold, play.top.at_lair = Foes.of(play.world, kind, 2), "Coins", 50, True
        play.top.meet(play, room.band)

    game.intervene(meet)
    return game, lambda game: DungeonState(game.world, place).room(game.world.peek(Site, place).lair).band.count


@pytest.mark.parametrize(
    ("kind", "move", "rolls", "gold", "guards", "scene"),
    [
        ("toll-bandit", "sneak_by", [HIT], 50, 1, "delve"),
        ("gaunt-wolf", "lure_off", [HIT], 50, 0, "delve"),
        ("toll-bandit", "bribe", [], -40, -1, "delve"),
        ("toll-bandit", "talk_to", [HIT], 0, 0, "tale"),
    ],
)
def test_each_answer_has_its_own_gain(kind, move, rolls, gold, guards, scene):
    game, chiefs = meeting(kind)
    before = game.world.peek(Party).gold, chiefs(game)
    with_totals(game, move, *rolls)
    assert (game.world.peek(Party).gold - before[0], chiefs(game) - before[1], game.scenes[0].tag) == (
        gold,
        guards,
        scene,
    )


def test_an_answer_that_fails_is_a_fight():
    game, _ = meeting("toll-bandit")
    with_totals(game, "talk_to", MISS, 6)
    assert game.scenes[0].tag == "campaign.clash"


def test_a_feud_empties_another_room():
    game, _ = meeting("toll-bandit")
    game.do("bribe")

    def held():
        return sum(bool(room.band) for room in DungeonState(game.world, game.scenes[0].site).rooms().values())

    before = held()
    game.intervene(lambda play: play_line(play, "`Feud + 1`"))
    assert held() == before - 1


def kind_of_effect(feature):
    """What it changes, and when. Neither the amounts nor the conditions count."""
    lines = feature.when | ({("use", feature.use.spent): feature.use.line} if feature.use else {})
    changes = {(when, name) for when, line in lines.items() for name in re.findall(r"`([A-Z][\w ]+?) [-+] ", line)}
    more = {*feature.bonuses, *feature.talents, *(name for name in ("stock", "health") if getattr(feature, name, 0))}
    return frozenset(changes | more)


def test_no_two_of_the_campaigns_items_and_advances_do_the_same_kind_of_thing():
    found = {name: each for name, each in LIBRARY.all(Item).items() if each.rank} | LIBRARY.all(Advance)
    found |= {name: each for name, each in LIBRARY.all(Quirk).items() if each.kind == "skill"}
    kinds = {name: kind_of_effect(each) for name, each in found.items() if each.only != "krawl"}
    counts = Counter(kinds.values())
    assert (
        len(kinds) > 60
        and sorted((sorted(map(str, kind)), name) for name, kind in kinds.items() if counts[kind] > 1) == []
    )
