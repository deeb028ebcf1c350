"""YAML as a spec needs it: every value stays the text that was typed, and every key knows its line."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from whylever.errors import InputError
from whylever.graphs.edges import ARROW
from whylever.spec.base import Location
from whylever.spec.decoding import find_encoding

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_VALUES = 100_000

_NOTHING = {"", "~", "null", "Null", "NULL"}
_SURROGATE = re.compile("[\ud800-\udfff]")
_MOST_CITED_NAMES = 20


@dataclass(frozen=True)
class Source:
    """Where a spec came from, for messages. `mentions` gives the first place of each name or value."""

    path: Path | None = None
    lines: dict[Location, int] = field(default_factory=dict)
    mentions: dict[str, Location] = field(default_factory=dict)

    def place(self, location: Location = ()) -> str:
        """Such as `churn.yaml, line 12 (actions.cut.lever)`."""
        known = next(
            (location[:end] for end in range(len(location), 0, -1) if location[:end] in self.lines), ()
        )
        line = f", line {self.lines[known]}" if known else ""
        keys = ".".join(part for part in location if isinstance(part, str))
        return f"{self.path or 'The spec'}{line}" + (f" ({keys})" if keys else "")


class _Composer(yaml.BaseLoader):
    """Stops at the limits while it parses, before the work is spent."""

    depth = values = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self.depth, self.values = self.depth + 1, self.values + 1
        if self.depth > MAX_DEPTH or self.values > MAX_VALUES:
            raise _PastLimits
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node


class _PastLimits(Exception):
    pass


def read_yaml(path: Path) -> tuple[dict[str, Any], Source]:
    """Read a mapping. `No` and `007` stay as typed: the key that takes a value decides what it means."""
    try:
        root = yaml.compose(_read_text(path), Loader=_Composer)
        if not isinstance(root, yaml.MappingNode):
            raise InputError(
                f"{path} holds no keys. A spec starts like `name: churn`; `whylever init` drafts one."
            )
        expansion = _Expansion(Source(path))
        return expansion.plain(root, ()), expansion.source
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = f", line {mark.line + 1}" if mark else ""
        opened = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
        raise InputError(
            f"{path}{line} is not valid YAML: {error.problem}{opened}. Check the indentation (spaces, not "
            "tabs) and the brackets, and put single quotes round a value with one of : , { # \\ in it."
        ) from None
    except (yaml.YAMLError, ValueError) as error:
        if isinstance(error, InputError):
            raise
        raise InputError(f"{path} is not plain text. Name the spec's YAML file, saved as UTF-8.") from None
    except _PastLimits:
        raise InputError(
            f"{path} is past the limits for a spec: {MAX_DEPTH} levels of nesting, and {MAX_VALUES:,} values "
            f"and {MAX_BYTES:,} characters once its aliases are written out. Make it smaller."
        ) from None


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Check the path.") from None
    if len(content) > MAX_BYTES:
        raise InputError(f"{path} is over {MAX_BYTES:,} bytes, the limit for a spec. Is it a table?")
    return content.decode(find_encoding(content))


class _Expansion:
    """Nodes to lists, mappings and text, with each alias written out."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.values = self.characters = 0

    def plain(self, node: yaml.Node, location: Location) -> Any:
        self.source.lines.setdefault(location, node.start_mark.line + 1)
        self.values += 1
        if len(location) > MAX_DEPTH or self.values > MAX_VALUES or self.characters > MAX_BYTES:
            raise _PastLimits
        if isinstance(node, yaml.ScalarNode):
            return None if not node.style and node.value in _NOTHING else self._text(node, location)
        if isinstance(node, yaml.SequenceNode):
            return [self.plain(item, (*location, index)) for index, item in enumerate(node.value)]
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, value in node.value:
            self._check_key(key, value, own)
            if key.value == "<<" and not key.style:
                for shared in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    found = self.plain(shared, (*location, "<<"))
                    merged = (found if isinstance(found, dict) else {"<<": shared.value}) | merged
                continue
            inner = (*location, self._text(key, (*location, key.value)))
            self.source.lines[inner] = key.start_mark.line + 1
            own[key.value] = self.plain(value, inner)
        # A key with nothing after it is left out, so it takes its default.
        return {key: value for key, value in (merged | own).items() if value is not None}

    def _text(self, node: yaml.Node, location: Location) -> str:
        self.characters += len(node.value)
        if _SURROGATE.search(node.value):
            raise InputError(
                f"{self.source.place(location[:-1])}: an escape names no character. Type it instead."
            )
        for word in (node.value, *map(str.strip, ARROW.split(node.value)[:_MOST_CITED_NAMES])):
            self.source.mentions.setdefault(word, location)
        return node.value

    def _check_key(self, key: yaml.Node, value: yaml.Node, earlier: dict[str, Any]) -> None:
        place = f"{self.source.path}, line {key.start_mark.line + 1}"
        if not isinstance(key, yaml.ScalarNode):
            raise InputError(f"{place}: put quotes round a value that starts with '{{' or '['.")
        if key.value in earlier:
            raise InputError(f"{place}: the key {key.value!r} is there twice. Keep one.")
        # In `{shift: 1,5}` YAML sees a shift of 1, and a key 5 with neither colon nor value.
        if value.value == "" and not getattr(value, "style", None) and self._lacks_colon(key):
            raise InputError(
                f"{place}: {key.value!r} stands alone between braces. Write a number without commas, "
                "like 1200 or 0.5; quote text with a comma or a brace; and put a space after each colon."
            )

    @staticmethod
    def _lacks_colon(key: yaml.Node) -> bool:
        mark = key.end_mark
        return not (mark.buffer or "")[mark.pointer : mark.pointer + 20].lstrip().startswith(":")
