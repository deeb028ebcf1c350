"""Numbers as people write them: `1.234,5`, `$1,200`, `(40)`, `12%`. An ambiguous one is an error."""

from collections.abc import Collection
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from whylever.errors import InputError, quote_all
from whylever.features.variable import Array

# These mark a gap among numbers. Among words they may be levels: NA is also North America.
GAP_WORDS = ("", "na", "n/a", "n.a.", "#n/a", "#na", "nan", "<na>", "null", "\\n")
MARKS = (".", ",")

_SPACE = r"[ \x{a0}\x{2009}\x{202f}]"
_CURRENCY = (
    r"(?:US|R|C|A|NZ|HK)?\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|SEK|NOK|DKK|PLN|BRL|kr\.?|zł|S?Fr\.|Rs\.?"
)
_GROUPED = {
    ".": rf"[1-9]\d{{0,2}}(?:(?:[,'’]|{_SPACE})\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}}",
    ",": rf"[1-9]\d{{0,2}}(?:(?:[.'’]|{_SPACE})\d{{3}})+",
}
_NUMBER = {
    mark: rf"^[+-]?(?:(?:\d+|{grouped})(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][+-]?\d+)?$|^[+-]?(?i:inf)$"
    for mark, grouped in _GROUPED.items()
}
# A leading zero, or more digits than a float keeps, makes a code of a whole number.
_CODE = r'^(?:=")?(?:0\d+|\d{16,})"?$'
_PROBE = 200


class WrittenNumbers:
    """A column of trimmed text, and what it would be as numbers under either decimal mark."""

    def __init__(self, raw: pd.Series) -> None:
        self.raw = raw

    @cached_property
    def cells(self) -> pa.Array:
        return _without_gaps(self.raw)

    @cached_property
    def marks(self) -> tuple[str, ...]:
        """The decimal marks under which every cell is a number: none for words, both for `12` or `1.234`."""
        head = _bare(_without_gaps(self.raw.iloc[:_PROBE]))
        return tuple(
            mark
            for mark in MARKS
            if _all_match(head, _NUMBER[mark])
            and ((mark == "." and self._plain is not None) or _all_match(self._digits, _NUMBER[mark]))
        )

    @property
    def is_ambiguous(self) -> bool:
        return len(self.marks) == 2 and bool(self.having("[.,]").any())

    @property
    def holds_codes(self) -> bool:
        return bool(self.having(_CODE).any())

    @property
    def has_percent(self) -> bool:
        return self._plain is None and bool(self.having("%").any())

    @property
    def filled(self) -> np.ndarray:
        return np.asarray(self.cells.is_valid())

    def having(self, pattern: str) -> np.ndarray:
        return np.asarray(pc.match_substring_regex(self.cells, pattern).fill_null(False))

    def readable(self, mark: str) -> np.ndarray:
        return np.asarray(pc.match_substring_regex(self._digits, _NUMBER[mark]).fill_null(False))

    def example(self, mask: np.ndarray) -> str:
        return f"{self.cells[int(np.argmax(mask))].as_py()[:60]!r} at {locate(self.raw, mask)}"

    def values(self, mark: str, percent: str | None) -> Array:
        """The numbers, with NaN for gaps. `mark` is one of `marks`."""
        if self._plain is not None and (mark == "." or not self.is_ambiguous):
            return self._plain
        self._check_signs(percent)
        digits = pc.replace_substring_regex(self._digits, rf"[{'.' if mark == ',' else ','}'’]|{_SPACE}", "")
        numbers = _as_floats(pc.replace_substring(digits, ",", "."))
        # Rounding undoes the error of the division, so that 7.1% is the same float as 0.071.
        return (
            np.where(self.having("%"), np.round(numbers / 100, 15), numbers)
            if percent == "fraction"
            else numbers
        )

    @cached_property
    def _plain(self) -> Array | None:
        try:
            return _as_floats(self.cells)
        except pa.ArrowInvalid:
            return None

    @cached_property
    def _digits(self) -> pa.Array:
        return self.cells if self._plain is not None else _bare(self.cells)

    def _check_signs(self, percent: str | None) -> None:
        found = pc.struct_field(pc.extract_regex(self.cells, f"(?P<sign>{_CURRENCY}|%)"), "sign")
        signs = sorted(pc.unique(found.drop_null()).to_pylist())
        if len(signs) > 1:
            raise InputError(
                f"column {self.raw.name!r} mixes {quote_all(signs)}. Convert its values to one unit."
            )
        bare = self.filled & ~self.having(r"%|^0*$") if signs == ["%"] else np.zeros(0, dtype=bool)
        if percent is None and bare.any():
            raise percent_error(self, f"and {self.example(bare)} has no sign")


def settle_mark(column: WrittenNumbers, shown: Collection[str]) -> str:
    """The decimal mark of a column, given the marks that the rest of its table has shown."""
    if not column.is_ambiguous:
        return column.marks[0]
    if len(shown) == 1:
        return next(iter(shown))
    if column.having(r"^\(?-?[$£][^.]*$").sum() == column.filled.sum():
        return "."
    raise InputError(
        f"column {column.raw.name!r} has {column.example(column.having('[.,]'))}, whose mark may set off "
        'decimals or thousands. Say which mark is the decimal one: `read: {decimal: "."}` or '
        '`read: {decimal: ","}`.'
    )


def percent_error(column: WrittenNumbers, why: str) -> InputError:
    return InputError(
        f"column {column.raw.name!r} has {column.example(column.having('%'))}, {why}. Say whether 12% is 12, "
        "with `read: {percent: points}`, or 0.12, with `read: {percent: fraction}`."
    )


def locate(raw: pd.Series, mask: np.ndarray) -> str:
    """Where the first marked cell is: its line in a file, or its label in a frame."""
    first, count = int(np.argmax(mask)), int(mask.sum())
    others = f" (and {count - 1:,} more)" if count > 1 else ""
    return f"{'line' if raw.index.name == 'line' else 'row'} {raw.index[first]}{others}"


def _without_gaps(raw: pd.Series) -> pa.Array:
    cells = pa.array(raw, pa.large_string())
    return pc.if_else(pc.is_in(pc.ascii_lower(cells), pa.array(GAP_WORDS, pa.large_string())), None, cells)


def _bare(cells: pa.Array) -> pa.Array:
    """Without currency and percent signs, with a leading minus for `(4)` and `4.00-`, and 0 for a dash."""
    for pattern, replacement in (
        (r'^="(.*)"$', r"\1"),
        (rf"^(?:(?:{_CURRENCY}){_SPACE}*[-–]|[-–]{_SPACE}*(?:{_CURRENCY}))$", "0"),
        (rf"^([(+\-−–]?)(?:{_CURRENCY}){_SPACE}*", r"\1"),
        (rf"{_SPACE}*(?:{_CURRENCY}|%)(\)?)$", r"\1"),
        (r"(\d[.,])[-–—]{1,2}$", r"\100"),
        (r"^(?:\((.*)\)|[−–](.*)|(.*[.,]\d+)-)$", r"-\1\2\3"),
    ):
        cells = pc.replace_substring_regex(cells, pattern, replacement, max_replacements=1)
    return cells


def _all_match(cells: pa.Array, pattern: str) -> bool:
    return bool(pc.all(pc.match_substring_regex(cells, pattern), min_count=0).as_py())


def _as_floats(cells: pa.Array) -> Array:
    return np.array(pc.cast(cells, pa.float64()).to_numpy(zero_copy_only=False))
