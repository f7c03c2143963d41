"""How what a move told is put on the screen."""

import json
import re
from itertools import combinations

import pytest

import rushlight
from rushlight import catalogue
from rushlight.game.events import REMARK, Gist
from rushlight.game.journal import Entry
from rushlight.game.moves import IN_SIGHT
from rushlight.procedures.hexcrawl.drawing import HexMap, centre
from rushlight.runner.simulate import bot_for, take_turn
from rushlight.saves.versions import VERSION
from rushlight.view.markup import joined
from rushlight.view.place_names import place_names
from rushlight.view.screen import Look
from rushlight.view.story import Screenful, condensed, paged
from rushlight.widgets.explaining import explained
from scripted import Widget


def blow(side, who, does, whom=""):
    do = does.removesuffix("es" if does == "misses" else "s")
    return Entry(f"{who} {does}.", gist=list(Gist(side, who, does, do, whom)))


def test_a_round_is_a_sentence_for_each_side():
    ours = [("Ada", "misses"), ("Bo", "stuns", "Rat"), ("Cy", "stuns", "Rat"), ("Di", "misses"), ("Bo", "misses")]
    ours += [("Cy", "fells", "Rat"), ("Cy", "fells", "Bat")]
    theirs = [("Ogre", "wounds", "Ada")] * 2
    told = condensed([*(blow("heroes", *each) for each in ours), *(blow("foes", *each) for each in theirs)])
    assert [each.text for each in told] == [
        "Bo and Cy stun Rat; Cy fells Rat and Bat; Ada and Di miss.",
        "Ogre wounds Ada twice.",
    ]


def test_what_blows_set_off_is_one_paragraph_after_their_sentence():
    def sparks():
        return [Entry("Sparks fly.", gist=list(REMARK)), Entry("Ogre is wounded.", tone="good", gist=list(REMARK))]

    ours = [blow("heroes", "Ada", "wounds", "Ogre"), *sparks(), blow("heroes", "Bo", "wounds", "Ogre"), *sparks()]
    told = condensed([*sparks(), *ours, blow("foes", "Ogre", "misses"), *sparks(), Entry("The fight is won.")])
    assert [each.text for each in told] == [
        "Sparks fly. Ogre is wounded.",
        "Ada and Bo wound Ogre.",
        "Sparks fly. Ogre is wounded. Ogre is wounded.",
        "Ogre misses.",
        "Sparks fly. Ogre is wounded.",
        "The fight is won.",
    ]


def test_a_premise_has_the_whole_screen_until_it_is_read_and_is_announced_once():
    widget = Widget("grayrock")
    first = widget.send("start", seed="1")
    assert "rl-moment" in first.html and "bread" in first.announce
    assert re.findall(r'data-action="(\w+)"', first.html) == ["read_on"]
    second = widget.send("read")
    assert "rl-moment" not in second.html and "bread" not in second.announce and "climb_wall" in second.html


def test_an_unread_moment_is_still_there_when_the_game_is_opened_again():
    widget = Widget("grayrock")
    records = widget.send("start", seed="1").writes
    assert "rl-moment" in Widget("grayrock").send("open", seed="2", records=records, version=VERSION).html


def test_dice_are_folded_unless_every_roll_is_asked_for():
    widget = Widget("grayrock")
    widget.send("start", seed="1")
    widget.send("read")
    climb = widget.game.view()["buttons"][0]
    assert "rl-mark" in widget.send("do", name=climb["name"], args=climb["given"]).html
    unfolded = widget.send("habits", all_dice=True).html
    assert "rl-mark" not in unfolded and "rl-die" in unfolded


@pytest.mark.parametrize("name", catalogue.GAMES)
def test_every_status_and_likely_button_explains_itself(name):
    game, unexplained = rushlight.start(name, seed=2), set()
    bot = bot_for(game.procedure, "sensible", "explained")
    for _ in range(120):
        if game.outcome:
            break
        screen, told = game.screen(Look()), joined(explained(game, Look()))
        told = told.replace("&#x27;", "'")
        unexplained |= {stat.text for stat in screen.status if not stat.about}
        likely = (each for each in screen.buttons if each.group in IN_SIGHT)
        unexplained |= {each.name for each in likely if each.label.rstrip("…") not in told}
        take_turn(game, bot)
    assert not unexplained


def test_a_field_is_shown_only_with_the_rules_that_use_it():
    html = Widget("hexcrawl").send("show", drawer="setup").html
    fields = re.findall(r'<div data-only-for="([^"]*)"( hidden)?>', html)
    assert {json.loads(each.replace("&quot;", '"'))[0] for each, _ in fields} == {"travel"}
    assert {bool(hidden) for _, hidden in fields} == {True, False}


def test_names_on_a_map_do_not_cover_each_other():
    hexes = ["0505", "0506", "0605", "0604", "0405"]
    titles = [(centre(name), "Hob's Landing") for name in hexes]
    labels = list(place_names(titles, map(centre, hexes), (0, 0, 500, 500)))
    at = [tuple(map(int, re.search(r'x="(\d+)" y="(\d+)"', each).groups())) for each in labels]
    assert len(at) >= 4 and all(abs(a[0] - b[0]) >= 70 or abs(a[1] - b[1]) >= 10 for a, b in combinations(at, 2))


def test_every_known_place_has_a_name_and_no_river_runs_into_the_sea():
    maps = [
        HexMap.of(rushlight.start("hexcrawl", seed=seed).world, Look(referee=True, whole=True), "0505")
        for seed in range(5)
    ]
    at_sea = [each.ways.get(name, 0) for each in maps for name, ground in each._hexes() if ground == "water"]
    assert at_sea and max(at_sea) < 64 and any(bits >= 64 for each in maps for bits in each.ways.values())
    assert all(title for each in maps for _, _, title in each.marks)


def test_a_long_result_is_a_page_and_its_end_stays_beside_the_buttons():
    lines = [Entry(f"Line {number} of a long walk, in which a good deal happens.") for number in range(12)]
    assert paged(lines[:5], long_ones=True) == paged(lines, long_ones=False) == ([], 0)
    assert paged(lines, long_ones=True) == ([Screenful(None, lines[:9])], 9)
    title = Entry("Home", moment="building")
    assert paged([*lines[:6], title, lines[6]], long_ones=True) == (
        [Screenful(None, lines[:6]), Screenful(title, [lines[6]])],
        6,
    )
    assert paged([lines[0], title], long_ones=True) == ([Screenful(title, [lines[0]])], 1)
