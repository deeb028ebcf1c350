from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import linprog

from whylever.decisions.allocation import Market, allocate


def market_of(rng, rows, costs, value=None):
    changed = rng.random((rows, len(costs))) < 0.7
    return Market(changed, changed, np.array(costs, dtype=float), value, rng.random(rows))


@pytest.mark.parametrize("seed", range(6))
def test_the_allocation_is_within_one_row_of_the_linear_programme(seed):
    rng = np.random.default_rng(seed)
    market = market_of(rng, 150, [1, 2.5, 0 if seed == 0 else 4], value=3 if seed % 2 else None)
    gains, budget = rng.normal(0.5, 1, (150, 3)) * [1, 2, 3], 90
    received = allocate(gains, market, budget) & market.changed
    benefits = market.benefits(gains) * market.changed
    limits = np.vstack([np.kron(np.eye(150), np.ones(3)), np.tile(market.costs, 150)])
    best = -linprog(-benefits.ravel(), limits, [*[1] * 150, budget], bounds=(0, 1)).fun
    assert market.spent(received) <= budget
    assert received.sum(axis=1).max() == 1
    assert best - benefits.max() <= (benefits * received).sum() <= best + 1e-6


def test_money_is_left_over_rather_than_spent_at_a_loss():
    market = market_of(np.random.default_rng(0), 100, [1], value=2)
    gains = np.linspace(-1, 1, 100)[:, None]
    assert np.array_equal(allocate(gains, market, 1e6), 2 * gains > 1)


def test_a_lottery_spends_the_budget_where_all_rows_are_alike():
    market = market_of(np.random.default_rng(0), 1000, [2])
    assert market.spent(allocate(np.ones((1000, 1)), market, 101)) == 100


def test_an_offer_does_not_depend_on_whether_it_would_change_the_row():
    """Otherwise the scores of the rows that stand in for the changed ones would be left out of its value."""
    rng = np.random.default_rng(0)
    market, gains = market_of(rng, 300, [1, 1]), rng.random((300, 2))
    flipped = market.changed ^ [True, False]
    other = replace(market, changed=flipped, open=flipped)
    assert np.array_equal(allocate(gains, market, 1e6)[:, 0], allocate(gains, other, 1e6)[:, 0])


@pytest.mark.parametrize("within", [0, 0.1])
def test_parity_is_met_at_the_least_loss(within):
    rng = np.random.default_rng(1)
    groups = rng.choice(2, 600, p=[0.7, 0.3])
    market = replace(market_of(rng, 600, [1]), groups=groups, within=within)
    gains = (rng.random(600) + groups)[:, None]
    received = (allocate(gains, market, 120) & market.changed)[:, 0]
    difference = (groups == 1) / np.sum(groups == 1) - (groups == 0) / np.sum(groups == 0)
    bounds = [(0, int(changed)) for changed in market.changed[:, 0]]
    best = -linprog(
        -gains[:, 0], [np.ones(600), difference, -difference], [120, within, within], bounds=bounds
    ).fun
    assert received.sum() <= 120
    assert abs(difference @ received) <= within + 1 / np.sum(groups == 1)
    assert gains[received].sum() == pytest.approx(best, rel=0.02)


def test_parity_is_never_reached_by_harming_a_group():
    groups = np.arange(200) % 2
    market = replace(market_of(np.random.default_rng(0), 200, [1]), groups=groups, within=0.2)
    received = (allocate(groups[:, None] - 0.5, market, 1e6) & market.changed)[:, 0]
    assert [received[groups == group].mean() for group in (0, 1)] == [0, 0.2]
