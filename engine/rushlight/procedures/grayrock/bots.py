"""Messengers for simulations. All choose their way alike, unless they are told to keep to one kind of square."""

from functools import partial
from heapq import heappop, heappush

from rushlight.game.procedure import Bot
from rushlight.game.simulate import first_of, open_buttons
from rushlight.procedures.grayrock.board import Board
from rushlight.procedures.grayrock.escapes import STEPS, STREET, ground, step
from rushlight.view.screen import Button, Screen


def _number(text: str) -> int:
    return int(next(word for word in text.replace("/", " ").split() if word.isdigit()))


def _way(board: Board, street_cost: float, alley_cost: float) -> str:
    waiting, reached = [(0.0, board.trail[-1], "")], set()
    while True:
        cost, at, first = heappop(waiting)
        if at[0] == len(board.squares[0]) - 1:
            return first
        for direction in () if at in reached else STEPS:
            if there := step(board.squares, at, direction, board.fast):
                price = street_cost if ground(board.squares, *there) == STREET else alley_cost
                heappush(waiting, (cost + price, there, first or direction))
        reached.add(at)


def _meeting(screen: Screen, buttons: dict[str, Button]) -> Button:
    """Deals with small trouble at once, hides or runs from a patrol, and saves the pistols for being cornered."""
    noise, turns, count = _number(screen.status[1].text), _number(screen.when), _number(screen.prompt)
    if buttons["confront"].hint != "to hit":
        return buttons["confront"]
    assert isinstance(screen.figure, Board)
    spare = turns - (len(screen.figure.squares[0]) - screen.figure.trail[-1][0])
    late = screen.figure.trail[-1][0] >= len(screen.figure.squares[0]) - 3
    loudness = 0 if late or noise == 3 else 0.12
    worth = {
        "sneak": 0 if spare > 0 else -0.4,
        "run": -loudness,
        "fire": -0.05 - 1.5 * loudness,
        "throw": 0 if count == 1 else -1,
        "confront": -0.2 if count == 1 else -1,
    }
    return max(
        (each for name, each in buttons.items() if name in worth),
        key=lambda each: (each.chance or 0) + worth[each.name],
    )


def _messenger(screen: Screen, always: str = "", street_cost: float = 0) -> Button:
    buttons = {button.name: button for button in open_buttons(screen)}
    if "climb_wall" in buttons:
        by_hand, *with_rope = open_buttons(screen)
        return with_rope[0] if with_rope and "down" in screen.prompt else by_hand
    if "go" not in buttons:
        return first_of(screen, always, "confront") if always else _meeting(screen, buttons)
    assert isinstance(screen.figure, Board)
    direction = _way(screen.figure, street_cost or 3.5 + _number(screen.status[1].text), 2.5)
    return next(button for button in screen.buttons if button.given.get("direction") == direction)


BOTS: dict[str, Bot] = {
    "sensible": _messenger,
    **{f"always-{move}": partial(_messenger, always=move) for move in ("sneak", "confront", "run")},
    "streets": partial(_messenger, street_cost=0.5),
    "alleys": partial(_messenger, street_cost=12),
}
