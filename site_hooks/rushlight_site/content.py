"""A site's own tables and procedures, checked and put to use."""

import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from rushlight import catalogue
from rushlight.errors import Refused
from rushlight.tables import library
from rushlight.tables.authored import SHIPPED, Shelves
from rushlight.words import slug


def import_content_kinds() -> None:
    """Each kind of content is known once the code that plays it has been imported."""
    for name in catalogue.names():
        catalogue.find(name)


def load_tables(folder: Path) -> library.Library:
    import_content_kinds()
    shelves = Shelves([SHIPPED, *([folder] if folder.is_dir() and folder.resolve() != SHIPPED.resolve() else [])])
    if faults := shelves.faults():
        raise Refused("\n".join(faults))
    library.use(shelves.library)
    return shelves.library


def load_procedures(paths: Sequence[Path]) -> dict[str, Path]:
    """Runs each file afresh, so that `mkdocs serve` sees its edits, and returns them by module name."""
    catalogue.authors.clear()
    modules = {f"site_{slug(path.stem).replace('-', '_')}": path for path in paths}
    for name, path in modules.items():
        module = sys.modules[name] = ModuleType(name)
        try:
            exec(compile(path.read_bytes(), str(path), "exec"), vars(module))
        except Exception as error:
            lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
            line = lines[-1] if lines else getattr(error, "lineno", 1)
            raise Refused(f"{path.name}:{line}: {type(error).__name__}: {error}") from None
        found = catalogue.procedures_in(name)
        if not found:
            raise Refused(f"{path.name}:1: This file makes no Procedure.")
        for procedure in found:
            if procedure.name in catalogue.names() or procedure.name != slug(procedure.name):
                raise Refused(
                    f"{path.name}:1: Name the procedure in lower case with hyphens, and not as another is named."
                )
            catalogue.authors[procedure.name] = name
    return modules
