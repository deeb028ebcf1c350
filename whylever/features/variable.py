"""A typed column, and how the spec's values map onto its numbers."""

import math
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from whylever.errors import suggest
from whylever.spec.base import UnknownWord, as_text
from whylever.spec.columns import Kind

Array = NDArray[np.floating]

YES = frozenset({"1", "true", "yes", "y", "t"})
NO = frozenset({"0", "false", "no", "n", "f"})

MANY_VALUES = 100

_INNER_CAPITAL = re.compile(r"[a-z][0-9]*[A-Z]|[A-Z][0-9]*[A-Z][0-9]*[a-z]")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))


def level_key(level: object) -> str:
    """Spellings that differ only in letter case, spacing or how a letter is stored are one level."""
    text = unicodedata.normalize("NFKC", str(as_text(level))).translate(_INVISIBLE)
    return " ".join(text.split()).casefold()


def spelling_key(distinct: int) -> Callable[[str], str]:
    """What makes two cells one level, in a column with this many values.

    Among many names or codes, a capital inside a word is taken as meant: `a0Bx` and `a0bX` are two accounts.
    """
    if distinct <= MANY_VALUES:
        return level_key
    return lambda text: " ".join(text.split()) if _INNER_CAPITAL.search(text) else level_key(text)


def as_number(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return number if math.isfinite(number) else None


@dataclass(frozen=True)
class Variable:
    """A continuous variable holds its values; any other holds positions in `levels`.

    The second level of a binary variable is its positive one. An ordinal variable's levels ascend.
    """

    name: str
    kind: Kind
    levels: tuple[str, ...] = ()
    declared: bool = False
    filled: int = 0

    @property
    def numbers(self) -> Array | None:
        """The levels as numbers, if all of them are."""
        numbers = [as_number(level) for level in self.levels]
        return None if not numbers or None in numbers else np.array(numbers, dtype=float)

    def find(self, value: object) -> float | None:
        """The stored number for a value as a person writes it, or None if there is no such level."""
        key = level_key(value)
        if self.kind == "continuous":
            return as_number(key)
        if value in self.levels:
            return float(self.levels.index(str(value)))
        keys = [level_key(level) for level in self.levels]
        if key in keys:
            return float(keys.index(key))
        number = as_number(key)
        is_flag = len(keys) <= 2 and set(keys) <= YES | NO
        synonyms = next((side for side in (YES, NO) if is_flag and key in side), frozenset())
        for position, level in enumerate(keys):
            if (number is not None and as_number(level) == number) or level in synonyms:
                return float(position)
        return None

    def code(self, value: object) -> float:
        """Like `find`, but a value that the column cannot take is an error."""
        found = self.find(value)
        if found is not None:
            return found
        if self.kind == "continuous":
            raise UnknownWord(f"{self.name!r} holds numbers, and {value!r} is not a plain one.", value)
        raise UnknownWord(f"{self.name!r} has no level {value!r}. {suggest(value, self.levels)}", value)

    def show(self, code: float) -> str:
        """A stored number as a person reads it."""
        return f"{code:.6g}" if self.kind == "continuous" else self.levels[int(code)]
