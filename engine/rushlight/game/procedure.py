"""A procedure is a first scene and its set-up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from rushlight.game.scene import Scene
from rushlight.game.world import World
from rushlight.view.fields import Field
from rushlight.view.screen import Button, Screen

if TYPE_CHECKING:
    from rushlight.game.play import Play

Bot = Callable[[Screen], Button]
"""Chooses a move from the player's screen, which is all that it is shown."""


@dataclass
class Procedure:
    """`begin` is called with the `Play` and the values of the `setup` fields, and pushes the first scene."""

    name: str
    title: str
    blurb: str
    begin: Callable[..., None]
    setup: Callable[[], Sequence[Field]] = tuple
    endings: Mapping[str, str] = field(default_factory=dict)
    bots: Mapping[str, Bot] = field(default_factory=dict)
    layout: Literal["game", "tool", "inline"] = "game"
    sequel: Callable[[World], dict[str, Any]] | None = None
    """Set-up that carries this game's party into a new one."""
    recast: Callable[["Play", Scene], Scene] | None = None
    """May put another scene in the place of one that is about to be pushed."""
    shelf: Callable[[World], dict[str, str]] | None = None
    """Tables that this game lends to the set-up of others, as text by name."""
    fatal: tuple[str, ...] = ()
    """Outcomes that leave no party to go on with."""
