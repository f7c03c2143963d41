"""How strangers take to the party, and talking to them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import ClassVar, Literal

from rushlight.dice.sources import Dice, chance, every_outcome
from rushlight.game.play import Play
from rushlight.game.scene import Move, Scene
from rushlight.game.world import World
from rushlight.rules import three_d
from rushlight.rules.bestiary import Foes
from rushlight.view.charts import Chart
from rushlight.view.fields import integer, text

Style = Literal["classic", "3d6"]
Mood = Literal["attacking", "hostile", "uncertain", "indifferent", "friendly"]
MOODS: dict[Mood, str] = {
    "attacking": "They attack!",
    "hostile": "They are hostile, and may attack.",
    "uncertain": "They are wary, and wait to see what you do.",
    "indifferent": "They will not attack. They may leave, or hear an offer.",
    "friendly": "They are friendly.",
}
_CLASSIC: dict[Mood, int] = {"attacking": 2, "hostile": 5, "uncertain": 8, "indifferent": 11, "friendly": 12}
"""The highest total for each mood."""


def first_reaction(dice: Dice, style: Style, modifier: int) -> Mood:
    if style == "3d6":
        level = three_d.reaction(dice, "Reaction", modifier)
        return "attacking" if level < three_d.NEUTRAL else "uncertain" if level == three_d.NEUTRAL else "friendly"
    total = dice.roll(f"2d6{modifier:+}" if modifier else "2d6", "Reaction", calls=lambda: list(_CLASSIC.items())).total
    return next((mood for mood, highest in _CLASSIC.items() if total <= highest), "friendly")


def reaction_chart(style: Style, modifier: int) -> Chart:
    chances = every_outcome(lambda dice: first_reaction(dice, style, modifier))
    moods = [mood for mood in MOODS if style == "classic" or mood not in ("hostile", "indifferent")]
    series = {"Chance": [float(chances.get(mood, 0)) for mood in moods]}
    return Chart(f"Reactions on {'2d6' if style == 'classic' else '3d6'}{modifier:+}", "mood", list(moods), series)


@dataclass
class Talk:
    """Once classic talk has begun, the first bad roll is forgiven."""

    style: Style
    mood: Mood = "uncertain"
    begun: bool = False
    slights: int = 0

    def roll(self, dice: Dice, modifier: int) -> Mood:
        self.mood = first_reaction(dice, self.style, modifier)
        if self.mood not in ("attacking", "hostile"):
            self.begun = True
        elif self.begun and self.style == "classic":
            self.slights += 1
            self.mood = "uncertain" if self.slights == 1 else "hostile"
        return self.mood

    def chance_of_peace(self, modifier: int) -> Fraction:
        return chance(lambda dice: replace(self).roll(dice, modifier) in ("indifferent", "friendly"))

    def react(self, play: Play, modifier: int) -> None:
        mood = self.roll(play.dice, modifier)
        play.say(MOODS[mood], "bad" if mood in ("attacking", "hostile") else "good" if mood == "friendly" else "")


@dataclass
class Parley(Scene, tag="parley"):
    """Finishes when the party stops talking, or they attack. The scene beneath takes back `talk`."""

    rule: ClassVar[str] = "dungeon-turns#reactions-and-parley"

    foes: Foes
    talk: Talk

    def prompt(self, world: World) -> str:
        return f"Parley with {self.foes.name}, who seem {self.talk.mood}."

    def moves(self, world: World) -> Iterator[Move]:
        offer = [text("words", "What you say or offer"), integer("modifier", "Reaction modifier", 1, -10, 10)]
        yield Move(self.sway, "Sway them", chance=self.talk.chance_of_peace(self.foes.creature.reaction))
        yield Move(self.make_offer, "Make an offer", fields=offer)
        yield Move(self.remark, "Small talk", hint="no roll")
        yield Move(self.end_talk, "End the talk")

    def sway(self, play: Play) -> None:
        self.make_offer(play, "", 0)

    def make_offer(self, play: Play, words: str, modifier: int) -> None:
        if words:
            play.say(f"“{words}”")
        self.talk.react(play, self.foes.creature.reaction + modifier)
        if self.talk.mood == "attacking":
            play.finish()

    def remark(self, play: Play) -> None:
        play.say("A harmless remark. Nothing changes.")

    def end_talk(self, play: Play) -> None:
        play.say("The talk ends.")
        play.finish()
