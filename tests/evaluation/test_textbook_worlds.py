import numpy as np
import pytest

import whylever
from evaluation.worlds.textbook import SHIFT, TEXTBOOK


@pytest.mark.parametrize("name", [name for name, world in TEXTBOOK.items() if world.truth is not None])
def test_the_analytic_truth_equals_the_simulated_one(name):
    world = TEXTBOOK[name]
    seen, moved = world.twins(200_000, np.random.default_rng(0), {"X": lambda x: x + SHIFT})
    assert (moved - seen)[world.outcome].mean() == pytest.approx(world.truth, abs=0.002)


@pytest.mark.parametrize("name", TEXTBOOK)
def test_the_spec_names_every_column_and_no_hidden_one(name):
    world = TEXTBOOK[name]
    columns = set(world.sample(5, np.random.default_rng(0)))
    assert set(whylever.load_spec(world.spec()).spec.variables) == columns
    assert "U" not in columns
