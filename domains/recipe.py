"""How a bundled domain's `prepare.py` describes a vintage: its raw files, and the table made from them."""

import gzip
import hashlib
import os
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from whylever.errors import InputError
from whylever.spec.model import Spec

DATA_VARIABLE = "WHYLEVER_DATA"


@dataclass(frozen=True)
class Download:
    """A public file. `path` is its place under `WHYLEVER_DATA`, and `sha256` the hash of the file there.

    `packed_sha256` is that of the file at `url`, where that is a compressed copy.
    """

    path: str
    url: str
    sha256: str
    packed_sha256: str | None = None


@dataclass(frozen=True)
class Recipe:
    """`prepare` takes the path of each raw file, in order. A raw file is a download or the user's own.

    A simulated vintage may know its graph, and each action's true effect given its table and spec.
    """

    prepare: Callable[..., pd.DataFrame]
    raw_files: tuple[Download | Path, ...] = ()
    true_edges: tuple[str, ...] = ()
    true_effects: Callable[[pd.DataFrame, Spec], Mapping[str, float]] | None = None


def on_github(path: str, repository: str, commit: str, folder: str, sha256: str) -> Download:
    inside = f"{folder}/{Path(path).name}".lstrip("/")
    return Download(path, f"https://raw.githubusercontent.com/{repository}/{commit}/{inside}", sha256)


def data_folder() -> Path | None:
    folder = os.environ.get(DATA_VARIABLE)
    return Path(folder).expanduser() if folder else None


def fetch_file(download: Download, cache: Path) -> Path:
    """The file from `WHYLEVER_DATA` if it is there, gzipped or not; else from its origin, kept in `cache`."""
    if local := _local_copy(download):
        return local
    import pooch

    known_hash = f"sha256:{download.packed_sha256 or download.sha256}"
    try:
        folder = cache / Path(download.path).parent
        return Path(pooch.retrieve(download.url, known_hash, Path(download.url).name, folder))
    except ValueError:
        fault = "is not the expected file: its sha256 differs"
    except OSError as error:
        fault = f"could not be downloaded ({type(error).__name__})"
    raise InputError(
        f"{download.url} {fault}. Try again, or save a copy as FOLDER/{download.path} and set "
        f"{DATA_VARIABLE} to FOLDER."
    )


def _local_copy(download: Download) -> Path | None:
    folder = data_folder()
    for path in (folder / download.path, folder / f"{download.path}.gz") if folder else ():
        if not path.is_file():
            continue
        try:
            with path.open("rb") if path.name == Path(download.path).name else gzip.open(path) as stream:
                found = hashlib.sha256(stream.read()).hexdigest()
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"{path} cannot be read: {error}. Replace it from {download.url}") from None
        if found != download.sha256:
            raise InputError(
                f"{path} is not the published file: its sha256 is {found}, not {download.sha256}. "
                f"Replace it from {download.url}"
            )
        return path
    return None
