"""One column, as `interpret_cells` leaves it, to one typed, numeric column; gaps come out as NaN."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from pandas.api.types import is_bool_dtype, is_numeric_dtype

from whylever.errors import InputError, quote_all, suggest
from whylever.features.text_numbers import numbers_in_text
from whylever.features.variable import NO, YES, Array, Variable, as_number, spelling_key
from whylever.spec.base import as_text
from whylever.spec.columns import Column, Fill, Kind
from whylever.tables.numbers import locate

MOST_INFERRED_ORDINAL_LEVELS = 10
MAX_LEVELS = 20_000
MISSING_LEVEL = "(missing)"
# A larger number is a code for a gap or a fault, and its square would overflow a sum.
MAX_MAGNITUDE = 1e100
_PROBE = 1000


def encode_column(raw: pd.Series, declared: Column, stepwise: bool = True) -> tuple[Variable, Array]:
    """Type a column. Without `stepwise`, a few consecutive whole numbers are not taken for an ordinal."""
    name = str(raw.name)
    numbers = _as_numbers(raw, declared)
    if numbers is not None and (huge := (numbers > MAX_MAGNITUDE) | (numbers < -MAX_MAGNITUDE)).any():
        raise InputError(
            f"column {name!r} is infinite, or beyond {MAX_MAGNITUDE:g}, at {locate(raw, huge)}. "
            "Correct the value, or leave it empty."
        )
    if numbers is not None and isinstance(declared.missing, Fill):
        filler = as_number(declared.missing.fill)
        if filler is None and declared.type in (None, "continuous"):
            raise InputError(
                f"column {name!r} holds numbers, so `fill: {declared.missing.fill}` must be one."
            )
        if filler is not None:
            numbers = np.where(np.isnan(numbers), filler, numbers)
    kind = declared.type or (None if declared.levels or numbers is None else _number_kind(numbers, stepwise))
    if kind == "continuous":
        assert numbers is not None
        return Variable(name, kind, declared=declared.type is not None), numbers
    cells = raw if numbers is None else pd.Series(numbers, index=raw.index, name=name, copy=False)
    return _encode_levels(cells, declared, kind)


def _as_numbers(raw: pd.Series, declared: Column) -> Array | None:
    if is_numeric_dtype(raw):
        if is_bool_dtype(raw) and declared.type != "continuous":
            return None
        if raw.dtype.kind in "iu" and declared.type == "categorical":
            return None
        return raw.to_numpy() if raw.dtype == float else raw.to_numpy(dtype=float, na_value=np.nan)
    is_levels = isinstance(raw.dtype, pd.CategoricalDtype) or declared.levels
    return None if is_levels or declared.type in ("binary", "categorical") else numbers_in_text(raw, declared)


def _number_kind(numbers: Array, stepwise: bool) -> Kind:
    if len(pd.unique(numbers[:_PROBE])) > MOST_INFERRED_ORDINAL_LEVELS + 1:
        return "continuous"
    distinct = pd.unique(numbers)
    distinct = distinct[~np.isnan(distinct)]
    if len(distinct) <= 2:
        return "binary" if stepwise else "continuous"
    few = stepwise and len(distinct) <= MOST_INFERRED_ORDINAL_LEVELS
    consecutive = few and np.all(distinct % 1 == 0) and np.ptp(distinct) == len(distinct) - 1
    return "ordinal" if consecutive else "continuous"


def _encode_levels(raw: pd.Series, declared: Column, kind: Kind | None) -> tuple[Variable, Array]:
    name = str(raw.name)
    codes, cells = pd.factorize(raw)
    if len(cells) > MAX_LEVELS:
        raise InputError(
            f"column {name!r} has {len(cells):,} different values; the limit for levels is {MAX_LEVELS:,}. "
            "If it identifies rows, move it from the graph to `id` or `unit`."
        )
    texts = [" ".join(str(as_text(cell)).split()) for cell in cells]
    filler = declared.missing.fill if isinstance(declared.missing, Fill) else ""
    has_gaps = (codes < 0).any() or "" in texts
    texts = [text or filler for text in [*texts, ""]] if has_gaps else [*texts, ""]
    stated = declared.levels
    if not stated and isinstance(raw.dtype, pd.CategoricalDtype) and raw.dtype.ordered:
        stated, kind = tuple(str(as_text(level)) for level in raw.cat.categories), kind or "ordinal"
    key_of = spelling_key(len(cells))
    levels = stated or _sorted_levels(
        texts, key_of, np.roll(np.bincount(codes + 1, minlength=len(texts)), -1)
    )
    kind = kind or ("binary" if len(levels) <= 2 else "ordinal" if stated else "categorical")
    variable = Variable(name, kind, levels, declared=declared.type is not None)
    if kind == "binary" and len(levels) > 2:
        raise InputError(
            f"column {name!r} is declared binary but has {len(levels)} values: {quote_all(levels)}. "
            "Correct the values, or declare another type."
        )
    if kind == "ordinal" and not stated and variable.numbers is None:
        raise InputError(
            f"column {name!r} is ordinal but its values are text ({quote_all(levels)}). "
            "List them from lowest to highest under `levels`."
        )
    known = {key_of(level): float(position) for position, level in enumerate(levels)}
    positions = []
    for at, text in enumerate(texts):
        position = known.get(key_of(text)) if text else np.nan
        position = variable.find(text) if position is None else position
        if position is None:
            raise InputError(
                f"column {name!r} has {text!r} at {locate(raw, codes % len(texts) == at)}, which is not "
                f"among its `levels`. {suggest(text, levels)}"
            )
        positions.append(position)
    return variable, np.array(positions)[codes]


def _sorted_levels(texts: list[str], key_of: Callable[[str], str], counts: np.ndarray) -> tuple[str, ...]:
    """Each level under its commonest spelling: numbers ascending, no before yes, else by alphabet."""
    spellings: dict[str, str] = {}
    for _, text in sorted(zip(-counts, texts, strict=True)):
        if text:
            spellings.setdefault(key_of(text), text)
    if len(spellings) > 2 and _spell_yes_and_no(set(spellings)):
        return tuple(next(text for key, text in spellings.items() if key in side) for side in (NO, YES))
    numbers = {key: as_number(key) for key in spellings}
    all_numbers = None not in numbers.values()
    keys = sorted(spellings, key=lambda key: ((numbers[key] or 0) if all_numbers else key in YES, key))
    return tuple(spellings[key] for key in keys)


def _spell_yes_and_no(keys: set[str]) -> bool:
    """A letter counts only beside its word: `F`, `N` and `T` are three codes."""
    initials = {key[0] for key in keys if len(key) > 1}
    spelt_out = all(key[0] in initials for key in keys if key.isalpha())
    return spelt_out and keys <= YES | NO and bool(keys & YES and keys & NO)
