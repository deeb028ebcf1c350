"""The narrative stage: the first writer whose text passes the checker words the slice."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from whylever.narrative.facts import FactSheet, read_sheet
from whylever.narrative.model import Model, ModelFailure, ModelUnavailable
from whylever.narrative.result import Narrative, PassedOver, Writer
from whylever.narrative.template import write_template

MODEL_WRITERS: tuple[Writer, ...] = ("team", "single")


def write_narrative(slice_document: Mapping[str, Any], model: Model | None = None) -> Narrative:
    """Word one entry of the `run --json` document. Whatever the model does, there is a text."""
    sheet = read_sheet(slice_document)
    passed_over: list[PassedOver] = []
    for writer in MODEL_WRITERS:
        found = _attempt(writer, sheet, model)
        if isinstance(found, Narrative):
            return replace(found, passed_over=tuple(passed_over))
        passed_over.append(found)
    return replace(write_template(sheet), passed_over=tuple(passed_over))


def _attempt(writer: Writer, sheet: FactSheet, model: Model | None) -> Narrative | PassedOver:
    """A writer's checked text, or the reason that it has none."""
    if model is None:
        return PassedOver(writer, "no language model is set", "unasked")
    if not sheet.answered:
        # The refusal of a table may quote its cells, and those must not reach a model.
        return PassedOver(
            writer, "every action was refused, and a refusal is given in its own words", "unasked"
        )
    from whylever.narrative.checker.check import check_text, unreported, why_rejected
    from whylever.narrative.writers import write_alone, write_as_team

    try:
        narrative = (write_as_team if writer == "team" else write_alone)(sheet, model)
    except ModelFailure as failure:
        return PassedOver(
            writer, str(failure), "unavailable" if isinstance(failure, ModelUnavailable) else "unusable"
        )
    faults = check_text(narrative.text, [sheet]) or unreported(narrative.text, sheet)
    return PassedOver(writer, why_rejected(faults)) if faults else narrative
