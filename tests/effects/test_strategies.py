"""The front door, instruments and the ID formula, against known truth."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

FRONT_DOOR = {"edges": ["a -> m", "m -> y", "a <-> y"]}
INSTRUMENT = {"edges": ["z -> a", "a -> y", "a <-> y"]}
NAPKIN = {"edges": ["w -> z", "z -> a", "a -> y", "w <-> a", "w <-> y"]}


def coin(chance, rng):
    return (rng.random(len(chance)) < chance) * 1


def z_scores(found, truth):
    return np.array([(own.value.estimate - truth) / own.value.standard_error for own in found])


def assert_calibrated(found, truth):
    scores = z_scores(found, truth)
    assert abs(scores.mean()) < 3 / np.sqrt(len(scores))
    assert 0.7 < scores.std() < 1.3


def test_the_front_door_on_binary_columns_is_calibrated(ask):
    def draw(rng):
        hidden = rng.integers(2, size=1_500)
        lever = coin(0.2 + 0.6 * hidden, rng)
        mediator = coin(0.2 + 0.5 * lever, rng)
        table = pd.DataFrame(
            {"a": lever, "m": mediator, "y": coin(0.1 + mediator * (0.1 + 0.4 * hidden), rng)}
        )
        return ask(table, {"set": 1}, graph=FRONT_DOOR)

    found = [draw(np.random.default_rng(seed)) for seed in range(50)]
    assert found[0].plan.strategy == "frontdoor"
    assert_calibrated(found, 0.5 * 0.3)


def test_the_front_door_follows_bent_links(ask, rng):
    hidden, first, second, third = rng.standard_normal((4, 8_000))
    lever = hidden + first
    mediator = 2 * np.tanh(lever) + second
    table = pd.DataFrame({"a": lever, "m": mediator, "y": 0.3 * mediator**2 + 2 * hidden + third})
    truth = 0.3 * np.mean((2 * np.tanh(np.maximum(lever, 0))) ** 2 - (2 * np.tanh(lever)) ** 2)
    assert abs(z_scores([ask(table, {"floor": 0}, graph=FRONT_DOOR)], truth)[0]) < 3


def test_a_mediator_that_copies_the_lever_is_refused(ask, rng):
    lever = rng.integers(2, size=500)
    table = pd.DataFrame({"a": lever, "m": lever, "y": lever + rng.random(500)})
    assert ask(table, {"set": 1}, graph=FRONT_DOOR).reason == "overlap"


def test_under_monotone_the_effect_is_the_compliers(ask):
    def draw(rng):
        x, kind = rng.standard_normal(1_200), rng.choice(3, 1_200, p=[0.2, 0.5, 0.3])
        offer = coin(expit(0.7 * x), rng)
        lever = np.choose(kind, [0, offer, 1])
        outcome = lever * np.choose(kind, [0, 1, 4]) + kind + x + rng.standard_normal(1_200)
        graph = {"edges": [*INSTRUMENT["edges"], "x -> z", "x -> y"]}
        return ask(
            pd.DataFrame({"x": x, "z": offer, "a": lever, "y": outcome}),
            {"set": 1},
            graph=graph,
            assume="monotone",
        )

    found = [draw(np.random.default_rng(seed)) for seed in range(4)]
    assert (found[0].population, found[0].gain) == ("compliers", None)
    assert np.abs(z_scores(found, 1)).max() < 3


def instrumented(rng, strength, rows=800):
    z, spare, hidden, first, second = rng.standard_normal((5, rows))
    lever = strength * z + spare + hidden + first
    return pd.DataFrame({"z": z, "spare": spare, "a": lever, "y": 2 * lever + 2 * hidden + second})


def test_anderson_rubin_intervals_cover_with_a_modest_instrument(ask):
    tables = (instrumented(np.random.default_rng(seed), 0.35) for seed in range(80))
    found = [ask(table, {"shift": 0.5}, graph=INSTRUMENT, assume="linear") for table in tables]
    intervals = [own.value.interval for own in found if hasattr(own, "value")]
    assert len(intervals) > 70
    assert np.mean([low <= 1 <= high for low, high in intervals]) > 0.87


def test_a_weak_instrument_is_refused_unless_another_is_strong(ask, rng):
    """dowhy#1551 answered None for an instrument that was not there."""
    table = instrumented(rng, 0.01)
    assert ask(table, {"shift": 0.5}, graph=INSTRUMENT, assume="linear").reason == "weak_instrument"
    both = {"edges": [*INSTRUMENT["edges"], "spare -> a"]}
    assert ask(table, {"shift": 0.5}, graph=both, assume="linear").plan.instrument == "spare"
    assert (
        ask(table, {"shift": 0.5, "instrument": "z"}, graph=both, assume="linear").reason == "weak_instrument"
    )


def test_an_instrument_with_many_levels_is_not_overfitted(ask, rng):
    judge, (hidden, noise) = rng.integers(200, size=4_000), rng.standard_normal((2, 4_000))
    lever = 0.4 * rng.standard_normal(200)[judge] + hidden
    table = pd.DataFrame({"z": [f"j{n}" for n in judge], "a": lever, "y": lever + 3 * hidden + noise})
    assert abs(z_scores([ask(table, {"shift": 0.5}, graph=INSTRUMENT, assume="linear")], 0.5)[0]) < 3


def napkin(rng, rows):
    first, second = rng.integers(2, size=(2, rows))
    w = coin(0.1 + 0.4 * first + 0.4 * second, rng)
    z = coin(0.3 + 0.4 * w, rng)
    lever = coin(0.1 + 0.3 * z + 0.5 * first, rng)
    return pd.DataFrame({"w": w, "z": z, "a": lever, "y": coin(0.1 + 0.3 * lever + 0.5 * second, rng)})


def test_the_id_formula_is_calibrated_on_the_napkin(ask):
    found = [ask(napkin(np.random.default_rng(seed), 2_000), {"set": 1}, graph=NAPKIN) for seed in range(30)]
    assert found[0].plan.strategy == "id"
    assert_calibrated(found, 0.3)
    assert found[0].gain.estimate == pytest.approx(0.15, abs=0.06)


def test_the_id_formula_refuses_an_empty_stratum(ask, rng):
    table = napkin(rng, 2_000)
    assert ask(table.assign(z=table["w"]), {"set": 1}, graph=NAPKIN).reason == "overlap"
