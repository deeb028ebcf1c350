"""A spec as commented YAML that reads back the same, whatever its names and comments hold."""

import re
import sys
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from whylever.spec.base import Location, as_text

WIDTH = 100

_PLAIN = re.compile(r"[^\W\d][\w./-]*( [\w./-]+| <?->| --)*|-?(0|[1-9][0-9]*)(\.[0-9]*[1-9])?")
# Other YAML readers would take these for booleans, and ours the last for nothing.
_RESERVED = {"yes", "no", "on", "off", "y", "n", "true", "false", "null"}
# YAML allows no longer key on the line of its value.
_LONGEST_KEY = 1000

Comments = Mapping[Location, str]


def write_yaml(mapping: Mapping[str, Any], comments: Comments | None = None) -> str:
    """`comments` go by location, such as `("columns", "age")` or `("graph", "tiers", 0)`; `()` is the top."""
    notes = comments or {}
    lines = [*comment_lines(notes.get((), ""))]
    for key, value in mapping.items():
        lines += [""] if lines and (key,) in notes else []
        lines += _entry(key, value, (key,), notes, "")
    return "\n".join(lines) + "\n"


def inline(value: Any) -> str:
    """A value on one line, such as `{lever: price, shift: -5}`."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{inline(key)}: {inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    if value is None:
        return "null"
    text = str(as_text(value))
    if not isinstance(value, str) or (_PLAIN.fullmatch(text) and text.lower() not in _RESERVED):
        return text
    return yaml.safe_dump(str(text), default_style='"', allow_unicode=True, width=sys.maxsize).rstrip("\n")


def comment_lines(text: str, indent: str = "") -> Iterator[str]:
    for paragraph in text.splitlines():
        printable = "".join(letter if letter.isprintable() else " " for letter in paragraph)
        for line in textwrap.wrap(printable, WIDTH - len(indent), break_on_hyphens=False) or [""]:
            yield f"{indent}# {line}".rstrip()


def _entry(key: str | None, value: Any, location: Location, notes: Comments, indent: str) -> Iterator[str]:
    """A key with its value, or an item of a list if `key` is None."""
    opening = f"{indent}-" if key is None else f"{indent}{inline(key)}:"
    note = [*comment_lines(notes.get(location, ""))]
    line = f"{opening} {inline(value)}"
    beside = bool(indent) and len(note) == 1 and len(line) + len(note[0]) <= WIDTH
    if not beside:
        yield from comment_lines(notes.get(location, ""), indent)
    if len(opening) > _LONGEST_KEY:
        yield from (f"{indent}? {inline(key)}", f"{indent}: {inline(value)}")
    elif _spreads(value, location, notes) or (
        len(line) > WIDTH and isinstance(value, Mapping | list | tuple)
    ):
        yield f"{opening}  {note[0]}" if beside else opening
        for part, item in _parts(value):
            yield from _entry(
                None if isinstance(part, int) else part, item, (*location, part), notes, f"{indent}  "
            )
    else:
        yield f"{line}  {note[0]}" if beside else line


def _parts(value: Any) -> list[tuple[str | int, Any]]:
    if isinstance(value, Mapping):
        return [(str(as_text(key)), item) for key, item in value.items()]
    return list(enumerate(value)) if isinstance(value, list | tuple) else []


def _spreads(value: Any, location: Location, notes: Comments) -> bool:
    """Whether each part gets its own line: in a section, in a list of lists or edges, or for a comment."""
    parts = _parts(value)
    listed = (isinstance(value, Mapping) and len(location) == 1) or location in (
        ("graph", "tiers"),
        ("graph", "edges"),
    )
    return bool(parts) and (
        listed
        or any((*location, part) in notes or _spreads(item, (*location, part), notes) for part, item in parts)
    )
