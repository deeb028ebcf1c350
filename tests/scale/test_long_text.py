"""A text file past the limit on rows is refused before its rows are held."""

import pytest

from whylever.errors import InputError
from whylever.tables import delimited, limits
from whylever.tables.reader import read_table


def test_lines_are_counted_ahead(tmp_path, monkeypatch):
    path = tmp_path / "long.csv"
    path.write_text("a,b\n" + "1,2\n" * 20_000)
    monkeypatch.setattr(delimited, "COUNTED_FROM_ROWS", 100)
    monkeypatch.setattr(delimited, "MAX_LINE_BYTES", 4_000)
    monkeypatch.setattr(limits, "MAX_ROWS", 20_000)
    assert len(read_table(path)) == 20_000

    batches = []
    monkeypatch.setattr(limits, "MAX_ROWS", 19_999)
    monkeypatch.setattr(delimited._Body, "_count_breaks", lambda _, batch: batches.append(batch))
    with pytest.raises(InputError, match="over 19,999 rows"):
        read_table(path)
    assert len(batches) == 1
