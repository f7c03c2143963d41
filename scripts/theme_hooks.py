"""This site's own additions to its theme: type, posters, link previews, a lighter start, and names for the unnamed."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url, write_file

from rushlight import catalogue
from rushlight.view.art import CREDITS
from rushlight.view.markup import Html, joined, tag
from rushlight.words import slug
from rushlight_site.bundle.assets import FOLDER
from rushlight_site.bundle.vendor import files_of

FONTS = "assets/fonts"
FACES = {
    "Alegreya": ("400-normal", "400-italic", "700-normal"),
    "Alegreya Sans": ("400-normal", "700-normal"),
    "IM Fell English": ("400-normal",),
}
NAMES = {
    'data-md-component="search" role="dialog"': 'aria-label="Search"',
    'class="md-search__scrollwrap" tabindex="0"': 'role="group" aria-label="Results"',
}
_ON_DEMAND = Html(Path(__file__).with_name("theme_on_demand.js").read_text(encoding="utf-8"))
_THEMES_SCRIPT = re.compile(r'<script src="([^"]*/bundle\.[^"]*)"></script>')
_COVER = re.compile(r'<li><a href="play/([\w-]+)/">(?=<strong>)')
_GAME_FIRST = re.compile(r'</h1>\s*<section class="[^"]*\brl-as-game')
_SITE_NAME = re.compile(r'(<div class="md-header__topic">\s*<span class="md-ellipsis">)\s*(.*?)\s*(?=</span>)')


def _with_poster(link: re.Match[str]) -> str:
    poster = catalogue.find(link[1]).poster
    return link[0] + (poster.html() if poster else "")


def on_page_content(html: str, **_: object) -> str:
    before, doors, covers = html.partition('<div class="doors">')
    return before + doors + _COVER.sub(_with_poster, covers)


def _preview(page: Page, config: MkDocsConfig) -> str:
    """What a chat or a feed shows of a link to this page. `make pictures` takes the pictures."""
    name = page.url.removeprefix("play/").strip("/")
    game = catalogue.find(name) if name in catalogue.GAMES else None
    facts = {
        "title": page.title if page.title and not page.is_homepage else config.site_name,
        "description": game.blurb if game else config.site_description,
        "type": "website",
        "url": page.canonical_url,
        "image": f"{config.site_url}assets/previews/{name if game else 'home'}.jpg",
    }
    metas = (tag("meta", "", property=f"og:{key}", content=value) for key, value in facts.items())
    return joined(metas, tag("meta", "", name="twitter:card", content="summary_large_image"))


def _with_type(output: str, folder: str) -> str:
    """In the body, since the head's style sheets are loaded a second time for Material, and the type would flicker."""
    rules = ""
    for family, faces in FACES.items():
        for face in faces:
            weight, style = face.split("-")
            rules += (
                f'@font-face{{font-family:"{family}";font-weight:{weight};font-style:{style};font-display:swap;'
                f'src:url("{folder}/{slug(family)}-{face}.woff2")}}'
            )
    return re.sub(r"<body\b[^>]*>", lambda body: f"{body[0]}<style>{rules}</style>", output, count=1)


def _as_a_games_page(output: str) -> str:
    before, address, after = _THEMES_SCRIPT.split(output)
    output = (before + after).replace("</header>", f"</header>{tag('script', '', _ON_DEMAND, data_theme=address)}", 1)
    return output.replace('<main class="md-main', '<main class="game-page md-main', 1)


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    home = get_relative_url("./", page.url)
    output = _SITE_NAME.sub(lambda name: f'{name[1]}<a href="{home}">{name[2]}</a>', output, count=1)
    credits = tag("a", "", "Emblems", href=get_relative_url(f"{FOLDER}/{CREDITS}", page.url), target="_blank")
    output = output.replace("Emblems from game-icons.net, under", f"{credits} from game-icons.net, under")
    output = output.replace("</head>", f"{_preview(page, config)}</head>", 1)
    output = _with_type(output, get_relative_url(FONTS, page.url))
    if _GAME_FIRST.search(output):
        output = _as_a_games_page(output)
    for marker, name in NAMES.items():
        output = output.replace(marker, f"{marker} {name}")
    return output.replace("<table>", '<table tabindex="0">')  # so that a wide one can be scrolled by keyboard


def on_post_template(output: str, config: MkDocsConfig, **_: object) -> str:
    """The 404 page is served at any depth."""
    return _with_type(output, urlsplit(config.site_url or "/").path + FONTS)


def on_post_build(config: MkDocsConfig) -> None:
    folder = Path(config.site_dir, FONTS)
    for name, faces in FACES.items():
        family = slug(name)
        files = files_of(f"@fontsource/{family}")
        write_file(files["LICENSE"], str(folder / f"{family}-licence.txt"))
        for face in faces:
            write_file(files[f"files/{family}-latin-{face}.woff2"], str(folder / f"{family}-{face}.woff2"))
