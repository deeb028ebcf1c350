"""From a mapping to a spec, or to messages that give the line and the nearest valid spelling."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from whylever.errors import InputError, suggest
from whylever.spec.base import Location, SpecProblem
from whylever.spec.model import Spec
from whylever.spec.source import Source

MOST_MESSAGES = 10

_WANTED = {
    "model_type": "keys and values, like {key: value}",
    "dict_type": "keys and values, like {key: value}",
    "tuple_type": "a list, like [a, b]",
    "string_type": "a single value",
    "float_parsing": "a plain number, like 1200 or -0.5",
    "float_type": "a plain number, like 1200 or -0.5",
    "int_parsing": "a whole number",
    "bool_parsing": "true or false",
}


def validate_spec(mapping: Mapping[str, Any], source: Source) -> Spec:
    try:
        return Spec.model_validate(dict(mapping))
    except ValidationError as error:
        faults = [(_locate(fault, mapping), fault) for fault in error.errors()]
    # A misspelt key is also reported as a missing one, and a union reports each of its branches.
    misspelt = {location[:-1] for location, fault in faults if fault["type"] == "extra_forbidden"}
    messages: dict[Location, str] = {}
    for location, fault in sorted(faults, key=lambda pair: pair[1]["type"].endswith("_type")):
        inner_fault = any(other[: len(location)] == location != other for other, _ in faults)
        shadowed = location[:-1] in misspelt if fault["type"] == "missing" else inner_fault
        if not shadowed:
            messages.setdefault(location, f"{source.place(location)}: {_explain(fault, location)}")
    raise InputError("\n".join(list(messages.values())[:MOST_MESSAGES]))


def _locate(fault: ErrorDetails, mapping: Mapping[str, Any]) -> Location:
    """The fault's keys, less the names that pydantic adds for the branches of a union."""
    location: list[str | int] = []
    value: Any = mapping
    for at, part in enumerate(fault["loc"]):
        in_list = isinstance(value, list | tuple) and isinstance(part, int) and part < len(value)
        if in_list or (isinstance(value, Mapping) and part in value):
            location.append(part)
            value = value[part]
        elif fault["type"] == "missing" and at == len(fault["loc"]) - 1:
            location.append(part)
    cause = fault.get("ctx", {}).get("error")
    return (*location, *(cause.location if isinstance(cause, SpecProblem) else ()))


def _explain(fault: ErrorDetails, location: Location) -> str:
    kind, given, context = fault["type"], fault["input"], fault.get("ctx", {})
    if kind == "extra_forbidden":
        return f"unknown key {location[-1]!r}. {suggest(location[-1], _keys_at(location[:-1]))}"
    if kind == "missing":
        what = f"the key {location[-1]!r}" if isinstance(location[-1], str) else "a value"
        return f"{what} is missing. Add it."
    if kind == "literal_error":
        choices = re.findall(r"'([^']*)'", context["expected"])
        return f"unknown value {given!r}. {suggest(given, choices)}"
    if kind == "value_error":
        return str(context["error"])
    if kind in _WANTED:
        return f"found {given!r:.60}; write {_WANTED[kind]}."
    return f"found {given!r:.60}; {fault['msg'].replace('Input should', 'it must').lower()}."


def _keys_at(location: Location) -> list[str]:
    section: type[BaseModel] = Spec
    parts = list(location)
    while parts:
        declared = section.model_fields.get(str(parts.pop(0)))
        if declared is None:
            continue
        section = next(_sections(declared.annotation), section)
        if str(declared.annotation).startswith("dict"):
            parts = parts[1:]
    return list(section.model_fields)


def _sections(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _sections(argument)
