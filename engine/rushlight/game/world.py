"""A game's state, as small records by id. Only the records that an action touches are written out again."""

import json
from typing import TypeVar, cast

from rushlight.errors import Refused
from rushlight.shapes import Tagged, fields_of, from_data

Changes = dict[str, str | None]
"""Records by id, as JSON; `None` for one that does not exist."""

encoded = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, default=fields_of, check_circular=False).encode

_MOST_DECODED = 600


class Record(Tagged):
    """A dataclass that is saved under its tag, or under `tag/key` where there are many."""


R = TypeVar("R", bound=Record)


def record_id(kind: type[Record], key: str | int = "") -> str:
    return kind.tag if key == "" else f"{kind.tag}/{key}"


class World:
    def __init__(self, records: dict[str, str] | None = None) -> None:
        self.records = records or {}
        self.decoded: dict[str, Record | None] = {}
        self.unsaved: Changes = {}
        self._touched: dict[str, None] = {}

    def has(self, kind: type[Record], key: str | int = "") -> bool:
        name = record_id(kind, key)
        return self.decoded[name] is not None if name in self.decoded else name in self.records

    def peek(self, kind: type[R], key: str | int = "") -> R:
        """A record to read. Changes made to it would be lost."""
        name = record_id(kind, key)
        found = self.decoded.get(name)
        if found is None:
            if not self.has(kind, key):
                raise Refused(f"This game is damaged: its record {name!r:.40} is missing.")
            found = self.decoded[name] = from_data(kind, json.loads(self.records[name]))
        return cast(R, found)

    def get(self, kind: type[R], key: str | int = "") -> R:
        """A record that the action may change."""
        found = self.peek(kind, key)
        self._touched[record_id(kind, key)] = None
        return found

    def put(self, record: R, key: str | int = "") -> R:
        name = record_id(type(record), key)
        self.decoded[name], self._touched[name] = record, None
        return record

    def drop(self, kind: type[Record], key: str | int = "") -> None:
        name = record_id(kind, key)
        self.decoded[name] = self._touched[name] = None

    def commit(self) -> Changes:
        """Keeps what was touched, and returns the records as they were before."""
        touched = {name: self.decoded[name] for name in self._touched}
        written = {name: None if record is None else encoded(record) for name, record in touched.items()}
        before = self.swap({name: text for name, text in written.items() if text != self.records.get(name)})
        self._touched.clear()
        if len(self.decoded) > _MOST_DECODED:
            self.decoded.clear()  # so that a long evening does not keep every page twice
        else:
            self.decoded.update({name: record for name, record in touched.items() if record is not None})
        return before

    def roll_back(self) -> None:
        for name in self._touched:
            self.decoded.pop(name, None)
        self._touched.clear()

    def swap(self, changes: Changes) -> Changes:
        before = {name: self.records.get(name) for name in changes}
        for name, text in changes.items():
            self.decoded.pop(name, None)
            if text is None:
                self.records.pop(name, None)
            else:
                self.records[name] = text
        self.unsaved.update(changes)
        return before
