"""The one exception that bad input raises, and the wording that its messages share."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """A spec, file or argument that cannot be used. The message names the place and the remedy."""


def quote_all(names: Iterable[object], most: int = 8) -> str:
    """List names for a message, cut short after `most`."""
    quoted = [repr(str(name)) for name in names]
    rest = f" and {len(quoted) - most} more" if len(quoted) > most else ""
    return ", ".join(quoted[:most]) + rest


def suggest(word: object, valid: Iterable[str]) -> str:
    """A sentence that offers the nearest valid spelling, or lists the choices when none is near."""
    choices = {choice.casefold(): choice for choice in valid}
    nearest = get_close_matches(str(word).casefold(), choices, n=1, cutoff=0.6)
    if nearest:
        return f"Did you mean {choices[nearest[0]]!r}?"
    return f"The choices are {quote_all(choices.values(), most=15)}." if choices else ""
