from dataclasses import dataclass
from pathlib import Path

import pytest

import rushlight
from playthroughs import playthrough
from rushlight import catalogue
from rushlight.authoring import Move, Procedure, Scene, Secret, check_conformance
from rushlight_site.content import load_procedures

FIXTURES = Path(__file__).parent.parent / "fixtures"
OTHER_SETUPS = [
    *(
        ("dungeon-turns", {"rules": rules, "party": "Ada, Bo", "steep_stairs": True})
        for rules in ("classic", "3d6", "delve")
    ),
    *(("dungeon-turns", {"rules": rules, "dungeon": "generated"}) for rules in ("classic", "3d6", "delve")),
    ("dungeon-roll", {"dungeon": "generated", "table": "drowned-mill"}),
    (
        "hexcrawl",
        {"miles": 10, "checks": 4, "party": "Ada, Bo", "navigation": "daily", "encounters": "1d4 geese\na bull"},
    ),
    ("hexcrawl", {"columns": 5, "rows": 5, "boat": True}),
    ("krawl", {"level": 10, "party": "Ada: scientist\nBo: wizard"}),
    ("grayrock", {"board": "generated", "fast_streets": False}),
    ("campaign", {"delving": "roll", "fights": "own", "columns": 8, "rows": 6}),
    ("campaign", {"columns": 6, "rows": 5}),
]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("name", "setup"), [*((name, {}) for name in catalogue.names()), *OTHER_SETUPS])
def test_conformance(name, setup, seed):
    procedure = catalogue.find(name)
    check_conformance(procedure, seed, 120 if procedure.layout == "game" else 12, **setup)


def test_an_authors_procedure_conforms():
    load_procedures([FIXTURES.parent.parent / "examples/gravball.py"])
    check_conformance(catalogue.find("gravball"))


@dataclass
class Leaky(Scene, tag="leaky"):
    number: Secret[int] = 3

    def moves(self, world):
        yield Move(self.guess, "Guess" if self.number > 2 else "Guess again")

    def guess(self, play):
        play.say("No.")


def test_the_suite_catches_a_leak():
    with pytest.raises(AssertionError, match="secret"):
        check_conformance(Procedure("leaky", "Leaky", "", lambda play: play.push(Leaky())))


@pytest.mark.parametrize("name", catalogue.GAMES)
def test_golden_playthrough(name):
    assert playthrough(name) == (FIXTURES / f"golden/{name}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", catalogue.GAMES)
def test_released_saves_open_play_and_undo(name):
    paths = list(FIXTURES.glob(f"saves/*-{name}.json"))
    assert paths
    for path in paths:
        game = rushlight.load(path.read_text(encoding="utf-8"))
        before = game.view("referee")
        game.undo()
        game.redo()
        assert game.view("referee") == before
        game.do(game.actions()[0])
        assert game.view("referee") != before
