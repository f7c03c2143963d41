"""A Content-Security-Policy for a built site, behind the escaping that keeps a link's text from being markup."""

import base64
import hashlib
import re
from pathlib import Path

_INLINE = re.compile(r"<script(?![^>]*\bsrc=)(?![^>]*json)[^>]*>(.*?)</script>", re.DOTALL)


def write_policy(site: Path) -> None:
    """Every page allows every page's inline scripts, because instant navigation keeps the first page's policy."""
    pages = {path: path.read_text(encoding="utf-8") for path in site.rglob("*.html")}
    scripts = sorted({script for page in pages.values() for script in _INLINE.findall(page)})
    hashes = " ".join(
        f"'sha256-{base64.b64encode(hashlib.sha256(each.encode()).digest()).decode()}'" for each in scripts
    )
    policy = (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {hashes}; style-src 'self' 'unsafe-inline'; "
        "img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; form-action 'self'"
    )
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    for path, page in pages.items():
        path.write_text(re.sub(r"<meta charset[^>]*>", lambda found: found[0] + meta, page, count=1), encoding="utf-8")
