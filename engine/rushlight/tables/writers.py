"""Tables written out for other tools. Each format reads back as the same rows."""

import csv
import io
import json
from collections.abc import Callable, Mapping
from html import escape

from rushlight.shapes import to_data
from rushlight.tables.readers.foundry import D66
from rushlight.tables.readers.layouts import FORMULA_STARTS
from rushlight.tables.table import Row, Table

Tables = Mapping[str, Table]


def _set_fields(value: Row | Table, blank: Row | Table) -> dict[str, object]:
    return {key: item for key, item in to_data(value).items() if item != getattr(blank, key)}


def as_yaml(tables: Tables) -> str:
    import yaml

    def data(table: Table) -> dict[str, object]:
        rest = {key: value for key, value in _set_fields(table, Table([])).items() if key != "rows"}
        return rest | {"rows": [_set_fields(row, Row()) for row in table.rows]}

    return yaml.safe_dump(
        {"tables": {key: data(table) for key, table in tables.items()}},
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=10**6,
    )


def as_markdown(tables: Tables) -> str:
    def cell(text: str) -> str:
        return escape(text, quote=False).replace("\\", "\\\\").replace("|", "\\|")

    def written(key: str, table: Table) -> str:
        rows = "".join(f"| {row.roll} | {cell(row.text)} |\n" for row in table.rows)
        return f"| dice: {table.dice} | {cell(table.name)} |\n| --- | --- |\n{rows}\n^{key}\n"

    return "\n".join(written(key, table) for key, table in tables.items())


def as_csv(tables: Tables) -> str:
    """The byte-order mark is what tells Excel that this is UTF-8."""
    out = io.StringIO()
    for table in tables.values():
        rows = [(f"dice: {table.dice}", table.name), *((row.roll, row.text) for row in table.rows)]
        guarded = ([f"'{cell}" if cell.startswith(tuple(FORMULA_STARTS)) else cell for cell in row] for row in rows)
        csv.writer(out, quoting=csv.QUOTE_ALL).writerows(guarded)
    return "\ufeff" + out.getvalue()


def as_foundry(tables: Tables) -> str:
    """Versions up to 12 read `text`; later ones read `description`."""

    def written(table: Table) -> dict[str, object]:
        results = [
            {"type": "text", "text": html, "description": html, "weight": 1, "range": list(span), "drawn": False}
            for row, span in zip(table.rows, table.ranges(), strict=True)
            for html in [escape(row.text, quote=False).replace("@", "&#64;")]
        ]
        formula = D66 if table.dice == "d66" else table.dice.replace("×", "*")
        return {"name": table.name, "formula": formula, "replacement": not table.unique, "results": results}

    listed = [written(table) for table in tables.values()]
    return json.dumps(listed[0] if len(listed) == 1 else listed, indent=1, ensure_ascii=False)


FORMATS: dict[str, tuple[str, Callable[[Tables], str]]] = {
    "YAML": ("yaml", as_yaml),
    "Markdown": ("md", as_markdown),
    "CSV": ("csv", as_csv),
    "Foundry JSON": ("json", as_foundry),
}
