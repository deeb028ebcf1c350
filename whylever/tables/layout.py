"""Where a table lies in its file: the header under any title, and the spec's columns."""

from collections.abc import Sequence

from whylever.errors import InputError, suggest
from whylever.features.variable import level_key
from whylever.spec.base import UnknownWord
from whylever.tables.limits import check_width

HEAD_ROWS = 50
# A title fills fewer of a row's cells than this.
HEADER_SHARE = 0.75

Row = Sequence[str]


def find_header(rows: Sequence[Row], names: Sequence[str]) -> int:
    """The position of the row that holds most of `names`, else of the first that is nearly full."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    if not any(filled):
        raise InputError("it is empty. A table needs a header, and a row for each record.")
    keys = {level_key(name) for name in names}
    found = [len(keys.intersection(map(level_key, row))) if keys else 0 for row in rows]
    if max(found) > 1:
        return found.index(max(found))
    # pandas and R leave the header of their row labels empty.
    counts = [count and count + (not row[0].strip()) for count, row in zip(filled, rows, strict=True)]
    return next(at for at, count in enumerate(counts) if count >= HEADER_SHARE * max(filled))


def choose_columns(headers: Row, names: Sequence[str]) -> dict[str, int]:
    """Each name's position. A header that differs only in letter case or spacing is the same column.

    Without names, every column is chosen; one whose header is empty or repeated gets its number.
    """
    check_width(len(headers))
    chosen: dict[str, int] = {}
    if not names:
        for at, header in enumerate(map(str.strip, headers)):
            chosen[header if header and header not in chosen else f"{header} (column {at + 1})".strip()] = at
        return chosen
    places: dict[str, list[int]] = {}
    for at, header in enumerate(headers):
        places.setdefault(level_key(header), []).append(at)
    for name in dict.fromkeys(names):
        matches = places.get(level_key(name), [])
        matches = [at for at in matches if headers[at].strip() == name.strip()] or matches
        if not matches:
            advice = suggest(name, filter(None, headers))
            raise UnknownWord(f"there is no column {name!r}, which the spec names. {advice}", name)
        if len(matches) > 1:
            raise InputError(f"{len(matches)} columns are named {name!r}. Rename all but one.")
        if twin := next((other for other, at in chosen.items() if at == matches[0]), None):
            raise InputError(f"the spec names one column both {twin!r} and {name!r}. Use one spelling.")
        chosen[name] = matches[0]
    return chosen
