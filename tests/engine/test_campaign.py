import pytest

import rushlight
from rushlight.procedures.hexcrawl.country import Key, Region, alter
from rushlight.rules import clock
from rushlight.rules.dungeon.plan import Explored, Plan
from rushlight.rules.party import Party
from scripted import told

SITE = "0101-den"


def at_the_door(creature="gaunt-wolf", seed=1, **setup):
    """A campaign on a map of one's own, with a lair at home."""
    game = rushlight.start("campaign", seed=seed, map="0101 grass\n0102 grass", stock=False, **setup)
    band, key = game.scenes[0].band, Key("lair", "Den", "", creature, 5, gold=7_000)
    band.at = band.believed = "0101"
    alter(game.world, "0101").keys.append(key)
    band.find(game.world, "0101", key)
    game.world.commit()
    return game


def test_a_map_with_no_settlement_gains_one():
    game = rushlight.start("campaign", map="0101 grass\n0102 grass", stock=False)
    assert "lodge" in {action.name for action in game.actions()}


@pytest.mark.parametrize("seed", range(8))
def test_a_lair_holds_its_keys_dwellers_and_gold(seed):
    game = at_the_door(seed=seed)
    game.do("enter")
    rooms = game.world.peek(Plan, SITE).rooms.values()
    (goal,) = (room for room in rooms if room.goal)
    assert goal.foes.kind == "gaunt-wolf" and goal.gold > 7_000
    assert sum(room.foes.count for room in rooms if room.foes and room.foes.doing == "at home here") <= 5


def test_peaceable_folk_are_met_at_home():
    game = at_the_door("ribbon-pedlar")
    game.do("enter")
    assert "at home" in told(game) and not game.world.has(Plan, SITE)


def test_days_underground_are_days_of_food():
    game = at_the_door()
    game.do("enter")
    clock.spend(game.world, 2 * clock.DAY + 60)
    game.do("walk", direction="up")
    assert game.view()["when"].startswith("Day 3, 07:00") and game.world.peek(Party).rations == 8 * 4


def test_darkness_hinders_a_fight():
    chances = []
    for lit in (True, False):
        game = at_the_door()
        game.do("enter")
        if lit:
            game.do("light", kind="torch")
        game.do("start_encounter", who="gaunt wolf"), game.do("fight")
        chances.append(game.scenes[0].fortune)
    assert chances == [0, -1]


def test_the_dungeon_roll_burns_torches():
    game = at_the_door(delving="roll")
    game.do("enter")
    assert game.world.peek(Party).torches == 11


def test_the_town_pays_once_for_a_prize_and_sells_training():
    game = at_the_door()
    game.do("enter"), game.do("walk", direction="up")
    game.world.get(Explored, SITE).achieved = True
    band = game.scenes[0].band
    band.at = band.believed = game.world.peek(Region).home
    game.world.get(Party).gold = 100
    game.world.commit()
    game.do("lodge"), game.do("lodge")
    assert game.world.peek(Party).gold == 300
    game.do("train"), game.do("retire")
    assert "Level 2, 1 dungeon entered, 1 prize brought home, and 0 gp" in told(game)
