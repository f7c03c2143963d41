"""Items, as authors write them. Any party may find one, though only the Krawl plays what it does in a fight."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from rushlight.adventure.bindings import FIGHT, faults_in
from rushlight.content.library import Content, Library
from rushlight.dice.generator import Generator
from rushlight.errors import nearest
from rushlight.shapes import ValidationError, Within

Attribute = Literal["strength", "dexterity", "intelligence", "spirit"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
Talent = Literal[
    "guard", "force", "backstab", "sneak", "point-blank", "flasks", "dressings", "spells",
    "reach", "pierce", "cleave", "volley", "heavy", "keen", "steady", "alert",
]  # fmt: skip
Moment = Literal["fight", "attack", "hit", "kill", "miss", "parry", "hurt", "victory"]
Game = Literal["", "krawl", "campaign"]
CARRIED = 2
"""The items that a hero has room for."""
TOP_RANK = 3


def unknown_bonuses(library: Library, bonuses: dict[str, int]) -> Iterator[ValidationError]:
    known = [*library.sections["checks"], *library.sections["stats"], *ATTRIBUTES]
    for name in bonuses:
        if name not in known:
            yield ValidationError(f"There is no check or stat '{name}'. {nearest(name, known)}", "bonuses", name)


@dataclass
class Use:
    """An action in a fight. With no `cost` from the hero's stock it works once a fight, or is `spent` for good."""

    label: str
    line: str
    cost: Annotated[int, Within(0, 10)] = 0
    spent: bool = False


@dataclass
class Feature(Content):
    """Something that a character has, and that changes what they can do."""

    name: str
    about: str = ""
    bonuses: dict[str, int] = field(default_factory=dict)
    talents: list[Talent] = field(default_factory=list)
    stock: Annotated[int, Within(-5, 5)] = 0
    when: dict[str, str] = field(default_factory=dict)
    use: Use | None = None
    only: Game = ""
    """The one game that draws it by chance, where it would be a twin or a blank in the other."""

    @property
    def summary(self) -> str:
        """With the name of its button, if that is another."""
        if self.use and self.use.label.casefold() not in self.name.casefold():
            return f"{self.about} Its button is {self.use.label}."
        return self.about

    def faults(self, library: Library) -> Iterator[ValidationError]:
        yield from unknown_bonuses(library, self.bonuses)
        if {"flasks", "dressings", "spells"} & set(self.talents):
            yield ValidationError("Flasks, dressings and spells come only with a profession.", "talents")
        for moment, line in self.when.items():
            if moment not in get_args(Moment):
                yield ValidationError(
                    f"There is no moment '{moment}'. {nearest(moment, get_args(Moment))}", "when", moment
                )
            yield from faults_in(line, FIGHT, library, "when", moment)
        if self.use:
            yield from faults_in(self.use.line, FIGHT, library, "use", "line")
            if self.use.spent and not isinstance(self, Item):
                yield ValidationError("Only an item can be used up.", "use", "spent")


@dataclass
class Item(Feature, section="items"):
    rank: Annotated[int, Within(0, TOP_RANK)] = 0
    traits: list[str] = field(default_factory=list)
    art: str = ""


def item(library: Library, name: str) -> Item:
    """A character may carry anything. What the library does not know does nothing."""
    return library.get(Item, name) if library.has(Item, name) else Item(name)


def item_for(library: Library, chance: Generator, danger: int, owned: list[str], game: Game = "krawl") -> str:
    """Of the rank that lies at such a danger, or now and then the next. One that is `owned` comes last of all."""
    rank = min(1 + (danger - 1 + chance.below(3)) // 3, TOP_RANK)
    ranks = {name: each.rank for name, each in library.all(Item).items() if each.rank and each.only in ("", game)}
    nearest = min(ranks.values(), key=lambda each: abs(each - rank))  # a pack may have none of that rank
    fitting = [name for name, each in ranks.items() if each == nearest]
    return chance.pick([name for name in fitting if name not in owned] or fitting)
