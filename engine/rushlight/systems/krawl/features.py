"""Advances and quirks, as authors write them. Like an item, each is a feature that changes what a hero can do."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal

from rushlight.adventure.items import Feature
from rushlight.content.library import Library
from rushlight.errors import nearest
from rushlight.shapes import ValidationError, Within

TOP_LEVEL = 10
TRIUMPH = "triumph"


@dataclass
class Advance(Feature, section="advances"):
    professions: list[str] = field(default_factory=list)
    level: Annotated[int, Within(2, TOP_LEVEL)] = 2
    health: Annotated[int, Within(-1, 1)] = 0

    def faults(self, library: Library) -> Iterator[ValidationError]:
        yield from super().faults(library)
        known = library.sections["professions"]
        for index, name in enumerate(self.professions):
            if name not in known:
                yield ValidationError(
                    f"There is no '{name}' among the professions. {nearest(name, known)}", "professions", index
                )


@dataclass
class Quirk(Feature, section="quirks"):
    """Its `causes` are the kinds of foe that leave it on a hero whom they fell, or a triumph."""

    kind: Literal["injury", "scar", "quirk", "skill"] = "quirk"
    health: Annotated[int, Within(-1, 1)] = 0
    causes: list[Literal["beast", "folk", "undead", "horror", "fey", "construct", "triumph"]] = field(
        default_factory=list
    )
