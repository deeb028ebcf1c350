import bz2
import gzip
import io
import lzma
import zipfile
from decimal import Decimal

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from openpyxl import Workbook

from whylever import InputError
from whylever.tables import limits
from whylever.tables.reader import read_table

TABLE = pd.DataFrame({"code": ["007", "NA", "12"], "price": [1.5, None, 3.0], "sales": [1, 2, 3]})
WRITERS = {
    ".csv": lambda stream: TABLE.to_csv(stream, index=False),
    ".tsv": lambda stream: TABLE.to_csv(stream, index=False, sep="\t"),
    ".parquet": TABLE.to_parquet,
    ".xlsx": lambda stream: TABLE.to_excel(stream, index=False),
    ".dta": lambda stream: TABLE.to_stata(stream, write_index=False),
}


def saved(write):
    stream = io.BytesIO()
    write(stream)
    return stream.getvalue()


def zipped(members):
    def write(stream):
        with zipfile.ZipFile(stream, "w") as archive:
            for name, content in members.items():
                archive.writestr(name, content)

    return saved(write)


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return saved(book.save)


@pytest.mark.parametrize("packing", ["", ".gz", ".bz2", ".xz", ".zst", ".zip"])
@pytest.mark.parametrize("suffix", WRITERS)
def test_each_format_compressed_or_not(suffix, packing, read, spec_for):
    pack = {
        "": bytes,
        ".gz": gzip.compress,
        ".bz2": bz2.compress,
        ".xz": lzma.compress,
        ".zst": lambda content: pa.compress(content, "zstd", asbytes=True),
        ".zip": lambda content: zipped(
            {f"a/t{suffix}": content, f"__MACOSX/._t{suffix}": b"", "README": b""}
        ),
    }[packing]
    table = read(pack(saved(WRITERS[suffix])), spec_for(*TABLE), f"t{suffix}{packing}".upper())
    pd.testing.assert_frame_equal(table.reset_index(drop=True), TABLE, check_dtype=False)
    assert table.index.name == "line"


@pytest.mark.parametrize("name", ["t.parquet", "t.xlsx", "t.dta", "t.csv.gz", "t.csv.xz", "t.zip"])
def test_a_half_written_file_is_named(name, read):
    content = saved(WRITERS.get(name[1:], WRITERS[".csv"]))
    pack = {
        "t.csv.gz": gzip.compress,
        "t.csv.xz": lzma.compress,
        "t.zip": lambda text: zipped({"t.csv": text}),
    }
    content = pack.get(name, bytes)(content)
    with pytest.raises(InputError, match=f"{name}: .*damaged"):
        read(content[: len(content) // 2], name=name)


def test_what_is_no_table_is_named(tmp_path, read):
    (tmp_path / "sales.csv").touch()
    with pytest.raises(InputError, match=r"does not exist\. Did you mean 'sales\.csv'"):
        read_table(tmp_path / "sale.csv")
    with pytest.raises(InputError, match="is a folder"):
        read_table(tmp_path)
    with pytest.raises(InputError, match=r"\.xls files are not read"):
        read(b"", name="old.xls")
    with pytest.raises(InputError, match=r"holds 'a\.csv', 'b\.csv'"):
        read(zipped({"a.csv": b"", "b.csv": b""}), name="two.zip")


def test_a_sheet_is_found_by_its_columns_or_named(read, spec_for):
    rows = [["Sales"], [], [None, "price", "sales"], [None, 1.5, 2], [], [None, "2.5", 3]]
    content = workbook(notes=[["by", "whom"], ["us", "all"]], q3=rows)
    table = read(content, spec_for("price", "sales"), "t.xlsx")
    assert table["price"].to_dict() == {4: 1.5, 6: 2.5}
    content = workbook(q2=rows, q3=[*rows, [None, 9, 9]])
    with pytest.raises(InputError, match=r"'q2', 'q3'.*sheet: NAME"):
        read(content, spec_for("price", "sales"), "t.xlsx")
    assert len(read(content, spec_for("price", "sales", read={"sheet": "q3"}), "t.xlsx")) == 3
    with pytest.raises(InputError, match=r"no sheet 'Q33'\. Did you mean 'q3'"):
        read(content, spec_for("price", "sales", read={"sheet": "Q33"}), "t.xlsx")


def test_a_sheets_total_is_not_a_record(read, spec_for):
    content = workbook(q3=[["city", "price", "sales"], ["a", 1, 2], ["Grand total", 1, 2]])
    with pytest.raises(InputError, match="line 3 is marked 'Grand total'"):
        read(content, spec_for("price", "sales"), "t.xlsx")
    assert len(read(content, spec_for("price", "sales", read={"footer_lines": 1}), "t.xlsx")) == 1


def test_parquet_keeps_long_identifiers_decimals_and_dotted_names(read, spec_for):
    stored = pa.table({"id": [2**60 + 1, None], "unit.price": [Decimal("1.50"), None], "sales": [1, 2]})
    content = saved(lambda stream: pq.write_table(stored, stream))
    table = read(content, spec_for("unit.price", "sales", id="id"), "t.parquet")
    assert (table["id"].iloc[0], table["unit.price"].iloc[0]) == (2**60 + 1, 1.5)


def test_statas_value_labels_are_levels(read):
    labels = {"arm": {0: "control", 1: "treated"}}
    content = saved(lambda stream: pd.DataFrame({"arm": [1, 0]}).to_stata(stream, value_labels=labels))
    assert read(content, name="t.dta")["arm"].tolist() == ["treated", "control"]


def test_sizes_are_checked_before_the_content_is_read(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CELLS", 5)
    with pytest.raises(InputError, match="over 5 cells"):
        read(saved(WRITERS[".parquet"]), name="t.parquet")
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(InputError, match="unpacks to over 1,000 bytes"):
        read(gzip.compress(bytes(5000)), name="t.dta.gz")
    with pytest.raises(InputError, match="unpacks to over 1,000 bytes"):
        read(saved(WRITERS[".xlsx"]), name="t.xlsx")


def test_a_sheets_stored_numbers_do_not_settle_the_mark_of_its_typed_ones(read, spec_for):
    content = workbook(q3=[["price", "sales"], ["2.063", 1], [950.5, 2]])
    with pytest.raises(InputError, match=r"'2\.063' at line 2.*decimal"):
        read(content, spec_for("price", "sales"), "t.xlsx")
    for mark, first in ((",", 2063), (".", 2.063)):
        table = read(content, spec_for("price", "sales", read={"decimal": mark}), "t.xlsx")
        assert table["price"].tolist() == [first, 950.5]
    content = workbook(q3=[["price", "sales"], ["12,5", 1], [950.5, 2], ["n/a", 3]])
    assert read(content, spec_for("price", "sales"), "t.xlsx")["price"].tolist()[:2] == [12.5, 950.5]


def test_a_cell_merged_down_a_column_holds_for_each_of_its_rows(read, spec_for):
    table = pd.DataFrame({"city": ["a", "a", "b", "b"], "price": [1, 2, 3, 4], "sales": [5, None, 7, 8]})
    content = saved(table.set_index(["city", "price"]).to_excel)
    found = read(content, spec_for("city", "price", "sales"), "t.xlsx")
    pd.testing.assert_frame_equal(found.reset_index(drop=True), table)
