"""Each check passes where it should, and fails where it should."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

import whylever
from evaluation.worlds.attrition import AttritionWorld


def confounded(rng, rows=1_500, effect=0.5):
    x, hidden, first, second, third = rng.standard_normal((5, rows))
    lever = x + hidden + first
    outcome = effect * lever + x + hidden + second
    return pd.DataFrame({"x": x, "u": hidden, "earlier": hidden + third, "a": lever, "y": outcome})


@pytest.mark.parametrize("keys", [{}, {"unit": "shop"}])
def test_the_placebo_rarely_passes_a_null_even_when_covariates_explain_the_lever(keys, ask):
    def passes(seed, effect):
        rng = np.random.default_rng(seed)
        x, first, second = rng.standard_normal((3, 600))
        lever = 4.4 * x + first
        table = pd.DataFrame({"x": x, "a": lever, "y": effect * lever + x + second * (0.2 + np.abs(first))})
        table = table.assign(shop=np.arange(600) % 40) if keys else table
        return "placebo" not in ask(table, {"shift": 0.3}, method="linear", **keys).warnings

    assert np.mean([passes(seed, 0) for seed in range(60)]) <= 0.13
    assert all(passes(seed, 0.5) for seed in range(5))


def test_each_lever_has_its_own_placebo_and_the_table_is_left_alone(rng):
    """dowhy#251 crashed with several levers; #1728 wrote into the table; #312 and #159 gave no verdict."""
    world = AttritionWorld()
    table = world.sample(1_500, rng)
    before = table.copy()
    effects = whylever.estimate(table, whylever.lock(world.spec(), by="test")).answered.values()
    pd.testing.assert_frame_equal(table, before)
    assert len({effect.evidence.placebo.estimates for effect in effects}) == 3
    for effect in effects:
        assert effect.units == "probability", "EconML#204: the scale is stated"
        assert "nothing about confounding" in next(c.message for c in effect.checks if c.name == "placebo")
        assert np.ptp([*effect.evidence.seeds, *effect.evidence.learners.values()]) < 0.04
        assert len(effect.evidence.seeds) > 1


@pytest.mark.parametrize("method", ["auto", "linear"])
@pytest.mark.parametrize("kind", ["number", "levels"])
def test_a_negative_control_exposes_a_hidden_confounder(kind, method, ask, rng):
    table = confounded(rng)
    if kind == "levels":
        table["earlier"] = np.array(["low", "mid", "high"])[np.digitize(table["earlier"], [-0.6, 0.6])]
    keys = {"negative_controls": ["earlier"], "method": method}
    assert "negative_control" not in ask(table, {"shift": 0.5}, **keys).warnings
    biased = ask(table.drop(columns="u"), {"shift": 0.5}, **keys).to_dict()
    assert "negative_control" in biased["warnings"]
    assert biased["status"] == "estimated"


def test_balance_fails_where_a_line_cannot_mend_it(ask, rng):
    x = rng.standard_normal(4_000)
    lever = (rng.random(4_000) < expit(np.minimum(x**2, 3) - 1 + 0.5 * x)) * 1
    table = pd.DataFrame({"x": x, "a": lever, "y": lever + x**2 + rng.standard_normal(4_000)})
    flexible = ask(table, {"set": 1})
    assert flexible.evidence.balance[0].before > 0.5 > 0.1 > flexible.evidence.balance[0].after
    assert "balance" not in flexible.warnings
    assert "balance" in ask(table, {"set": 1}, method="linear").warnings


@pytest.mark.parametrize("method", ["auto", "linear"])
def test_the_bias_formula_gives_the_bias_of_a_known_confounder(method, ask, rng):
    table = confounded(rng, 8_000).drop(columns=["u", "earlier"])
    found = ask(table, {"shift": 0.2}, method=method)
    # The confounder explains half of what is left of the lever, and a third of what is left of the outcome.
    bias = found.evidence.sensitivity.bias_scale * np.sqrt(1 / 3 * 0.5 / (1 - 0.5))
    assert found.value.estimate - bias == pytest.approx(0.1, abs=0.012)


def test_the_front_door_stands_beside_a_confounded_back_door_and_never_replaces_it(rng):
    world = AttritionWorld(confounding=0.6)
    locked = whylever.lock(world.spec(exact_graph=True), by="test")
    found = whylever.estimate(world.sample(8_000, rng), locked).actions["compensation"]
    truth = world.true_effect({"compensation": lambda pay: pay + 1})
    assert (found.plan.strategy, "graph_fit" in found.warnings) == ("backdoor", True)
    assert found.value.estimate < truth - 0.04
    assert found.evidence.strategies["frontdoor"].estimate == pytest.approx(truth, abs=0.02)


def test_refuters_run_on_request_and_give_a_verdict_in_words(ask, rng):
    table = confounded(rng, 400)
    assert ask(table, {"shift": 0.5}, method="linear").evidence.refutations == ()
    found = ask(table, {"shift": 0.5}, method="linear", evidence={"refuters": True})
    assert [part.passed for part in found.evidence.refutations] == [True] * 3
    assert all("no proof of an effect" in part.message for part in found.evidence.refutations)


@pytest.mark.parametrize(
    ("column", "action", "warns"),
    [("x", {"shift": 0.5}, True), ("a", {"cap": 1}, True), ("earlier", {"shift": 0.5}, False)],
)
def test_filling_gaps_warns_where_it_moves_the_answer(column, action, warns, ask, rng):
    table = confounded(rng, 4_000)
    table.loc[rng.random(4_000) < 0.3, column] = np.nan
    found = ask(table, action, columns={column: {"missing": "median"}})
    assert ("missing_values" in found.warnings) == warns
    assert any("were filled" in sentence for sentence in found.assumptions)
    assert "complete rows only" in found.evidence.strategies


def test_a_line_that_takes_a_rate_past_all_warns(ask, rng):
    z, hidden, noise = rng.standard_normal((3, 4_000))
    lever = 2 * z + hidden + noise
    table = pd.DataFrame({"z": z, "a": lever, "y": rng.random(4_000) < expit(4 + 1.5 * lever + hidden)})
    keys = {"graph": {"edges": ["z -> a", "a -> y", "a <-> y"]}, "assume": "linear"}
    assert "linearity" in ask(table, {"shift": 2.5}, **keys).warnings
    assert "linearity" not in ask(table, {"shift": 0.5}, **keys).warnings
