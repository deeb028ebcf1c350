import json

import numpy as np
import pytest
import shap
from pydantic import TypeAdapter

import whylever
from evaluation.worlds.attrition import AttritionWorld
from evaluation.worlds.textbook import TEXTBOOK
from whylever.attribution.predictive import fit_predictor
from whylever.attribution.result import Importance
from whylever.attribution.stage import attribute
from whylever.effects.result import Effects
from whylever.features.build import build_features

WORLD = AttritionWorld()


@pytest.fixture(scope="module")
def table():
    return WORLD.sample(3000, np.random.default_rng(0))


def explain(table, keys, with_effects=False):
    locked = whylever.lock(keys, by="tester")
    effects = whylever.estimate(table, locked) if with_effects else Effects({})
    return attribute(build_features(table, locked.spec), locked.spec, effects)


def test_prediction_favours_the_mediators_while_the_levers_have_the_effects(table):
    found = explain(table, WORLD.spec(), with_effects=True)
    assert [(column.column, column.role) for column in found.columns[:2]] == [
        ("satisfaction", "mediator"),
        ("burnout", "mediator"),
    ]
    pay = next(column for column in found.columns if column.column == "compensation")
    assert pay.effects["compensation"].estimate == pytest.approx(-0.12, abs=0.03)
    assert "little use" in pay.reading
    assert TypeAdapter(Importance).validate_json(TypeAdapter(Importance).dump_json(pay)) == pay
    assert json.loads(json.dumps(found.to_dict(), allow_nan=False)) == found.to_dict()


@pytest.mark.filterwarnings("ignore:LightGBM binary classifier")
@pytest.mark.parametrize("binary", [True, False])
def test_values_equal_shap_s_and_add_up_to_the_prediction_on_the_stated_scale(table, binary):
    """shap#3177: log-odds came back where probabilities were expected."""
    inputs = table[["compensation", "workload", "burnout"]].to_numpy()
    target = table["attrition" if binary else "satisfaction"].to_numpy(dtype=float)
    model = fit_predictor(inputs, target, np.arange(3000) < 600, binary=binary, categorical=[], seed=0)
    rows = inputs[:50]
    found = model.explain(rows)
    # With `approximate` off shap hands a LightGBM model back to LightGBM, so its own algorithm is asked for.
    theirs = shap.TreeExplainer(model.booster)
    theirs.model.model_type = "internal"
    assert found.values == pytest.approx(theirs.shap_values(rows), abs=1e-8)
    total = found.base_value + found.values.sum(axis=1)
    assert (1 / (1 + np.exp(-total)) if binary else total) == pytest.approx(model.booster.predict(rows))
    assert found.additivity_error < 1e-9


def test_the_positive_class_is_explicit(table):
    """shap#2031, shap#526: the shape and the class of a binary model's output varied."""
    worded = table.assign(attrition=np.where(table["attrition"] == 1, "left", "stayed"))
    left, stayed = (
        explain(worded, WORLD.spec(outcome={"column": "attrition", "goal": "decrease", "positive": level}))
        for level in ("left", "stayed")
    )
    assert (left.scale, stayed.scale) == ("log-odds of attrition = left", "log-odds of attrition = stayed")
    assert left.values.shape == (left.rows, 5)
    for found, sign in ((left, 1), (stayed, -1)):
        assert sign * np.corrcoef(found.values["burnout"], table["burnout"][found.lines["line"]])[0, 1] > 0.8


def test_a_refused_lever_gets_no_effect_and_a_collider_is_called_a_sign():
    rng = np.random.default_rng(1)
    hidden, collider = TEXTBOOK["hidden_confounding"], TEXTBOOK["collider"]
    (lever,) = explain(hidden.sample(500, rng), hidden.spec(), with_effects=True).columns
    assert lever.effects == {}
    assert "no substitute" in lever.reading
    first = explain(collider.sample(500, rng), collider.spec()).columns[0]
    assert (first.column, first.role) == ("Z", "consequence")


def test_an_outcome_with_one_event_says_why_there_is_nothing(table):
    found = explain(table.head(40).assign(attrition=[1] + [0] * 39), WORLD.spec())
    assert found.columns == ()
    assert "Too little varies" in found.note
