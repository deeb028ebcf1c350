from dataclasses import replace

import numpy as np
import pytest

from evaluation.differential import BRANCHES, sweep
from whylever.expressions.algebra import probability, product
from whylever.expressions.tree import Policy, Probability, Product, Sum
from whylever.mechanisms import d_separated


def test_every_branch_is_reached_and_no_claim_is_false():
    tally = sweep(60, np.random.default_rng(0))
    assert tally["verified with a policy"] > 1_000
    assert tally["separations"] > 200
    assert (tally["wrong estimands"], tally["false separations"]) == (0, 0)
    assert [branch for branch in BRANCHES if not tally[branch]] == []


def rewriting(change):
    def tamper(node):
        if isinstance(node, Sum):
            return replace(node, body=tamper(node.body))
        return product(map(tamper, node.factors)) if isinstance(node, Product) else change(node)

    return tamper


def split_joint_outputs(node):
    if not isinstance(node, Probability) or not node.given:
        return node
    return product(probability([name], node.given) for name in node.variables)


def ignore_the_policy(node):
    return probability(node.variables, node.given) if isinstance(node, Policy) else node


def forget_an_input(node):
    return (
        replace(node, given=node.given[1:]) if isinstance(node, Probability) and len(node.given) > 1 else node
    )


@pytest.mark.parametrize("fault", [split_joint_outputs, ignore_the_policy, forget_an_input])
def test_an_estimand_made_wrong_is_caught(fault):
    def tamper(expression):
        wrong = rewriting(fault)(expression)
        return wrong if wrong.footprint() == expression.footprint() else expression

    assert sweep(6, np.random.default_rng(1), tamper=tamper)["wrong estimands"] > 0


def test_a_false_separation_is_caught():
    def as_if_all_outputs_were_equal(graph, x, y, given):
        mates = [name for at in given if at in graph.producers for name in graph.producers[at].outputs]
        return d_separated(graph, x, y, [*given, *mates])

    assert sweep(6, np.random.default_rng(1), separated=as_if_all_outputs_were_equal)["false separations"] > 0
