"""A small shop whose coupon raises spending by 2, as a folder with a spec, its tables and a lake."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import dagster as dg
import numpy as np
import pandas as pd
import pytest
import yaml

import whylever
from assets.partitions import SLICES_NAME
from orchestration import materialize
from orchestration.cli import main
from orchestration.jobs import SLICE_ASSETS
from resources.catalogue import Catalogue
from resources.compute_resource import ComputeResource
from resources.lake import Lake
from resources.lake_resource import LakeResource
from resources.language_model import LanguageModel
from resources.views import query

SETTINGS = ("LAKE", "MODEL", "CLUSTER", "DATABASE", "WATCH", "SETTLE_SECONDS")
SPEC = {
    "name": "shop",
    "data": "{vintage}.csv",
    "id": "customer",
    "outcome": {"column": "spend", "goal": "increase"},
    "graph": {"tiers": [["age", "region"], ["coupon"], ["spend"]]},
    "actions": {"send_coupon": {"lever": "coupon", "set": 1}},
    "sensitive": ["region"],
    "method": "linear",
}


@dataclass(frozen=True)
class Shop:
    folder: Path

    @property
    def spec(self):
        return self.folder / "shop.yaml"

    @property
    def lake(self):
        return Lake(self.folder / "lake")

    def write_spec(self, locked=True, **changes):
        self.spec.write_text(yaml.safe_dump(SPEC | changes))
        if locked:
            whylever.lock(self.spec, by="a tester")

    def write_table(self, vintage="2024", rows=400, seed=0, overlap=True):
        rng = np.random.default_rng(seed)
        age = rng.normal(size=rows)
        coupon = (rng.random(rows) < 0.5 if overlap else age > 0).astype(int)
        table = pd.DataFrame(
            {
                "customer": [f"{number:04}" for number in range(rows)],
                "age": age,
                "region": rng.choice(["north", "south"], rows),
                "coupon": coupon,
                "spend": age + 2 * coupon + rng.normal(size=rows),
            }
        )
        table.to_csv(self.folder / f"{vintage}.csv", index=False)
        return table

    def run(self, vintage=None):
        return materialize(self.spec, vintage, lake=str(self.lake))

    def rows(self, sql):
        return [tuple(row.values()) for row in query(self.lake, sql).to_pylist()]

    def launch(self, selection=None, vintage="2024"):
        """A Dagster run as the UI would start it: of any assets, with no skipping beforehand."""
        catalogue = Catalogue(self.lake)
        catalogue.register(catalogue.open(self.spec))
        instance = dg.DagsterInstance.ephemeral()
        instance.add_dynamic_partitions(SLICES_NAME, [f"shop/{vintage}"])
        return dg.materialize(
            SLICE_ASSETS,
            selection=selection,
            partition_key=f"shop/{vintage}",
            instance=instance,
            resources={
                "lake": LakeResource(location=str(self.lake)),
                "compute": ComputeResource(),
                "language_model": LanguageModel(),
            },
            run_config={"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}},
            raise_on_error=False,
        )


@dataclass(frozen=True)
class Printed:
    status: int
    out: str
    err: str

    @property
    def document(self):
        return json.loads(self.out)


@pytest.fixture(scope="session", autouse=True)
def no_outside_settings():
    with pytest.MonkeyPatch.context() as patch:
        for variable in ("DAGSTER_HOME", *(f"WHYLEVER_{name}" for name in SETTINGS)):
            patch.delenv(variable, raising=False)
        yield


@pytest.fixture(scope="session")
def first_run(tmp_path_factory, no_outside_settings):
    shop = Shop(tmp_path_factory.mktemp("shop"))
    shop.write_spec()
    shop.write_table()
    assert shop.run().exit_status == 0
    return shop


@pytest.fixture
def shop(tmp_path):
    """Locked, with one vintage, and never run."""
    shop = Shop(tmp_path)
    shop.write_spec()
    shop.write_table()
    return shop


@pytest.fixture
def answered(first_run, tmp_path):
    """A copy of a shop whose one vintage is answered."""
    return Shop(shutil.copytree(first_run.folder, tmp_path / "copy"))


@pytest.fixture
def cli(capsys):
    def call(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as exit_:
            main([str(argument) for argument in arguments])
        return Printed(exit_.value.code, *capsys.readouterr())

    return call
