import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from pydantic import TypeAdapter

import whylever
from evaluation.worlds.attrition import AttritionWorld
from whylever import InputError, fit_scm
from whylever.effects.result import Effects
from whylever.features.build import build_features
from whylever.scm.result import ScenarioAnswer
from whylever.scm.stage import run_scenarios

SCENARIOS = {
    "package": {"do": {"compensation": {"shift": 0.5}, "workload": {"cap": 0}}, "label": "The package"},
    "overworked": {"do": {"workload": 0}, "where": "workload > 1"},
    "nobody": {"do": {"workload": 0}, "where": "workload > 9"},
    "far": {"do": {"compensation": {"shift": 4}}},
    "unusable": {"do": {"workload": "light"}},
}


@pytest.fixture(scope="module")
def staged():
    world = AttritionWorld("u_shape")
    locked = whylever.lock(world.spec(scenarios=SCENARIOS, id="gender"), by="tester")
    features = build_features(world.sample(3000, np.random.default_rng(2)), locked.spec)
    return features, locked, run_scenarios(features, locked, Effects({}))


def test_a_scenario_of_two_changes_recovers_the_truth_under_tiers_alone(staged):
    found = staged[2].scenarios["package"]
    changes = {"compensation": lambda pay: pay + 0.5, "workload": lambda load: np.minimum(load, 0)}
    outcome = found.changes[0]
    assert (outcome.column, outcome.units, found.standing) == ("attrition", "probability", "identified")
    assert outcome.change.estimate == pytest.approx(AttritionWorld("u_shape").true_effect(changes), abs=0.015)
    assert "workload²" in found.mechanisms["burnout"]
    records = staged[2].records.query("scenario == 'package'")
    assert (records["counterfactual"] - records["observed"]).mean() == pytest.approx(outcome.change.estimate)


def test_each_scenario_is_answered_flagged_or_refused_on_its_own(staged):
    features, _, result = staged
    found = result.scenarios
    assert found["overworked"].rows == (features.column("workload") > 1).sum()
    assert (found["far"].warnings, found["far"].standing) == (("support",), "exploratory")
    assert (found["nobody"].reason, found["unusable"].reason) == ("too_few_rows", "unusable_scenario")
    assert set(result.records["scenario"]) == set(result.answered)
    adapter = TypeAdapter(ScenarioAnswer)
    assert adapter.validate_json(adapter.dump_json(found["package"])) == found["package"]


def test_an_unlocked_spec_refuses_every_scenario(staged):
    features, locked, _ = staged
    result = run_scenarios(features, replace(locked, lock=None), Effects({}))
    assert {found.reason for found in result.scenarios.values()} == {"unlocked"}
    assert result.records.empty


@pytest.mark.parametrize("clustered", [False, True])
def test_intervals_cover_over_repeated_draws(rng, locked_for, clustered):
    locked = locked_for("x -> y; z -> y", **({"unit": "team"} if clustered else {}), method="linear")
    covered = []
    for _ in range(40):
        team = rng.integers(40, size=600) if clustered else np.arange(600)
        z, shock = rng.normal(size=(2, 600))[:, team]
        table = pd.DataFrame({"team": team, "x": rng.normal(size=600), "z": z, "y": 2 * z + shock})
        low, high = fit_scm(table, locked).scenario({"z": 0.5}).changes[0].change.interval
        covered.append(low <= 1 <= high and high - low < (2 if clustered else 0.45))
    assert np.mean(covered) >= 0.85


def test_no_route_answers_what_the_effects_stage_refused(rng, locked_for):
    z = rng.normal(size=2000)
    x = (rng.logistic(size=2000) < 8 * (z - 1)).astype(int)
    table = pd.DataFrame({"z": z, "x": x, "y": x + z + rng.normal(size=2000)})
    locked = locked_for("z -> x -> y; z -> y", {"lever": "x", "set": 1}, scenarios={"all": {"do": {"x": 1}}})
    effects, model = whylever.estimate(table, locked), fit_scm(table, locked)
    answers = [
        effects.actions["act"],
        run_scenarios(build_features(table, locked.spec), locked, effects).scenarios["all"],
        model.scenario({"x": 1}),
        model.scenario({"x": {"floor": 1}}),
        model.intervene({"x": 1}),
        model.counterfactual(table, {"x": 1}),
    ]
    assert {found.reason for found in answers} == {"overlap"}


def test_a_lever_with_a_refused_action_moves_as_far_as_an_answered_one(rng, locked_for):
    x = rng.normal(size=1000)
    actions = {"small": {"lever": "x", "shift": 0.5}, "huge": {"lever": "x", "shift": 8}}
    model = fit_scm(
        pd.DataFrame({"x": x, "y": x + rng.normal(size=1000)}), locked_for("x -> y", actions=actions)
    )
    assert model.scenario({"x": {"shift": 0.4}}).changes[0].change.estimate == pytest.approx(0.4, abs=0.05)
    for change in ({"shift": 8}, {"shift": 7.9}, 8):
        assert "'huge'" in model.scenario({"x": change}).message


def test_a_confounded_side_effect_is_left_out_and_named(rng, locked_for):
    x = rng.normal(size=500)
    table = pd.DataFrame({"x": x, "y": x + rng.normal(size=500), "side": x + rng.normal(size=500)})
    found = fit_scm(table, locked_for("x -> y; x -> side; x <-> side")).scenario({"x": {"shift": 0.2}})
    assert [change.column for change in found.changes] == ["y"]
    assert found.warnings == ("omitted_columns",)


@pytest.mark.parametrize(
    ("scenario", "message"),
    [
        ({"do": {}}, "changes something"),
        ({"do": {"x": {"shfit": 1}}}, "Did you mean 'shift'"),
        ({"do": {"x": {"shift": 1, "cap": 2}}}, "exactly one"),
        ({"do": {"y": {"as_if": {"w": 1}}}}, "'w' is not in the graph"),
        ({"do": {"x": 1}, "where": "x >"}, "lacks a value"),
    ],
)
def test_a_bad_scenario_fails_the_lock(locked_for, scenario, message):
    with pytest.raises(InputError, match=message):
        locked_for("x -> y", scenarios={"bad": scenario})


def test_a_spec_with_no_scenario_does_not_import_dowhy():
    program = """
import sys, whylever
from evaluation.worlds.textbook import TEXTBOOK
from whylever.scm.stage import run_scenarios
assert run_scenarios(None, whylever.lock(TEXTBOOK["chain"].spec(), by="tester"), None).scenarios == {}
assert "dowhy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
