"""Dice that roll what a test tells them to."""

from rushlight.dice.rolling import Roll
from rushlight.dice.sources import Dice
from rushlight.game.play import Play


class Totals(Dice):
    def __init__(self, *totals):
        self.left, self.asked = list(totals), []

    def roll(self, expression, why="", target="", calls=None):
        self.asked.append((expression, target))
        return Roll(expression, self.left.pop(0))


def play_in(game, secret=None, dice=None):
    play = Play(game.world, game.procedure, False, (), aside=False)
    play.secret, play.dice = secret or play.secret, dice or play.dice
    return play


def with_totals(game, move, *totals, **arguments):
    """Makes a move with the player's own dice, which must ask for exactly these totals."""
    game.set_habits(own_dice=True)
    game.do(move, **arguments)
    for total in totals:
        game.do("type_roll", faces=str(total))
    assert not game.waiting, game.waiting.prompt()
    game.set_habits(own_dice=False)


def told(game, viewer="player"):
    return " ".join(entry["text"] for entry in game.view(viewer)["latest"])
