import networkx as nx
import numpy as np
import pandas as pd
import pytest
from dowhy import gcm
from scipy.special import expit

import whylever
from evaluation.studies.counterfactuals import STUDIES
from evaluation.study import mean_measures, run_draws
from evaluation.worlds.attrition import AttritionWorld
from evaluation.worlds.textbook import TEXTBOOK
from whylever import InputError, Refusal, fit_scm
from whylever.scm.model import SupportWarning

pytestmark = pytest.mark.filterwarnings("ignore::whylever.scm.model.SupportWarning")


@pytest.fixture(scope="module")
def attrition():
    world = AttritionWorld()
    table = world.sample(4000, np.random.default_rng(3))
    return table, fit_scm(table, whylever.lock(world.spec(), by="tester"))


@pytest.mark.parametrize("study", [s for s in STUDIES if "counterfactual" in s.name], ids=lambda s: s.name)
def test_textbook_worlds_are_answered_closely_or_refused(study):
    means = mean_measures(run_draws(study, range(3)))
    assert all(target.met(target.value(means)) for target in study.targets), means


def test_a_linear_model_equals_gcm_s_own_counterfactuals(rng):
    world = TEXTBOOK["fork"]
    table = world.sample(500, rng)
    theirs = gcm.InvertibleStructuralCausalModel(nx.DiGraph([("Z", "X"), ("Z", "Y"), ("X", "Y")]))
    theirs.set_causal_mechanism("Z", gcm.EmpiricalDistribution())
    for name in "XY":
        theirs.set_causal_mechanism(name, gcm.AdditiveNoiseModel(gcm.ml.create_linear_regressor()))
    gcm.fit(theirs, table)
    expected = gcm.counterfactual_samples(theirs, {"Z": lambda z: z + 0.1}, observed_data=table)
    ours = fit_scm(table, whylever.lock(world.spec(method="linear"), by="tester"))
    pd.testing.assert_frame_equal(
        ours.counterfactual(table, {"Z": lambda z: z + 0.1}), expected[table.columns]
    )


def test_the_answer_is_like_the_rows_and_only_descendants_move(attrition):
    table, model = attrition
    rows = table.iloc[:6, ::-1].set_axis(list("aabcde"))
    kept = rows.copy()
    found = model.counterfactual(rows, {"compensation": 0.3})
    moved = ["compensation", "satisfaction", "burnout", "attrition"]
    assert list(found) == list(rows)
    pd.testing.assert_frame_equal(found.drop(columns=moved), rows.drop(columns=moved), check_exact=True)
    pd.testing.assert_frame_equal(rows, kept)
    assert found.attrs["standing"] == "identified"
    assert found.attrs["model_class"] == "acyclic structural causal model"


def test_a_row_that_is_given_its_own_value_stays_exactly_as_it_was(attrition):
    table, model = attrition
    found = model.counterfactual(table, {"workload": table["workload"]})
    pd.testing.assert_frame_equal(found, table, check_exact=True, check_dtype=False)


def test_a_binary_descendant_gets_its_probability_given_the_value_observed(attrition):
    table, model = attrition
    found = model.counterfactual(table, {"compensation": {"shift": 1}})
    logit = -0.3 - 1.2 * table["satisfaction"] + table["burnout"]
    truth = table["attrition"] * expit(logit - 0.72) / expit(logit)
    assert (found["attrition"] - truth).abs().mean() < 0.025
    assert found.attrs["probabilities"] == {"attrition": "1"}
    assert any("monotone" in assumption for assumption in found.attrs["assumptions"])


def test_a_nested_counterfactual_splits_the_direct_effect_from_the_indirect(rng, locked_for):
    x = rng.normal(size=4000)
    m = 2 * x + rng.normal(size=4000)
    table = pd.DataFrame({"x": x, "m": m, "y": x + 3 * m + rng.normal(size=4000)})
    model = fit_scm(table, locked_for("x -> m; m -> y; x -> y"))
    direct = model.counterfactual(table, {"x": {"shift": 0.5}, "m": {"as_if": {}}})
    indirect = model.counterfactual(table, {"m": {"as_if": {"x": {"shift": 0.5}}}})
    assert (direct["y"] - table["y"]).to_numpy() == pytest.approx(0.5, abs=0.06)
    assert (indirect["y"] - table["y"]).to_numpy() == pytest.approx(3, abs=0.1)
    assert indirect["x"].equals(table["x"])
    assert direct.attrs["standing"] == "exploratory"


def test_a_change_passes_through_discrete_mediators(rng, locked_for):
    def simulate(x):
        noise = np.random.default_rng(5)
        flag = noise.logistic(size=len(x)) < x
        grade = np.digitize(x + noise.logistic(size=len(x)), [-1, 1])
        route = np.argmax(np.outer(x, [1, 0, -1]) + noise.gumbel(size=(len(x), 3)), axis=1)
        y = 2 * flag + grade + (route == 0) + noise.normal(0, 0.3, len(x))
        named = {"grade": np.array(["low", "mid", "high"])[grade], "route": np.array(list("pqr"))[route]}
        return pd.DataFrame({"x": x, "flag": flag, **named, "y": y})

    x = rng.normal(size=5000)
    table, truth = simulate(x), simulate(x + 1).head(1000)
    edges = "x -> flag -> y; x -> grade -> y; x -> route -> y"
    model = fit_scm(table, locked_for(edges, columns={"grade": {"levels": ["low", "mid", "high"]}}))
    found = model.counterfactual(table.head(1000), {"x": {"shift": 1}})
    assert found["y"].mean() == pytest.approx(truth["y"].mean(), abs=0.1)
    assert (found["flag"][table["flag"].head(1000)] == 1).all()
    assert set(found["grade"]) == {"low", "mid", "high"}
    assert (found["route"] == truth["route"]).mean() > 0.7
    means = {
        (change.column, change.level): change.after for change in model.scenario({"x": {"shift": 1}}).changes
    }
    assert means["y", None] == pytest.approx(simulate(x + 1)["y"].mean(), abs=0.1)
    assert sum(means["route", level] for level in "pqr") == pytest.approx(1)


@pytest.mark.parametrize(
    ("cells", "level"), [([0, 1], 1), ([False, True], True), (["basic", "plus"], "plus")]
)
def test_a_level_is_given_and_returned_as_the_table_has_it(rng, locked_for, cells, level):
    on = rng.integers(2, size=1000)
    table = pd.DataFrame({"x": np.array(cells)[on], "y": 2 * on + rng.normal(0, 0.2, 1000)})
    found = fit_scm(table, locked_for("x -> y", {"lever": "x", "set": level})).counterfactual(
        table, {"x": level}
    )
    assert found["x"].dtype == table["x"].dtype
    assert (found["x"] == level).all()
    assert (found["y"] - table["y"]).to_numpy() == pytest.approx(2 * (1 - on), abs=0.05)


def test_a_hidden_cause_of_mediator_and_outcome_blocks_only_the_mediator(rng, locked_for):
    x, u = rng.normal(size=(2, 5000))
    m = x + u + rng.normal(size=5000)
    table = pd.DataFrame({"x": x, "m": m, "y": m + 2 * u})
    model = fit_scm(table, locked_for("x -> m -> y; m <-> y"))
    found = model.counterfactual(table, {"x": {"shift": 1}})
    assert (found["y"] - table["y"]).mean() == pytest.approx(1, abs=0.12)
    assert model.counterfactual(table, {"m": 0}).reason == "not_identified"
    assert model.counterfactual(table, {"m": {"as_if": {"x": 0}}}).reason == "not_identified"


def test_behind_a_front_door_the_mediator_can_be_changed(rng):
    world = TEXTBOOK["front_door"]
    seen, truth = world.twins(5000, rng, {"M": lambda m: m + 1})
    found = fit_scm(seen, whylever.lock(world.spec(), by="tester")).counterfactual(seen, {"M": {"shift": 1}})
    assert (found["Y"] - truth["Y"]).abs().mean() < 0.06


def test_a_confounder_with_thousands_of_levels_is_adjusted_for(rng, locked_for):
    shop = rng.integers(2000, size=8000)
    quality = rng.normal(size=2000)[shop]
    x = quality + rng.normal(size=8000)
    table = pd.DataFrame(
        {"shop": [f"s{at}" for at in shop], "x": x, "y": x + 3 * quality + rng.normal(size=8000)}
    )
    model = fit_scm(table, locked_for("shop -> x -> y; shop -> y"))
    assert (model.counterfactual(table, {"x": lambda x: x + 0.01})["y"] - table["y"]).mean() == pytest.approx(
        0.01, rel=0.06
    )
    assert model.counterfactual(table, {"shop": table["shop"][0]}).reason == "too_many_levels"


def test_a_column_that_others_determine_is_refused(rng, locked_for):
    x, z = rng.normal(size=(2, 500))
    table = pd.DataFrame({"x": x, "z": z, "twice": 2 * z, "y": x + z + rng.normal(size=500)})
    model = fit_scm(table, locked_for("x -> y; z -> y; twice -> y"))
    assert model.counterfactual(table, {"twice": 0}).reason == "overlap"


def test_values_outside_the_support_are_flagged(rng):
    world = TEXTBOOK["fork"]
    model = fit_scm(world.sample(2000, rng), whylever.lock(world.spec(), by="tester"))
    rows = pd.DataFrame({"Z": [1.0, -2.0], "X": [1.5, -3.0], "Y": 0.0}, index=["near", "far"])
    with pytest.warns(SupportWarning, match="1 of 2 rows"):
        found = model.counterfactual(rows, {"X": 2})
    assert found.attrs["outside_support"] == ["far"]
    assert found.attrs["standing"] == "exploratory"


def test_gaps_are_filled_by_the_spec_s_policy_and_bounds_hold(rng, locked_for):
    x, z = rng.normal(size=(2, 1000))
    table = pd.DataFrame({"x": x, "z": np.where(z > 1.5, np.nan, z), "y": x + z})
    columns = {"z": {"missing": "median"}, "x": {"bounds": [-9, 9]}}
    model = fit_scm(table, locked_for("x -> y; z -> y", columns=columns))
    found = model.counterfactual(table, {"x": {"shift": 20}})
    assert (found["x"] == 9).all()
    assert found["z"].equals(table["z"])
    assert found["y"].to_numpy() == pytest.approx(9 + z, abs=0.2)


def test_an_intervention_draws_new_rows_the_same_way_each_time(attrition):
    _, model = attrition
    sample = model.intervene({"compensation": 1}, rows=5000)
    assert sample["satisfaction"].mean() == pytest.approx(0.6, abs=0.05)
    assert set(sample["attrition"]) == {0, 1}
    assert sample.equals(model.intervene({"compensation": 1}, rows=5000))


def test_a_draft_spec_and_a_tiny_table_yield_no_number(rng):
    world = TEXTBOOK["chain"]
    table = world.sample(100, rng)
    draft = fit_scm(table, world.spec())
    for found in (draft.counterfactual(table, {"X": 1}), draft.intervene({"X": 1}), draft.scenario({"X": 1})):
        assert isinstance(found, Refusal)
        assert found.reason == "unlocked"
    assert fit_scm(table.head(), whylever.lock(world.spec(), by="tester")).reason == "too_few_rows"


@pytest.mark.parametrize(
    ("do", "message"),
    [
        ({}, "is empty"),
        (None, "maps columns to values"),
        ({"worklod": 1}, "Did you mean 'workload'"),
        ({"workload": "high"}, "holds numbers"),
        ({"workload": float("nan")}, "holds numbers"),
        ({"workload": [1, 2]}, "one per row"),
        ({"workload": {"shfit": 1}}, "Did you mean 'shift'"),
        ({"workload": {"shift": 1, "cap": 2}}, "exactly one"),
        ({"workload": {"scale": 1e308}}, "overflows"),
        ({"workload": lambda values: values[:1]}, "one finite number per row"),
        ({"attrition": {"scale": 2}}, "does not apply"),
    ],
)
def test_a_bad_change_names_its_fault(attrition, do, message):
    table, model = attrition
    with pytest.raises(InputError, match=message):
        model.counterfactual(table.head(), do)


def test_bad_rows_name_their_fault(attrition):
    table, model = attrition
    with pytest.raises(InputError, match="no column 'manager_quality'"):
        model.counterfactual(table.drop(columns="manager_quality"), {"workload": 0})
    with pytest.raises(InputError, match="no value of 'burnout' at row 0"):
        model.counterfactual(table.head(1).assign(burnout=np.nan), {"workload": 0})
    with pytest.raises(InputError, match="DataFrame"):
        model.counterfactual(table.iloc[0], {"workload": 0})


def test_multiplicative_noise_keeps_an_outcome_positive(rng, locked_for):
    z = rng.normal(size=1500)
    x = z + rng.normal(size=1500)
    table = pd.DataFrame({"z": z, "x": x, "y": np.exp(0.5 * x + 0.3 * z + rng.normal(0, 0.8, 1500))})
    model = fit_scm(table, locked_for("z -> x; z -> y; x -> y"))
    answer = model.counterfactual(table, {"x": {"shift": -1}})
    assert answer["y"].to_numpy() == pytest.approx(table["y"] * np.exp(-0.5), rel=0.06)
    assert "Noise multiplies y, and a row keeps its noise." in answer.attrs["assumptions"]
    change = model.scenario({"x": {"shift": 0.25}}).changes[0].change
    assert abs(change.estimate - table["y"].mean() * np.expm1(0.125)) < 3 * change.standard_error < 0.15


def test_skewed_noise_that_adds_stays_additive(rng, locked_for):
    x = rng.random(1500)
    table = pd.DataFrame({"x": x, "y": 2 * x + rng.lognormal(size=1500)})
    answer = fit_scm(table, locked_for("x -> y")).counterfactual(table, {"x": 0.5})
    assert answer.attrs["mechanisms"]["y"].startswith("additive")


def test_a_descendant_that_leaves_its_range_is_flagged(rng, locked_for):
    x = rng.integers(0, 2, 1500)
    table = pd.DataFrame({"x": x, "y": np.exp(x + rng.normal(size=1500))})
    model = fit_scm(table, locked_for("x -> y", {"lever": "x", "set": 1}, method="linear"))
    with pytest.warns(SupportWarning, match="'y'"):
        answer = model.counterfactual(table, {"x": 0})
    negative = set(table.index[answer["y"] < 0])
    assert negative
    assert negative <= set(answer.attrs["outside_support"])
