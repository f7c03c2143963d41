"""`rushlight new`: a complete site, with every game and its rules."""

import json
import shutil
from importlib.metadata import distribution
from pathlib import Path

from rushlight.errors import Refused

_PACKAGE = Path(__file__).parent
_PAGES = _PACKAGE / "docs" if (_PACKAGE / "docs").is_dir() else _PACKAGE.parent.parent / "docs"
_WORKFLOW = "pages.yml"


def _requirement() -> str:
    """Rushlight is not on PyPI, so the workflow must name the place that this copy came from."""
    source = json.loads(distribution("rushlight").read_text("direct_url.json") or "{}")
    if "vcs_info" in source and not source["url"].startswith("file:"):
        return f"rushlight @ git+{source['url']}@{source['vcs_info']['commit_id']}\n"
    return (
        "# Put Rushlight's wheel in this folder, or replace the line below with: "
        "rushlight @ git+URL\n./rushlight-1.0.0-py3-none-any.whl\n"
    )


def write_site(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise Refused(f"{folder} is already there, and is not an empty folder. Nothing was written.")
    try:
        shutil.copytree(_PACKAGE / "new_site", folder, dirs_exist_ok=True)
        for section in ("play", "tools"):
            shutil.copytree(_PAGES / section, folder / "docs" / section)
        (folder / ".github/workflows").mkdir(parents=True)
        (folder / _WORKFLOW).rename(folder / ".github/workflows" / _WORKFLOW)
        (folder / "requirements.txt").write_text(_requirement(), encoding="utf-8")
    except OSError as error:
        raise Refused(f"Cannot write {folder}: {error.strerror}.") from None
