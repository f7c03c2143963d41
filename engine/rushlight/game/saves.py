"""The save file: a snapshot of every record, with a format version."""

import json
from collections.abc import Callable
from typing import Any

from rushlight.errors import Refused
from rushlight.game.procedure import Procedure
from rushlight.game.world import Record, World, encoded
from rushlight.shapes import Misfit, from_data

FORMAT = "rushlight-save"
VERSION = 1
MAX_BYTES = 10_000_000


def written(procedure: str, world: World) -> str:
    records = ",\n".join(f"{encoded(name)}:{world.records[name]}" for name in sorted(world.records))
    return f'{{"format":"{FORMAT}","version":{VERSION},"procedure":{encoded(procedure)},"records":{{\n{records}\n}}}}'


def check_version(version: object, newest: int, what: str) -> None:
    if type(version) is not int or version < 1:
        raise Refused(f"This {what} is damaged: it has no version.")
    if version > newest:
        raise Refused(f"This {what} is from a newer Rushlight: it is version {version}, and this one reads {newest}.")


def check_size(size: int) -> None:
    if size >= MAX_BYTES:
        raise Refused(f"A save must be under 10 MB, and this one is {size / 1e6:.1f} MB.")


def parsed(text: str, what: str) -> Any:
    def refuse(constant: str) -> None:
        raise ValueError(constant)

    try:
        return json.loads(text.lstrip("\ufeff"), parse_constant=refuse)
    except (ValueError, RecursionError):
        raise Refused(f"This is not a whole Rushlight {what}: it is damaged, or was cut short.") from None


def read(text: str, find: Callable[[str], Procedure]) -> tuple[Procedure, World]:
    if not isinstance(text, str):
        raise Refused("A save is a string of JSON.")
    check_size(len(text))
    data = parsed(text, "save")
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Refused("This is not a Rushlight save.")
    check_version(data.get("version"), VERSION, "save")
    procedure = find(str(data.get("procedure")))
    if not isinstance(data.get("records"), dict):
        raise Refused("This save is damaged: it has no records.")
    world = World()
    for name, record in data["records"].items():
        try:
            if from_data(Record, record).tag != name.partition("/")[0]:
                raise Misfit("It is of the wrong kind.")
            world.records[name] = encoded(record).encode(errors="replace").decode()
        except (Misfit, RecursionError) as misfit:
            raise Refused(f"This save is damaged in its record {name!r:.40}. {misfit}") from None
    return procedure, world
