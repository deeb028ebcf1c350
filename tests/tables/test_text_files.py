"""A text table as people save it reads like the clean one, or stops with the key that settles it."""

import numpy as np
import pytest

from whylever import InputError
from whylever.tables import limits

CLEAN = "city,price,sales\nZürich,1.5,10\nNA,2.25,20\nnone,1300.5,30\n"
EXPECTED = {"city": ["Zürich", "NA", "none"], "price": [1.5, 2.25, 1300.5], "sales": [10, 20, 30]}
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")
SAME = {
    "clean": CLEAN,
    "semicolons and decimal commas": SEMICOLONS,
    "tabs": CLEAN.replace(",", "\t"),
    "pipes": CLEAN.replace(",", "|"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "byte-order mark and quoted header": CLEAN.replace("city", '"city"').encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "windows-1252": SEMICOLONS.encode("cp1252"),
    "carriage returns": CLEAN.replace("\n", "\r"),
    "no final line end": CLEAN.strip(),
    "title": "Sales, by city\nExported 2026-01-01\n\n" + CLEAN,
    "padded title": "Sales;;\n;;\n" + SEMICOLONS,
    "separator hint": "sep=;\n" + SEMICOLONS,
    "empty rows": CLEAN.replace("\nNA", "\n\n,,\n  \nNA") + "\n,,\n",
    "spaces": CLEAN.replace(",", " , "),
    "header repeated": CLEAN.replace("\nNA", "\ncity,price,sales\nNA"),
    "header repeated with its mark": CLEAN.replace("\nNA", '\n\ufeff"city",price,sales\nNA'),
    "separator after each line": CLEAN.replace("\n", ",\n"),
    "separator after each record": CLEAN.replace("0\n", "0,\n"),
    "separator after the header": CLEAN.replace("sales", "sales,"),
    "thousands and currency": CLEAN.replace("1300.5", '"$1,300.50"'),
    "european thousands and currency": SEMICOLONS.replace("1300,5", "1.300,50 €"),
}


@pytest.fixture
def spec(spec_for):
    return spec_for("city", "price", "sales")


@pytest.mark.parametrize("name", SAME)
def test_a_variant_reads_like_the_clean_file(name, read, spec):
    assert read(SAME[name], spec).to_dict("list") == EXPECTED
    assert read(SAME[name]).to_dict("list") == EXPECTED


def test_only_the_specs_columns_are_kept_under_its_spelling(read, spec_for):
    table = read("note, PRICE ,Sales\nx,1,2\ny,,\n", spec_for("price", "sales"))
    assert list(table) == ["price", "sales"]
    assert table["price"].isna().tolist() == [False, True]


def test_the_index_is_the_line_in_the_file(read, spec):
    text = 'Title\n\ncity,price,sales\na,1,1\n\n"two\nlines",2,2\n \nc,3,3\n'
    table = read(text, spec)
    assert (table.index.name, table.index.tolist()) == ("line", [4, 6, 9])


def test_lines_hold_across_the_blocks_of_a_long_file(read, spec):
    rows = [f"{'x' * 200},{line},1" if line % 1000 else " " for line in range(2, 45_000)]
    table = read("\n".join(["city,price,sales", *rows]), spec)
    assert len(table) == 44_998 - 44
    assert np.array_equal(table.index, table["price"])


@pytest.mark.parametrize(
    ("text", "message", "reading"),
    [
        (CLEAN + "Total,1304.25,60\n", "line 5 is marked 'Total'.*footer_lines: 1", {"footer_lines": 1}),
        (CLEAN + "\nSource: sales\nby hand\n", "line 6 has 1 cells.*footer_lines: 2", {"footer_lines": 2}),
        (CLEAN + "Total,1,6\nSource: sales\n", "line 6 has 1 cells.*footer_lines", {"footer_lines": 2}),
        (CLEAN.replace(",", "~"), "no column 'city'.*separator", {"separator": "~"}),
        (CLEAN.replace(",", " "), "no column 'city'.*separator", {"separator": "space"}),
        (CLEAN.encode("utf-16-le"), "encoding", {"encoding": "utf-16-le"}),
        ("a,b,c\n" * 60 + CLEAN, "no column 'city'", {"header_line": 61}),
    ],
)
def test_a_key_settles_what_the_message_names(text, message, reading, read, spec_for):
    with pytest.raises(InputError, match=message):
        read(text, spec_for(*EXPECTED))
    assert read(text, spec_for(*EXPECTED, read=reading)).to_dict("list") == EXPECTED


def test_another_alphabet_needs_its_encoding(read, spec_for):
    content = "цена,продажи\n1,2\n".encode("cp1251")
    with pytest.raises(InputError, match="encoding: cp1251"):
        read(content, spec_for("цена", "продажи"))
    assert read(content, spec_for("цена", "продажи", read={"encoding": "cp1251"})).shape == (1, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "it is empty"),
        ("\n\n,,\n", "it is empty"),
        (CLEAN.replace("NA,2.25,20", "NA,2.25"), "line 3 has 2 cells, where the table has 3"),
        (CLEAN.replace("NA,2.25", "NA,2,25"), "line 3 has 4 cells, where the table has 3"),
        ("city,price,sales\na,1,5,10\nb,2,5,20\n", "line 2 has 4 cells"),
        (CLEAN.replace("0\n", "0,\n") + "a,1,2,3\n", "line 5 has a value beyond the header"),
        (CLEAN.replace("Zürich", '"a\nb"') + "x,1\ny,1,1\n", "line 6 has 2 cells"),
        (CLEAN.replace(",10", ',"10'), "line 2 opens a quote"),
        (CLEAN.replace("sales", "sale"), "no column 'sales'.*Did you mean 'sale'"),
        ("city,price,price,sales\na,1,2,3\n", "2 columns are named 'price'"),
        ("a,1,2\nb,3,4\n", "Line 1 seems to be no header"),
        (bytes(range(256)) * 4, "not text"),
        (CLEAN.encode() + b"a,1,1\n" * 700_000 + b"\xfc,1,1\n", "not text.*encoding"),
        ("city,price,sales\n" + "x" * 9_000_000 + ",1,1\n", "longer than"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_faulty_file_is_named_with_its_line(text, message, read, spec):
    with pytest.raises(InputError, match=rf"table\.csv: .*{message}"):
        read(text, spec)


@pytest.mark.parametrize("text", ["city,price,sales", "city,price,sales\n", "city,price,sales\n\n"])
def test_a_header_alone_is_a_table_of_no_rows(text, read, spec):
    assert read(text, spec).shape == (0, 3)


def test_a_level_named_total_is_a_level(read, spec, spec_for):
    assert len(read(CLEAN + "Total,1,1\n", spec_for(*EXPECTED, read={"footer_lines": 0}))) == 4
    assert len(read("city,price,sales\nTotal,1,1\nPartial,2,2\nTotal,3,3\n", spec)) == 3


def test_sizes_past_the_limits_are_refused(read, monkeypatch):
    with pytest.raises(InputError, match="the limit is 20,000"):
        read(",".join(f"c{number}" for number in range(20_001)))
    monkeypatch.setattr(limits, "MAX_ROWS", 2)
    with pytest.raises(InputError, match="over 2 rows"):
        read(CLEAN)


def test_a_second_header_is_skipped_in_any_case_but_not_in_another_order(read, spec_for):
    spec = spec_for("price", "sales")
    assert read("price,sales\n1,2\nPRICE, Sales\n3,4\n", spec)["sales"].tolist() == [2, 4]
    with pytest.raises(InputError, match="line 3 is a second header"):
        read("price,sales\n1,2\nsales,price\n3,4\n", spec)
