"""The one Dagster instance that the command line and the UI share, and the slices that it lists."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import dagster as dg

from assets import partitions
from assets.draws import planned_draws
from resources.catalogue import Catalogue
from resources.lake import Lake
from resources.records import Slice
from whylever.errors import InputError

DATABASE_VARIABLE = "WHYLEVER_DATABASE"
OFFERED_REPLICATES = 200

_DAMAGED = re.compile("database disk image is malformed|file is not a database")
_SETTINGS = """\
telemetry:
  enabled: false
nux:
  enabled: false
# Capturing a step's standard output costs two more processes for every run.
compute_logs:
  module: dagster.core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager
concurrency:
  runs:
    max_concurrent_runs: {runs}
"""
# The address stays in the environment, because it may hold a password.
_POSTGRES = f"""\
storage:
  postgres:
    postgres_url:
      env: {DATABASE_VARIABLE}
"""


def dagster_home(lake: Lake) -> Path:
    """`DAGSTER_HOME`, else a folder in the lake. Settings are written once; then they are the user's."""
    name, storage = (
        ("_dagster_postgres", _POSTGRES) if os.environ.get(DATABASE_VARIABLE) else ("_dagster", "")
    )
    home = Path(os.environ.get("DAGSTER_HOME") or lake.local_folder(name)).expanduser().absolute()
    settings = home / "dagster.yaml"
    if not settings.is_file() or not settings.stat().st_size:
        home.mkdir(parents=True, exist_ok=True)
        settings.write_text(_SETTINGS.format(runs=os.cpu_count() or 1) + storage, encoding="utf-8")
    return home


@contextmanager
def open_instance(lake: Lake) -> Iterator[dg.DagsterInstance]:
    try:
        with _load_instance(lake) as instance:
            yield instance
    except Exception as error:
        # SQLite finds damage only when it reads the page, and each layer above it wraps the error anew.
        if not _DAMAGED.search(str(error)):
            raise
        raise InputError(
            f"Dagster's database in {dagster_home(lake)} is damaged. Move that folder away and run again: "
            "the UI loses its past runs, and the lake keeps every result."
        ) from None


def _load_instance(lake: Lake) -> dg.DagsterInstance:
    # Two processes that create the databases at once leave them half made.
    with lake.locked("instance"):
        home = dagster_home(lake)
        if address := os.environ.get(DATABASE_VARIABLE):
            # Dagster's statements need psycopg2, which SQLAlchemy 2.1 no longer takes by default.
            os.environ[DATABASE_VARIABLE] = re.sub(r"^postgres(ql)?://", "postgresql+psycopg2://", address)
        try:
            return dg.DagsterInstance.from_config(str(home))
        except Exception as error:
            cause = str(error.__cause__ or error).strip().partition("\n")[0]
            advice = (
                f"{DATABASE_VARIABLE}, and that the extra `cluster` is installed"
                if address
                else "that folder"
            )
            raise InputError(
                f"Dagster's instance at {home} cannot be opened: {cause} Check {advice}."
            ) from None


def add_slices(instance: dg.DagsterInstance, lake: Lake, slices: Iterable[Slice]) -> None:
    add_partitions(instance, lake, partitions.slices, slices)


def add_partitions(
    instance: dg.DagsterInstance, lake: Lake, kind: dg.DynamicPartitionsDefinition, keys: Iterable[object]
) -> None:
    with lake.locked("instance"):
        instance.add_dynamic_partitions(str(kind.name), [str(key) for key in keys])


def add_standing_partitions(instance: dg.DagsterInstance, lake: Lake) -> None:
    """The keys that the UI offers for a backfill: domains, replicates and scenarios."""
    from evaluation.study import all_studies

    add_partitions(instance, lake, partitions.domains, Catalogue(lake).claimed())
    add_partitions(instance, lake, partitions.replicate_numbers, range(OFFERED_REPLICATES))
    for kind, scenarios in partitions.scenarios.items():
        names = [name for name, study in all_studies().items() if planned_draws(study, kind)]
        add_partitions(instance, lake, scenarios, names)
