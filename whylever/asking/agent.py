"""One question about one slice. The model chooses tools and words; the checker decides what is shown."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, Literal

from whylever.asking.tools import Tools
from whylever.narrative.briefing import RULES, brief
from whylever.narrative.checker.check import check_text, why_rejected
from whylever.narrative.facts import FactSheet
from whylever.narrative.model import Model, ModelFailure, Task
from whylever.narrative.template import write_template

if TYPE_CHECKING:
    from whylever.scm.api import RefusedModel
    from whylever.scm.model import StructuralModel

ANSWER_FORMAT = 1

_TASK = (
    'Answer "question" in a few sentences, from "facts" and from the tools. For a change that is not among '
    "the actions, call what_if: never work a figure out yourself. If they do not hold the answer, say so."
)
_AGENT = f"{_TASK}\n{RULES}"
_REVISER = f'Rewrite "answer" so that it meets every one of "faults".\n{RULES}'


@dataclass(frozen=True)
class Answer:
    """`passed_over` says why the model's own words are not used. `refusals` are those that it ran into."""

    text: str
    writer: Literal["agent", "template"]
    refused: bool = False
    passed_over: str | None = None
    refusals: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return {"format": ANSWER_FORMAT, **asdict(self)}


def answer_question(
    question: str, entry: Mapping[str, Any], model: Model, fit: Callable[[], "StructuralModel | RefusedModel"]
) -> Answer:
    """`entry` is a slice of the `run --json` document, and `fit` makes its structural model when needed."""
    tools = Tools(entry, fit)
    if not tools.sheet.answered:
        unasked = "every action was refused, so no model was asked"
        return Answer(write_template(tools.sheet).text, "template", refused=True, passed_over=unasked)
    text, reason = _ask(question, tools, model)
    what_ifs = tools.what_ifs
    refusals = tuple(f"{name}: {one.message} {one.next_step}" for name, one in what_ifs.refusals.items())
    refused = bool(refusals) and not what_ifs.answered
    if reason is None:
        return Answer(text, "agent", refused, None, refusals, tuple(tools.calls))
    text = _summarize(what_ifs) if what_ifs.actions else write_template(tools.sheet).text
    return Answer(text, "template", refused, reason, refusals, tuple(tools.calls))


def _summarize(what_ifs: FactSheet) -> str:
    """A what-if is not ranked, so there is no advice, and its refusal is given beside the text."""
    told = write_template(what_ifs)
    effects = told.what_it_buys if len(what_ifs.answered) > 1 else told.headline
    return " ".join(filter(None, [effects, told.how_sure, told.what_could_overturn]))


def _ask(question: str, tools: Tools, model: Model) -> tuple[str, str | None]:
    """The model's answer, which it may correct once, and the reason if it cannot be used."""
    task = Task(model)
    offered: list[Callable[..., Any]] = [tools.evidence, tools.stage_result, tools.what_if]
    try:
        text = task.ask(_AGENT, {"question": question, "facts": brief(tools.sheet)}, str, offered)
        sheet = tools.everything
        if faults := check_text(text, [sheet], complete=False):
            data = {
                "question": question,
                "facts": brief(sheet),
                "answer": text,
                "faults": [*map(str, faults)],
            }
            text = task.ask(_REVISER, data, str)
            faults = check_text(text, [sheet], complete=False)
    except ModelFailure as failure:
        return "", str(failure)
    return text.strip(), why_rejected(faults) if faults else None
