"""Tables of any length and width, with three confounded levers whose effects are linear and known."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from scipy.special import expit

PART_ROWS = 250_000
TRUTH = {"cut_price": 0.25, "cut_wait": 0.06, "send_coupon": 0.8}
LEVERS = ["price", "wait", "coupon"]
REGIONS = np.array(["north", "south", "east", "west"])


def sample(rows: int, rng: np.random.Generator, columns: int = 27, stores: int = 0) -> pd.DataFrame:
    """With `stores`, one of the columns is a category of so many levels, which shifts the outcome."""
    numbers = rng.standard_normal((columns - 7 - bool(stores), rows))
    region, member, grade = (rng.integers(levels, size=rows) for levels in (4, 2, 5))
    push = 0.5 * numbers[0] + 0.3 * numbers[1] + 0.2 * (region == 1)
    price, wait = push + rng.standard_normal((2, rows))
    coupon = (rng.random(rows) < expit(push)) * 1
    spend = 2 * push + 0.4 * numbers[2] + 0.3 * member + 0.1 * grade + rng.standard_normal(rows)
    table = pd.DataFrame(numbers.T).add_prefix("x").assign(region=REGIONS[region], member=member, grade=grade)
    if stores:
        store = rng.integers(stores, size=rows)
        table["store"] = np.char.add("store ", store.astype(str))
        spend += 0.5 * np.sin(store)
    spend += -0.5 * price - 0.2 * wait + 0.8 * coupon
    return table.assign(price=price, wait=wait, coupon=coupon, spend=spend)


def write_table(path: Path, rows: int, **shape: int) -> list[str]:
    """Write a Parquet file a part at a time, and return its columns."""
    rng = np.random.default_rng(0)
    schema = pa.Schema.from_pandas(sample(1, rng, **shape))
    with pq.ParquetWriter(path, schema, use_dictionary=False) as writer:
        for start in range(0, rows, PART_ROWS):
            writer.write(pa.Table.from_pandas(sample(min(PART_ROWS, rows - start), rng, **shape), schema))
    return schema.names


def spec(columns: list[str], **keys: Any) -> dict[str, Any]:
    """A `unit` among the keys is left out of the graph."""
    covariates = [name for name in columns if name not in (*LEVERS, "spend", keys.get("unit"))]
    return {
        "name": "large",
        "outcome": {"column": "spend", "goal": "increase"},
        "graph": {"tiers": [covariates, LEVERS, ["spend"]]},
        "actions": {
            "cut_price": {"lever": "price", "shift": -0.5},
            "cut_wait": {"lever": "wait", "shift": -0.3},
            "send_coupon": {"lever": "coupon", "set": 1},
        },
        **keys,
    }
