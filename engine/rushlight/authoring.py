"""What an author's own procedure is written with."""

from rushlight.dice.sources import Dice, chance
from rushlight.errors import Refused
from rushlight.game.conformance import check_conformance
from rushlight.game.play import Play
from rushlight.game.procedure import Procedure
from rushlight.game.scene import Move, Scene
from rushlight.game.world import World
from rushlight.shapes import Secret
from rushlight.view.charts import Grid
from rushlight.view.fields import choice, integer, switch, text
from rushlight.view.screen import Panel

__all__ = [
    "Dice",
    "Grid",
    "Move",
    "Panel",
    "Play",
    "Procedure",
    "Refused",
    "Scene",
    "Secret",
    "World",
    "chance",
    "check_conformance",
    "choice",
    "integer",
    "switch",
    "text",
]
