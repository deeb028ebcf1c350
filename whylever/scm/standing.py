"""What an answer rests on: its model class, its assumptions, and whether it is identified."""

from typing import Any

from whylever.scm.mechanisms import MultiplicativeMechanism
from whylever.scm.result import Standing
from whylever.scm.structure import Structure
from whylever.scm.worlds import Route
from whylever.verdicts import Check
from whylever.wording import listed

MODEL_CLASS = "acyclic structural causal model"

_NOISE = {
    "continuous": "Noise adds to {}, and a row keeps its noise.",
    "positive": "Noise multiplies {}, and a row keeps its noise.",
    "ordered": "Noise is monotone for {}: a change that makes higher levels likelier lowers no row's level.",
    "categorical": "For {}, as few rows change level as the new probabilities allow.",
}


def state_grounds(structure: Structure, route: Route, support: Check, *, per_row: bool) -> dict[str, Any]:
    """The fields that every answer carries. `per_row` says that it depends on how single rows respond."""
    groups: dict[str, list[str]] = {}
    for name in route.all_responding:
        multiplies = isinstance(structure.mechanism(name), MultiplicativeMechanism)
        kind = "positive" if multiplies else structure.variables[name].kind
        groups.setdefault(kind if kind in _NOISE else "ordered", []).append(name)
    standing, reason = _judge(structure, route, support, per_row, groups.get("categorical", []))
    return {
        "model_class": MODEL_CLASS,
        "standing": standing,
        "standing_reason": reason,
        "assumptions": (
            structure.premise,
            "A change leaves every other mechanism as it is, and one row does not affect another.",
            *(_NOISE[kind].format(listed(names)) for kind, names in groups.items()),
        ),
        "mechanisms": {name: structure.form(name) for name in route.all_responding},
    }


def _judge(
    structure: Structure, route: Route, support: Check, per_row: bool, unordered: list[str]
) -> tuple[Standing, str]:
    if structure.exploratory:
        return "exploratory", structure.exploratory
    if not support.passed:
        return "exploratory", "It takes values outside the data's support."
    if route.nested:
        return "exploratory", "It joins values from two worlds, which no experiment could check."
    if per_row and unordered:
        return "exploratory", f"The data cannot show which rows would change their {listed(unordered)}."
    forms = "forms of the mechanisms and of their noise" if per_row else "forms of the mechanisms"
    return "identified", f"The locked graph determines it from the data, given the {forms}."
