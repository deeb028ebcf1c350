"""The default method on a table longer than its models are fitted on, and than is balanced at once."""

import numpy as np

import whylever
from evaluation.worlds import large_tables
from whylever.effects.design import Design


def test_skipping_unused_bends_changes_no_column_that_is_read():
    rng = np.random.default_rng(0)
    columns = {
        "a": rng.exponential(size=12_000),
        "b": rng.normal(size=12_000),
        "c": rng.integers(3, size=12_000),
    }
    design = Design(
        {name: (values * 1.0, name == "c") for name, values in columns.items()}, ["b"], slice(None)
    )
    used = design.owned_by(["b"])
    whole, lean = (design.matrix(slice(None), 12_000, wanted) for wanted in (None, used))
    read = used | design.straight
    np.testing.assert_allclose(lean[:, read], whole[:, read], atol=1e-10)
    assert whole[:, ~read].any() and not lean[:, ~read].any()


def test_fitting_on_a_sample_and_balancing_in_parts_finds_the_truth_and_says_so(monkeypatch):
    monkeypatch.setattr("whylever.progress.LONG_ROWS", 1_000)
    monkeypatch.setattr("whylever.effects.doubly_robust.MOST_BALANCED_ROWS", 2_500)
    for module in ("effects.models", "effects.statement", "evidence.gather"):
        monkeypatch.setattr(f"whylever.{module}.MOST_TRAINING_ROWS", 1_500)
    table = large_tables.sample(8_000, np.random.default_rng(0), columns=10)
    effects = whylever.estimate(table, whylever.lock(large_tables.spec(list(table)), by="a tester"))
    for name, truth in large_tables.TRUTH.items():
        found = effects.answered[name]
        assert abs(found.value.estimate - truth) < 4 * found.value.standard_error < 0.5 * truth
        assert found.population_rows == 8_000
        assert "fitted on a sample of 1,500" in " ".join(found.assumptions)
        assert "least squares, on a sample" in found.evidence.learners
