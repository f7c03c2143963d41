"""This site's own additions to its theme: self-hosted type, and names for what Material leaves unnamed."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import write_file

from rushlight_site.bundle.vendor import files_of

FACES = {
    "alegreya": ("400-normal", "400-italic", "700-normal"),
    "alegreya-sans": ("400-normal", "700-normal"),
    "im-fell-english": ("400-normal",),
}
NAMES = {
    'data-md-component="search" role="dialog"': 'aria-label="Search"',
    'class="md-search__scrollwrap" tabindex="0"': 'role="group" aria-label="Results"',
}


def on_post_page(output: str, **_: object) -> str:
    for marker, name in NAMES.items():
        output = output.replace(marker, f"{marker} {name}")
    return output.replace("<table>", '<table tabindex="0">')  # so that a wide one can be scrolled by keyboard


def on_post_build(config: MkDocsConfig) -> None:
    folder = Path(config.site_dir, "assets/fonts")
    for family, faces in FACES.items():
        files = files_of(f"@fontsource/{family}")
        write_file(files["LICENSE"], str(folder / f"{family}-licence.txt"))
        for face in faces:
            write_file(files[f"files/{family}-latin-{face}.woff2"], str(folder / f"{family}-{face}.woff2"))
