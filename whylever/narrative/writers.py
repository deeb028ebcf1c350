"""The two writers that use a model. Neither is trusted: the stage checks what they return."""

from pydantic import BaseModel, Field

from whylever.narrative.briefing import RULES, brief
from whylever.narrative.checker.check import check_text
from whylever.narrative.facts import FactSheet
from whylever.narrative.model import Model, Task
from whylever.narrative.result import Narrative

_PARTS = (
    "Reply in JSON: headline (one sentence), what_to_do, what_it_buys, how_sure and what_could_overturn "
    "(one to three sentences each)."
)
_ANALYST = f"You are an analyst. Tell a manager what the facts say.\n{RULES}\n{_PARTS}"
_SCEPTIC = (
    "You are a sceptic. Hold the draft against the facts and against these rules, and list in a few short "
    f"lines where it says too much, or leaves something out. Say so if nothing is wrong.\n{RULES}"
)
_EDITOR = (
    "You are an editor. Rewrite the draft so that it meets every fault, and every objection that the facts "
    f"bear out.\n{RULES}\n{_PARTS}"
)


class _Draft(BaseModel, str_strip_whitespace=True):
    headline: str = Field(min_length=1)
    what_to_do: str = Field(min_length=1)
    what_it_buys: str = Field(min_length=1)
    how_sure: str = Field(min_length=1)
    what_could_overturn: str = Field(min_length=1)


def write_alone(sheet: FactSheet, model: Model) -> Narrative:
    draft = Task(model).ask(_ANALYST, {"facts": brief(sheet)}, _Draft)
    return Narrative(**draft.model_dump(), writer="single", model=model.name)


def write_as_team(sheet: FactSheet, model: Model) -> Narrative:
    """An analyst drafts, a sceptic objects, and an editor meets the objections and the checker's faults."""
    task, facts = Task(model), {"facts": brief(sheet)}
    draft = task.ask(_ANALYST, facts, _Draft).model_dump()
    objections = task.ask(_SCEPTIC, facts | {"draft": draft}, str)
    faults = [str(fault) for fault in check_text(Narrative(**draft).text, [sheet])]
    final = task.ask(_EDITOR, facts | {"draft": draft, "objections": objections, "faults": faults}, _Draft)
    return Narrative(**final.model_dump(), writer="team", model=model.name)
