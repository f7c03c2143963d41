"""Rewrites the golden playthroughs, and adds any missing save, link or backup. Those that exist are never rewritten:
every later release must open them. Run it as `python tests/make_fixtures.py`."""

from pathlib import Path

from playthroughs import played, playthrough
from rushlight import catalogue
from rushlight.game import links, saves
from rushlight.widgets import backups

FIXTURES = Path(__file__).parent / "fixtures"


def add(name, text, rewrite=False):
    path = FIXTURES / name
    path.parent.mkdir(exist_ok=True)
    if rewrite or not path.exists():
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    for name in catalogue.GAMES:
        small = {"columns": 8, "rows": 6} if name in ("hexcrawl", "campaign") else {}
        game = played(name, moves=5, **small)
        add(f"golden/{name}.md", playthrough(name), rewrite=True)
        add(f"saves/{saves.VERSION}-{name}.json", game.save())
        add(f"links/{links.VERSION}-{name}-play.txt", links.packed(links.play_this(game, "fixture")))
        add(f"links/{links.VERSION}-{name}-view.txt", links.packed(links.players_view(game, 2_000)))
    add(f"links/{links.VERSION}-krawl-game.txt", links.packed(links.whole_game(played("krawl", moves=5))))
    kept = [
        {"widget": f"{folder}/{name}/{name}", "procedure": name, "records": played(name, moves=2).world.records}
        for folder, name in (("play", "grayrock"), ("tools", "tables"))
    ]
    add(f"backups/{backups.VERSION}.json", backups.written(kept))
