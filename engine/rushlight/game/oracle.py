"""A yes-or-no oracle. Three dice give the answer, the farther from the middle the stronger; a d10 may twist it."""

from rushlight.dice.sources import Dice
from rushlight.game.play import Play
from rushlight.words import capital

LIKELIHOODS = {"hardly": -4, "unlikely": -2, "even": 0, "likely": 2, "surely": 4}
LABELS = {"hardly": "Hardly", "unlikely": "Unlikely", "even": "Even", "likely": "Likely", "surely": "Surely"}
ANSWERS = ("No, and…", "No.", "No, but…", "Yes, but…", "Yes.", "Yes, and…")
_LOWEST_TOTALS = (-99, 7, 9, 11, 13, 15)


def consult(dice: Dice, likelihood: str) -> str:
    modifier = LIKELIHOODS[likelihood]
    total = dice.total(f"3d6{modifier:+}" if modifier else "3d6", "Oracle", "yes on 11+")
    return ANSWERS[sum(total >= lowest for lowest in _LOWEST_TOTALS) - 1]


def ask_oracle(play: Play, question: str, likelihood: str) -> None:
    answer, twist = consult(play.dice, likelihood), play.dice.total("1d10", "Twist", "on 1") == 1
    play.say(f"{question} {answer}".strip(), "good" if answer.startswith("Yes") else "bad", "oracle#the-odds")
    if twist:
        play.say(f"A twist: {play.colour('oracle-twist')}")


def draw_meaning(play: Play) -> None:
    words = (play.colour(f"oracle-{part}") for part in ("action", "quality", "subject"))
    play.say(capital(" · ".join(words)))


def _name(play: Play) -> str:
    return f"{play.colour('given-name')} {play.colour('byname')}"


def draw_name(play: Play) -> None:
    play.say(_name(play))


def draw_person(play: Play) -> None:
    trade, manner, motive = (play.colour(f"person-{part}") for part in ("trade", "manner", "motive"))
    play.say(f"{_name(play)}, {trade} {manner}, wants {motive}.")
