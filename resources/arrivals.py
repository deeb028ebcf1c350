"""Whether a slice's files have finished arriving, and whether its current result has seen them."""

import os
import time
import zipfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from resources.catalogue import Domain
from resources.files import DamagedFile, checksum, digest
from resources.lake import Lake
from resources.records import Slice
from whylever.errors import InputError
from whylever.spec.locking import lock_path

SETTLE_VARIABLE = "WHYLEVER_SETTLE_SECONDS"
WATCH_VARIABLE = "WHYLEVER_WATCH"
SETTLE_SECONDS = 30
# A file that looks cut short may be all that there will ever be. It is run in the end, to say what is wrong.
CUT_SHORT_SECONDS = 900


def slice_files(lake: Lake, domain: Domain, vintage: str) -> list[Path]:
    """The user's own files behind a slice. A bundled download never changes, so it is not one of them."""
    if domain.bundled:
        return [file for file in domain.bundled.recipe(vintage).raw_files if isinstance(file, Path)]
    return [domain.table_path(vintage, lake)]


def is_arriving(lake: Lake, domain: Domain, vintage: str) -> bool:
    """Whether the spec or a table changed a moment ago, or a table looks cut short.

    It goes by the time of the last change to the file, which a copy cannot carry over from its source.
    """
    tables, settle = slice_files(lake, domain, vintage), _settle_seconds()
    return any(_age(file) < settle for file in (*_spec_files(domain), *tables)) or any(
        _age(file) < CUT_SHORT_SECONDS and _looks_cut_short(file) for file in tables
    )


def has_news(lake: Lake, domain: Domain, slice_: Slice) -> bool:
    """Whether the files hold what no result has seen. A first run waits for both the lock and the table."""
    tables = slice_files(lake, domain, slice_.vintage)
    try:
        pointer = lake.current(slice_)
    except DamagedFile:
        return True
    if pointer is None:
        return not domain.locked.refusal and bool(tables) and all(file.is_file() for file in tables)
    if domain.bundled:
        # Its table is known only after a preparation, which is too slow for a sensor.
        return any(
            _changed_at(file) > datetime.fromisoformat(pointer.published).timestamp() for file in tables
        )
    if (pointer.identity.spec, pointer.identity.lock) != (domain.locked.sha256, domain.approval):
        return True
    return (
        checksum(tables[0]) != pointer.identity.data if tables[0].is_file() else pointer.status != "unusable"
    )


def file_stamp(lake: Lake, domain: Domain, vintage: str) -> str:
    """A text that changes whenever one of the slice's files does."""
    return digest([_changed_at(file) for file in (*_spec_files(domain), *slice_files(lake, domain, vintage))])


def watched_specs() -> list[Path]:
    """The specs that have a lock, in and below the folder that `WHYLEVER_WATCH` names."""
    folder = os.environ.get(WATCH_VARIABLE)
    found = Path(folder).expanduser().rglob("*.y*ml") if folder else ()
    return sorted(path for path in found if lock_path(path).is_file())


def _spec_files(domain: Domain) -> tuple[Path, Path]:
    return domain.spec_path, lock_path(domain.spec_path)


def _settle_seconds() -> float:
    try:
        return float(os.environ.get(SETTLE_VARIABLE) or SETTLE_SECONDS)
    except ValueError:
        raise InputError(f"{SETTLE_VARIABLE} must be a number of seconds. Correct it, or unset it.") from None


def _changed_at(file: Path) -> float:
    with suppress(OSError):
        return file.stat().st_ctime
    return 0.0


def _age(file: Path) -> float:
    return time.time() - _changed_at(file)


def _looks_cut_short(file: Path) -> bool:
    """Parquet and zip files end in their index, and a text table in a line break."""
    with file.open("rb") as stream:
        stream.seek(max(0, file.stat().st_size - 4))
        end = stream.read()
    match file.suffix.lower():
        case ".parquet":
            return end != b"PAR1"
        case ".xlsx" | ".zip":
            return not zipfile.is_zipfile(file)
        case ".csv" | ".tsv" | ".txt":
            return not end.rstrip(b"\0").endswith((b"\n", b"\r"))
    return not end
