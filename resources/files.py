"""Files that a reader sees whole or not at all, on a disk or in an object store, and their checksums."""

import hashlib
import json
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter
from upath import UPath

from whylever.errors import InputError

LAKE_FORMAT = 1

Record = TypeVar("Record")

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class LakeError(InputError):
    """The lake cannot be written, or does not hold what was asked for."""


class DamagedFile(LakeError):
    def __init__(self, path: object, remedy: str = "Run its spec again, and the file is rebuilt.") -> None:
        super().__init__(f"{path} is damaged or missing: it does not match its checksum. {remedy}")
        self.path = path


def digest(value: Any) -> str:
    """The sha256 of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def checksum(path: Path | UPath) -> str:
    """A file's sha256. It is read again only when the file system says that it has changed."""
    if not isinstance(path, Path):
        return _checksum_at(path, path.fs.ukey(path.path))
    status = path.stat()
    return _checksum_at(path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def place(finished: Path, target: UPath) -> None:
    """Put a finished local file at `target` in one step: a rename on a disk, an upload elsewhere."""
    if isinstance(target, Path):
        target.parent.mkdir(parents=True, exist_ok=True)
        finished.replace(target)
    else:
        target.fs.put_file(str(finished), target.path)


def seal(record: object) -> bytes:
    """A small record as JSON, with the lake's format and its own checksum."""
    content = _adapter(type(record)).dump_python(record, mode="json")
    return json.dumps(
        {"format": LAKE_FORMAT, "sha256": digest(content), "record": content}, indent=1
    ).encode()


def read_record(path: UPath, kind: type[Record]) -> Record | None:
    """The record that `seal` wrote, or None if there is no such file."""
    try:
        sealed = json.loads(path.read_bytes())
        intact, later = sealed["sha256"] == digest(sealed["record"]), sealed["format"] > LAKE_FORMAT
    except FileNotFoundError:
        return None
    except OSError as error:
        raise LakeError(f"{path} cannot be read: {error.strerror or error}.") from None
    except (ValueError, KeyError, TypeError):
        raise DamagedFile(path) from None
    if later:
        raise LakeError(f"{path} has format {sealed['format']}, from a later release. Upgrade whylever.")
    if not intact:
        raise DamagedFile(path)
    return _adapter(kind).validate_python(sealed["record"])


@lru_cache(maxsize=4096)
def _checksum_at(path: Path | UPath, *_state: object) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()  # type: ignore[call-overload]
