"""A table's file, compressed or not, as a stream of bytes."""

import bz2
import gzip
import io
import lzma
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any
from zipfile import ZipFile

import pyarrow as pa

from whylever.errors import InputError, quote_all
from whylever.tables.limits import check_unpacked

CHUNK_BYTES = 1 << 24

_UNPACKERS: dict[str, Callable[[Path], Any]] = {
    ".gz": gzip.open,
    ".gzip": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
    ".zst": partial(pa.input_stream, compression="zstd"),
}
_TABLE_SUFFIXES = {".csv", ".tsv", ".tab", ".parquet", ".pq", ".xlsx", ".xlsm", ".dta"}


@dataclass(frozen=True)
class TableFile:
    """`suffix` is that of the table itself, such as `.csv` for `q3.csv.gz`."""

    suffix: str
    open: Callable[[], IO[bytes]]
    packed: bool = True

    def open_seekable(self) -> IO[bytes]:
        if not self.packed:
            return self.open()
        unpacked = io.BytesIO()
        with self.open() as stream:
            while chunk := stream.read(CHUNK_BYTES):
                check_unpacked(unpacked.tell() + len(chunk))
                unpacked.write(chunk)
        unpacked.seek(0)
        return unpacked


def find_table(path: Path) -> TableFile:
    suffix = path.suffix.lower()
    if suffix in _UNPACKERS:
        return TableFile(Path(path.stem).suffix.lower(), partial(_UNPACKERS[suffix], path))
    if suffix != ".zip":
        return TableFile(suffix, lambda: path.open("rb"), packed=False)
    with ZipFile(path) as archive:
        members = [PurePosixPath(entry.filename) for entry in archive.infolist() if not entry.is_dir()]
    members = [member for member in members if not member.name.startswith(".")]
    members = [member for member in members if member.suffix.lower() in _TABLE_SUFFIXES] or members
    if len(members) != 1:
        found = quote_all(members) or "no file"
        raise InputError(f"the archive holds {found}, and must hold one table. Unpack the one that you mean.")
    return TableFile(members[0].suffix.lower(), partial(_open_member, path, str(members[0])))


def _open_member(path: Path, member: str) -> IO[bytes]:
    with ZipFile(path) as archive:
        return archive.open(member)
