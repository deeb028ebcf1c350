"""The mechanism compiler's claims, held against exact laws that it never sees."""

from collections import Counter
from collections.abc import Callable, Iterator

import numpy as np

from evaluation.worlds.discrete import ExactModel, Factor, Kernels, random_factor, random_model
from whylever.expressions.elimination import eliminate
from whylever.expressions.enumeration import enumerate_at
from whylever.expressions.tree import Expression, Policy
from whylever.mechanisms import (
    Dataset,
    DeleteMechanism,
    Identified,
    ReplaceMechanism,
    Unknown,
    d_separated,
    identify,
    identify_expectation,
)
from whylever.mechanisms.dataset import Levels
from whylever.mechanisms.frequencies import Frequencies
from whylever.mechanisms.queries import Query
from whylever.mechanisms.verdicts import Verdict

KERNELS: tuple[Kernels, ...] = ("positive", "sparse", "singular")
TOLERANCE = 1e-9
TRIPLES_PER_MODEL = 25
# Every way in which a query can end: a theorem with the last step of its proof, or an obstacle.
BRANCHES = (
    *(f"{theorem}: Omit target factor" for theorem in ("T2", "T3", "T4", "T4.1", "T6", "T7")),
    "T2: Fold the outcome",
    "T2: Target out of reach",
    "T6: Divide out target factor",
    "T7: Mix over the policy",
    "T7: Mix over the policy (replacement)",
    "C1 (local)",
    "unidentified",
    "hidden_outcome",
    "no_fallback",
    "feedback",
    "outcome_is_output",
    "no_kernel_for_mean",
    "hidden_boundary",
    "pinned_output",
    "hidden_input",
    "hedge",
)

Tamper = Callable[[Expression], Expression]


def sweep(
    models: int,
    rng: np.random.Generator,
    tamper: Tamper = lambda same: same,
    separated: Callable[..., bool] = d_separated,
) -> Counter[str]:
    """Counts of queries, branches and faults. `tamper` and `separated` let a test plant faults."""
    tally: Counter[str] = Counter()
    for number in range(models):
        kernels = KERNELS[number % len(KERNELS)]
        model = random_model(kernels, rng)
        frame, weights = model.frame()
        data = Dataset(frame, weights=weights)
        for query, factor, mean_of in _queries(model, rng):
            allow_t7 = rng.random() < 0.9
            verdict = (
                identify_expectation(model.graph, query, mean_of, allow_t7)
                if mean_of
                else identify(model.graph, query, allow_t7)
            )
            tally.update(["queries", *_branches(verdict, query)])
            if isinstance(verdict, Identified):
                finding = _check(model, data, query, factor, mean_of, tamper(verdict.expression), rng)
                excused = kernels != "positive" and any(stated.checkable for stated in verdict.assumptions)
                tally["wrong estimands" if finding == "partly undefined" and not excused else finding] += 1
                moves = any(isinstance(kernel, Policy) for kernel in verdict.expression.kernels())
                tally["verified with a policy"] += moves and finding == "verified"
        if not model.graph.cyclic_mechanisms:
            tally.update(_separations(model, separated, rng))
    return tally


def _queries(model: ExactModel, rng: np.random.Generator) -> Iterator[tuple[Query, Factor, str | None]]:
    """For each mechanism and kind of action: the joint, each variable, a pair, and the means of two."""
    observed = sorted(model.graph.observed_set)
    for name, mechanism in model.graph.mechanisms.items():
        pair = rng.choice(observed, 2, replace=False).tolist()
        asked = [((), None), *(([at], None) for at in sorted(model.graph.variables)), (pair, None)]
        asked += [([at], at) for at in pair]
        reads = [at for at in mechanism.inputs if at in observed] if rng.random() < 0.6 else mechanism.inputs
        fallback, kernel = (
            random_factor(inputs, mechanism.outputs, model.levels, KERNELS[rng.integers(2)], rng)
            for inputs in ((), reads)
        )
        for outcomes, mean_of in asked:
            yield DeleteMechanism(name, outcomes), fallback, mean_of
            yield ReplaceMechanism(name, "new", outcomes, reads), kernel, mean_of


def _branches(verdict: Verdict, query: Query) -> list[str]:
    if not isinstance(verdict, Identified):
        return [verdict.code if isinstance(verdict, Unknown) else verdict.status]
    branch = f"{verdict.theorem}: {verdict.derivation[-1].label}"
    replaced = [f"{branch} (replacement)"] if isinstance(query, ReplaceMechanism) else []
    return [branch, *replaced, verdict.assumptions[0].code]


def _check(
    model: ExactModel,
    data: Dataset,
    query: Query,
    factor: Factor,
    mean_of: str | None,
    expression: Expression,
    rng: np.random.Generator,
) -> str:
    outcomes = query.outcomes or tuple(sorted(model.graph.observed_set))
    graph = model.graph
    # A random kernel on a loop may leave the loop with no solution. What lies above it keeps its law.
    above_loop = query.target in graph.cyclic_mechanisms and graph.descendants(factor.outputs).isdisjoint(
        outcomes
    )
    truth = model.law(outcomes, {} if above_loop else {query.target: factor})
    truth = truth @ np.arange(model.levels) if mean_of else truth
    if expression.scope() != (set() if mean_of else set(outcomes)):
        return "wrong estimands"
    split = len(factor.inputs)
    policy: dict[Levels, dict[Levels, float]] = {}
    for cell, chance in np.ndenumerate(factor.table):
        policy.setdefault(cell[:split], {})[cell[split:]] = float(chance)
    source = Frequencies(expression, data, {query.target: policy}, {"new": policy})
    found = eliminate(expression, source.table, source.sizes).values
    point = tuple(rng.integers(model.levels, size=found.ndim))
    twin = enumerate_at(expression, source.table, source.sizes, dict(zip(outcomes, point, strict=False)))
    if np.any(np.abs(found - truth) > TOLERANCE) or not np.allclose(twin, found[point], 0, TOLERANCE, True):
        return "wrong estimands"
    return "partly undefined" if np.isnan(found).any() else "verified"


def _separations(
    model: ExactModel, separated: Callable[..., bool], rng: np.random.Generator
) -> Iterator[str]:
    for _ in range(TRIPLES_PER_MODEL):
        first, second, *given = rng.permutation(sorted(model.graph.variables)).tolist()[: rng.integers(2, 6)]
        law = model.law([first, second, *given])
        # P(x, y, z) P(z) = P(x, z) P(y, z), which needs no division.
        gap = law * law.sum(axis=(0, 1)) - law.sum(axis=1, keepdims=True) * law.sum(axis=0, keepdims=True)
        independent = np.abs(gap).max() < 1e-14
        if separated(model.graph, first, second, given):
            yield "separations" if independent else "false separations"
