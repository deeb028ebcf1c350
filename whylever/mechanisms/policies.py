"""The laws that the caller supplies for a deleted or replaced mechanism, checked and laid out as tables."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

import numpy as np

from whylever.errors import InputError, suggest
from whylever.expressions.elimination import Table
from whylever.expressions.tree import Policy
from whylever.mechanisms.dataset import Levels
from whylever.spec.mechanisms import PROBABILITY_TOLERANCE

# By mechanism: {values: probability}, with the values in the order of the variables' sorted names.
# A replacement's values cover its inputs and outputs; or it is nested, {inputs: {outputs: probability}}.
Policies = Mapping[str, Mapping[Any, Any]]
Entries = list[tuple[dict[str, Any], float]]


def read_policy(policy: Policy, fallbacks: Policies | None, replacements: Policies | None) -> Entries:
    """Each listed combination of values with its probability."""
    argument, supplied = (
        ("fallbacks", fallbacks) if policy.role == "fallback" else ("replacements", replacements)
    )
    name, outputs = policy.mechanism, tuple(sorted(policy.variables + policy.summed))
    if name not in (supplied or {}):
        raise InputError(
            f"`{argument}` has no policy for {name!r}. Add one. {suggest(name, supplied or ())}".strip()
        )
    table = (supplied or {})[name]
    if not isinstance(table, Mapping):
        raise InputError(f"The policy for {name!r} must map values of {list(outputs)} to probabilities.")
    entries: Entries = []
    for key, value in table.items():
        if isinstance(value, Mapping):
            inputs = _named(key, policy.given, name)
            entries += [(inputs | _named(inner, outputs, name), chance) for inner, chance in value.items()]
        else:
            entries.append((_named(key, tuple(sorted(outputs + policy.given)), name), value))
    for values, chance in entries:
        if not isinstance(chance, Real) or not 0 <= float(chance) <= 1 + PROBABILITY_TOLERANCE:
            raise InputError(
                f"The policy for {name!r} gives {chance!r} to {describe(values)}: not a probability."
            )
    return entries


def tabulate_policy(policy: Policy, entries: Entries, domains: Mapping[str, Levels]) -> Table:
    """A combination that is not listed has probability zero."""
    names = policy.given + policy.variables
    positions = [{level: at for at, level in enumerate(domains[name])} for name in names]
    table = np.zeros([len(domains[name]) for name in names])
    for values, chance in entries:
        cell = tuple(position.get(values[name], -1) for name, position in zip(names, positions, strict=True))
        if -1 not in cell:
            table[cell] += float(chance)
    totals = table.sum(axis=tuple(range(len(policy.given), len(names))))
    for stratum in np.argwhere(np.abs(totals - 1) > PROBABILITY_TOLERANCE):
        inputs = {name: domains[name][code] for name, code in zip(policy.given, stratum, strict=True)}
        where = f" at {describe(inputs)}" if inputs else ""
        raise InputError(
            f"The policy for {policy.mechanism!r} sums to {totals[tuple(stratum)]:.7g}{where}, not to one."
        )
    return Table(names, table)


def describe(values: Mapping[str, Any]) -> str:
    return ", ".join(f"{name}={value}" for name, value in values.items())


def _named(key: Any, names: tuple[str, ...], mechanism: str) -> dict[str, Any]:
    values = key if isinstance(key, tuple) else (key,)
    if len(values) != len(names):
        raise InputError(
            f"The policy for {mechanism!r} has the key {key!r}. Give a value for each of {list(names)}."
        )
    return dict(zip(names, values, strict=True))
