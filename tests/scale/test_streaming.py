"""A streamed table gives the numbers and the errors of the same table in memory."""

from functools import partial

import numpy as np
import pandas as pd
import pytest
import yaml

import whylever
from evaluation.worlds import large_tables
from orchestration import materialize
from resources.lake import Lake
from resources.views import query
from whylever.decisions.stage import decide
from whylever.effects.stage import estimate_effects
from whylever.features.build import build_features
from whylever.features.result import Features
from whylever.identification.stage import identify_actions
from whylever.spec.base import naming
from whylever.streaming.effects import extend_effects
from whylever.streaming.parquet import copy_columns, survey_long_file
from whylever.streaming.table import Streamed, build_long_features, read_parts, read_whole
from whylever.tables.reader import read_table

ROWS, SAMPLED = 5_000, 2_000


@pytest.fixture(autouse=True)
def low_thresholds(monkeypatch):
    monkeypatch.setattr("whylever.progress.LONG_ROWS", 1_000)
    monkeypatch.setattr("whylever.streaming.table.SAMPLE_ROWS", SAMPLED)
    monkeypatch.setattr("whylever.streaming.table.LEAST_SAMPLED_UNITS", 100)
    monkeypatch.setattr("whylever.streaming.scope.LEAST_SAMPLED_ROWS", 50)
    for module in ("table", "sums", "parquet"):
        monkeypatch.setattr(f"whylever.streaming.{module}.PART_CELLS", 30_000)


def plain_table(stores=0):
    return large_tables.sample(ROWS, np.random.default_rng(0), 11 + bool(stores), stores)


def messy_table(stores=0):
    """With gaps, spellings, written numbers, a copied column, a level that is rare, and a far origin."""
    table, rng = plain_table(stores), np.random.default_rng(1)
    table["x0"] = table["x0"].mask(rng.random(ROWS) < 0.1)
    table["spend"] = table["spend"].mask(rng.random(ROWS) < 0.05)
    table["region"] = table["region"].mask(rng.random(ROWS) < 0.1, table["region"].str.upper())
    table.loc[ROWS - 1, "region"] = "abroad"
    table["x1"] = [f"{value:.2f}".replace(".", ",") for value in table["x1"]]
    table["x2"] = [f"{value:.3f}".replace(".", ",") for value in rng.uniform(1, 9, ROWS)]
    table["x3"] += 1e6
    table["size"] = pd.Categorical(rng.choice(["low", "high"], ROWS), ["low", "mid", "high"], ordered=True)
    table["plan"] = rng.choice(["basic", "plus", "pro"], ROWS)
    return table.assign(copy=2 * table["x3"], flat=3.3, rare=np.arange(ROWS) == ROWS - 2)


def lock(table, **keys):
    return whylever.lock(large_tables.spec(list(table), method="linear") | keys, by="a tester")


def messy_spec(table, **keys):
    stated = large_tables.spec([name for name in table if name != "plan"], method="linear", **keys)
    stated["graph"]["tiers"][1] = [*large_tables.LEVERS, "plan"]
    stated["outcome"] |= {"goal": "decrease", "value": 10}
    stated["columns"] = {
        "x0": {"missing": "median"},
        "spend": {"missing": "drop"},
        "wait": {"bounds": [-1, 9]},
    }
    stated["actions"] |= {
        "cap": {"lever": "price", "cap": 1, "eligible": "member = 1"},
        "upgrade": {"lever": "plan", "set": "pro", "versus": "basic"},
    }
    stated["actions"] = {name: action | {"cost": 1} for name, action in stated["actions"].items()}
    return whylever.lock(stated | {"sensitive": ["member", "x3"]}, by="a tester")


def build_both(table, locked, folder):
    """As the pipeline builds a long table's features, and as it builds a short one's."""
    source, stored = folder / "source.parquet", folder / "stored.parquet"
    table.to_parquet(source, row_group_size=1_200)

    def long():
        copy_columns(source, survey_long_file(source, locked.spec).headers, stored)
        with stored.open("rb") as stream, naming(source):
            return build_long_features(stream, locked.spec, folder)

    return long, lambda: build_features(read_table(source, locked.spec), locked.spec, str(source))


def estimate(built, locked, folder):
    features = built.sample if isinstance(built, Streamed) else built
    effects = estimate_effects(features, locked, identify_actions(locked.spec, features))
    if isinstance(built, Streamed):
        built.write(folder / "all [rows].parquet")
        parts = partial(read_parts, folder / "all [rows].parquet", features)
        effects = extend_effects(effects, features, locked.spec, parts)
    return effects, decide(features, locked.spec, effects)


def figures(*estimates):
    return [
        number for found in estimates for number in (found.estimate, found.standard_error, *found.interval)
    ]


@pytest.mark.parametrize("stores", [0, 12, 900], ids=["rows", "large units", "small units"])
def test_streamed_numbers_are_those_in_memory(tmp_path, stores):
    table = messy_table(stores)
    locked = messy_spec(table, **({"unit": "store"} if stores else {}))
    streamed, held = (build() for build in build_both(table, locked, tmp_path))
    sample = streamed.sample
    assert sample.rows <= SAMPLED < sample.all_rows == held.rows
    assert (sample.variables, sample.dropped, sample.losses) == (held.variables, held.dropped, held.losses)
    assert set(held.dropped) == {"copy", "flat"}
    if stores == 900:
        assert held.keys["store"].isin(sample.keys["store"]).sum() == sample.rows

    (ours, our_choices), (theirs, their_choices) = (estimate(b, locked, tmp_path) for b in (streamed, held))
    assert list(ours.answered) == list(locked.spec.actions)
    assert ours.outcome_mean == pytest.approx(theirs.outcome_mean)
    for name, expected in theirs.answered.items():
        found = ours.answered[name]
        assert figures(found.value, found.gain, our_choices.actions[name].net_benefit) == pytest.approx(
            figures(expected.value, expected.gain, their_choices.actions[name].net_benefit), rel=1e-6
        )
        for field in ("joint_interval", "population_rows", "changed_share", "clipped_share"):
            assert getattr(found, field) == pytest.approx(getattr(expected, field), rel=1e-6)
        groups, expected_groups = found.groups["member"], expected.groups["member"]
        assert groups.rows == expected_groups.rows
        assert (groups.p_value or 0) == pytest.approx(expected_groups.p_value or 0, rel=1e-5)
        for level, value in expected_groups.levels.items():
            assert figures(groups.levels[level])[:2] == pytest.approx(figures(value)[:2], rel=1e-6)
        assert sum(found.groups["x3"].rows.values()) == held.rows


def test_a_bootstrap_gets_every_row_back(tmp_path):
    table = plain_table(900)
    locked = whylever.lock(large_tables.spec(list(table), method="linear", unit="store"), by="a tester")
    streamed, held = (build() for build in build_both(table, locked, tmp_path))
    streamed.write(tmp_path / "all.parquet")
    ours, theirs = (
        features.resample(np.random.default_rng(0)).values.sum().to_dict()
        for features in (read_whole(tmp_path / "all.parquet", streamed.sample), held)
    )
    assert ours == pytest.approx(theirs)


def test_the_placebo_judges_the_tables_estimate_and_not_the_samples(tmp_path, monkeypatch):
    monkeypatch.setattr("whylever.streaming.table.SAMPLE_ROWS", 200)
    table = plain_table()
    table["spend"] += 0.14 * table["wait"]
    locked = lock(table, actions={"cut": {"lever": "wait", "shift": -0.3}})
    streamed = build_both(table, locked, tmp_path)[0]()
    assert "placebo" in estimate(streamed.sample, locked, tmp_path)[0].answered["cut"].warnings
    assert "placebo" not in estimate(streamed, locked, tmp_path)[0].answered["cut"].warnings


def test_a_refusal_by_the_sample_says_so(tmp_path):
    table = plain_table()
    locked = lock(table, actions={"far": {"lever": "price", "shift": 9}})
    effects, _ = estimate(build_both(table, locked, tmp_path)[0](), locked, tmp_path)
    assert effects.actions["far"].reason == "overlap"
    assert "sample of 2,000 of the 5,000" in effects.actions["far"].message


@pytest.mark.parametrize(
    ("column", "value", "words"),
    [("x1", None, "missing values"), ("x1", "oops", "has the text 'oops'"), ("x1", np.inf, "infinite")],
)
def test_a_fault_in_the_last_row_is_the_same_error(tmp_path, column, value, words):
    table = plain_table()
    table[column] = table[column].round(2).astype("str" if isinstance(value, str) else float)
    table.loc[ROWS - 1, column] = value
    messages = []
    for build in build_both(table, lock(table), tmp_path):
        with pytest.raises(whylever.InputError, match=f"{words}.*line {ROWS}") as raised:
            build()
        messages.append(str(raised.value))
    assert messages[0] == messages[1]


@pytest.mark.parametrize(
    ("stores", "keys"),
    [
        (0, {"method": "auto"}),
        (0, {"errors": "classical"}),
        (0, {"actions": {"a": {"lever": "coupon", "set": 1, "population": "treated"}}}),
        (0, {"actions": {"a": {"lever": "coupon", "set": 1, "cost": 1}}, "decision": {"budget": 10}}),
        (0, {"actions": {"a": {"lever": "coupon", "set": 1, "eligible": "x0 > 2.2"}}}),
        (0, {"graph": {"edges": ["price -> x0", "x0 -> spend", "price <-> spend", "wait -> coupon"]}}),
        (100, {}),
    ],
    ids=["flexible", "classical", "one arm", "budget", "few eligible", "front door", "wide category"],
)
def test_what_streaming_cannot_do_exactly_is_held_in_memory(tmp_path, stores, keys):
    table = plain_table(stores)
    long, short = (build() for build in build_both(table, lock(table, **keys), tmp_path))
    assert isinstance(long, Features) and long.sampled_from is None
    pd.testing.assert_frame_equal(long.values, short.values)
    pd.testing.assert_frame_equal(long.lines, short.lines)


def test_a_streamed_run_counts_and_shows_every_row_and_names_its_sample(tmp_path):
    table = plain_table(900)
    table.to_csv(tmp_path / "all.csv", index=False)
    keys = {"method": "linear", "unit": "store", "sensitive": ["member"], "data": "{vintage}.csv"}
    (tmp_path / "spec.yaml").write_text(yaml.safe_dump(large_tables.spec(list(table), **keys)))
    locked = whylever.lock(tmp_path / "spec.yaml", by="a tester")
    (document,) = materialize(tmp_path / "spec.yaml", lake=tmp_path / "lake").to_dict()["slices"]

    assert document["rows"] == ROWS
    for name, expected in whylever.estimate(table, locked).to_dict().items():
        assert document["actions"][name]["interval"] == pytest.approx(expected["interval"], rel=1e-6)
    for stage in ("actions", "checks", "graph", "fairness", "attribution", "anomalies"):
        assert "of the 5,000" in str(document[stage]), stage
    sql = "select count(*), count(distinct store), sum(spend * line) from features"
    (seen,) = query(Lake(tmp_path / "lake"), sql).to_pylist()
    lines = table.index + 2
    assert list(seen.values()) == pytest.approx([ROWS, table["store"].nunique(), table["spend"] @ lines])


def test_a_damaged_long_file_is_named(tmp_path):
    table, path = plain_table(), tmp_path / "table.parquet"
    table.to_parquet(path)
    content = path.read_bytes()
    path.write_bytes(content[:4] + bytes(500) + content[504:])
    with pytest.raises(whylever.InputError, match=r"(?s)table\.parquet.*damaged"):
        survey_long_file(path, lock(table).spec)
