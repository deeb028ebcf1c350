"""The ladder's draws in the lake. A partition is a share of one study's draws, and only ever grows."""

import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from upath import UPath

import domains
import evaluation
from resources.files import DamagedFile, checksum, digest, read_record
from resources.lake import Lake
from resources.records import KEY_LENGTH, folder_name
from whylever.provenance import code_hash

if TYPE_CHECKING:
    import pandas as pd

    from evaluation.study import Study
    from whylever.spec.locking import LockedSpec

# Replicate r of a study holds its draws r, r + 10, r + 20 and so on.
REPLICATES = 10
KINDS = ("stress", "baselines")


@dataclass(frozen=True)
class Drawn:
    """`rows` are (draw, method, measure, value). `faults` has a message for each draw that crashed."""

    draws: int = 0
    rows: tuple[tuple[int, str, str, float], ...] = ()
    faults: tuple[str, ...] = ()
    seconds: float = 0.0


@dataclass(frozen=True)
class Share:
    """One partition: `kind` is its asset, and `draws` are the numbers that are wanted of it."""

    kind: str
    scenario: str
    replicate: int
    draws: range
    key: str

    def path(self, lake: Lake) -> UPath:
        scenario = f"scenario={folder_name(self.scenario)}"
        return lake.root / self.kind / scenario / self.key / f"replicate={self.replicate}.json"

    def held(self, lake: Lake) -> Drawn:
        """A damaged file counts as empty, so the next run rebuilds it."""
        with suppress(DamagedFile):
            return read_record(self.path(lake), Drawn) or Drawn()
        return Drawn()

    def lacking(self, lake: Lake) -> range:
        return self.draws[self.held(lake).draws :]


def planned_draws(study: "Study", kind: str) -> int:
    if kind == "stress":
        return study.draws
    return min(study.baseline_draws, study.draws) if study.baselines else 0


def shares(study: "Study", kind: str, most_draws: int | None = None) -> list[Share]:
    count = min(planned_draws(study, kind), most_draws or study.draws)
    return [
        Share(kind, study.name, number, range(number, count, REPLICATES), ladder_key())
        for number in range(REPLICATES)
    ]


def fill_share(lake: Lake, share: Share) -> Share:
    """Make the draws that the lake lacks. One that crashes is recorded, and the others go on."""
    import numpy as np

    from evaluation.study import all_studies, run_draws

    study, held = all_studies()[share.scenario], share.held(lake)
    lacking = share.draws[held.draws :]
    if not lacking:
        return share
    tables = {name: real_table(str(lake), name) for name in study.tables}
    rows, faults, started = list(held.rows), list(held.faults), time.process_time()
    for number in lacking:
        try:
            found = run_draws(study, [number], tables, baselines=share.kind == "baselines").dropna()
            np.asarray_chkfinite(found["value"].to_numpy(float))
            rows += found.itertuples(index=False, name=None)
        except (MemoryError, OSError, ImportError):
            # These come from the machine, so a later run may do better: store nothing.
            raise
        except Exception as error:
            faults.append(f"Draw {number} of {share.kind}: {error!r}")
    seconds = held.seconds + time.process_time() - started
    lake.write_record(share.path(lake), Drawn(len(share.draws), tuple(rows), tuple(faults), seconds))
    return share


@cache
def real_table(lake: str, name: str) -> tuple["pd.DataFrame", "LockedSpec"]:
    """The bundled slice `domain/vintage`, downloaded if it has to be."""
    from domains.catalogue import bundled, prepare
    from whylever.spec.locking import load_spec

    domain, vintage = name.split("/")
    return prepare(domain, vintage, Lake(lake).local_folder("_sources")), load_spec(
        bundled()[domain].spec_path
    )


@cache
def ladder_key() -> str:
    """The hash of all that a draw depends on. The domains' files pin their downloads' checksums."""
    sources = [
        checksum(path)
        for package in (evaluation, domains)
        for root in map(Path, package.__path__)
        for path in sorted(root.rglob("*"))
        if path.suffix in (".py", ".yaml") and path.parent.name not in ("scorecard", "benchmarks")
    ]
    return digest([code_hash(), *sources])[:KEY_LENGTH]
