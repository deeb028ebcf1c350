"""Locks: who approved a spec, and the hash of exactly what they approved."""

import hashlib
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from whylever.errors import InputError
from whylever.spec.base import UnknownWord
from whylever.spec.model import Spec
from whylever.spec.source import Source, read_yaml
from whylever.spec.validation import validate_spec
from whylever.verdicts import Refusal

LOCK_FORMAT = 1


@dataclass(frozen=True)
class Lock:
    by: str
    at: str
    sha256: str
    format: int = LOCK_FORMAT


@dataclass(frozen=True)
class LockedSpec:
    """A valid spec with its lock, if it has one. It yields effects only while `refusal` is None."""

    spec: Spec
    lock: Lock | None = None
    source: Source = field(default_factory=Source, compare=False, repr=False)

    @property
    def sha256(self) -> str:
        return hashlib.sha256(canonical_form(self.spec).encode()).hexdigest()

    @property
    def refusal(self) -> Refusal | None:
        if self.lock is not None and self.lock.sha256 == self.sha256:
            return None
        path = self.source.path
        command = f"`whylever lock {path} --by NAME`" if path else "`whylever.lock(spec, by=NAME)`"
        message = (
            f"The spec has changed since {self.lock.by} locked it on {self.lock.at[:10]}."
            if self.lock
            else "The spec is a draft: nobody has locked it."
        )
        return Refusal("unlocked", message, f"Review the spec, then approve it with {command}.")

    @contextmanager
    def citing(self) -> Iterator[None]:
        """Add the spec's line to an error about a column or a value that the table lacks."""
        try:
            yield
        except UnknownWord as error:
            if error.word not in self.source.mentions:
                raise
            raise InputError(f"{error} See {self.source.place(self.source.mentions[error.word])}.") from None


SpecLike = LockedSpec | Spec | Mapping[str, Any] | str | os.PathLike[str]


def canonical_form(spec: Spec) -> str:
    """What a lock of format 1 covers: all but comments, layout, defaults and the list of vintages.

    A later release may add keys, but must never change a default: it would change what a lock approved.
    """
    content = spec.model_dump(mode="json", exclude_defaults=True, exclude={"data", "format"})
    content["columns"] = {name: keys for name, keys in content.get("columns", {}).items() if keys}
    return json.dumps({"format": LOCK_FORMAT, "spec": content}, sort_keys=True, separators=(",", ":"))


def lock_path(spec_path: Path) -> Path:
    return spec_path.with_suffix(".lock")


def load_spec(spec: SpecLike) -> LockedSpec:
    """Validate a spec, and read the lock beside its file if there is one. Nothing is written."""
    if isinstance(spec, LockedSpec):
        return spec
    draft = _load_draft(spec)
    path = draft.source.path
    return replace(draft, lock=_read_lock(lock_path(path))) if path else draft


def lock(spec: SpecLike, by: str) -> LockedSpec:
    """Validate a spec and approve it in the name of `by`. For a file, the lock is written beside it."""
    if not isinstance(by, str) or not by.strip():
        raise InputError("A lock needs the name of the person who approves the spec.")
    draft = spec if isinstance(spec, LockedSpec) else _load_draft(spec)
    approval = Lock(by.strip(), datetime.now(UTC).isoformat(timespec="seconds"), draft.sha256)
    if draft.source.path:
        target = lock_path(draft.source.path)
        scratch = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            scratch.write_bytes(TypeAdapter(Lock).dump_json(approval, indent=2) + b"\n")
            scratch.replace(target)
        except OSError as error:
            raise InputError(f"{target} cannot be written: {error.strerror}.") from None
    return replace(draft, lock=approval)


def _load_draft(spec: Spec | Mapping[str, Any] | str | os.PathLike[str]) -> LockedSpec:
    if isinstance(spec, Spec):
        return LockedSpec(spec)
    if isinstance(spec, Mapping):
        return LockedSpec(validate_spec(spec, Source()))
    if not isinstance(spec, str | os.PathLike):
        raise InputError(f"A spec is a mapping or the path of a YAML file, not a {type(spec).__name__}.")
    mapping, source = read_yaml(Path(spec))
    loaded = validate_spec(mapping, source)
    if not loaded.data:
        raise InputError(
            f"{source.place()}: the key 'data' is missing. Add it, like: data: {{2026q3: table.csv}}"
        )
    return LockedSpec(loaded, source=source)


def _read_lock(path: Path) -> Lock | None:
    try:
        found = TypeAdapter(Lock).validate_json(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        return None
    except (OSError, UnicodeError, ValidationError):
        raise InputError(f"{path} is damaged. Restore it, or lock the spec again.") from None
    if found.format > LOCK_FORMAT:
        raise InputError(f"{path} has format {found.format}, from a later release. Upgrade whylever.")
    return found
