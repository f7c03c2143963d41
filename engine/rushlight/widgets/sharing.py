"""The links and the snippet that a game can be sent as, and what the sender should know about each."""

from rushlight.game import links
from rushlight.game.game import Game
from rushlight.view.markup import tag
from rushlight.widgets.desk import Shared, Spec

PREFIX = "#rl."
_REMARKS = {
    "play": "The key is in this link: whoever opens it can turn on the referee's view and see everything.",
    "view": "A read-only picture. Secrets, the seed and private notes are not in the link at all.",
    "game": "The whole game, secrets and notes included, without its undo steps.",
}


def shared(game: Game, spec: Spec, kind: str) -> Shared:
    if kind == "embed":
        style = "width:100%;max-width:720px;height:640px;border:0"
        frame = tag(
            "iframe",
            "",
            src=spec.base + spec.embed,
            title=game.procedure.title,
            style=style,
            loading="lazy",
            allow="clipboard-write; web-share; screen-wake-lock",
        )
        return Shared(
            kind, frame, "Paste this into the HTML view of a post. It loads nothing large until it is tapped."
        )
    opening = spec.address + PREFIX
    link: links.Link
    if kind == "view":
        link = links.players_view(game, links.CHAT_MESSAGE - len(opening))
    else:
        link = links.play_this(game, spec.release) if kind == "play" else links.whole_game(game)
    address, remark = opening + links.packed(link), _REMARKS[kind]
    if len(address) > links.CHAT_MESSAGE:
        remark += f" At {len(address):,} characters it is too long for a chat message: send it as a file."
    return Shared(kind, address, remark)
