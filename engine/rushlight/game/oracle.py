"""A yes-or-no oracle. Two dice give the answer, the wider their margin the stronger; doubles add a twist."""

from rushlight.dice.sources import Dice
from rushlight.game.play import Play
from rushlight.words import capital

LIKELIHOODS = {"hardly": -3, "unlikely": -1, "even": 0, "likely": 1, "surely": 3}
LABELS = {"hardly": "Hardly", "unlikely": "Unlikely", "even": "Even", "likely": "Likely", "surely": "Surely"}
ANSWERS = ("No, and…", "No.", "No, but…", "Yes, but…", "Yes.", "Yes, and…")
_LOWEST_TOTALS = (-99, 4, 7, 9, 11, 14)


def consult(dice: Dice, likelihood: str) -> tuple[str, bool]:
    """The answer, and whether there is a twist. A d6 and a d10 split evenly between 8 and 9."""
    modifier = LIKELIHOODS[likelihood]
    small = dice.total("1d6", "Oracle")
    large = dice.total("1d10", "", f"adding {modifier:+}; yes on 9+" if modifier else "yes on 9+")
    total = small + large + modifier
    return ANSWERS[sum(total >= lowest for lowest in _LOWEST_TOTALS) - 1], small == large


def ask_oracle(play: Play, question: str, likelihood: str) -> None:
    answer, twist = consult(play.dice, likelihood)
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
