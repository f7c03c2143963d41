"""Reads authors' YAML, keeping every value as typed, and finds the file and line of each fault."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from rushlight.errors import Refused, nearest
from rushlight.shapes import Misfit
from rushlight.tables.library import Content, Library, Sections
from rushlight.tables.text import decoded

_PACKAGE = Path(__file__).parent.parent
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent.parent / "tables"
CREDITS = ("source", "licence")
_MAX_DEPTH = 30
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Document:
    """One YAML text. `no`, `1:30` and `01` stay text until a typed field asks for something else."""

    def __init__(self, text: str, name: str, first_line: int = 1) -> None:
        self.name = name
        self.first_line = first_line
        self.lines: dict[tuple[str | int, ...], int] = {}
        try:
            events = yaml.parse(text, Loader=_LOADER)
            first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
            self.data: Any = self._value(first, events, ()) if first else {}
            if any(isinstance(event, yaml.NodeEvent) for event in events):
                raise Refused(f"{name}:{first_line}: Put one YAML document in a file, not several.")
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            line = first_line + (mark.line if mark else 0)
            raise Refused(f"{name}:{line}: This is not valid YAML: {getattr(error, 'problem', error)}.") from None

    def _value(self, event: Any, events: Iterator[Any], path: tuple[str | int, ...]) -> Any:
        self.lines.setdefault(path, event.start_mark.line)
        if isinstance(event, yaml.AliasEvent) or len(path) > _MAX_DEPTH:
            raise Refused(self.located(Misfit("YAML aliases and very deep nesting are not supported.", *path)))
        if isinstance(event, yaml.ScalarEvent):
            return event.value
        found: dict[str | int, Any] = {}
        for inner in events:
            if isinstance(inner, yaml.CollectionEndEvent):
                break
            if isinstance(event, yaml.SequenceStartEvent):
                found[len(found)] = self._value(inner, events, (*path, len(found)))
                continue
            key = inner.value if isinstance(inner, yaml.ScalarEvent) else None
            if key is None or key in found:
                problem = f"'{key}' is given twice." if key else "A key must be plain text."
                raise Refused(f"{self.name}:{self.first_line + inner.start_mark.line}: {problem}")
            self.lines[(*path, key)] = inner.start_mark.line
            found[key] = self._value(next(events), events, (*path, key))
        return list(found.values()) if isinstance(event, yaml.SequenceStartEvent) else found

    def located(self, misfit: Misfit, *within: str) -> str:
        path = (*within, *misfit.path)
        while path and path not in self.lines:
            path = path[:-1]
        return f"{self.name}:{self.first_line + self.lines.get(path, 0)}: {misfit}"


class Shelves:
    """Folders of YAML. An entry in a later folder replaces one of the same id in an earlier folder."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.homes: dict[tuple[str, str], Document] = {}
        sections: Sections = {}
        for folder in folders:
            seen: set[tuple[str, str]] = set()
            for path in sorted(path for path in folder.rglob("*") if path.suffix in (".yaml", ".yml")):
                name = f"{'tables' if folder == SHIPPED else folder.name}/{path.relative_to(folder).as_posix()}"
                self._shelve(Document(decoded(path.read_bytes()), name), sections, seen)
        self.library = Library(sections)

    def _shelve(self, document: Document, sections: Sections, seen: set[tuple[str, str]]) -> None:
        if not isinstance(document.data, dict):
            raise Refused(document.located(Misfit("Expected sections, such as 'tables:'.")))
        credits = {key: document.data[key] for key in CREDITS if key in document.data}
        for section, entries in document.data.items():
            if section in CREDITS:
                continue
            if not isinstance(entries, dict):
                known = nearest(section, [*Content.by_section, *CREDITS])
                raise Refused(document.located(Misfit(f"'{section}' is not a section with entries. {known}", section)))
            for name, entry in entries.items():
                if (section, name) in seen:
                    twin = Misfit(f"'{name}' is also in {self.homes[section, name].name}.", section, name)
                    raise Refused(document.located(twin))
                seen.add((section, name))
                self.homes[section, name] = document
                credited = section == "tables" and isinstance(entry, dict)
                sections.setdefault(section, {})[name] = {**credits, **entry} if credited else entry

    def faults(self) -> list[str]:
        """Shapes come first, because the other checks follow references between entries."""
        return list(dict.fromkeys(self._faults(deep=False))) or list(self._faults(deep=True))

    def _faults(self, deep: bool) -> Iterator[str]:
        for (section, name), document in self.homes.items():
            if section not in Content.by_section:
                yield document.located(
                    Misfit(f"Unknown section '{section}'. {nearest(section, Content.by_section)}", section)
                )
                continue
            try:
                entry = self.library.get(Content.by_section[section], name)
                misfits = list(entry.faults(self.library)) if deep else []
            except Refused as refusal:
                misfits = [refusal if isinstance(refusal, Misfit) else Misfit(str(refusal))]
            yield from (document.located(misfit, section, name) for misfit in misfits)
