import numpy as np
import pytest

from whylever import InputError


@pytest.fixture
def column(read, spec_for):
    """The lever `x` of a tab-separated file, beside an outcome that may show the decimal mark."""

    def read_cells(cells, beside="1", **keys):
        text = "x\ty\n" + "".join(f"{cell}\t{beside}\n" for cell in cells)
        return read(text, spec_for("x", "y", **keys))["x"].tolist()

    return read_cells


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1,234.5", "12"], [1234.5, 12]),
        (["1.234,5", "12"], [1234.5, 12]),
        (["1,234,567", "1,234"], [1234567, 1234]),
        (["1.234.567", "1.234"], [1234567, 1234]),
        (["0,125", "1,234"], [0.125, 1.234]),
        (["1 234,5", "2\u202f000"], [1234.5, 2000]),
        (["1'234.50", "12,34,567"], [1234.5, 1234567]),
        (["$1,200", "-$5", "($40)", "$ 7"], [1200, -5, -40, 7]),
        (["12,50 €", "-3 €"], [12.5, -3]),
        (["USD 5", "7 USD"], [5, 7]),
        (["−1.5", "2.50-", "+3", ".5", "1E-2"], [-1.5, -2.5, 3, 0.5, 0.01]),
        (["007", "010"], [7, 10]),
        (["4.000,- €", "12,50 €", "- €"], [4000, 12.5, 0]),
        (["Fr. 4'000.–", "Fr. 12.50"], [4000, 12.5]),
        ([" $1,200.00 ", " $-   ", " $(40.00)"], [1200, 0, -40]),
        (['="4102"', '="1.5"'], [4102, 1.5]),
        (["1", "NA", "n/a", "#N/A", "NULL", ""], [1, *[np.nan] * 5]),
    ],
)
def test_numbers_as_people_write_them(cells, numbers, column):
    np.testing.assert_array_equal(column(cells), numbers)


@pytest.mark.parametrize(("cell", "point", "comma"), [("1.234", 1.234, 1234), ("1,234", 1234, 1.234)])
def test_an_ambiguous_mark_is_settled_by_the_table_or_the_spec(cell, point, comma, column):
    with pytest.raises(InputError, match=f"'x' has '{cell}' at line 2.*read: {{decimal"):
        column([cell, "5"])
    assert column([cell], beside="0.5") == column([cell], read={"decimal": "."}) == [point]
    assert column([cell], beside="0,5") == column([cell], read={"decimal": ","}) == [comma]


def test_a_plain_point_in_a_comma_separated_file_is_decimal(read, spec_for):
    assert read("x,y\n1.234,1\n", spec_for("x", "y"))["x"].tolist() == [1.234]
    with pytest.raises(InputError, match="decimal"):
        read('x,y\n1.234,"2,5"\n', spec_for("x", "y"))


def test_a_percent_sign_on_a_lever_needs_its_meaning(column):
    with pytest.raises(InputError, match=r"'7\.1%' at line 2.*percent: points.*percent: fraction"):
        column(["7.1%"])
    assert column(["7.1%", "12 %"], read={"percent": "points"}) == [7.1, 12]
    assert column(["7.1%", "0.5"], read={"percent": "fraction"}) == [0.071, 0.5]


def test_a_percent_sign_on_a_covariate_is_read_unless_some_cells_lack_it(read, spec_for):
    spec = spec_for("share", "x", "y")
    assert read("share,x,y\n12%,1,1\n0,1,1\n", spec)["share"].tolist() == [12, 0]
    with pytest.raises(InputError, match=r"'0\.3' at line 3 has no sign"):
        read("share,x,y\n12%,1,1\n0.3,1,1\n", spec)


def test_two_currencies_are_not_added_up(column):
    with pytest.raises(InputError, match=r"mixes '\$', '€'"):
        column(["$5", "€6"])


def test_identifiers_and_codes_stay_as_typed(read, spec_for):
    text = "id,store,zip,code,x,y\n007,1.10,01234,1.1,1,1\n9007199254740993,1.1,60601,1.10,2,2\n"
    spec = spec_for("zip", "code", "x", "y", id="id", unit="store", columns={"code": {"type": "categorical"}})
    table = read(text, spec)
    assert table[["id", "store", "zip", "code"]].to_numpy().tolist() == [
        ["007", "1.10", "01234", "1.1"],
        ["9007199254740993", "1.1", "60601", "1.10"],
    ]


def test_the_specs_marks_for_a_gap(column):
    np.testing.assert_array_equal(
        column(["-99", "?", "4"], read={"missing_values": [-99, "?"]}), [np.nan, np.nan, 4]
    )


def test_a_mark_for_a_gap_may_have_a_dash_for_its_minus(column):
    np.testing.assert_array_equal(column(["-99", "4"], read={"missing_values": ["–99"]}), [np.nan, 4])


@pytest.mark.parametrize(
    ("cells", "beside"), [(["950", "2.060"], "0.5"), (["950 €", "2.060 €"], "0.5"), (["950", "2,060"], "0,5")]
)
def test_a_neighbours_decimals_do_not_settle_what_looks_like_thousands(cells, beside, column):
    with pytest.raises(InputError, match="decimals or thousands"):
        column(cells, beside)
    assert column(cells, {"0.5": "0,5", "0,5": "0.5"}[beside]) == [950, 2060]


def test_points_that_may_set_off_thousands_are_not_taken_for_decimals(read, spec_for):
    with pytest.raises(InputError, match=r"'2\.060' at line 3.*decimal"):
        read("x,y\n950,1\n2.060,2\n", spec_for("x", "y"))
    assert read("x,y\n950,1\n2.063,2\n", spec_for("x", "y"))["x"].tolist() == [950, 2.063]


@pytest.mark.parametrize(
    ("cells", "gaps"),
    [
        (["Yes", "no", "NA"], 1),
        (["EU", "NA", "#N/A"], 1),
        (["EU", "no", "NA"], 0),
        (["Y", "N", "NA"], 1),
        (["N", "NA"], 0),
    ],
)
def test_a_gap_among_words(cells, gaps, read, spec_for):
    table = read("z,x,y\n" + "".join(f"{cell},1,1\n" for cell in cells), spec_for("z", "x", "y"))
    assert table["z"].isna().sum() == gaps


@pytest.mark.parametrize(
    "keys",
    [
        {"read": {"missing_values": ["“-99”"]}},
        {"read": {"decimal": "“-99”"}},
        {"columns": {"x": {"missing": {"fill": "“-99”"}}}},
    ],
)
def test_a_value_in_curly_quotes_would_match_no_cell(keys, spec_for):
    with pytest.raises(InputError, match='Write straight ones: "-99"'):
        spec_for("x", "y", **keys)
