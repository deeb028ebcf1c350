import random

import numpy as np
import pandas as pd
import pytest
import yaml

import whylever
from whylever.drafting.from_table import draft_spec
from whylever.drafting.yaml_text import write_yaml
from whylever.features.build import build_features
from whylever.spec.source import read_yaml
from whylever.tables.reader import read_table

ROWS = 90
AWKWARD = [
    "No",
    "007",
    "null",
    "~",
    "a: b",
    "#x",
    "a, b",
    "[x]",
    "{x}",
    "*a",
    "- a",
    "a -> b",
    "it's",
    '"q"',
    "a\\b",
]
AWKWARD += ["two\nlines", "<<", "é€宝", "1e3", "2026-01-01", "x" * 1100, "%", "a\u2028b"]


@pytest.fixture
def table():
    rng = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "customer_id": range(1000, 1000 + 7 * ROWS, 7),
            "email": [f"user{number}@example.org" for number in range(ROWS)],
            "store_id": np.arange(ROWS) % 30,
            "joined": pd.date_range("2026-01-01", periods=ROWS),
            "income": np.where(np.arange(ROWS) % 10, rng.integers(10_000, 90_000, ROWS), np.nan),
            "region": rng.choice(["north", "south", "NA"], ROWS),
            "country": "here",
            "price": rng.normal(50, 10, ROWS),
            "churned": rng.choice(["Yes", "No"], ROWS),
        }
    )


@pytest.fixture
def draft(tmp_path):
    def drafted(table, outcome):
        table.to_csv(tmp_path / "my data.csv", index=False)
        (tmp_path / "specs").mkdir(exist_ok=True)
        text = draft_spec(tmp_path / "my data.csv", outcome, folder=tmp_path / "specs")
        (tmp_path / "specs" / "draft.yaml").write_text(text, encoding="utf-8")
        return text, whylever.load_spec(tmp_path / "specs" / "draft.yaml")

    return drafted


def test_a_draft_gives_types_gaps_identifiers_and_tiers(draft, table):
    text, drafted = draft(table, "Churned")
    spec = drafted.spec
    assert spec.data == {"my_data": "../my data.csv"}
    assert (spec.outcome.column, spec.outcome.goal, spec.outcome.positive) == ("churned", "decrease", "Yes")
    assert spec.id == ("customer_id", "email")
    assert spec.graph.tiers == (("income", "region"), ("price",), ("churned",))
    assert (spec.column("income").type, spec.column("income").missing) == ("continuous", "median")
    for remark in (
        "9 missing",
        "# unit: store_id",
        "'country', because it has one value",
        "'joined'",
        "if 'NA' marks",
    ):
        assert remark in text.replace("\n  # ", " ")


def test_a_draft_yields_an_effect_only_once_it_is_locked(draft, table):
    _, drafted = draft(table, "churned")
    assert whylever.estimate(table, drafted).to_dict()["example"]["reason"] == "unlocked"
    assert (
        whylever.estimate(table, whylever.lock(drafted, by="test")).to_dict()["example"]["status"]
        == "estimated"
    )


def test_any_column_name_survives(draft, tmp_path):
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(ROWS, len(AWKWARD))), columns=AWKWARD)
    text, drafted = draft(table, "a: b")
    assert list(yaml.safe_load(text)["columns"]) == AWKWARD
    features = build_features(read_table(tmp_path / "my data.csv", drafted), drafted.spec)
    assert sorted(features.variables) == sorted(AWKWARD)


def test_a_faulty_column_stays_in_the_draft_with_its_fault(draft, table):
    text, drafted = draft(table.assign(income=[*range(0, 3 * ROWS - 3, 3), "a lot"]), "churned")
    assert "income" in drafted.spec.variables
    assert "TO SETTLE: column 'income' holds numbers" in text


def test_unnamed_and_repeated_columns_are_left_out(draft, table):
    names = ["", "twin", "twin", "price", "churned"]
    _, drafted = draft(
        table[["income", "region", "store_id", "price", "churned"]].set_axis(names, axis=1), "churned"
    )
    assert drafted.spec.used_columns == ("price", "churned")


@pytest.mark.parametrize(
    ("columns", "outcome", "message"),
    [
        (["price", "churned"], "churn", "Did you mean 'churned'"),
        (["price", "region"], "region", "two values"),
        (["price", "country"], "country", "two values"),
        (["country", "churned"], "churned", "no lever"),
    ],
)
def test_a_table_that_allows_no_draft(columns, outcome, message, draft, table):
    with pytest.raises(whylever.InputError, match=f"my data.csv.*{message}"):
        draft(table[columns], outcome)


def test_any_text_and_comment_reads_back(tmp_path):
    rng = random.Random(0)

    def words():
        return "".join(
            rng.choices([*AWKWARD[:-3], " ", "\t", "\x07", "\x85", "-", "a", "1", "."], k=rng.randint(1, 4))
        )

    for _ in range(150):
        key = words()
        mapping = {"graph": {"tiers": [[words(), words()], [words()]]}, "columns": {key: {"label": words()}}}
        text = write_yaml(mapping, {(): words(), ("columns", key): words(), ("graph", "tiers", 1): words()})
        (tmp_path / "s.yaml").write_text(text, encoding="utf-8")
        assert read_yaml(tmp_path / "s.yaml")[0] == mapping


@pytest.mark.parametrize(
    ("name", "first", "step", "hinted"),
    [("where", 0, 1, True), ("store", 100, 7, True), ("age", 18, 1, False), ("dose", 0, 0.5, False)],
)
def test_numbers_that_look_like_codes_are_marked_for_checking(draft, table, name, first, step, hinted):
    numbers = first + step * (np.arange(ROWS) % 30)
    text, _ = draft(table[["price", "churned"]].assign(**{name: numbers}), "churned")
    assert ("`type: categorical`" in " ".join(text.replace("#", "").split())) == hinted
