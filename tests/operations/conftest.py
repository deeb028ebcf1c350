"""The pipeline's shop, and a way to see the runs that Dagster has recorded."""

import dagster as dg
import pytest

from orchestration.instance import open_instance
from tests.pipeline.conftest import answered, cli, first_run, no_outside_settings, shop

__all__ = ["answered", "cli", "first_run", "no_outside_settings", "shop"]


@pytest.fixture
def runs():
    def recorded(lake, job=None):
        with open_instance(lake) as instance:
            return instance.get_runs(dg.RunsFilter(job_name=job), ascending=True)

    return recorded
