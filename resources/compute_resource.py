"""Compute as a Dagster resource. `Compute` imports no Dagster, so that a worker does not wait for it."""

import dagster as dg

from resources.compute import Compute


class ComputeResource(dg.ConfigurableResource):
    """`cluster` is the address of a Dask scheduler. Without one, a run uses `workers` processes."""

    workers: int = 1
    cluster: str | None = None

    def open(self) -> Compute:
        return Compute(self.workers, self.cluster)
