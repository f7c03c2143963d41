"""The party. One `Character` carries an optional block for each rule set; a missing stat is asked for once."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from rushlight.errors import Refused
from rushlight.game.play import Play
from rushlight.game.saves import parsed
from rushlight.game.scene import Move
from rushlight.game.world import Record, World, encoded
from rushlight.rules.hero import Hero
from rushlight.shapes import copied, from_data
from rushlight.tables.library import Content, library
from rushlight.view.fields import Field, choice, integer, lines, text
from rushlight.words import listed

MOST_MEMBERS = 12
ABILITIES = ("Strength", "Intelligence", "Wisdom", "Dexterity", "Constitution", "Charisma")
_UNUSUAL = {
    "Move": ("encumbered Move", 4, 1, 20),
    "Encumbrance": ("encumbrance level", 0, 0, 4),
    "Fit": ("Fit (1 for yes, 0 for no)", 0, 0, 1),
    "Recover Energy": ("Recover Energy (0 for none)", 0, 0, 30),
    "Forced Entry": ("Forced Entry (0 if untrained)", 10, 0, 30),
}
"""Each stat that is not a skill of about 10: how it is asked for, its default and its bounds."""


@dataclass
class Character:
    name: str
    classic: dict[str, int] = field(default_factory=dict)
    three_d: dict[str, int] = field(default_factory=dict)
    krawl: Hero | None = None
    fp_lost: int = 0
    energy_lost: int = 0
    harm: list[str] = field(default_factory=list)

    def known(self, stat: str) -> int | None:
        return self.three_d.get(stat, self.krawl.skill(stat) if self.krawl else None)

    def stat(self, play: Play, stat: str) -> int:
        value = self.known(stat)
        if value is None:
            value = self.three_d[stat] = _asked(play, f"{self.name}'s", stat)
        return value


def _asked(play: Play, whose: str, stat: str) -> int:
    wording, default, low, high = _UNUSUAL.get(stat, (stat, 10, 1, 30))
    return play.ask(f"What is {whose} {wording}?", default, low, high)


@dataclass
class Party(Record, tag="party"):
    """`members` are in marching order. Those who are `away` take no part in the current scene."""

    members: list[Character]
    away: list[str] = field(default_factory=list)
    gold: int = 0
    torches: int = 6
    oil: int = 2
    rations: int = 0
    potions: int = 0

    @property
    def present(self) -> list[Character]:
        return [member for member in self.members if member.name not in self.away]

    def named(self, name: str) -> Character:
        return next(member for member in self.members if member.name == name)

    def who(self, label: str = "Who", name: str = "who") -> Field:
        return choice(name, label, [member.name for member in self.present])

    def picking(self, prefix: str, options: dict[str, str], picked: dict[str, str]) -> list[Field]:
        """A choice for each of those present, numbered from the front."""
        return [
            choice(f"{prefix}_{place}", who.name, options, picked.get(who.name))
            for place, who in enumerate(self.present, 1)
        ]

    def reordering(self, group: str) -> Move:
        place = integer("place", "Place in line, from the front", 1, 1, len(self.members))
        return Move(set_order, "Marching order", fields=[self.who(), place], group=group, referee=True)

    def harming(self, group: str) -> Move:
        return Move(
            record_harm,
            "Record lasting harm",
            fields=[self.who(), text("harm", "Harm", "an injury")],
            group=group,
            referee=True,
        )

    def best_known(self, stat: str) -> int | None:
        return max((value for member in self.present if (value := member.known(stat)) is not None), default=None)

    def best(self, play: Play, stat: str) -> int:
        """One question serves for the whole party, where only its best matters."""
        value = self.best_known(stat)
        if value is None:
            value = self.present[0].three_d[stat] = _asked(play, "the party's best", stat)
        return value

    def slowest(self, play: Play) -> int:
        return min(member.stat(play, "Move") for member in self.present)


def set_order(play: Play, who: str, place: int) -> None:
    party = play.world.get(Party)
    party.members.insert(place - 1, party.members.pop(party.members.index(party.named(who))))
    play.say(f"The marching order is {listed(member.name for member in party.present)}.")


def record_harm(play: Play, who: str, harm: str) -> None:
    play.world.get(Party).named(who).harm.append(harm)
    play.say(f"{who} suffers lasting harm: {harm}.", "bad")


@dataclass
class ReadyParty(Content, section="parties"):
    members: list[Character]


def ready_party(name: str) -> Party:
    return Party(copied(library().get(ReadyParty, name)).members)


def party_fields(
    hint: str = "Names in marching order, one to a line. Leave it empty for a ready party.",
) -> list[Field]:
    return [lines("party", "Your own party", hint=hint), Field("veterans", "The party of an earlier game", "hidden")]


def check_names(names: Sequence[str], most: int = MOST_MEMBERS) -> None:
    if not 1 <= len(names) <= most:
        raise Refused(f"A party has 1 to {most} members, not {len(names)}.")
    for index, name in enumerate(names):
        if not 1 <= len(name) <= 40 or name != name.strip():
            raise Refused("A name is 1 to 40 characters long.")
        if name in names[:index]:
            raise Refused(f"Two members are called {name}. Give each a name of their own.")


def names_in(typed: str) -> list[str]:
    return [name.strip() for name in re.split(r"[\n,;]", typed) if name.strip()]


def mustered(party: str, veterans: str, ready: str = "delvers") -> Party:
    if veterans:
        found = from_data(Party, parsed(veterans, "party"))
    else:
        found = Party([Character(name) for name in names_in(party)]) if party else ready_party(ready)
    check_names([member.name for member in found.members])
    found.away = []
    return found


def carried(world: World) -> dict[str, Any]:
    """The set-up that brings this party to a new game."""
    return {"veterans": encoded(world.peek(Party))}


def hurt(play: Play, victims: Iterable[Character], cause: str) -> None:
    """Harm outside a fight. It wounds a Krawl hero, but never takes the last point of health."""
    for victim in victims:
        if victim.krawl and victim.krawl.health > 1:
            victim.krawl.wounds += 1
            play.say(f"{victim.name} is wounded by {cause}.", "bad")
        else:
            play.say(f"{victim.name} is hurt by {cause}.", "bad")
