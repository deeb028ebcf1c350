"""Questions that the rows cannot answer are refused, with one that they can."""

import json
import re

import numpy as np
import pandas as pd
import pytest
import yaml
from scipy.special import expit

import whylever
from evaluation.worlds.attrition import AttritionWorld

METHODS = pytest.mark.parametrize("method", ["auto", "linear"])


def table_of(lever, rng, **columns):
    return pd.DataFrame({**columns, "a": lever, "y": lever + rng.standard_normal(len(lever))})


@METHODS
def test_the_average_is_refused_where_many_are_never_treated_and_the_treated_are_offered(method, ask, rng):
    """Propensities of zero made dowhy#160 answer NaN."""
    x = rng.standard_normal(3_000)
    table = table_of((rng.random(3_000) < 0.5 * (np.abs(x) < 1)) * 1, rng, x=x)
    refusal = ask(table, {"set": 1}, method=method)
    assert (refusal.reason, "estimate" in refusal.to_dict()) == ("overlap", False)
    assert "population: treated" in refusal.next_step
    assert ask(table, {"set": 1, "population": "treated"}, method=method).value.estimate == pytest.approx(
        1, abs=0.15
    )


@METHODS
def test_strong_but_not_total_selection_is_answered(method, ask, rng):
    x = rng.standard_normal(3_000)
    table = table_of((rng.random(3_000) < expit(1.5 * x)) * 1, rng, x=x)
    assert ask(table, {"set": 1}, method=method).value.estimate == pytest.approx(1, abs=0.2)


@METHODS
@pytest.mark.parametrize("action", [{"shift": 4}, {"scale": 3}, {"cap": 6}, {"floor": 14}, {"set": 16}])
def test_a_dose_beyond_the_data_is_refused_and_the_one_offered_is_answered(action, method, ask, rng):
    table = table_of(10 + rng.standard_normal(1_500), rng, x=rng.standard_normal(1_500))
    refusal = ask(table, action, method=method)
    assert refusal.reason == "overlap"
    offered = yaml.safe_load(re.search("`(.+?)`", refusal.next_step)[1])
    assert offered.keys() == action.keys()
    assert ask(table, offered, method=method).to_dict()["status"] == "estimated"


@METHODS
@pytest.mark.parametrize("law", ["follows x", "bends with x", "has a gap", "is fixed for some"])
def test_a_dose_inside_the_range_but_unseen_in_like_rows_is_refused(law, method, ask, rng):
    x, noise = rng.standard_normal((2, 2_000))
    lever = {
        "follows x": 2 * x + 0.1 * noise,
        "bends with x": x**2 + 0.1 * noise,
        "has a gap": 2 * rng.integers(2, size=2_000) + 0.05 * noise,
        "is fixed for some": np.where(x > 0, 2 * noise, 0),
    }[law]
    assert ask(table_of(lever, rng, x=x, side=x > 0), {"shift": 1}, method=method).reason == "overlap"


@METHODS
def test_a_covariate_that_restates_the_lever_gives_no_interval(method, ask, rng):
    """EconML#262 and #276 gave intervals on a design without full rank."""
    lever = rng.integers(2, size=500)
    assert (
        ask(table_of(lever, rng, copy=np.array(["u", "v"])[lever]), {"set": 1}, method=method).reason
        == "overlap"
    )


@METHODS
def test_redundant_covariates_change_nothing(method, ask, rng):
    x = rng.standard_normal(800)
    table = table_of(x + rng.standard_normal(800), rng, x=x)
    plain = ask(table, {"shift": 0.5}, method=method).value
    padded = ask(table.assign(twice=2 * x + 1, same=3.0), {"shift": 0.5}, method=method).value
    assert padded.interval == pytest.approx(plain.interval, abs=0.01)


def test_thin_arms_constant_levers_and_idle_actions_are_refused(ask, rng):
    assert ask(table_of((np.arange(500) < 8) * 1, rng), {"set": 1}).reason == "too_few_rows"
    assert ask(table_of(np.zeros(500), rng), {"set": 1}).reason == "overlap"
    assert ask(table_of(rng.random(500), rng), {"cap": 2}).reason == "no_change"
    shop = np.arange(600) % 12
    assert ask(table_of((shop == 0) * 1, rng, shop=shop), {"set": 1}, unit="shop").reason == "too_few_rows"


def test_a_small_effective_sample_warns(ask, rng):
    assert "effective_sample" in ask(table_of((np.arange(900) < 40) * 1, rng), {"set": 1}).warnings


@pytest.mark.parametrize("rows", [250, 2_000])
def test_a_shift_of_one_in_the_attrition_world_passes(rows, rng):
    world = AttritionWorld()
    document = whylever.estimate(world.sample(rows, rng), whylever.lock(world.spec(), by="test")).to_dict()
    assert {entry["status"] for entry in document.values()} == {"estimated"}
    assert json.loads(json.dumps(document, allow_nan=False)) == document


def test_a_draft_yields_no_effect(rng):
    world = AttritionWorld()
    document = whylever.estimate(world.sample(300, rng), world.spec()).to_dict()
    assert {entry["reason"] for entry in document.values()} == {"unlocked"}


@pytest.mark.parametrize(
    ("action", "remedy"),
    [
        ({"set": "premum", "versus": "basic"}, "Did you mean 'premium'"),
        ({"set": "premium"}, "`versus`"),
        ({"shift": 1}, "unordered levels"),
    ],
)
def test_an_action_that_its_lever_cannot_take_is_an_error(action, remedy, ask, rng):
    table = pd.DataFrame({"a": rng.choice(["basic", "plus", "premium"], 300), "y": rng.random(300)})
    with pytest.raises(whylever.InputError, match=remedy):
        ask(table, action)


@METHODS
@pytest.mark.parametrize("shops", [12, 100])
def test_a_lever_fixed_within_a_covariates_levels_has_no_overlap_at_all(shops, method, ask, rng):
    shop = rng.integers(shops, size=2_000)
    table = table_of(shop % 2, rng, shop=[f"s{number}" for number in shop])
    assert ask(table, {"set": 1, "population": "overlap"}, method=method).reason == "overlap"
    assert "Ask instead" not in ask(table, {"set": 1}, method=method).next_step


@METHODS
def test_one_stray_dose_does_not_widen_the_range_that_is_known(method, ask, rng):
    table = table_of(rng.standard_normal(2_000), rng, x=rng.standard_normal(2_000))
    table.loc[0, "a"] = 9_999
    assert "no comparable rows" in ask(table, {"shift": 3}, method=method).message


@METHODS
def test_a_lever_set_by_a_threshold_has_no_overlap_to_offer(method, ask, rng):
    x = rng.standard_normal(600)
    table = table_of((x > 0) * 1, rng, x=x)
    assert ask(table, {"set": 1, "population": "overlap"}, method=method).reason == "overlap"
    assert "Ask instead" not in ask(table, {"set": 1}, method=method).next_step
