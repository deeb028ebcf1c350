"""What must not change an answer."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

CASES = pytest.mark.parametrize(
    ("action", "method"),
    [(action, method) for action in ({"set": 1}, {"shift": 0.5}) for method in ("auto", "linear")],
)


def draw(action, seed=0, rows=700):
    rng = np.random.default_rng(seed)
    x, w, noise = rng.standard_normal((3, rows))
    kind = rng.choice(["p", "q", "r"], rows, p=[0.5, 0.3, 0.2])
    lever = (rng.random(rows) < expit(x)) * 1 if "set" in action else x + rng.standard_normal(rows)
    return pd.DataFrame(
        {"x": x, "w": np.exp(w), "kind": kind, "a": lever, "y": 0.3 * lever + x**2 + w + noise}
    )


@CASES
@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.sample(frac=1, random_state=1).reset_index(drop=True),
        lambda table: table[table.columns[::-1]],
        lambda table: table.rename(columns={"x": "zz: `odd` name", "kind": "a kind"}),
        lambda table: table.assign(x=table["x"] * 1e6 + 5e7, w=table["w"] * 1e-6),
    ],
    ids=["row order", "column order", "renaming", "rescaling"],
)
def test_the_layout_of_a_table_changes_no_conclusion(change, action, method, ask):
    table = draw(action)
    plain, changed = (ask(own, action, method=method) for own in (table, change(table)))
    assert changed.value.interval == pytest.approx(plain.value.interval, rel=1e-4)
    assert changed.warnings == plain.warnings


@pytest.mark.parametrize("method", ["auto", "linear"])
@pytest.mark.parametrize(
    ("population", "mirror"), [("all", "all"), ("treated", "untreated"), ("overlap", "overlap")]
)
def test_swapping_the_arms_negates_the_effect(population, mirror, method, ask):
    table = draw({"set": 1})
    forth = ask(table, {"set": 1, "population": population}, method=method).value
    back = ask(table, {"set": 0, "population": mirror}, method=method).value
    assert back.times(-1).interval == pytest.approx(forth.interval)


@CASES
def test_the_outcomes_unit_scales_the_effect(action, method, ask):
    table = draw(action)
    plain = ask(table, action, method=method).value
    assert ask(table.assign(y=table["y"] * 1e9), action, method=method).value.interval == pytest.approx(
        plain.times(1e9).interval, rel=1e-4
    )


def test_the_seed_alone_decides_the_folds(ask):
    table, action = draw({"set": 1}), {"set": 1}
    assert ask(table, action) == ask(table, action)
    assert ask(table, action).value != ask(table, action, seed=1).value
