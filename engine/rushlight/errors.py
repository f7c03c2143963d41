"""The one error that users are meant to see."""

from collections.abc import Iterable


class Refused(ValueError):
    """Bad input, or a move that the rules do not allow. The message names the cause, and nothing has changed."""


def nearest(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the closest known name, to follow a complaint about `name`."""
    from difflib import get_close_matches

    names = sorted(known)
    if close := get_close_matches(name[:100], names, n=1, cutoff=0.5):
        return f"Did you mean '{close[0]}'?"
    if not names:
        return "There are none to choose from."
    return f"Choose from: {', '.join(names[:12])}{', ...' if len(names) > 12 else '.'}"
