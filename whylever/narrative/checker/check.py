"""The checker's front door."""

from collections.abc import Sequence

from whylever.narrative.checker.claim_rules import check_claims
from whylever.narrative.checker.figure_rules import check_figures
from whylever.narrative.checker.omission_rules import check_omissions
from whylever.narrative.checker.reading import Reading
from whylever.narrative.checker.stated import stated_figures
from whylever.narrative.checker.values import is_of_policy
from whylever.narrative.facts import FactSheet
from whylever.narrative.result import Fault


def check_text(text: str, sheets: Sequence[FactSheet], *, complete: bool = True) -> list[Fault]:
    """The ways in which an English text departs from a result; none if it is faithful.

    A `complete` text, such as a memo, must carry every refusal, failed check and fairness flag. Any other,
    such as the answer to a question, must carry those of the actions that it speaks of.
    """
    reading = Reading(text, sheets)
    if not reading.clauses:
        return [Fault("empty", "The text is empty.")]
    faults = [*check_figures(reading), *check_claims(reading), *check_omissions(reading, complete)]
    return list(dict.fromkeys(faults))


def unreported(text: str, sheet: FactSheet) -> list[Fault]:
    """A text that says nothing is faithful, so a writer's must also give each recommended action's figure."""
    reading = Reading(text, [sheet])
    figures = [stated for clause in reading.clauses for stated in stated_figures(clause, reading)]
    reported = {name for stated in figures if stated.role == "effect" for name in stated.names or ()}
    named = {name for clause in reading.clauses for name in clause.names}
    missing = [name for name in sheet.recommended if name not in reported]
    missing += [name for name in sheet.answered if name not in named]
    if sheet.policy and not any(is_of_policy(clause, sheet) for clause in reading.clauses):
        missing.append("the budgeted policy")
    return [Fault("unreported", f"The text does not report on {name!r}.") for name in dict.fromkeys(missing)]


def why_rejected(faults: Sequence[Fault]) -> str:
    """The kinds of fault alone. A rejected sentence is not kept: it may put a number on a refused action."""
    kinds = dict.fromkeys(fault.kind.replace("_", " ") for fault in faults)
    return f"the checker rejected its text ({', '.join(kinds)})"
