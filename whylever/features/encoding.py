"""One raw column to one typed, numeric column; gaps come out as NaN."""

import numpy as np
import pandas as pd
from pandas.api.types import is_bool_dtype, is_numeric_dtype

from whylever.errors import InputError, quote_all, suggest
from whylever.features.variable import NO, YES, Array, Variable, as_number, level_key
from whylever.spec.base import as_text
from whylever.spec.columns import Column, Fill, Kind

MOST_INFERRED_ORDINAL_LEVELS = 10
MAX_LEVELS = 20_000
MISSING_LEVEL = "(missing)"
# Above this share of numbers, the other cells of an untyped column are taken for mistakes.
NUMBER_SHARE = 0.8


def encode_column(raw: pd.Series, declared: Column, stepwise: bool = True) -> tuple[Variable, Array]:
    """Type a column. Without `stepwise`, a few consecutive whole numbers are not taken for an ordinal."""
    name = str(raw.name)
    numbers = _as_numbers(raw, declared)
    if numbers is not None and np.isinf(numbers).any():
        where = locate(raw, np.isinf(numbers))
        raise InputError(f"column {name!r} is infinite at {where}. Correct the value, or leave it empty.")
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
    cells = raw if numbers is None else pd.Series(numbers, index=raw.index, name=name)
    return _encode_levels(cells, declared, kind)


def locate(raw: pd.Series, mask: np.ndarray) -> str:
    """Where the first marked cell is: its line in a file, or its label in a frame."""
    first, count = int(np.argmax(mask)), int(mask.sum())
    others = f" (and {count - 1:,} more)" if count > 1 else ""
    return f"{'line' if raw.index.name == 'line' else 'row'} {raw.index[first]}{others}"


def _as_numbers(raw: pd.Series, declared: Column) -> Array | None:
    if is_numeric_dtype(raw) and (declared.type == "continuous" or not is_bool_dtype(raw)):
        return raw.to_numpy(dtype=float, na_value=np.nan)
    if isinstance(raw.dtype, pd.CategoricalDtype) and declared.type != "continuous":
        return None
    if declared.levels or declared.type not in (None, "continuous"):
        return None
    codes, cells = pd.factorize(raw)
    texts = [str(as_text(cell)).strip() for cell in cells]
    parsed = np.array([as_number(text) for text in texts] + [None], dtype=float)
    wrong = (np.isnan(parsed) & np.array([bool(text) for text in texts] + [False]))[codes]
    numbers = parsed[codes]
    found = int(np.isfinite(numbers).sum())
    if declared.type is None:
        codes_with_zeros = any(len(text) > 1 and text[0] == "0" and text.isdigit() for text in texts)
        if codes_with_zeros or found <= NUMBER_SHARE * (found + wrong.sum()):
            return None
    if wrong.any():
        raise InputError(
            f"column {raw.name!r} holds numbers, but {locate(raw, wrong)} has the text "
            f"{str(raw.iloc[int(np.argmax(wrong))])!r}. Correct it; or, if it marks a gap, list it under "
            "`read: {missing_values: [...]}`; or declare the column `type: categorical`."
        )
    return numbers


def _number_kind(numbers: Array, stepwise: bool) -> Kind:
    distinct = pd.unique(numbers[~np.isnan(numbers)])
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
    levels = stated or _sorted_levels(texts, np.bincount(codes % len(texts), minlength=len(texts)))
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
    known = {level_key(level): float(position) for position, level in enumerate(levels)}
    positions = []
    for at, text in enumerate(texts):
        position = known.get(level_key(text)) if text else np.nan
        position = variable.find(text) if position is None else position
        if position is None:
            raise InputError(
                f"column {name!r} has {text!r} at {locate(raw, codes % len(texts) == at)}, which is not "
                f"among its `levels`. {suggest(text, levels)}"
            )
        positions.append(position)
    return variable, np.array(positions)[codes]


def _sorted_levels(texts: list[str], counts: np.ndarray) -> tuple[str, ...]:
    """Each level under its commonest spelling: numbers ascending, no before yes, else by alphabet."""
    spellings: dict[str, str] = {}
    for _, text in sorted(zip(-counts, texts, strict=True)):
        if text:
            spellings.setdefault(level_key(text), text)
    if len(spellings) > 2 and set(spellings) <= YES | NO and set(spellings) & YES and set(spellings) & NO:
        return tuple(next(text for key, text in spellings.items() if key in side) for side in (NO, YES))
    numbers = {key: as_number(key) for key in spellings}
    all_numbers = None not in numbers.values()
    keys = sorted(spellings, key=lambda key: ((numbers[key] or 0) if all_numbers else key in YES, key))
    return tuple(spellings[key] for key in keys)
