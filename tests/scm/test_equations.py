import random

import numpy as np
import pandas as pd
import pytest

from whylever import InputError, scm_from_equations
from whylever.scm.equations import parse_equations
from whylever.scm.expressions import evaluate, parse_expression

SHOP = """
price = normal(20, 2)             # a root
`weekly demand` = 100 - 2 * price + 3 * normal(0, 1); class = bernoulli(price > 20)
"""


def test_pearl_s_encouragement_example():
    """Pearl, Glymour and Jewell's Primer, section 4.2.3: doubling Joe's homework raises his score to 1.90."""
    model = scm_from_equations("homework = 0.5 * time; score = 0.7 * time + 0.4 * homework")
    found = model.counterfactual(
        pd.DataFrame({"time": [0.5], "homework": [1], "score": [1.5]}), {"homework": 2}
    )
    assert found.iloc[0].tolist() == pytest.approx([0.5, 2, 1.9])
    assert found.attrs["standing"] == "exploratory"
    with pytest.raises(InputError, match="No equation gives 'time'"):
        model.scenario({"homework": 2})


def test_a_scenario_simulates_the_equations_and_says_that_it_is_exploratory():
    found = scm_from_equations(SHOP).scenario({"price": {"shift": 2}})
    means = {change.column: (change.before, change.change.estimate) for change in found.changes}
    assert means["weekly demand"] == pytest.approx((60, -4), abs=0.1)
    assert means["class"] == pytest.approx((0.5, 0.3413), abs=0.015)
    assert found.standing == "exploratory"
    assert scm_from_equations(SHOP).intervene({"price": 5}, 5000)["weekly demand"].std() == pytest.approx(
        3, rel=0.05
    )


def test_the_probability_of_necessity_under_monotone_noise():
    model = scm_from_equations("x = bernoulli(0.5); y = bernoulli(0.2 + 0.6 * x)")
    found = model.counterfactual(pd.DataFrame({"x": [1, 1], "y": [1, 0]}), {"x": 0})
    assert found["y"].tolist() == pytest.approx([0.2 / 0.8, 0])


@pytest.mark.parametrize(
    ("text", "value"),
    [("-x^2", -9), ("2^-1 + 1e1", 10.5), ("x² − 007", 2), ("max(x, 4) / 2", 2), ("(x > 1) - (x > 5)", 1)],
)
def test_arithmetic_reads_as_on_paper(text, value):
    assert evaluate(parse_expression(text), {"x": np.array(3.0)}) == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no equation"),
        ("y = 2x", "Write products with"),
        ("a = 1\n\nb = tanhh(a)", "line 3.*Did you mean 'tanh'"),
        ("y = exp(normal(0, 1))", "noise must be added"),
        ("y = normal(0, -1)", "not negative"),
        ("y = normal(0)", "takes 2"),
        ("y = 1; y = 2", "already has an equation"),
        ("y = x; x = y", "cycle"),
        ("y = y + 1", "cycle"),
        ("y = x.real", "only numbers"),
        ("y = print(1)", "not a function"),
        ("y = " + "-" * 4000 + "1", "line 1"),
        ("y = " + "(" * 2000 + "1" + ")" * 2000, "line 1"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_equation_names_its_fault(text, message):
    with pytest.raises(InputError, match=message):
        parse_equations(text)


@pytest.mark.parametrize("text", ["y = log(x)", "y = 9^9^9^9 * x", "y = bernoulli(x)"])
def test_an_undefined_value_is_an_error_and_never_a_nan(text):
    with pytest.raises(InputError, match="'y'"):
        scm_from_equations(f"x = normal(0, 1); {text}").scenario({"x": 1})


def test_random_text_is_a_model_with_finite_answers_or_an_input_error():
    common = ["x", "2", "0", ".5", "normal(0, 1)", "+", "+", "-", "*", "/", "^", "<"]
    rare = [*"()[],.;#=`'\"\\\n\0 é²", "1e999", "log(", "uniform(", "bernoulli(", "lambda", "import", "v0"]
    generator, answered = random.Random(0), 0
    for _ in range(2000):
        pieces = generator.choices(common * 6 + rare, k=generator.randint(1, 7))
        try:
            sample = scm_from_equations("x = normal(0, 1)\ny = " + " ".join(pieces)).intervene({"x": 2}, 3)
        except InputError:
            continue
        assert np.isfinite(sample.to_numpy(dtype=float)).all(), pieces
        answered += 1
    assert answered > 100
