"""What a move gives out: lines to be read, and events for other rules to react to."""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

Tone = Literal["", "good", "bad", "heading", "note", "shared", "ruling", "secret", "change"]
Audience = Literal["players", "own", "referee"]
"""Who a line is for. One's `own`, such as a note, is on the screen where the game is run, and is never shared."""


VEIL = "veil"
"""The actor that covers the party's room."""


@dataclass
class Beat:
    """What the page animates: something done `on` an actor of the figure, perhaps `by` another, with a word."""

    does: Literal["blow", "miss", "heal", "reveal", "throw"]
    on: str
    by: str = ""
    says: str = ""


class Gist(NamedTuple):
    """A blow in a few words, so that a round takes a sentence for each `side`. `do` is the plural of `does`."""

    side: str
    who: str
    does: str
    do: str
    whom: str = ""


REMARK = Gist("remarks", "", "", "")
"""For what a blow sets off. It is told after the round's sentence, so as not to cut that in pieces."""


class Line(NamedTuple):
    """`rule` is the page and anchor that its rolls link to, if not the scene's own."""

    text: str
    tone: Tone = ""
    rule: str = ""
    beat: Beat | None = None
    gist: Gist | None = None
    moment: str = ""
    picture: str = ""


@dataclass
class Event:
    """A fact for other rules to react to. It names people and places by id, has no words, and is not saved."""

    audience: ClassVar[Audience] = "players"


@dataclass
class Said(Event):
    """A line of the journal, from `Play.say`. No rule reads it."""

    line: Line


class Whispered(Said):
    audience = "referee"


class Withheld(Whispered):
    """The referee's own words, which they may choose to show."""


class Noted(Said):
    audience = "own"


class Warned(Noted):
    """About something that the user brought. It is repeated where it cannot scroll away."""


@dataclass
class Opened(Event):
    """The move leaves the referee at that leaf, or with no `spot` where they were, and not back at the table."""

    audience = "referee"
    spot: str
