"""Treasure, and the experience that it brings."""

import re

from rushlight.dice.sources import Dice
from rushlight.game.play import Play
from rushlight.rules.own_tables import own_or
from rushlight.rules.party import Party

SETTINGS = {"plain": "Plain", "monty": "Full Monty: five rolls", "squared": "Full Monty Squared: and 2 XP a gold piece"}


def experience(gold: int, from_monsters: int, setting: str) -> int:
    return gold * (2 if setting == "squared" else 1) + from_monsters


def roll_treasure(play: Play, dice: Dice, depth: int) -> tuple[str, int]:
    """What it is, and its worth. A user's own row is worth the gold pieces that it names."""
    row = play.drawer(dice).draw(own_or(play, "treasure", f"treasure-{min(depth, 3)}"))
    if row.gold:
        return row.text, max(dice.total(row.gold, "Worth"), 0)
    named = re.findall(r"(?i)([0-9][0-9,]{0,12})(?: \([^()]*\))? ?(?:gp|gold)\b", row.text)
    return row.text, sum(int(number.replace(",", "")) for number in named)


def take(play: Play, text: str, gold: int) -> None:
    play.world.get(Party).gold += gold
    play.say(f"{text.rstrip('.')}{f' ({gold:,} gp)' if gold else ''}.", "good")
