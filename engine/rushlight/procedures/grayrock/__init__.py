"""Escape from Castle Grayrock: one messenger, one night, and a town full of enemies."""

from rushlight.game.play import Play
from rushlight.game.procedure import Procedure
from rushlight.game.simulate import Tally
from rushlight.procedures.grayrock.bots import BOTS
from rushlight.procedures.grayrock.escapes import Escape, Waylayer, made_board
from rushlight.procedures.grayrock.messenger import Messenger
from rushlight.procedures.grayrock.night import Night, Route
from rushlight.shapes import copied
from rushlight.tables.library import library
from rushlight.view.fields import Field, choice, switch


def _setup() -> list[Field]:
    return [
        choice("escape", "Escape", {name: escape.name for name, escape in library().all(Escape).items()}),
        choice("board", "Board", {"fixed": "As drawn", "generated": "A new one, from the seed"}),
        switch("fast_streets", "Streets are fast", True),
        switch("road", "Ride on to the army afterwards", True),
    ]


def _begin(play: Play, escape: str, board: str, fast_streets: bool, road: bool) -> None:
    chosen = copied(library().get(Escape, escape))
    if not road:
        chosen.stages, chosen.victory = chosen.stages[:1], "You are out, and the night is wide open."
    for stage in chosen.stages if board == "generated" else ():
        stage.squares = made_board(play.scenery, len(stage.squares[0]), len(stage.squares))
    play.world.put(
        Route(chosen, {name: library().get(Waylayer, name) for stage in chosen.stages for name in stage.chart})
    )
    play.world.put(Messenger())
    play.world.put(Tally())
    play.push(Night(fast_streets))


PROCEDURE = Procedure(
    "grayrock",
    "Escape from Castle Grayrock",
    "Get one letter out of a besieged castle, across the town and over the wall, before dawn.",
    _begin,
    _setup,
    endings={"escaped": "You got through!", "fallen": "You fell, and the letter with you.", "dawn": "Dawn caught you."},
    bots=BOTS,
)
