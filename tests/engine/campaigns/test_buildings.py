"""What the company builds, and what that teaches."""

import pytest

import rushlight
from benchmarks.builds import SUITED
from rushlight.adventure.bestiary import Foes
from rushlight.adventure.party import Party
from rushlight.campaigns.krawl import company
from rushlight.campaigns.krawl.clash import Clash
from rushlight.campaigns.krawl.content import Building
from rushlight.campaigns.krawl.records import Town
from rushlight.content.library import Library
from rushlight.game.world import World
from rushlight.runner.simulate import take_turn
from rushlight.systems.krawl.features import Quirk
from rushlight.systems.krawl.foes import Foe
from rushlight.systems.krawl.professions import Profession
from scripted import LIBRARY, told, with_totals

HIT, MISS = 12, 2


def begun(name="old-firm", gold=5_000):
    game = rushlight.start("campaign", seed=1, company=name, town="none", trouble="none")
    game.world.get(Party).gold = gold
    game.world.commit()
    return game


def offers(game):
    return {move.given["name"]: move.hint for move in game.moves() if move.name == "build"}


def fighting(name, building, wounds=0):
    """An ogre means to strike the first hero, who has those `wounds`."""
    game = begun(name)
    game.do("build", name=building)

    def begin(play):
        play.world.get(Party).members[0].wounds = wounds
        play.push(Clash(Foes.of(play.world, "gaunt-wolf", 1), "ours", enemies=[Foe("Ogre", 12, 20, 20)]))
        play.top.enemies[0].act, play.top.enemies[0].mark = "strike", "member-1"

    game.intervene(begin)
    return game


def test_every_profession_has_one_building():
    taught = [name for each in LIBRARY.all(Building).values() for name in each.professions]
    assert sorted(taught) == sorted(LIBRARY.ids(Profession))


def test_a_building_teaches_its_trade_at_once_and_a_recruit_on_arrival():
    game = begun("late-garrison")
    game.do("build", name="drill-yard")
    game.intervene(lambda play: company.recruit(play, "Newt: soldier"))
    everybody = company.everybody(rushlight.load(game.save()).world)
    assert all(("shield-wall" in who.quirks) == (who.profession == "soldier") for who in everybody)
    assert "Newt learns the shield wall." in told(game)


def test_an_offer_says_whom_it_would_teach_and_each_building_makes_the_next_dearer():
    game = begun("faculty")
    assert "Teaches Dean Amory and Fellow Pym: Your hits splash" in offers(game)["still"]
    assert "The party has no warden for it to teach." in offers(game)["watchtower"]
    game.do("build", name="still")
    game.do("build", name="drill-yard")
    assert game.world.peek(Party).gold == 5_000 - 130 - 530 and offers(game)["infirmary"].startswith("930 gp")


@pytest.mark.parametrize(("building", "name"), SUITED.items())
def test_what_suits_a_company_is_offered_first_and_the_sensible_bot_builds_it(building, name):
    game = begun(name, gold=130)
    assert next(iter(offers(game))) == building
    take_turn(game, game.procedure.bots["sensible"])
    assert game.world.peek(Town).buildings == [building]


def test_a_save_has_what_its_buildings_teach():
    game = begun()
    game.do("build", name="watchtower")
    assert World(game.world.records, Library({})).library.get(Quirk, "long-sight").name == "long sight"


@pytest.mark.parametrize(("name", "wizard", "left"), [("old-firm", "Tam", 17), ("faculty", "Dean Amory", 16)])
def test_a_partner_adds_to_a_skill(name, wizard, left):
    game = fighting(name, "still")
    with_totals(game, "lead", HIT, hero=wizard, move="attack", how="firebolt")
    assert game.scenes[0].enemies[0].left == left


def test_a_partner_who_is_down_does_not():
    game = fighting("faculty", "still")
    game.intervene(lambda play: setattr(play.world.get(Party).called("Fellow Pym"), "wounds", 3))
    with_totals(game, "lead", HIT, hero="Dean Amory", move="attack", how="firebolt")
    assert game.scenes[0].enemies[0].left == 17


def test_what_follows_an_attack_does_so_on_a_miss_too():
    game = fighting("resurrection-men", "infirmary", wounds=2)
    with_totals(game, "play_round", MISS, MISS, HIT, MISS, HIT)
    assert game.world.peek(Party).members[0].wounds == 0


def test_two_who_reload_attack_twice_and_no_more():
    game = fighting("bailiffs", "smithy")
    with_totals(game, "play_round", *[HIT] * 7)
    assert (game.scenes[0].enemies[0].left, game.scenes[0].round) == (14, 2)
    assert "extra action" not in told(game)


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"teaches": "lucky"}, "both `teaches` and `professions`"),
        ({"teaches": "luky", "professions": ["rogue"]}, "no 'luky' among the quirks"),
        ({"teaches": "lucky", "professions": ["rouge"]}, "no 'rouge' among the professions"),
    ],
)
def test_a_mistake_in_what_is_taught_is_named(keys, fault):
    assert fault in " ".join(map(str, Building("Shed", "", 1, **keys).faults(LIBRARY)))
