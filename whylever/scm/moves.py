"""From `do`, as a person writes it, to functions of each changed variable's stored values."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from whylever import wording
from whylever.errors import InputError, suggest
from whylever.features.moves import stored_threshold
from whylever.features.variable import Array, Variable, as_number
from whylever.spec.base import as_text
from whylever.spec.scenarios import CHANGE_VERBS, Change

MOST_NESTING = 4
UNBOUNDED = (-np.inf, np.inf)

# In stored units.
Bounds = Mapping[str, tuple[float, float]]


@dataclass(frozen=True, eq=False)
class Move:
    """`apply` maps the values that a variable would take to those that it is given.

    `verb` is one of the spec's, or "function". `amount` is in stored units, one number or one per row.
    Under `as_if`, `apply` gets the variable's values in the world of `nested`.
    """

    verb: str
    description: str
    apply: Callable[[Array], Array]
    amount: Array | float | None = None
    nested: "dict[str, Move]" = field(default_factory=dict)

    @property
    def cuts_causes(self) -> bool:
        """Whether the variable's own mechanism plays no part any more."""
        return self.verb in ("set", "as_if")


Do = dict[str, Move]


def read_do(do: Any, variables: Mapping[str, Variable], bounds: Bounds, index: pd.Index | None = None) -> Do:
    """`index` is that of the rows in question, if values may be given per row."""
    if not do and isinstance(do, Mapping):
        raise InputError("`do` is empty. Name a column and its new value, like {'price': 20}.")
    return _Reader(variables, bounds, index).read(do, MOST_NESTING)


def all_moves(do: Do) -> Iterator[tuple[str, Move]]:
    for name, move in do.items():
        yield name, move
        yield from all_moves(move.nested)


def describe(do: Do) -> str:
    return "; ".join(move.description for move in do.values())


@dataclass(frozen=True)
class _Reader:
    variables: Mapping[str, Variable]
    bounds: Bounds
    index: pd.Index | None

    def read(self, do: Any, depth: int) -> Do:
        if not isinstance(do, Mapping):
            raise InputError(f"`do` maps columns to values, like {{'price': 20}}; found {do!r:.60}.")
        if depth < 0:
            raise InputError(f"`as_if` is nested more than {MOST_NESTING} deep, which is the limit.")
        moves = {}
        for key, given in do.items():
            name = str(as_text(key))
            if name not in self.variables:
                raise InputError(f"{name!r} is not in the model. {suggest(name, self.variables)}")
            moves[name] = self._move(self.variables[name], given, depth)
        return moves

    def _move(self, variable: Variable, given: Any, depth: int) -> Move:
        name = variable.name
        if isinstance(given, Change):
            given = {given.verb: getattr(given, given.verb)}
        if callable(given):
            return self._function(variable, given)
        if not isinstance(given, Mapping):
            return self._set(variable, given)
        if len(given) != 1:
            raise InputError(f"A change to {name!r} takes exactly one of {', '.join(CHANGE_VERBS)}.")
        ((verb, value),) = given.items()
        if verb not in CHANGE_VERBS:
            raise InputError(f"{verb!r} is not a change to {name!r}. {suggest(verb, CHANGE_VERBS)}")
        if verb == "as_if":
            nested = self.read(value, depth - 1)
            words = f"as it would be after ({describe(nested)})" if nested else "as it was"
            return Move(verb, f"hold {name} {words}", lambda values: values, nested=nested)
        return self._set(variable, value) if verb == "set" else self._relative(variable, verb, value)

    def _set(self, variable: Variable, value: Any) -> Move:
        per_row = np.ndim(value) > 0
        amount = self._per_row(variable, value) if per_row else variable.code(value)
        low, high = self.bounds.get(variable.name, UNBOUNDED)
        if np.any((amount < low) | (amount > high)):
            raise InputError(
                f"{variable.name!r} is set outside its `bounds` in the spec. Choose a value within them."
            )
        shown = "a value per row" if isinstance(amount, np.ndarray) else variable.show(amount)
        return Move(
            "set", f"set {variable.name} to {shown}", lambda values: np.full(len(values), amount), amount
        )

    def _per_row(self, variable: Variable, values: Any) -> Array:
        if self.index is None or np.ndim(values) != 1 or len(values) != len(self.index):
            wanted = "one value" if self.index is None else f"one value, or {len(self.index):,}: one per row"
            raise InputError(f"Give {variable.name!r} {wanted}.")
        if isinstance(values, pd.Series) and not values.index.equals(self.index):
            raise InputError(
                f"The values for {variable.name!r} have another index than the rows. Align them."
            )
        codes, distinct = pd.factorize(pd.Series(values), use_na_sentinel=False)
        return np.array([variable.code(value) for value in distinct], dtype=float)[codes]

    def _relative(self, variable: Variable, verb: str, value: Any) -> Move:
        name, is_limit = variable.name, verb in ("cap", "floor")
        if variable.kind == "categorical" or (variable.kind != "continuous" and verb == "scale"):
            raise InputError(f"{name!r} is {variable.kind}, so `{verb}` does not apply to it. Use `set`.")
        amount = (
            stored_threshold(variable, str(value), verb == "floor") if is_limit else as_number(str(value))
        )
        if amount is None:
            raise InputError(f"`{verb}` takes a number for {name!r}, and {value!r} is not one.")
        if variable.kind != "continuous" and amount % 1:
            raise InputError(
                f"{name!r} is {variable.kind}, so it shifts by whole levels. Use a whole number."
            )
        operation = {"shift": np.add, "scale": np.multiply, "cap": np.minimum, "floor": np.maximum}[verb]
        words = wording.move(verb, name, variable.show(amount) if is_limit else amount)
        apply = self._bounded(variable, lambda values: operation(values, amount))
        return Move(verb, words, apply, amount)

    def _function(self, variable: Variable, function: Callable[[Array], Any]) -> Move:
        name = variable.name
        if variable.kind != "continuous":
            raise InputError(f"{name!r} is {variable.kind}, so a function does not apply. Give its level.")

        def checked(values: Array) -> Array:
            moved = np.asarray(function(values.copy()), dtype=float)
            if moved.shape not in ((), values.shape) or not np.isfinite(moved).all():
                raise InputError(f"The function for {name!r} must return one finite number per row.")
            return np.full(len(values), moved)

        return Move("function", f"pass {name} through a function", self._bounded(variable, checked))

    def _bounded(self, variable: Variable, move: Callable[[Array], Array]) -> Callable[[Array], Array]:
        """A row that would cross a bound stops there; one that is beyond it goes no further."""
        low, high = self.bounds.get(variable.name, UNBOUNDED)
        return lambda values: np.clip(move(values), np.minimum(values, low), np.maximum(values, high))
