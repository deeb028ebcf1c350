"""A row of totals stops the run, whatever it is called and wherever it stands; a big record does not."""

import numpy as np
import pandas as pd
import pytest

from whylever import InputError
from whylever.features.build import build_features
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
        [f"Yhteensä,{PRICES.mean():.2f},{SALES.sum()}"],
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


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([*ROWS, "Total,1,2", "checked,3,4"], "line 62 is marked 'Total'.*footer_lines: 2"),
        ([*ROWS, "Razem:,1,2"], "line 62 is marked 'Razem:'.*footer_lines: 1"),
        ([*ROWS, "Min,1,2", "Max,3,4", "Count,60,60"], "line 62 is marked 'Min'.*footer_lines: 3"),
        ([*ROWS, "N,1,2", "Mean,3,4"], "line 62 is marked 'N'.*footer_lines: 2"),
        (["Total,1,2", *ROWS], "line 2 is marked 'Total'.*Delete"),
        ([*ROWS[:2], "Subtotal,1,2", *ROWS[2:], "Subtotal,3,4"], "line 4 is marked 'Subtotal'.*Delete"),
    ],
)
def test_a_label_gives_away_a_summary_that_adds_up_to_nothing(rows, message, read, spec_for):
    with pytest.raises(InputError, match=message):
        read(text(rows), spec_for("price", "sales"))


@pytest.mark.parametrize("rows", [[*ROWS, "Max,1,2"], ["Average,1,2", *ROWS, "Average,3,4"]])
def test_a_name_or_a_level_is_no_label(rows, read, spec_for):
    assert len(read(text(rows), spec_for("price", "sales"))) == len(rows)


def test_subtotals_of_short_groups_are_found_and_a_panels_waves_are_not():
    groups = np.split(SALES, np.cumsum([2, 4, 3] * 6))
    with pytest.raises(InputError, match="row 2 is the sum of the rows above it in 'sales'"):
        refuse_sums(pd.DataFrame({"sales": np.concatenate([[*one, one.sum()] for one in groups])}), None)
    refuse_sums(pd.DataFrame({"wave": [1, 2, 3] * 20, "sales": SALES}), None)


def test_a_total_is_found_in_parquet_and_in_a_frame(read, spec_for):
    frame, spec = pd.DataFrame({"price": PRICES, "sales": SALES}), spec_for("price", "sales")
    frame.loc["All"] = frame.sum()
    with pytest.raises(InputError, match=r"row All is the sum.*Delete"):
        build_features(frame, spec)
    with pytest.raises(InputError, match=r"line 61 is the sum.*Delete"):
        read(frame.reset_index(drop=True).to_parquet(), spec, "table.parquet")
