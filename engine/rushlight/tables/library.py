"""Authored content by section and id. YAML in a checkout or a wheel; one JSON file in the browser."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any, ClassVar, TypeVar, cast

from rushlight.dice.notation import parse
from rushlight.errors import Refused, nearest
from rushlight.shapes import Misfit, from_data

Sections = dict[str, dict[str, Any]]
PACKED = "shipped.json"


class Content:
    """A dataclass that authors write in YAML, under the top-level key `section`."""

    section: ClassVar[str]
    by_section: ClassVar[dict[str, type["Content"]]] = {}

    def __init_subclass__(cls, section: str = "") -> None:
        if section:
            cls.section = section
            Content.by_section[section] = cls

    def faults(self, library: "Library") -> Iterator[Misfit]:
        """What is wrong beyond its shape. The build reports each with its file and line."""
        return iter(())


C = TypeVar("C", bound=Content)


class Library:
    def __init__(self, sections: Sections) -> None:
        self.sections = sections
        self._read: dict[tuple[str, str], Content] = {}

    def ids(self, kind: type[Content]) -> list[str]:
        return list(self.sections.get(kind.section, ()))

    def has(self, kind: type[Content], name: str) -> bool:
        return name in self.sections.get(kind.section, ())

    def get(self, kind: type[C], name: str) -> C:
        """The entry is shared between games: copy it before changing it."""
        if (kind.section, name) not in self._read:
            for fault in self.lacks(kind, name):
                raise Refused(str(fault))
            self._read[kind.section, name] = from_data(kind, self.sections[kind.section][name], authored=True)
        return cast(C, self._read[kind.section, name])

    def all(self, kind: type[C]) -> dict[str, C]:
        return {name: self.get(kind, name) for name in self.ids(kind)}

    def lacks(self, kind: type[Content], name: str, *path: str | int) -> Iterator[Misfit]:
        if not self.has(kind, name):
            yield Misfit(f"There is no '{name}' among the {kind.section}. {nearest(name, self.ids(kind))}", *path)


def bad_dice(expression: str, *path: str | int) -> Iterator[Misfit]:
    try:
        parse(expression or "1")
    except Refused as refusal:
        yield Misfit(str(refusal), *path)


_in_use: list[Library] = []


def library() -> Library:
    return _in_use[0] if _in_use else _shipped()


def use(chosen: Library | None) -> None:
    """Play from a site's own library instead of the shipped one."""
    _in_use[:] = [chosen] if chosen else []


@cache
def _shipped() -> Library:
    try:
        return Library(json.loads(package_file(PACKED)))
    except OSError:
        from rushlight.tables import authored

        return authored.Shelves([authored.SHIPPED]).library


def package_file(name: str) -> str:
    """A data file of this package, from a folder or from the browser's zip."""
    root = __file__.rpartition("tables")[0]
    data: bytes = cast(Any, __spec__).loader.get_data(root + name)
    return data.decode()
