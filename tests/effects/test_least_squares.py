"""`method: linear` against statsmodels."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf


@pytest.fixture
def table(rng):
    rows = 900
    x, shop = rng.standard_normal(rows), rng.integers(70, size=rows)
    lever = x + rng.standard_normal(70)[shop] + rng.standard_normal(rows)
    outcome = 0.5 * lever + x + rng.standard_normal(70)[shop] + rng.standard_normal(rows) * (1 + np.abs(x))
    region = rng.choice(["n", "s", "e"], rows)
    return pd.DataFrame({"x": x, "region": region, "shop": [f"s{n}" for n in shop], "a": lever, "y": outcome})


@pytest.mark.parametrize(
    ("keys", "terms", "errors"),
    [
        ({}, "x + region", "HC1"),
        ({"errors": "classical"}, "x + region", "nonrobust"),
        ({"unit": "shop"}, "x + region", "cluster"),
        ({}, "x + region + shop", "HC1"),
    ],
)
def test_a_shift_is_the_slope_with_its_usual_error(keys, terms, errors, table, ask):
    groups = {"groups": pd.factorize(table["shop"])[0]} if errors == "cluster" else None
    theirs = smf.ols(f"y ~ a + {terms}", table).fit(cov_type=errors, cov_kwds=groups)
    shown = table if "shop" in terms or groups else table.drop(columns="shop")
    ours = ask(shown, {"shift": -0.5}, method="linear", **keys).value
    assert (ours.estimate, ours.standard_error) == pytest.approx(
        (-0.5 * theirs.params["a"], 0.5 * theirs.bse["a"])
    )


def test_two_of_several_levels_are_compared_by_their_indicators(table, ask):
    table = table.drop(columns=["shop", "a"]).rename(columns={"region": "a"})
    theirs = smf.ols("y ~ a + x", table).fit(cov_type="HC1")
    ours = ask(table, {"set": "s", "versus": "e"}, method="linear").value
    assert (ours.estimate, ours.standard_error) == pytest.approx(
        (theirs.params["a[T.s]"], theirs.bse["a[T.s]"])
    )


@pytest.mark.parametrize(("population", "level"), [("treated", 1), ("untreated", 0)])
def test_one_arms_effect_is_predicted_from_the_other(population, level, table, ask):
    table = table.drop(columns="shop").assign(a=(table["a"] > 0) * 1)
    own, other = table[table["a"] == level], table[table["a"] != level]
    gap = (own["y"] - smf.ols("y ~ x + region", other).fit().predict(own)).mean()
    ours = ask(table, {"set": 1, "population": population}, method="linear").value
    assert ours.estimate == pytest.approx(gap if level else -gap)


def test_two_stage_least_squares_matches_statsmodels(ask, rng):
    from statsmodels.sandbox.regression.gmm import IV2SLS

    x, z, hidden, first, second = rng.standard_normal((5, 700))
    lever = z + x + hidden + first
    table = pd.DataFrame({"x": x, "z": z, "a": lever, "y": 2 * lever + x + hidden + second})
    theirs = IV2SLS(table["y"], table[["a", "x"]].assign(one=1), table[["z", "x"]].assign(one=1)).fit()
    graph = {"edges": ["z -> a", "x -> a", "x -> z", "x -> y", "a -> y", "a <-> y"]}
    ours = ask(table, {"shift": 1}, graph=graph, assume="linear", method="linear", errors="classical").value
    assert (ours.estimate, ours.standard_error) == pytest.approx((theirs.params["a"], theirs.bse["a"]))
    for bound in ours.interval:
        rest = table.assign(y=table["y"] - bound * table["a"])
        assert smf.ols("y ~ z + x", rest).fit().pvalues["z"] == pytest.approx(0.05)


def test_a_bent_response_raises_a_warning(table, ask):
    table = table.drop(columns="shop")
    assert "linearity" not in ask(table, {"shift": 1}, method="linear").warnings
    assert (
        "linearity"
        in ask(table.assign(y=table["y"] + table["a"] ** 2), {"shift": 1}, method="linear").warnings
    )
