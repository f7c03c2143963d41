"""Splitting the party, playing each group in turn, and joining up again."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING

from rushlight.errors import Refused
from rushlight.game.play import Play
from rushlight.game.scene import Move
from rushlight.rules.clock import Clock
from rushlight.rules.party import Party
from rushlight.shapes import copied
from rushlight.view.fields import switch
from rushlight.words import listed

if TYPE_CHECKING:
    from rushlight.procedures.hexcrawl.travel import Travel


@dataclass
class Splitting:
    travel: "Travel"

    def moves(self) -> Iterator[Move]:
        band = self.travel.band
        if len(band.members) > 1:
            leaving = [
                switch(f"member_{number}", name, number == len(band.members))
                for number, name in enumerate(band.members, 1)
            ]
            yield Move(self.split, "Split the party", fields=leaving, group="The trail", referee=True)
        for index, other in enumerate(self.travel.bands[1:], 1):
            yield Move(self.switch_to, f"Play {listed(other.members)}", {"index": index}, group="The trail")
            if other.believed == band.believed:
                yield Move(self.rejoin, f"Rejoin {listed(other.members)}", {"index": index}, group="The trail")

    def split(self, play: Play, **leaving: bool) -> None:
        going = [name for name, leaves in zip(self.travel.band.members, leaving.values(), strict=True) if leaves]
        if len(going) in (0, len(self.travel.band.members)):
            raise Refused("Choose some of the party to go their own way, but not all.")
        self.travel.bands.append(replace(copied(self.travel.band), members=going, due=[], miscopies=[]))
        self.travel.band.members = [name for name in self.travel.band.members if name not in going]
        self.switch_to(play, 0)

    def switch_to(self, play: Play, index: int) -> None:
        self.travel.bands.insert(0, self.travel.bands.pop(index))
        self.travel.band.see(play.world)  # another group may have rubbed out what it drew here while lost
        play.world.get(Party).away = [name for band in self.travel.bands[1:] for name in band.members]
        play.world.get(Clock).minutes = int(Fraction(self.travel.band.hours) * 60)
        play.say(f"In {self.travel.band.believed}, on day {self.travel.band.day}: {listed(self.travel.band.members)}.")

    def rejoin(self, play: Play, index: int) -> None:
        """Whoever came first has waited, and eaten."""
        pair = self.travel.band, self.travel.bands[index]
        if pair[0].at != pair[1].at:
            play.say("The others are not here. Somebody is lost.", "bad")
            self.travel.march(play).notice()
            return
        early, late = sorted(pair, key=lambda band: Fraction(band.hours))
        party = play.world.get(Party)
        party.rations = max(party.rations - (late.day - early.day) * len(early.members), 0)
        late.members, late.miscopies = [*pair[0].members, *pair[1].members], [*early.miscopies, *late.miscopies]
        self.travel.bands = [late, *(band for band in self.travel.bands if band is not early and band is not late)]
        self.switch_to(play, 0)
