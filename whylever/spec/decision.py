"""The spec's `decision` key."""

from typing import Annotated

from pydantic import Field

from whylever.spec.base import Section


class Decision(Section):
    budget: Annotated[float, Field(gt=0)] | None = None
