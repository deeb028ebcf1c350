"""Typed columns that wait on the disk, so that only the one in use is in memory."""

import weakref
from collections.abc import Iterator, MutableMapping
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np

from whylever.features.variable import Array, Variable

_BYTES = np.dtype(float).itemsize


class Spill(MutableMapping[str, tuple[Variable, Array]]):
    """Columns of at most `most_rows` numbers, in a nameless file that ends with this object or process."""

    def __init__(self, folder: Path, most_rows: int) -> None:
        self._file = TemporaryFile(dir=folder)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._room = most_rows * _BYTES
        self._places: dict[str, tuple[Variable, int, int]] = {}
        self._end = 0

    def __setitem__(self, name: str, column: tuple[Variable, Array]) -> None:
        variable, values = column
        start = self._places[name][1] if name in self._places else self._end
        self._end = max(self._end, start + self._room)
        self._file.seek(start)
        self._file.write(np.ascontiguousarray(values, dtype=float).data)
        self._places[name] = variable, start, len(values)

    def __getitem__(self, name: str) -> tuple[Variable, Array]:
        return self._places[name][0], self.read(name, slice(None))

    def __delitem__(self, name: str) -> None:
        del self._places[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def read(self, name: str, rows: slice) -> Array:
        _, start, length = self._places[name]
        first, stop, _ = rows.indices(length)
        values = np.empty(stop - first)
        self._file.seek(start + first * _BYTES)
        self._file.readinto(values.data)
        return values
