import numpy as np
import pandas as pd
import pytest

import whylever
from whylever import InputError
from whylever.features import redundancy
from whylever.features.build import build_features
from whylever.tables.reader import read_table

ROWS = 120


@pytest.fixture
def table():
    rng = np.random.default_rng(0)
    return pd.DataFrame(
        {"c": rng.normal(size=ROWS), "x": np.tile([0, 1], ROWS // 2), "y": rng.normal(size=ROWS)}
    )


def mapping(covariates=("c",), positive=None, **keys):
    return {
        "name": "test",
        "outcome": {"column": "y", "goal": "increase", "positive": positive},
        "graph": {"tiers": [list(covariates), ["x"], ["y"]]},
        "actions": {"treat": {"lever": "x", "set": 1}},
    } | keys


def build(table, **keys):
    return build_features(table, whylever.load_spec(mapping(**keys)).spec, "t.csv")


def repeated(cells):
    return (list(cells) * ROWS)[:ROWS]


@pytest.mark.parametrize(
    ("cells", "declared", "kind", "levels"),
    [
        ([0.5, 1.5, 4], {}, "continuous", ()),
        ([3, 1, 2], {}, "ordinal", ("1", "2", "3")),
        ([True, False], {}, "binary", ("false", "true")),
        (["Yes", "yes ", "Yes", "NO", "No", "No"], {}, "binary", ("No", "Yes")),
        (["yes", "Y", "no", "N", "yes", "no"], {}, "binary", ("no", "yes")),
        (["F", "N", "T"], {}, "categorical", ("F", "N", "T")),
        (["NA", "EU", "none"], {}, "categorical", ("EU", "NA", "none")),
        (["007", "010", "120"], {}, "categorical", ("007", "010", "120")),
        (["café", "cafe\u0301", "café", "tea"], {}, "binary", ("café", "tea")),
        (["$1,200.50", "$3", "$70"], {}, "continuous", ()),
        ([1, "2", 3.5], {}, "continuous", ()),
        ([10, 2, 33], {"type": "categorical"}, "categorical", ("2", "10", "33")),
        (["low", "HIGH", "mid"], {"levels": ["low", "mid", "high"]}, "ordinal", ("low", "mid", "high")),
        (["2026-01-01", "2026-03-01"], {"type": "continuous"}, "continuous", ()),
    ],
)
def test_types_are_inferred_or_declared(cells, declared, kind, levels, table):
    variable = build(table.assign(c=repeated(cells)), columns={"c": declared}).variables["c"]
    assert (variable.kind, variable.levels) == (kind, levels)


@pytest.mark.parametrize("dtype", ["Float64", "float64[pyarrow]", object, "str", "string", "category"])
def test_how_pandas_stores_numbers_does_not_matter(dtype, table):
    table.loc[3, "c"] = np.nan
    columns = {"c": {"type": "continuous", "missing": "median"}}
    stored = build(table.astype({"c": dtype}), columns=columns)
    pd.testing.assert_frame_equal(stored.values, build(table, columns=columns).values)


def test_case_tells_codes_apart_in_a_column_of_many(table):
    codes = [f"a{number}{tail}" for number in range(ROWS // 2) for tail in ("Bx", "bX")]
    features = build(table.assign(c=codes, store=codes), columns={"c": {"type": "categorical"}}, unit="store")
    assert len(features.variables["c"].levels) == features.keys["store"].nunique() == ROWS


def test_identifiers_are_kept_and_a_units_spellings_are_one_unit(table):
    table = table.assign(
        key=[f"{number:04}" for number in range(ROWS)], store=repeated([*"abcde", "A ", "B"])
    )
    features = build(table, id="key", unit="store")
    assert features.readable()["key"].tolist() == table["key"].tolist()
    assert features.clusters.max() == 4


@pytest.mark.parametrize(
    ("changes", "keys", "message"),
    [
        ({}, {"covariates": ["cc"]}, "no column 'cc'.*Did you mean 'c'"),
        (
            {"c": [*range(ROWS - 1), "about 5"]},
            {},
            f"'c' holds numbers.*'about 5' at row {ROWS - 1}.*missing_values",
        ),
        ({"c": [*range(ROWS // 2), *["unknown"] * (ROWS // 2)]}, {}, "'c' holds numbers.*'unknown'"),
        ({"c": repeated(["1.5", "2,5", "3.5"])}, {}, "do not all read in one way, such as '2,5' at row 1"),
        ({"c": repeated(["1.5", "2.5"])}, {"read": {"decimal": ","}}, "'1.5' at row 0.*`decimal`"),
        ({"c": [f"{number % 40} kg" for number in range(ROWS)]}, {}, "numbers with a unit"),
        ({"c": [f"{number}.38{' CR' * (number % 2)}" for number in range(ROWS)]}, {}, "numbers with a unit"),
        ({"c": [f"{day % 25 + 1:02}-Aug-25" for day in range(ROWS)]}, {}, "'c' holds dates.*YYYY-MM-DD"),
        ({"c": [f"August {day % 25 + 1}, 2025" for day in range(ROWS)]}, {}, "'c' holds dates.*YYYY-MM-DD"),
        ({"c": [f"name {number}" for number in range(ROWS)]}, {}, "nearly every row.*`id`"),
        ({"c": pd.date_range("2026-01-01", periods=ROWS)}, {}, "'c' holds dates.*`type: continuous`"),
        ({"c": pd.date_range("2026-01-01", periods=ROWS, freq="61s", tz="CET")}, {}, "'c' holds dates"),
        ({"c": repeated(["1/2/2026", "3/4/2026"])}, {"columns": {"c": {"type": "continuous"}}}, "YYYY-MM-DD"),
        ({"c": [f"{day % 25 + 1}.03.2026" for day in range(ROWS)]}, {}, "'c' holds dates.*YYYY-MM-DD"),
        ({"c": repeated([[1], [2]])}, {}, "neither numbers nor text"),
        ({"c": repeated([1.5, np.inf, 2])}, {}, "'c' is infinite.*row 1"),
        ({"c": np.nan}, {}, "'c' is empty"),
        ({"c": repeated("abc")}, {"columns": {"c": {"type": "binary"}}}, "declared binary but has 3 values"),
        ({"c": repeated("abc")}, {"columns": {"c": {"type": "ordinal"}}}, "lowest to highest under `levels`"),
        (
            {"c": repeated(["low", "hihg"])},
            {"columns": {"c": {"levels": ["low", "high"]}}},
            "Did you mean 'high'",
        ),
        ({"c": repeated([*"abc", None])}, {"columns": {"c": {"missing": "median"}}}, "has no median"),
        ({"y": 1}, {}, "the outcome 'y' has one value"),
        ({"y": repeated(["stay", "go"])}, {}, "`positive`"),
        ({"y": repeated(["stay", "go"])}, {"positive": "stai"}, "Did you mean 'stay'"),
        ({"y": repeated(["M", "F"])}, {"positive": "0"}, "no level '0'"),
        ({"y": repeated([1.5, 2, np.nan])}, {"columns": {"y": {"missing": "mean"}}}, "would invent results"),
    ],
)
def test_an_unusable_table_names_the_file_the_column_and_the_remedy(changes, keys, message, table):
    with pytest.raises(InputError, match=rf"^t\.csv: .*{message}"):
        build(table.assign(**changes), **keys)


def test_gaps_without_a_policy_are_counted_by_column(table):
    """dowhy#827: gaps gave a NaN estimate and no explanation."""
    table.loc[:2, "c"] = table.loc[9:9, "y"] = np.nan
    with pytest.raises(InputError, match=r"'c' has 3 of 120, at row 0.*'y' has 1 of 120, at row 9.*can bias"):
        build(table)


def test_rows_lost_are_counted_in_each_arm(table):
    """dowhy#827: dropping rows can bias, so the loss is shown."""
    table.loc[[1, 3, 5, 6], "c"] = np.nan
    features = build(table, columns={"c": {"missing": "drop"}})
    assert [(loss.arm, loss.rows, loss.lost) for loss in features.losses] == [("0", 60, 1), ("1", 60, 3)]
    assert features.lines["line"].tolist()[:4] == [0, 2, 4, 7]


@pytest.mark.parametrize(
    ("policy", "filled", "marked"), [("median", 1.5, True), ("mean", 3.5, True), ({"fill": 0}, 0, False)]
)
def test_gaps_in_a_number_are_filled(policy, filled, marked, table):
    features = build(table.assign(c=repeated([np.nan, 0.5, 1.5, 8.5])), columns={"c": {"missing": policy}})
    assert (features.column("c")[0], features.variables["c"].filled) == (filled, ROWS // 4)
    assert ("c" in features.indicators) == marked


def test_a_gap_can_be_a_level_and_a_word_can_be_a_gap(table):
    features = build(
        table.assign(c=repeated(["a", "b", "NA", " "])),
        columns={"c": {"missing": "level"}},
        read={"missing_values": "NA"},
    )
    assert features.readable()["c"].tolist()[:4] == ["a", "b", "(missing)", "(missing)"]


def test_the_event_is_the_second_level_whatever_its_spelling(table):
    features = build(table.assign(y=repeated(["No", "Yes", "Yes"])), positive=False)
    assert features.column("y").tolist()[:3] == [1, 0, 0]


def test_constant_and_collinear_columns_are_named(table, monkeypatch):
    """EconML#262: a rank-deficient design still gave intervals."""
    monkeypatch.setattr(redundancy, "PROBE_ROWS", 50)
    groups = pd.Series(repeated("abc"))
    table = table.assign(
        same=7, twice=2 * table["c"] + 1e6, g=groups, is_a=groups == "a", late=table.index > 100
    )
    features = build(table, covariates=["c", "same", "twice", "g", "is_a", "late"])
    collinear = "collinear with earlier columns"
    assert features.dropped == {"same": "constant", "twice": collinear, "is_a": collinear}


def test_too_few_rows_or_units_is_a_refusal(table):
    assert build(table.head(0)).reason == build(table.head(29)).reason == "too_few_rows"
    assert build(table.assign(store=repeated("abcd")), unit="store").reason == "too_few_rows"


def test_too_many_levels_are_refused():
    table = pd.DataFrame({"c": range(20_001), "x": 1, "y": 1})
    with pytest.raises(InputError, match="the limit for levels is 20,000"):
        build(table, columns={"c": {"type": "categorical"}})


def test_the_callers_table_is_not_changed_whatever_its_index(table):
    """dowhy#1728: working columns were written into the input table."""
    table = table.assign(c=repeated([" 1,5", None, "2,5 ", "7"])).set_axis(["same"] * ROWS)
    before = table.copy()
    assert build(table, columns={"c": {"missing": "median"}}).column("c").tolist()[:2] == [1.5, 2.5]
    pd.testing.assert_frame_equal(table, before)


def test_a_file_and_a_frame_give_the_same_features_and_errors_cite_both_lines(table, tmp_path):
    table = table.assign(c=repeated(["north", "south", "NA"]))
    table.to_csv(tmp_path / "t.csv", sep=";", decimal=",", index=False)
    text = "name: t\ndata: t.csv\noutcome: {column: y, goal: increase}\ngraph:\n  tiers: [[c], [x], [y]]\n"
    (tmp_path / "t.yaml").write_text(text + "actions: {treat: {lever: x, set: 1}}")
    locked = whylever.load_spec(tmp_path / "t.yaml")
    read = read_table(tmp_path / "t.csv", locked)
    pd.testing.assert_frame_equal(
        build_features(read, locked.spec).values, build(table).values, check_exact=True
    )
    read.loc[7, "y"] = np.nan
    with pytest.raises(InputError, match="'y' has 1 of 120, at line 7"):
        build_features(read, locked.spec)
    table.rename(columns={"c": "cc"}).to_csv(tmp_path / "t.csv")
    with pytest.raises(InputError, match=r"t\.csv: .*Did you mean 'cc'.*t\.yaml, line 5"):
        read_table(tmp_path / "t.csv", locked)
