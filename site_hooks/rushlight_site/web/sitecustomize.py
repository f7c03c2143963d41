"""Python runs this as it starts, in the browser only. It spares the engine's imports two large costs.

Both reach into private parts of the standard library, which is pinned along with Pyodide.
"""

import dataclasses
import zipimport
from functools import lru_cache
from typing import Any

_unmade: dict[type, Any] = {}
"""The dataclasses whose methods are still to be compiled, each with its builder."""
_builder = vars(dataclasses)["_FuncBuilder"]
_compile_methods = _builder.add_fns_to_class


class _Unmade:
    """Holds the place of `__init__`, `__eq__` or the like, until one of them is first wanted."""

    def __init__(self, record: type, name: str) -> None:
        self.record, self.name = record, name

    def __get__(self, instance: object, owner: type) -> Any:
        _make(self.record)
        return vars(self.record)[self.name].__get__(instance, owner)


def _put_off(builder: Any, record: type) -> None:
    """The engine has hundreds of dataclasses, and an evening uses few. An author's are made at once, mistakes and all."""
    if not record.__module__.startswith("rushlight."):
        _compile_methods(builder, record)
        return
    _unmade[record] = builder
    record.__doc__ = record.__doc__ or record.__name__  # or one would be written from its `__init__`
    for name in builder.names:
        if name not in vars(record) or name in builder.unconditional_adds:
            setattr(record, name, _Unmade(record, name))


def _make(record: type) -> None:
    for name, method in list(vars(record).items()):
        if isinstance(method, _Unmade):
            delattr(record, name)
    _compile_methods(_unmade.pop(record), record)


def make_the_rest() -> None:
    """Before a snapshot, so that no later visit has any to make."""
    for record in list(_unmade):
        _make(record)


_builder.add_fns_to_class = _put_off
# `zipimport` loads each module twice: once to learn its file's name, and then to run it.
vars(zipimport)["_get_module_code"] = lru_cache(maxsize=1)(vars(zipimport)["_get_module_code"])
