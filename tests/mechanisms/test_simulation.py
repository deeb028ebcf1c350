import numpy as np
import pytest

from evaluation.worlds import reactions
from whylever import InputError
from whylever.mechanisms import Equation, Simulator


@pytest.fixture(scope="module")
def plain():
    return reactions.simulator()


def test_a_deletion_and_a_replacement_give_the_exact_means(plain):
    worlds = {
        "feed_intermediate": plain.delete("cleavage", {(0, 1): 1.0}),
        "better_catalyst": reactions.simulator(reactions.CHANGES["better_catalyst"]),
    }
    for name, world in worlds.items():
        truth = reactions.true_mean(reactions.CHANGES[name])
        assert world.sample(40_000)["yield"].mean() == pytest.approx(truth, abs=0.3)


def test_setting_a_variable_leaves_its_fellow_output_alone(plain):
    natural, forced = plain.sample(500), plain.do({"intermediate": 1}).sample(500)
    assert forced["byproduct"].equals(natural["byproduct"])
    assert forced["intermediate"].eq(1).all()
    assert forced["product"].mean() > natural["product"].mean()


def test_a_counterfactual_keeps_each_row_s_noise(plain):
    rows = plain.sample(5_000)
    assert np.allclose(plain.counterfactual(rows, plain), rows)
    blocked = plain.counterfactual(rows, plain.delete("side_reaction", {(0,): 1.0}))
    assert np.allclose(blocked["yield"] - rows["yield"], rows["inhibitor"] * (8 + 10 * rows["product"]))


def test_noise_that_the_outputs_do_not_fix_is_drawn_from_its_posterior(plain):
    rows = plain.sample(20_000).query("byproduct == 1 and inhibitor == 1")
    without = plain.counterfactual(rows, plain.do({"byproduct": 0}))
    assert without["inhibitor"].mean() == pytest.approx(0.15 / 0.7, abs=0.02)


def test_other_wiring_and_missing_equations_are_named(plain):
    with pytest.raises(InputError, match=r"'conversion' gives \['waste'\]"):
        plain.replace("conversion", Equation(lambda _, noise: {"waste": noise})).sample(5)
    with pytest.raises(InputError, match="how to draw 'cofactor'"):
        Simulator(plain.graph, plain.equations)
