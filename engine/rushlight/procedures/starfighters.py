"""Starfighters: a patrol, a round at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import ClassVar

from rushlight.dice.sources import Dice, chance
from rushlight.game.play import Play
from rushlight.game.procedure import Procedure
from rushlight.game.scene import KEYS, Move, Scene
from rushlight.game.simulate import first_of, open_buttons
from rushlight.game.world import World
from rushlight.rules import two_d
from rushlight.rules.party import check_names, names_in
from rushlight.view.fields import Field, choice, integer, text
from rushlight.view.ink import Box, Drawing, jitter, label, path
from rushlight.view.markup import Child
from rushlight.view.screen import Button, Figure, Look, Screen, Stat
from rushlight.words import counted, percent

HITS = 3
FUEL = 3
BREAK_OFF = 10
QUALITIES = {"green": -1, "regular": 0, "ace": 1}
_HULL = "l{0} -4l{1} -8l{2} 0l{3} 9l{4} 3l{5} 3l{6} 9l{7} 0l{8} -8z"


def band(dice: Dice, why: str, modifier: int, results: tuple[str, str, str]) -> int:
    """0 for 6 or less, 1 for 7-9, 2 for 10 or more."""
    calls = list(zip(results, (6, 7, 10), strict=True))
    total = dice.roll(f"2d6{modifier:+}" if modifier else "2d6", why, "needs 7+, or 10+ for more", calls.copy).total
    return (total >= 7) + (total >= 10)


@dataclass
class Fighter:
    name: str
    quality: int
    hits: int = 0
    burning: bool = False
    gone: bool = False
    place: str = ""
    fuel: int = 0

    @property
    def flying(self) -> bool:
        return self.hits < HITS and not self.gone

    @property
    def skill(self) -> int:
        return self.quality - (self.hits > 0)

    def manoeuvre(self, dice: Dice) -> int:
        return band(dice, self.name, self.skill + self.burning, ("Bounced", "A shot", "On its tail"))

    def shoot(self, dice: Dice, tailing: bool = False) -> int:
        return band(dice, "Shot", self.skill - self.burning + tailing, ("Miss", "One hit", "Two hits"))


@cache
def _chances(skill: int, burning: bool) -> tuple[Fraction, Fraction]:
    """Of scoring a hit this round, and of being shot at."""
    pilot = Fighter("", skill, burning=burning)
    hitting = chance(lambda dice: (place := pilot.manoeuvre(dice)) > 0 and pilot.shoot(dice, place == 2) > 0)
    return hitting, chance(lambda dice: pilot.manoeuvre(dice) == 0)


@dataclass
class Dogfight(Drawing, tag="dogfight"):
    ours: list[Fighter]
    theirs: list[Fighter]

    def box(self) -> Box:
        return 0, 0, 340, 190

    def caption(self) -> str:
        return " ".join(
            f"{each.name}: {self._state(each) or counted(each.hits, 'hit')}." for each in self.ours + self.theirs
        )

    def _state(self, fighter: Fighter) -> str:
        return "down" if fighter.hits >= HITS else "broke off" if fighter.gone else fighter.place

    def ink(self) -> Iterator[Child]:
        yield path(
            "fine",
            "".join(f"M{170 + 165 * jitter(n * 7, 3):.0f} {95 + 92 * jitter(5, n * n):.0f}h.5" for n in range(50)),
        )
        for side, facing, x in ((self.ours, 1, 130), (self.theirs, -1, 210)):
            for number, fighter in enumerate(side):
                y = 190 * (number + 0.5) / len(side)
                hull = _HULL.format(*(facing * across for across in (-20, -10, -5, 4, -3, 3, -4, 5, 10)))
                yield path("solid" if fighter.flying else "faint dashed", f"M{x + facing * 17} {y:.0f}{hull}")
                if fighter.burning and fighter.flying:
                    yield path("hot", f"M{x - facing * 20} {y - 3:.0f}l{-facing * 13} 3l{facing * 13} 3")
                align, text_x = ("start", 6) if facing > 0 else ("end", 334)
                yield label(text_x, y - 2, fighter.name[:12], f"large {align}")
                yield label(
                    text_x,
                    y + 11,
                    f"{'●' * (HITS - min(fighter.hits, HITS))}{'○' * min(fighter.hits, HITS)} {self._state(fighter)}",
                    align,
                )


@dataclass
class Patrol(Scene, tag="patrol"):
    """Finishes "won", "lost" or "withdrew"."""

    rule: ClassVar[str] = "starfighters#a-round"

    ours: list[Fighter]
    theirs: list[Fighter]
    round: int = 1

    def begin(self, play: Play) -> None:
        play.say("The patrol", "heading")
        play.say(f"Six hours of empty sky, and then {counted(len(self.theirs), 'raider')}, coming out of the sun.")

    def when(self, world: World) -> str:
        return f"Round {self.round}"

    def status(self, world: World) -> list[Stat]:
        flying = [sum(each.flying for each in side) for side in (self.ours, self.theirs)]
        return [Stat(f"{counted(flying[0], 'pilot')} against {counted(flying[1], 'raider')}")]

    def prompt(self, world: World) -> str:
        return "Tap a pilot to burn fuel: safer, but a worse shot."

    def figure(self, world: World, look: Look) -> Figure:
        return Dogfight(self.ours, self.theirs)

    def moves(self, world: World) -> Iterator[Move]:
        yield Move(self.fly, "Fly the round")
        yield Move(self.break_off, "Break off", hint="ends the patrol")
        for number, pilot in enumerate(self.ours):
            hitting, risk = _chances(pilot.skill, pilot.burning)
            hint = f"hits {percent(hitting)}, shot at {percent(risk)}" * pilot.flying
            name = f"{pilot.name[:12]}: {'burning' if pilot.burning else 'cruising'}, fuel {pilot.fuel}"
            yield Move(
                self.afterburners,
                name,
                {"pilot": number},
                hint=hint,
                barred="Shot down." if not pilot.flying else "" if pilot.fuel else "No fuel is left for it.",
                group=KEYS,
            )

    def afterburners(self, play: Play, pilot: int) -> None:
        fighter = self.ours[pilot]
        fighter.burning = not fighter.burning
        play.say(f"{fighter.name} {'lights' if fighter.burning else 'cuts'} the afterburners.")

    def fly(self, play: Play) -> None:
        places = []
        for pilot in (each for each in self.ours if each.flying):
            places.append((pilot, pilot.manoeuvre(play.dice)))
            pilot.place = ("bounced", "has a shot", "on a tail")[places[-1][1]]
            play.say(f"{pilot.name} {('is bounced', 'lines up a shot', 'gets on a tail')[places[-1][1]]}.")
        for pilot, place in places:
            raiders = [each for each in self.theirs if each.flying]
            if raiders and place:
                self._fire(play, pilot, max(raiders, key=lambda each: each.hits), tailing=place == 2)
            elif raiders:
                self._fire(play, min(raiders, key=lambda each: each.hits), pilot, tailing=False)
        for pilot in (each for each in self.ours if each.flying and each.burning):
            pilot.fuel -= 1
            pilot.burning = pilot.fuel > 0
            if not pilot.burning:
                play.say(f"{pilot.name}'s afterburners run dry.", "bad")
        for raider in (each for each in self.theirs if each.flying and each.hits):
            raider.gone = two_d.task(play.dice, "Nerve", raider.hits, BREAK_OFF)
            play.say(
                f"{raider.name} {'breaks off' if raider.gone else 'stays in the fight'}.", "good" if raider.gone else ""
            )
        if not any(each.flying for each in self.ours):
            play.finish("lost")
        elif not any(each.flying for each in self.theirs):
            play.finish("won")
        else:
            self.round += 1

    def _fire(self, play: Play, shooter: Fighter, target: Fighter, tailing: bool) -> None:
        hits = shooter.shoot(play.dice, tailing)
        target.hits += hits
        result = (
            f"{('misses', 'hits', 'rakes')[hits]} {target.name}{'' if target.flying else ', who goes down in flames'}"
        )
        play.say(
            f"{shooter.name} {result}.",
            "" if not hits else "bad" if any(target is each for each in self.ours) else "good",
        )

    def break_off(self, play: Play) -> None:
        play.say("You turn for home, and leave them the sky.")
        play.finish("withdrew")


def _setup() -> list[Field]:
    return [
        text(
            "pilots",
            "Pilots",
            "Kestrel, Moth",
            hint="One to four names. Add 'ace' or 'green' after a name for its quality.",
        ),
        integer("raiders", "Raiders", 3, 1, 6),
        choice("quality", "The raiders are", list(QUALITIES), "regular"),
        integer("fuel", "Rounds of afterburner fuel", FUEL, 0, 99),
    ]


def _begin(play: Play, pilots: str, raiders: int, quality: str, fuel: int) -> None:
    ours = []
    for entry in names_in(pilots):
        name, _, rank = entry.rpartition(" ")
        ranked = bool(name) and rank.lower() in QUALITIES
        ours.append(Fighter(name.strip() if ranked else entry, QUALITIES[rank.lower()] if ranked else 0, fuel=fuel))
    check_names([pilot.name for pilot in ours], most=4)
    play.push(Patrol(ours, [Fighter(f"Raider {number + 1}", QUALITIES[quality]) for number in range(raiders)]))


def sensible(screen: Screen) -> Button:
    """Keeps the afterburners lit, since the risk falls faster than the hits do."""
    cruising = [button for button in open_buttons(screen) if ": cruising" in button.label]
    return cruising[0] if cruising else first_of(screen, "fly")


PROCEDURE = Procedure(
    "starfighters",
    "Starfighters",
    "Two pilots, three raiders, and one decision a round: afterburners, or a steady aim?",
    _begin,
    _setup,
    endings={"won": "The sky is yours.", "lost": "The patrol does not return.", "withdrew": "You got home, at least."},
    bots={"sensible": sensible, "cruising": lambda screen: first_of(screen, "fly")},
)
