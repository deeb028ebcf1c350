"""The lake as a Dagster resource. `Lake` imports no Dagster, so that an unchanged slice is skipped fast."""

import dagster as dg

from resources.lake import Lake


class LakeResource(dg.ConfigurableResource):
    """Where results are stored: `location`, else `WHYLEVER_LAKE`, else `./data_lake`."""

    location: str | None = None

    def open(self) -> Lake:
        return Lake(self.location)
