"""Pyodide, less the exports that only a compiled package would call.

There are thousands, and linking them is a large part of a start. Python's own code is untouched.
"""

import io
import re
from collections import Counter
from functools import cache

from rushlight_site.bundle import vendor

_EXPORTS = 7
_LINKING = re.compile(r'_([\w$]+)=Module\["_\1"\]=wasmExports\["\1"\];')
_DECLARING = re.compile(r",_([\w$]+)(?=[,;])")


@cache
def pyodide() -> tuple[bytes, bytes]:
    """The wasm, and the script that links it."""
    files = vendor.files_of("pyodide")
    glue = files["pyodide.asm.mjs"].decode()
    words = Counter(re.findall(r"[\w$]+", _LINKING.sub("", glue) + files["pyodide.mjs"].decode()))
    # The scripts know `malloc` as `_malloc`, which they declare once even if they never call it.
    unused = {name for name in _LINKING.findall(glue) if not words[name] and words[f"_{name}"] == 1}
    for mention in (_LINKING, _DECLARING):
        glue = mention.sub(lambda found: "" if found[1] in unused else found[0], glue)
    return _without(unused, files["pyodide.asm.wasm"]), glue.encode()


def _without(names: set[str], wasm: bytes) -> bytes:
    stream = io.BytesIO(wasm)
    pieces = [stream.read(8)]
    while kind := stream.read(1):
        section = stream.read(_read_number(stream))
        pieces += kind, _sized(_other_exports(names, section) if kind[0] == _EXPORTS else section)
    return b"".join(pieces)


def _other_exports(names: set[str], section: bytes) -> bytes:
    stream, kept = io.BytesIO(section), []
    for _ in range(_read_number(stream)):
        name, kind, index = stream.read(_read_number(stream)), stream.read(1), _read_number(stream)
        if name.decode() not in names:
            kept.append(_sized(name) + kind + _number(index))
    return _number(len(kept)) + b"".join(kept)


def _read_number(stream: io.BytesIO) -> int:
    """Wasm writes a number seven bits at a time, the lowest first."""
    byte = stream.read(1)[0]
    return byte if byte < 128 else byte - 128 + 128 * _read_number(stream)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([128 + value % 128]) + _number(value // 128)


def _sized(data: bytes) -> bytes:
    return _number(len(data)) + data
