"""The default estimator against known truth."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

import whylever
from evaluation.accuracy import our_answers
from evaluation.worlds import many_covariates
from evaluation.worlds.attrition import AttritionWorld
from evaluation.worlds.levers import LEVER_WORLDS


@pytest.mark.parametrize("name", LEVER_WORLDS)
def test_every_kind_of_lever_and_action_is_recovered(name, rng):
    """A continuous lever with a binary outcome is DoubleML#203."""
    world = LEVER_WORLDS[name]
    found = our_answers(world.sample(4_000, rng), whylever.lock(world.spec(), by="test"))["act"]
    assert abs(found.estimate - world.truth) < 3.5 * found.standard_error
    assert found.standard_error < 0.5 * abs(world.truth)


def test_intervals_cover_on_a_u_shape_where_a_slope_never_does():
    world = AttritionWorld("u_shape")
    truth = world.true_effect({"workload": lambda load: load + 1})
    actions = {"load": {"lever": "workload", "shift": 1}}
    covered = {}
    for method in ("auto", "linear"):
        locked = whylever.lock(world.spec(actions=actions, method=method), by="test")
        draws = (
            our_answers(world.sample(1_200, np.random.default_rng(n)), locked)["load"] for n in range(40)
        )
        covered[method] = np.mean([low <= truth <= high for low, high in (draw.interval for draw in draws)])
    assert covered["auto"] >= 0.85
    assert covered["linear"] <= 0.05


def test_units_widen_the_interval_to_the_true_spread():
    world = LEVER_WORLDS["set_clustered"]
    tables = [world.sample(1_200, np.random.default_rng(n)) for n in range(8)]
    errors = {}
    for unit in ("unit", None):
        locked = whylever.lock(world.spec() | {"unit": unit}, by="test")
        errors[unit] = np.mean([our_answers(table, locked)["act"].standard_error for table in tables])
    assert errors["unit"] > 1.2 * errors[None]


def test_confounding_by_steps_and_products_is_removed(rng):
    table, truth = many_covariates.sample("steps", 3_500, rng)
    found = our_answers(table, whylever.lock(many_covariates.spec(table), by="test"))["act"]
    assert abs(found.estimate - truth) < 0.2


@pytest.mark.parametrize("action", [{"set": 1}, {"shift": 0.3}])
def test_a_category_with_many_levels_is_adjusted_for(action, ask, rng):
    shop = rng.integers(400, size=8_000)
    pull = rng.standard_normal(400)[shop]
    lever = 0.6 * pull + rng.standard_normal(8_000)
    lever = (lever > 0) * 1 if "set" in action else lever
    outcome = 2 * lever + 3 * pull + rng.standard_normal(8_000)
    found = ask(pd.DataFrame({"shop": [f"s{n}" for n in shop], "a": lever, "y": outcome}), action)
    assert found.value.estimate == pytest.approx(
        2 * action.get("shift", 1), abs=3.5 * found.value.standard_error
    )
    assert found.value.standard_error < 0.04


def test_a_lever_with_many_levels_compares_the_two_named(ask, rng):
    plan = np.where(rng.random(4_000) < 0.5, rng.integers(2, size=4_000), rng.integers(100, size=4_000))
    table = pd.DataFrame({"a": [f"p{n}" for n in plan], "y": (plan == 1) + rng.standard_normal(4_000)})
    assert ask(table, {"set": "p1", "versus": "p0"}).value.estimate == pytest.approx(1, abs=0.15)


def test_gain_counts_only_the_rows_that_change_and_follows_the_goal(ask, rng):
    x = rng.standard_normal(6_000)
    lever = rng.random(6_000) < expit(x)
    table = pd.DataFrame({"x": x, "a": lever, "y": lever * (1 + x) + x + rng.standard_normal(6_000)})
    found = ask(table, {"set": True}, outcome={"column": "y", "goal": "decrease"})
    assert found.value.estimate == pytest.approx(1, abs=0.1)
    assert found.gain.estimate == pytest.approx(-np.mean(~lever * (1 + x)), abs=0.06)
    assert found.changed_share == np.mean(~lever)
    assert ask(table, {"set": True, "population": "treated"}).gain is None


def test_an_eligibility_rule_limits_the_rows(ask, rng):
    x = rng.standard_normal(5_000)
    lever = x + rng.standard_normal(5_000)
    table = pd.DataFrame(
        {"x": x, "a": lever, "y": lever * np.where(x > 0, 2, 0) + rng.standard_normal(5_000)}
    )
    found = ask(table, {"shift": 0.5, "eligible": "x > 0"})
    assert (found.population, found.population_rows) == ("eligible", np.sum(x > 0))
    assert found.value.estimate == pytest.approx(1, abs=0.08)
    assert found.gain.estimate == pytest.approx(0.5, abs=0.05)


def test_rows_stop_at_a_bound_and_their_share_is_reported(ask, rng):
    lever = rng.uniform(0, 10, 3_000)
    table = pd.DataFrame({"a": lever, "y": lever + rng.standard_normal(3_000)})
    found = ask(table, {"shift": 4}, columns={"a": {"bounds": [0, 9]}})
    assert found.clipped_share == np.mean(lever > 5)
    assert found.value.estimate == pytest.approx(np.mean(np.clip(9 - lever, 0, 4)), abs=0.1)
    assert any("smooth" in sentence for sentence in found.assumptions)


def test_groups_get_their_own_effects_with_wider_joint_intervals(ask, rng):
    group = rng.choice(["north", "south", "isle"], 4_000, p=[0.5, 0.495, 0.005])
    lever = rng.integers(2, size=4_000)
    table = pd.DataFrame(
        {"g": group, "a": lever, "y": lever * (group == "north") + rng.standard_normal(4_000)}
    )
    found = ask(table, {"set": 1}, sensitive=["g"]).groups["g"]
    north = found.levels["north"]
    assert (north.estimate, found.levels["south"].estimate) == pytest.approx((1, 0), abs=0.15)
    assert north.interval[1] - north.estimate > 2.15 * north.standard_error
    assert list(found.unjudged) == ["isle"]
    assert found.p_value < 1e-6


def test_the_dose_response_band_holds_the_true_curve(rng):
    x = rng.standard_normal(4_000)
    lever = 0.5 * x + rng.standard_normal(4_000)
    table = pd.DataFrame({"x": x, "a": lever, "y": 0.5 * lever**2 + 2 * x + rng.standard_normal(4_000)})
    spec = {
        "name": "dose",
        "outcome": {"column": "y", "goal": "increase"},
        "graph": {"tiers": [["x"], ["a"], ["y"]]},
        "actions": {"up": {"lever": "a", "shift": 0.5}, "cap": {"lever": "a", "cap": 1}},
    }
    effects = whylever.estimate(table, whylever.lock(spec, by="test"))
    curve = effects.curves["a"]
    truth = 0.5 * np.array(curve.doses) ** 2
    assert np.all((curve.lower < truth) & (truth < curve.upper))
    assert np.max(np.subtract(curve.upper, curve.lower)) < 0.5
    for effect in effects.answered.values():
        assert (
            effect.joint_interval[0]
            < effect.value.interval[0]
            < effect.value.interval[1]
            < effect.joint_interval[1]
        )


def test_a_large_table_is_fitted_on_a_sample_and_says_so(ask, rng, monkeypatch):
    for name in ("models.MOST_TRAINING_ROWS", "statement.MOST_TRAINING_ROWS", "workbench.CHUNK_ROWS"):
        monkeypatch.setattr(f"whylever.effects.{name}", 2_000)
    monkeypatch.setattr("whylever.effects.doubly_robust.MOST_BALANCED_ROWS", 3_000)
    x = rng.standard_normal(9_000)
    lever = x + rng.standard_normal(9_000)
    found = ask(
        pd.DataFrame({"x": x, "a": lever, "y": lever + x**2 + rng.standard_normal(9_000)}), {"shift": 0.5}
    )
    assert found.value.estimate == pytest.approx(0.5, abs=0.02)
    assert found.value.standard_error < 0.007
    assert any("sample of 2,000" in sentence for sentence in found.assumptions)


@pytest.mark.parametrize("fault", ["heavy tails", "one wild value"])
def test_an_extreme_covariate_is_still_adjusted_for_and_least_squares_warns(fault, ask, rng):
    x = rng.standard_normal(3_000)
    lever = x + rng.standard_normal(3_000)
    seen = np.exp(2 * x) if fault == "heavy tails" else np.append(1e9, x[1:])
    table = pd.DataFrame({"x": seen, "a": lever, "y": lever + x + rng.standard_normal(3_000)})
    assert ask(table, {"shift": 0.5}).value.estimate == pytest.approx(0.5, abs=0.03)
    assert "balance" in ask(table, {"shift": 0.5}, method="linear").warnings
