"""Threats, quests, happenings, people and the town, as authors write them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal

from rushlight.adventure.bestiary import Creature, CreatureKind
from rushlight.adventure.bindings import ARC, CAMPAIGN_ROOM, DOWNTIME, QUEST, TOWN, faults_in
from rushlight.adventure.dungeon.themes import Chief, Theme
from rushlight.adventure.items import Item
from rushlight.content.library import Content, Library
from rushlight.errors import Refused
from rushlight.shapes import ValidationError, Within
from rushlight.systems.krawl.building import MOST_HEROES, enlisted
from rushlight.systems.krawl.features import Quirk
from rushlight.systems.krawl.hero import Heroes
from rushlight.systems.krawl.professions import Profession

LIEUTENANTS = 3
Weakness = Literal["power", "wounds", "guards", "scheme"]
Who = Literal["rival", "patron", "spared", "wish"]
Part = Literal["company", "town", "trouble", "hardship"]


def _only_words(text: str, key: str) -> Iterator[ValidationError]:
    if "`" in text or "[[" in text:
        yield ValidationError(f"A {key} may name values, but has no effects or rolls.", key)


@dataclass
class Seat:
    """Where a villain or a lieutenant is to be found."""

    place: str
    theme: str
    about: str
    chief: Chief

    def faults(self, library: Library, *path: str | int) -> Iterator[ValidationError]:
        yield from library.lacks(Theme, self.theme, *path, "theme")
        yield from self.chief.faults(library, *path, "chief")


@dataclass
class Lieutenant(Seat):
    holds: str
    weakens: Weakness
    taken: str


@dataclass
class Threat(Content, section="threats"):
    name: str
    hook: str
    servants: list[str]
    stronghold: Seat
    lieutenants: list[Lieutenant]
    stages: list[str]
    victory: str
    defeat: str
    opens_after: Annotated[int, Within(0, 20)] = 0
    """So many finished campaigns."""

    def faults(self, library: Library) -> Iterator[ValidationError]:
        if len(self.lieutenants) != LIEUTENANTS:
            yield ValidationError(f"A threat has exactly {LIEUTENANTS} lieutenants.", "lieutenants")
        if not self.servants:
            yield ValidationError("A threat needs at least one kind of servant.", "servants")
        for index, name in enumerate(self.servants):
            yield from library.lacks(Creature, name, "servants", index)
        yield from self.stronghold.faults(library, "stronghold")
        for index, lieutenant in enumerate(self.lieutenants):
            yield from lieutenant.faults(library, "lieutenants", index)
            yield from faults_in(lieutenant.taken, TOWN, library, "lieutenants", index, "taken")
        for index, stage in enumerate(self.stages):
            yield from faults_in(stage, TOWN, library, "stages", index)
        yield from _only_words(self.hook, "hook")
        for key in ("hook", "victory", "defeat"):
            yield from faults_in(getattr(self, key), TOWN, library, key)


@dataclass
class Quest(Content, section="quests"):
    aim: Literal["foe", "room", "every-foe", "every-room", "village"]
    title: str
    rumour: str
    paid: str
    suits: list[CreatureKind] = field(default_factory=list)
    things: list[str] = field(default_factory=list)
    days: Annotated[int, Within(0, 100)] = 0
    scene: str = ""
    rescues: bool = False
    lie: str = ""
    ignored: str = ""

    def faults(self, library: Library) -> Iterator[ValidationError]:
        for key in ("title", "rumour", "paid", "lie", "ignored"):
            yield from faults_in(getattr(self, key), QUEST, library, key)
        values = QUEST if self.aim == "village" else (*QUEST, *CAMPAIGN_ROOM)
        yield from faults_in(self.scene, values, library, "scene", tale=True)
        if bool(self.scene) != (self.aim in ("room", "village")):
            yield ValidationError("A quest has a scene if its aim is a room or a village, and not otherwise.", "aim")
        yield from _only_words(self.title, "title")
        yield from _only_words(self.rumour, "rumour")
        if not self.things and any("{Thing}" in text for text in vars(self).values() if isinstance(text, str)):
            yield ValidationError("It names {Thing}, so it needs a list of things.")
        if self.days and not self.ignored:
            yield ValidationError("A quest with a deadline needs a line for when it is ignored.", "days")


@dataclass
class Downtime(Content, section="downtime"):
    name: str
    hint: str
    tale: str

    def faults(self, library: Library) -> Iterator[ValidationError]:
        return faults_in(self.tale, DOWNTIME, library, "tale", tale=True)


@dataclass
class Building(Content, section="buildings"):
    name: str
    about: str
    price: Annotated[int, Within(0, 100_000)]
    built: str = ""
    homecoming: str = ""
    art: str = ""
    teaches: str = ""
    """A quirk, to each hero of the `professions`."""
    professions: list[str] = field(default_factory=list)

    def faults(self, library: Library) -> Iterator[ValidationError]:
        for key in ("built", "homecoming"):
            yield from faults_in(getattr(self, key), TOWN, library, key)
        if bool(self.teaches) != bool(self.professions):
            yield ValidationError("A building has both `teaches` and `professions`, or neither.")
        if self.teaches:
            yield from library.lacks(Quirk, self.teaches, "teaches")
        for index, name in enumerate(self.professions):
            yield from library.lacks(Profession, name, "professions", index)


@dataclass
class Happening(Content, section="happenings"):
    """A tale for the road; for a parley with those who hold a room; or for the depths behind a named foe."""

    where: Literal["road", "parley", "depths"]
    tale: str
    suits: list[CreatureKind] = field(default_factory=list)

    def faults(self, library: Library) -> Iterator[ValidationError]:
        return faults_in(self.tale, TOWN if self.where == "road" else CAMPAIGN_ROOM, library, "tale", tale=True)


@dataclass
class Arc(Content, section="arcs"):
    """Somebody who remembers. They are met in two tales, and have a line at the villain's door, and one at the end."""

    who: Who
    first: str
    second: str
    reckoning: str
    epilogue: str
    name: str = ""

    def faults(self, library: Library) -> Iterator[ValidationError]:
        if bool(self.name) != (self.who in ("rival", "patron")):
            yield ValidationError("A rival or a patron has a name. The game names a spared foe, or a hero.", "who")
        for key in ("first", "second", "reckoning", "epilogue"):
            yield from faults_in(getattr(self, key), ARC, library, key, tale=key in ("first", "second"))


@dataclass
class Opening(Content, section="openings"):
    """One part of how a campaign begins. It is plain data, so that a new game need not wait for the reader of tales."""

    part: Part
    name: str
    about: str
    heroes: list[str] = field(default_factory=list)
    gold: Annotated[int, Within(-1_000, 1_000)] = 0
    potions: Annotated[int, Within(-4, 4)] = 0
    days: Annotated[int, Within(-20, 20)] = 0
    prices: Annotated[int, Within(-50, 100)] = 0
    power: Annotated[int, Within(-2, 2)] = 0
    items: list[str] = field(default_factory=list)
    buildings: list[str] = field(default_factory=list)
    tale: str = ""
    opens_after: Annotated[int, Within(0, 20)] = 0

    def faults(self, library: Library) -> Iterator[ValidationError]:
        if bool(self.heroes) != (self.part == "company") or len(self.heroes) > MOST_HEROES:
            yield ValidationError(f"A company has up to {MOST_HEROES} heroes, and no other part has any.", "part")
        for index, line in enumerate(self.heroes):
            try:
                enlisted(library, Heroes(), line)
            except Refused as refusal:
                yield ValidationError(str(refusal), "heroes", index)
        for kind, key in ((Item, "items"), (Building, "buildings")):
            for index, name in enumerate(getattr(self, key)):
                yield from library.lacks(kind, name, key, index)
        yield from _only_words(self.about, "about")
        yield from faults_in(self.about, TOWN, library, "about")
        yield from faults_in(self.tale, TOWN, library, "tale", tale=True)
