"""A row of totals stops the run, whatever it is called and wherever it stands; a big record does not."""

import numpy as np
import pandas as pd
import pytest

from whylever import InputError
from whylever.tables.summaries import refuse_sums

RNG = np.random.default_rng(0)
PRICES, SALES = RNG.uniform(5, 9, 60), RNG.integers(1, 90, 60)
ROWS = [f"c{at % 3},{price:.2f},{sales}" for at, (price, sales) in enumerate(zip(PRICES, SALES, strict=True))]


def total(label, end=60):
    return f"{label},{PRICES[:end].sum():.2f},{SALES[:end].sum()}"


def text(rows):
    return "\n".join(["city,price,sales", *rows])


@pytest.mark.parametrize(
    "foot",
    [
        [total("Gesamtergebnis")],
        [total("")],
        [total("All"), "Count,60,60"],
        [f"合計,{PRICES.mean():.2f},{SALES.sum()}"],
    ],
)
def test_a_total_at_the_foot_names_the_key_that_leaves_it_out(foot, read, spec_for):
    with pytest.raises(InputError, match=f"line 62 is the sum of the rows above.*footer_lines: {len(foot)}"):
        read(text(ROWS + foot), spec_for("price", "sales"))
    spec = spec_for("price", "sales", read={"footer_lines": len(foot)})
    assert read(text(ROWS + foot), spec)["sales"].tolist() == SALES.tolist()


@pytest.mark.parametrize(
    ("rows", "line"),
    [
        ([total("Somme"), *ROWS], 2),
        ([*ROWS[:8], total("Bern", 8), *ROWS[8:]], 10),
        ([total("Bern", 8), *ROWS], 2),
        (["All,999,9999", total("Bern", 8), *ROWS], 3),
    ],
)
def test_a_total_elsewhere_is_named_and_can_be_declared_a_record(rows, line, read, spec_for):
    with pytest.raises(InputError, match=f"line {line} is the sum.*Delete every row of totals"):
        read(text(rows), spec_for("price", "sales"))
    assert len(read(text(rows), spec_for("price", "sales", read={"footer_lines": 0}))) == len(rows)


def test_ordinary_tables_are_not_taken_for_summaries():
    rng, alarms = np.random.default_rng(1), 0
    for draw in range(300):
        size = rng.lognormal(0, 2, 200)
        table = pd.DataFrame(
            {"size": size, "count": rng.poisson(size), "flag": rng.integers(0, 2, 200)}
            | {"change": rng.integers(-3, 4, 200), "row": np.arange(200)}
        )
        try:
            refuse_sums(table.sort_values("size", ascending=False) if draw % 2 else table, None)
        except InputError:
            alarms += 1
    assert alarms <= 1
