"""The exact odds of a growing handful."""

from collections.abc import Sequence
from fractions import Fraction

from rushlight.dice.odds import odds
from rushlight.procedures.dungeon_roll.table import KINDS
from rushlight.view.charts import Chart
from rushlight.words import decimal


def cap(kinds: Sequence[str], die: int) -> int:
    """No roll uses more dice than the table is built for, so its last row stays the perfect roll."""
    return -(-len(kinds) // die)


def kind_chances(kinds: Sequence[str], die: int, dice: int, twice: bool = False) -> dict[str, Fraction]:
    """With `twice`, the safer of two rolls."""
    rolled, weights = odds(f"{min(dice, cap(kinds, die))}d{die}"), dict.fromkeys(map(str, KINDS), 0)
    for total, weight in rolled.weights.items():
        weights[kinds[min(total, len(kinds)) - 1]] += weight
    chances, left = {}, rolled.outcomes
    for kind, weight in weights.items():
        chances[kind] = (
            Fraction(left**2 - (left - weight) ** 2, rolled.outcomes**2) if twice else Fraction(weight, rolled.outcomes)
        )
        left -= weight
    return chances


def _fights(kinds: Sequence[str], die: int) -> list[Fraction]:
    return [kind_chances(kinds, die, dice)["combat"] for dice in range(1, cap(kinds, die) + 1)]


def rooms_to_fight(kinds: Sequence[str], die: int) -> float:
    """The room of the first fight on average, if nothing else changes the pool; 0 if it may never come."""
    *growing, capped = _fights(kinds, die)
    peace, rooms = Fraction(1), Fraction(0)
    for fight in growing:
        rooms, peace = rooms + peace, peace * (1 - fight)
    return float(rooms + peace / capped) if capped else 0 if peace else float(rooms)


def danger_chart(kinds: Sequence[str], die: int) -> Chart:
    chances = [kind_chances(kinds, die, dice) for dice in range(1, cap(kinds, die) + 1)]
    series = {
        "A fight": [float(each["combat"]) for each in chances],
        "Quiet": [float(each["quiet"]) for each in chances],
    }
    rooms = rooms_to_fight(kinds, die)
    first = f"The first fight comes in room {decimal(rooms)} on average." if rooms else "A fight may never come."
    return Chart(
        f"The danger, room by room. {first}", "dice in the pool", [str(n + 1) for n in range(len(chances))], series
    )


def first_fight_chart(kinds: Sequence[str], die: int) -> Chart:
    fights, peace, firsts = _fights(kinds, die), Fraction(1), []
    for fight in [*fights, *fights[-1:] * 3]:
        firsts.append(float(peace * fight))
        peace *= 1 - fight
    return Chart(
        "The room in which the first fight comes", "room", [str(n + 1) for n in range(len(firsts))], {"Chance": firsts}
    )
