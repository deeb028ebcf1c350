"""Invented loans, written in Freddie Mac's two file layouts, since no real row may be shared."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np

Release = Literal["old", "new"]
Fields = Mapping[int, object]

WIDTHS = {"old": (32, 32), "new": (31, 35)}


@dataclass(frozen=True)
class Loan:
    """`origination` and each entry of `events`, which goes by month from 1, hold fields by position."""

    months: int = 48
    origination: Fields = field(default_factory=dict)
    events: Mapping[int, Fields] = field(default_factory=dict)
    first_payment: int = 3
    relief_refinance: bool = False


def write_loan_files(folder: Path, year: int, loans: Iterable[Loan], release: Release) -> tuple[Path, Path]:
    """The origination and the performance file of a year's sample."""
    folder.mkdir(parents=True, exist_ok=True)
    monthly_name = "svcg" if release == "old" else "perf"
    paths = folder / f"sample_orig_{year}.txt", folder / f"sample_{monthly_name}_{year}.txt"
    with paths[0].open("w") as origination, paths[1].open("w") as performance:
        for number, loan in enumerate(loans, 1):
            identifier = f"F{year % 100:02}Q1{number:07}"
            origination.write(_origination_line(loan, identifier, year, release))
            performance.writelines(_monthly_lines(loan, identifier, year, release))
    return paths


def random_loans(count: int, rng: np.random.Generator, months: int = 60) -> Iterator[Loan]:
    """A fifth prepay early, and a tenth fall 90 days behind; the mean history has about `months` months."""
    for _ in range(count):
        score = int(np.clip(rng.normal(735, 50), 500, 840))
        origination = {
            1: score,
            3: "Y" if rng.random() < 0.2 else "N",
            10: 999 if rng.random() < 0.1 else int(np.clip(rng.normal(36, 9), 5, 65)),
            11: 1000 * int(rng.lognormal(5.3, 0.4)),
            12: int(np.clip(rng.normal(75, 14), 10, 100)),
            13: round(8 * (6.3 - 0.003 * (score - 735) + rng.normal(0, 0.4))) / 8,
            17: ("CA", "IL", "NY", "TX")[rng.integers(4)],
            21: "PCN"[rng.integers(3)],
            23: f"{rng.integers(1, 3):02}",
        }
        fate, when, payment = rng.random(), int(rng.integers(4, 36)), int(rng.integers(2, 13))
        if fate < 0.2:
            yield Loan(when, origination, {when: {9: "01"}}, payment)
        else:
            late = {when: {4: 3, 30: "F" if fate < 0.23 else ""}} if fate < 0.3 else {}
            yield Loan(round((months - 4) / 0.8) + 1, origination, late, payment)


def _origination_line(loan: Loan, identifier: str, year: int, release: Release) -> str:
    usual = {1: 740, 2: _month(year, loan.first_payment), 3: "N", 4: _month(year, loan.first_payment + 359)}
    usual |= {
        6: "000",
        7: 1,
        8: "P",
        9: 80,
        10: 35,
        11: 200000,
        12: 80,
        13: 6.25,
        14: "R",
        15: "N",
        16: "FRM",
    }
    usual |= {17: "IL", 18: "SF", 19: 60600, 20: identifier, 21: "P", 22: 360, 23: "01", 24: "Other sellers"}
    if release == "old":
        usual |= {
            25: "Other servicers",
            28: 9,
            29: "Y" if loan.relief_refinance else "",
            30: 9,
            31: "N",
            32: 9,
        }
    else:
        usual |= {25: "N", 28: "Y" if loan.relief_refinance else "N", 29: 7, 30: "N", 31: 9999}
    return _line({**usual, **loan.origination}, WIDTHS[release][0])


def _monthly_lines(loan: Loan, identifier: str, year: int, release: Release) -> Iterator[str]:
    for age in range(1, loan.months + 1):
        fields: dict[int, object] = {
            1: identifier,
            2: _month(year, loan.first_payment + age - 1),
            4: 0,
            5: age,
        }
        fields |= {3: "198000.00", 6: 360 - age, 11: "6.250", 12: "0.00", 32: "198000.00"}
        fields |= loan.events.get(age, {})
        if release == "new":
            fields |= {4: str(fields[4]).zfill(2), 33: 7, 34: "OTHER"}
        yield _line(fields, WIDTHS[release][1])


def _month(year: int, month: int) -> int:
    years, rest = divmod(month - 1, 12)
    return 100 * (year + years) + rest + 1


def _line(fields: Fields, width: int) -> str:
    cells = [""] * width
    for position, value in fields.items():
        cells[position - 1] = str(value)
    return "|".join(cells) + "\n"
