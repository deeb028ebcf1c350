import numpy as np
import pytest

from whylever.expressions.algebra import marginalize, probability, product, quotient, sum_over
from whylever.expressions.elimination import Table, contract
from whylever.expressions.tree import Probability, Product


def test_a_rebound_variable_is_primed_and_stays_out_of_the_scope():
    inner = sum_over(["x"], product([probability(["y"], ["m", "x"]), probability(["x"])]))
    front_door = sum_over(["m"], product([probability(["m"], ["x"]), inner]))
    assert str(front_door) == "sum_{m} P(m | x) * (sum_{x'} P(x') * P(y | m,x'))"
    assert (front_door.scope(), front_door.footprint()) == ({"x", "y"}, {"m", "x", "y"})


def test_a_name_stays_text_in_latex():
    assert probability(["y"], [r"a_$\b"]).to_latex() == r"P(y \mid \text{a\_\$\textbackslash{}b})"


def test_the_canonical_key_ignores_order_and_not_punctuation_in_names():
    first, second = Probability(("a", "b")), Probability(("c",))
    assert (
        Product((first, second)).canonical_key() == Product((second, Probability(("b", "a")))).canonical_key()
    )
    assert first.canonical_key() != Probability(("a,b",)).canonical_key()


def test_what_sums_to_one_or_cancels_is_dropped():
    law = product([probability(["a"]), probability(["b"], ["a"]), probability(["c"], ["b"])])
    assert str(marginalize(["b", "c"], law)) == "P(a)"
    assert str(quotient(law, marginalize(["c"], law))) == "P(c | b)"


@pytest.mark.parametrize(("weights", "expected"), [([1.0, 0.0], 0.3), ([0.9, 0.1], np.nan)])
def test_an_undefined_cell_matters_only_where_it_has_weight(weights, expected):
    tables = [Table(("a",), np.array(weights)), Table(("a",), np.array([0.3, np.nan]))]
    assert contract(tables, (), {"a": 2}).values == pytest.approx(expected, nan_ok=True)
