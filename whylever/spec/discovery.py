"""The spec's `discovery` key."""

from typing import Annotated, Literal

from pydantic import Field

from whylever.spec.base import Keyword, Section

Algorithm = Literal["auto", "pc", "ges", "boss", "fci", "lingam"]


class Discovery(Section):
    algorithm: Annotated[Algorithm, Keyword] = "auto"
    alpha: Annotated[float, Field(gt=0, lt=1)] = 0.01
    bootstrap: Annotated[int, Field(ge=0, le=1000)] = 20
