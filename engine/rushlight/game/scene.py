"""What a procedure is made of: scenes, and the moves that they offer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any, ClassVar

from rushlight.game.world import Record, World
from rushlight.shapes import Tagged
from rushlight.view.fields import Field
from rushlight.view.ink import Drawing
from rushlight.view.screen import Button, Figure, Look, Panel, Stat

if TYPE_CHECKING:
    from rushlight.game.play import Play

KEYS = "keys"
"""The group for a row of small buttons, such as a die's faces."""
FORM = "form"
"""The group for a move whose fields are always open, as in a tool."""
SPOT = "spot"
"""The group for the moves of a tapped place."""


@dataclass
class Move:
    """`act` is a method of the scene; it is called with the `Play`, then `given` and the values of `fields`.

    A move with no `group` is one of the few likely ones, which sit under the thumb. A `barred` move is shown with
    that reason, and refused. A `referee` move is not among the player's actions.
    """

    act: Callable[..., None]
    label: str
    given: dict[str, Any] = field(default_factory=dict)
    fields: Sequence[Field] = ()
    chance: Fraction | None = None
    hint: str = ""
    barred: str = ""
    group: str = ""
    spot: str = ""
    referee: bool = False

    @property
    def name(self) -> str:
        return self.act.__name__

    def button(self) -> Button:
        chance = None if self.chance is None else float(self.chance)
        details = self.hint, self.barred, self.group, self.spot, self.referee
        return Button(self.name, self.label, self.given, list(self.fields), chance, *details)


@dataclass
class Paper:
    """A file that a scene can hand over. One whose name ends in `.html` is printed instead."""

    label: str
    file: str
    write: Callable[[], str]


class Scene(Tagged):
    """A dataclass with a permanent `tag`. Only the top scene of the stack offers moves.

    A scene that gives no `when`, `status` or `figure` shows that of the scene beneath it. Nothing here but a move,
    `begin` or `resume` may change the world, or read a `Secret` unless the look is the referee's.
    """

    rule: ClassVar[str] = ""
    """The page and anchor that this scene's rolls link to."""

    def begin(self, play: "Play") -> None:
        """Called once, when the scene is pushed."""

    def moves(self, world: World) -> Iterable[Move]:
        raise NotImplementedError

    def resume(self, play: "Play", scene: "Scene", result: str) -> None:
        """Called when `scene`, which was above this one, has finished."""

    def prompt(self, world: World) -> str:
        return ""

    def when(self, world: World) -> str:
        return ""

    def status(self, world: World) -> list[Stat]:
        return []

    def figure(self, world: World, look: Look) -> Figure | None:
        return None

    def panels(self, world: World, look: Look) -> Iterable[Panel]:
        return ()

    def papers(self, world: World, look: Look) -> Iterable[Paper]:
        return ()

    def maps(self, world: World, look: Look) -> Iterable[Drawing]:
        """Whole maps, for printing and for the play report."""
        figure = self.figure(world, Look(look.referee, whole=True))
        return [figure] if isinstance(figure, Drawing) else []

    def about(self, world: World, look: Look) -> list[str]:
        """What is known of the tapped place, `look.spot`."""
        return []

    def moves_at(self, world: World, spot: str, referee: bool) -> Iterable[Move]:
        """The moves of a tapped place. Each is given it as `at`."""
        return ()


@dataclass
class Stack(Record, tag="stack"):
    scenes: list[Scene] = field(default_factory=list)
    outcome: str = ""
