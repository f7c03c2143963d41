"""One widget on a page. Each `on_` method answers one kind of message."""

import binascii
from collections.abc import Mapping
from typing import Any

import rushlight
from rushlight import catalogue
from rushlight.errors import Refused
from rushlight.game import links, saves
from rushlight.game.game import Game, Origin
from rushlight.game.scene import SPOT
from rushlight.game.world import World
from rushlight.tables.text import decoded
from rushlight.view.fields import text
from rushlight.view.ink import Drawing
from rushlight.view.journal import roll_text
from rushlight.view.screen import Look, Screen
from rushlight.widgets import backups, drawers, exports, layout, sharing
from rushlight.widgets.desk import Desk, Spec
from rushlight.words import counted, slug

Message = Mapping[str, Any]


def _file_text(data: str) -> str:
    return decoded(binascii.a2b_base64(data))


def summary(game: Game, screen: Screen) -> dict[str, Any]:
    """What the page keeps beside a game's records, to list it without Python."""
    playing = game.procedure.layout == "game" and not screen.outcome
    return {"procedure": game.procedure.name, "name": exports.name_of(game), "when": screen.when, "playing": playing}


class Session:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.procedure = catalogue.find(spec.widget)
        self.game: Game | None = None
        self.picture: links.PlayersView | None = None
        self.desk = Desk()
        self.stored = False
        self.reply: dict[str, Any] = {}

    def handle(self, message: Message) -> dict[str, Any]:
        desk, self.reply = self.desk, {}
        desk.error = desk.notice = ""
        desk.typed = {}
        try:
            getattr(self, f"on_{message['op']}")(message)
        except Exception as error:
            fault = f"Something went wrong ({type(error).__name__}: {error}). Nothing was changed."
            self.desk.error = str(error) if isinstance(error, Refused) else fault
            self.desk.typed = dict(message.get("args", {}))
            if message["op"] == "link":
                return {"html": layout.broken_link(self.desk.error)}
        return self._shown() | self.reply

    def _shown(self) -> dict[str, Any]:
        game, desk = self.game, self.desk
        if self.picture:
            return {"html": layout.players_view(self.picture)}
        if game is None:
            desk.drawer = desk.drawer or "games" * bool(desk.error)
            return {"html": drawers.drawer(self.procedure, None, [], desk, self.spec)}
        screen = game.screen(desk.look)
        if self.procedure.layout == "inline":
            reply: dict[str, Any] = {"html": layout.inline(screen, desk)}
        else:
            drawer = drawers.drawer(self.procedure, game, screen.buttons, desk, self.spec) if desk.drawer else None
            reply = {"html": layout.table_top(game, screen, desk, self.spec.rule_pages(), drawer)}
            reply["resting"] = not (drawer or desk.error or desk.notice or desk.look.spot)
        if self.stored:
            reply["game"] = summary(game, screen) | {"referee": desk.look.referee}
            reply["writes"], game.world.unsaved = game.world.unsaved, {}
            if self.procedure.shelf:
                reply["shelf"] = self.procedure.shelf(game.world)
        if self.reply.pop("moved", False):
            told = (" ".join((*map(roll_text, entry.rolls[-2:]), entry.text)) for entry in screen.latest[-12:])
            reply["announce"] = " ".join((*told, screen.prompt))
        elif screen.about:
            reply["announce"] = " ".join(screen.about)
        return reply

    def _playing(self) -> Game:
        if self.game is None:
            raise Refused("Start a game first.")
        return self.game

    def _adopt(self, game: Game, notice: str = "") -> None:
        """Makes `game` a new saved game, beside any others."""
        if game.procedure is not self.procedure:
            raise Refused(f"That is a game of {game.procedure.title}. Open it on that page.")
        self.game, self.picture, self.stored = game, None, True
        self.desk = Desk(shelf=self.desk.shelf, notice=notice)
        game.world.unsaved = dict(game.world.records)
        self.reply |= {"fresh": True, "moved": True}

    def _moved(self) -> None:
        self.desk.drawer, self.desk.look = "", Look(self.desk.look.referee, span=self.desk.look.span)
        self.reply |= {"moved": True, "fresh": not self.stored}
        self.stored = True

    def _arguments(self, message: Message) -> dict[str, Any]:
        """A chosen file, or a table from the shelf, takes the place of what was typed."""
        typed = dict(message.get("args", {}))
        for key in [key for key in typed if key.startswith("shelf:")]:
            if title := typed.pop(key):
                typed[key.removeprefix("shelf:")] = self.desk.shelf[title]
        return typed | {name: _file_text(data) for name, data in message.get("files", {}).items()}

    def on_open(self, message: Message) -> None:
        self.desk.look.referee = bool(message.get("referee"))
        if self.procedure.layout != "game":
            self.game = Game.begun(self.procedure, self.spec.seed or message["seed"], self.spec.setup)
        if message.get("records"):
            saves.check_version(message.get("version"), saves.VERSION, "saved game")
            game = Game(self.procedure, World(dict(message["records"])))
            game.check_playable()
            self.game, self.stored = game, True

    def on_start(self, message: Message) -> None:
        setup = self.spec.setup | self._arguments(message)
        seed = setup.pop("seed", "").strip() or self.spec.seed or message["seed"]
        self._adopt(Game.begun(self.procedure, seed, setup))

    def on_again(self, message: Message) -> None:
        self._adopt(Game.begun(self.procedure, message["seed"], self._playing().world.peek(Origin).setup))

    def on_sequel(self, message: Message) -> None:
        world = self._playing().world
        assert self.procedure.sequel
        self._adopt(
            Game.begun(self.procedure, message["seed"], world.peek(Origin).setup | self.procedure.sequel(world))
        )

    def on_import(self, message: Message) -> None:
        self._adopt(rushlight.load(_file_text(message["files"]["file"])), "The save is open, as a new game.")

    def on_link(self, message: Message) -> None:
        catalogue.find(links.procedure_of(message["fragment"]))
        link = links.unpacked(message["fragment"])
        if isinstance(link, links.PlayersView):
            try:
                layout.players_view(link)
            except Exception:
                raise Refused("This link was altered: its picture cannot be drawn.") from None
            self.picture = link
        elif isinstance(link, links.WholeGame):
            self._adopt(rushlight.load(link.save), "Opened as a new game. Your others are under Games and saves.")
        elif isinstance(link, links.PlayThis):
            changed = "This link was made with another version of the site, so the adventure may differ."
            self._adopt(
                rushlight.start(link.procedure, link.seed, **link.setup), changed * (link.release != self.spec.release)
            )

    def on_do(self, message: Message) -> None:
        self._playing().do(message["name"], **self._arguments(message))
        self._moved()

    def on_undo(self, message: Message) -> None:
        self._playing().undo()
        self._moved()

    def on_redo(self, message: Message) -> None:
        self._playing().redo()
        self._moved()

    def on_habits(self, message: Message) -> None:
        self._playing().set_habits(own_dice=message["own_dice"])
        self._moved()

    def on_rename(self, message: Message) -> None:
        self._playing().set_habits(name=text("name", "A name", "A game", most=60).read(message["args"]["name"]))
        self._moved()

    def on_show(self, message: Message) -> None:
        desk = self.desk
        desk.drawer, desk.form, desk.shared = message["drawer"], message.get("form", ""), None
        desk.games, desk.shelf = message.get("games", []), message.get("shelf", {})

    def on_look(self, message: Message) -> None:
        look = self.desk.look
        look.referee, look.spot = message.get("referee", look.referee), message.get("spot", look.spot)
        if "centre" in message:
            look.centre, look.span = (message["centre"][0], message["centre"][1]), message["span"]
        self.desk.drawer = ""

    def on_tap(self, message: Message) -> None:
        """A tap makes the move that leads there, if there is one, and otherwise asks about the place."""
        game, look = self._playing(), self.desk.look
        figure = game.screen(look, entries=0).figure
        spot = figure.spot_at(message["x"], message["y"]) if figure else ""
        buttons = game.screen(Look(look.referee, spot), entries=0).buttons if spot else []
        button = next((each for each in buttons if each.spot == spot and each.group != SPOT and not each.barred), None)
        if button:
            game.do(button.name, **button.given)
            self._moved()
        else:
            look.spot = spot
            if isinstance(figure, Drawing):  # so that the map stays still under the finger
                left, top, width, height = figure.box()
                look.centre = left + width / 2, top + height / 2

    def on_nudge(self, message: Message) -> None:
        look = self.desk.look
        figure = self._playing().screen(look, entries=0).figure
        look.spot, look.centre = figure.beside(look.spot, *message["by"]) if figure else "", None

    def on_share(self, message: Message) -> None:
        self.desk.shared = sharing.shared(self._playing(), self.spec, message["kind"])

    def on_export(self, message: Message) -> None:
        what, look = message["what"], self.desk.look
        if what == "image":
            view = self.picture or links.players_view(self._playing(), room=10**6)
            self.reply["file"] = {"name": f"{self.procedure.name}-{slug(view.when)}.png", "text": exports.picture(view)}
            return
        game = self._playing()
        if what == "copy":
            self.reply["copy"] = exports.journal_markdown(game, look)
            return
        origin = game.world.peek(Origin)
        files = {
            "save": ("save.json", game.save),
            "opening": ("start.json", lambda: Game.begun(self.procedure, origin.seed, origin.setup).save()),
            "journal": ("journal.md", lambda: exports.journal_markdown(game, look)),
            "report": ("report.md", lambda: exports.play_report(game, look, message["today"])),
        } | {paper.label: (paper.file, paper.write) for paper in exports.papers(game, look)}
        name, write = files[what]
        self.reply["file"] = {"name": f"{slug(exports.name_of(game))}-{name}", "text": write()}

    def on_backup(self, message: Message) -> None:
        self.reply["file"] = {
            "name": f"rushlight-backup-{message['today']}.json",
            "text": backups.written(message["games"]),
        }

    def on_restore(self, message: Message) -> None:
        games, problems = backups.read(_file_text(message["files"]["file"]))
        self.reply["restored"] = [
            summary(game, game.screen(Look(), entries=0))
            | {"widget": widget, "records": game.world.records}
            | ({"shelf": game.procedure.shelf(game.world)} if game.procedure.shelf else {})
            for widget, game in games
        ]
        self.reply["told"] = " ".join(
            (f"{counted(len(games), 'game')} restored, beside those already here.", *problems)
        )
