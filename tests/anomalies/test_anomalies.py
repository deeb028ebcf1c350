from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from pydantic import TypeAdapter

import whylever
from evaluation.studies.anomalies import STUDIES
from evaluation.study import mean_measures, run_draws
from whylever.anomalies import stage
from whylever.anomalies.result import Anomaly
from whylever.discovery.result import DiscoveredGraph, FoundEdge
from whylever.features.build import build_features


@pytest.fixture
def rng():
    return np.random.default_rng(4)


def score(table, edges, discovered=None, **keys):
    stated = {
        "name": "test",
        "outcome": {"column": "y", "goal": "increase"},
        "graph": {"edges": edges.split(";")},
        "actions": {"act": {"lever": "x", "shift": 1}},
    }
    spec = whylever.load_spec(stated | keys).spec
    return stage.score_anomalies(build_features(pd.DataFrame(table), spec), spec, discovered)


@pytest.mark.parametrize("study", [study for study in STUDIES if study.targets], ids=lambda study: study.name)
def test_corrupted_attrition_records_are_found_and_their_column_named(study):
    means = mean_measures(run_draws(study, range(4)))
    assert all(target.met(target.value(means)) for target in study.targets), means


def test_an_ordinary_value_that_its_cause_contradicts_comes_first(rng):
    x = np.append(2, rng.normal(size=999))
    y = np.append(0, x[1:] ** 2 + rng.normal(0, 0.3, 999))
    found = score({"x": x, "y": y, "ref": [f"r{at}" for at in range(1000)]}, "x -> y", id="ref")
    first = found.top[0]
    assert (first.line, first.keys, first.observed) == (0, {"ref": "r0"}, "0")
    assert float(first.expected) == pytest.approx(4, abs=0.2)
    assert first.chance < 1e-6
    assert TypeAdapter(Anomaly).validate_json(TypeAdapter(Anomaly).dump_json(first)) == first


def test_the_fault_is_blamed_and_not_the_effect_that_it_makes_look_stranger(rng):
    x = rng.normal(size=2000)
    m = x + rng.normal(size=2000)
    y = 3 * m + rng.normal(size=2000)
    m[:40] += 4.5
    found = score({"x": x, "m": m, "y": y}, "x -> m -> y")
    assert (found.records["column"][:40] == "m").mean() >= 0.9


def test_a_level_is_judged_by_its_probability_given_its_causes(rng):
    x = np.append(1.5, rng.normal(size=1999))
    plan = np.array(["basic", "plus", "top"])[np.digitize(x + rng.logistic(0, 0.15, 2000), [-0.5, 0.5])]
    plan[0] = "basic"
    first = score({"x": x, "plan": plan, "y": rng.normal(size=2000)}, "x -> plan; x -> y").top[0]
    assert (first.line, first.column, first.observed, first.expected) == (0, "plan", "basic", "top")


def test_a_number_with_few_values_does_not_flood_the_list(rng):
    x = rng.normal(size=3000)
    excess = rng.choice([300, 400, 500, 700], 3000, p=[0.02, 0.9, 0.04, 0.04])
    y = x + rng.normal(size=3000)
    y[:10] += 7
    found = score({"x": x, "excess": excess, "y": y}, "x -> excess; x -> y")
    assert sum(anomaly.line < 10 for anomaly in found.top[:10]) >= 8


def test_noise_that_grows_with_a_cause_is_not_surprising(rng):
    x = rng.uniform(1, 5, 4000)
    records = score({"x": x, "y": x * rng.normal(size=4000)}, "x -> y").records
    assert (records["chance"][x > 4] < 0.01).mean() < 0.025


def test_one_wild_value_hides_no_other_fault(rng):
    x = rng.normal(size=500)
    y = x + rng.normal(0, 0.2, 500)
    y[:2] += [1e9, 2]
    assert [anomaly.line for anomaly in score({"x": x, "y": y}, "x -> y").top[:2]] == [0, 1]


def test_a_filled_gap_is_not_a_fault(rng):
    x = rng.normal(size=1000)
    m = np.where(x > 1.5, np.nan, x + rng.normal(0, 0.1, 1000))
    found = score(
        {"x": x, "m": m, "y": x + rng.normal(size=1000)},
        "x -> m; x -> y",
        columns={"m": {"missing": "median"}},
    )
    assert found.records["score"][x > 1.5].mean() < 1


def test_causes_come_from_the_discovered_graph(rng):
    columns = dict(zip("xy", rng.normal(size=(2, 200)), strict=True))
    empty = DiscoveredGraph("pc", ("x", "y"))
    assert "No column has a cause" in score(columns, "x -> y", empty).note
    joined = replace(empty, edges=(FoundEdge("y", "x", "--"),))
    assert score(columns, "x -> y", joined).causes == {"x": (), "y": ("x",)}


def test_a_sample_and_a_column_left_out_are_disclosed(rng, monkeypatch):
    monkeypatch.setattr(stage, "MOST_CELLS", 600)
    x = rng.normal(size=1000)
    found = score({"x": x, "y": 2 * x, "shop": [f"s{at % 200}" for at in range(1000)]}, "shop -> x -> y")
    assert "300 of the 1,000" in found.note
    assert "'shop'" in found.note
    assert np.isfinite(found.records["score"]).sum() == 300


def test_of_very_many_causes_the_strongest_are_kept(rng):
    table = {f"z{at}": rng.normal(size=500) for at in range(30)} | {"x": rng.normal(size=500)}
    edges = ";".join(f"{name} -> y" for name in table)
    causes = score(table | {"y": table["z29"] - table["x"] + rng.normal(size=500)}, edges).causes["y"]
    assert (set(causes[:2]), len(causes)) == ({"z29", "x"}, 10)


def test_a_shock_that_passes_downstream_is_traced_to_its_source(rng):
    x = rng.normal(size=2000)
    m = x + rng.normal(size=2000) + 6 * (np.arange(2000) < 30)
    found = score({"x": x, "m": m, "y": 3 * m + rng.normal(size=2000)}, "x -> m -> y")
    assert (found.records["column"][:30] == "m").mean() >= 0.9
