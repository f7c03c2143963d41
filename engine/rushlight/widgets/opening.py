"""What the build renders, so that a page is useful before Python arrives."""

from rushlight.game.game import Game
from rushlight.game.simulate import bot_for, take_turn, usual_bot
from rushlight.shapes import copied
from rushlight.view.ink import Drawing
from rushlight.view.screen import Look, Screen
from rushlight.widgets import layout
from rushlight.widgets.desk import Spec
from rushlight.widgets.session import Session

FRAMES = 8
_MOVES = 30
_TRIES = 4


def _interest(screen: Screen) -> int:
    return sum(bool(entry.tone) for entry in screen.latest)


def _played(session: Session, seed: str) -> list[Screen]:
    game = Game.begun(session.procedure, seed, session.spec.setup)
    bot, screens = bot_for(session.procedure, usual_bot(session.procedure), seed), list[Screen]()
    while len(screens) < _MOVES and not game.outcome:
        take_turn(game, bot)
        screens.append(copied(game.screen(Look())))
    return screens


def opening(spec: Spec) -> tuple[str, list[str]]:
    """A widget's first screen, and the frames of its example. A bad set-up is refused."""
    session = Session(spec)
    if session.procedure.layout != "game":
        session.on_open({"seed": "opening"})
        return session.handle({"op": "show", "drawer": ""})["html"], []
    games = (_played(session, f"example {number}") for number in range(_TRIES))
    screens = max(games, key=lambda screens: sum(_interest(screen) > 0 for screen in screens))
    eventful = [screen for number, screen in enumerate(screens) if number == 0 or _interest(screen)][:FRAMES]
    drawings = [screen.figure for screen in screens if isinstance(screen.figure, Drawing)]
    art = max(drawings, key=lambda figure: len(figure.html())) if drawings else screens[0].figure if screens else None
    frames = [layout.example_frame(screen, number, len(eventful)) for number, screen in enumerate(eventful, 1)]
    return layout.cover(session.procedure, art), list(frames)
