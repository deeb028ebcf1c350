"""YAML as a spec needs it: every value stays the text that was typed, and every key knows its line."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from whylever.errors import InputError
from whylever.spec.base import Location

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000

_NOTHING = {"", "~", "null", "Null", "NULL"}


@dataclass(frozen=True)
class Source:
    """Where a spec came from, for messages."""

    path: Path | None = None
    lines: dict[Location, int] = field(default_factory=dict)

    def place(self, location: Location = ()) -> str:
        """Such as `churn.yaml, line 12 (actions.cut.lever)`."""
        known = next(
            (location[:end] for end in range(len(location), 0, -1) if location[:end] in self.lines), ()
        )
        line = f", line {self.lines[known]}" if known else ""
        keys = ".".join(part for part in location if isinstance(part, str))
        return f"{self.path or 'The spec'}{line}" + (f" ({keys})" if keys else "")


def read_yaml(path: Path) -> tuple[dict[str, Any], Source]:
    """Read a mapping. `No` and `007` stay as typed: the key that takes a value decides what it means."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path} is over {MAX_BYTES:,} bytes, the limit for a spec. Is it a table?")
        root = yaml.compose(path.read_bytes(), Loader=yaml.BaseLoader)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Check the path.") from None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = f", line {mark.line + 1}" if mark else ""
        raise InputError(
            f"{path}{line} is not valid YAML: {error.problem}. Check the indentation (spaces, not tabs) and "
            "the brackets, and put quotes round a value that holds ':', ',', '{' or '#'."
        ) from None
    except yaml.YAMLError:
        raise InputError(f"{path} is not UTF-8 text. Save the spec as UTF-8.") from None
    except RecursionError:
        raise InputError(f"{path} is nested more than {MAX_DEPTH} deep, the limit for a spec.") from None
    if not isinstance(root, yaml.MappingNode):
        raise InputError(
            f"{path} holds no keys. A spec starts like `name: churn`; `whylever init` drafts one."
        )
    source = Source(path)
    return _plain(root, (), source), source


def _plain(node: yaml.Node, location: Location, source: Source) -> Any:
    source.lines.setdefault(location, node.start_mark.line + 1)
    if len(location) > MAX_DEPTH or len(source.lines) > MAX_VALUES:
        raise InputError(
            f"{source.path} is past the limits for a spec: {MAX_DEPTH} levels and {MAX_VALUES:,} values."
        )
    if isinstance(node, yaml.ScalarNode):
        return None if not node.style and node.value in _NOTHING else node.value
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, (*location, index), source) for index, item in enumerate(node.value)]
    merged: dict[str, Any] = {}
    own: dict[str, Any] = {}
    for key, value in node.value:
        line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            raise InputError(
                f"{source.path}, line {line}: put quotes round a value that starts with '{{' or '['."
            )
        if key.value == "<<" and isinstance(value, yaml.MappingNode):
            merged |= _plain(value, (*location, "<<"), source)
            continue
        if key.value in own:
            raise InputError(f"{source.path}, line {line}: the key {key.value!r} is there twice. Keep one.")
        source.lines[(*location, key.value)] = line
        own[key.value] = _plain(value, (*location, key.value), source)
    # A key with nothing after it is left out, so it takes its default.
    return {key: value for key, value in (merged | own).items() if value is not None}
