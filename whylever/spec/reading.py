"""The spec's `read` key: what settles a file that could be read in more than one way."""

from typing import Annotated, Literal

from pydantic import Field

from whylever.spec.base import OneOrMore, Section, Text


class Reading(Section):
    separator: Text | None = None
    decimal: Literal[".", ","] | None = None
    encoding: Text | None = None
    header_line: Annotated[int, Field(ge=1)] | None = None
    sheet: Text | None = None
    missing_values: Annotated[tuple[Text, ...], OneOrMore] = ()
