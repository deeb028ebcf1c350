"""The narrative stage: a slice's answer in words."""

from collections.abc import Mapping
from typing import Any

from whylever.narrative.facts import read_sheet
from whylever.narrative.model import Model
from whylever.narrative.result import Narrative
from whylever.narrative.template import write_template


def write_narrative(slice_document: Mapping[str, Any], model: Model | None = None) -> Narrative:
    """Word one entry of the `run --json` document."""
    return write_template(read_sheet(slice_document))
