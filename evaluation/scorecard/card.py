"""The scorecard: every study's score, and one check for each kind of target."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

from pydantic import TypeAdapter

from evaluation.scorecard.scoring import Judged, Score
from evaluation.study import Rung, Target
from whylever import wording
from whylever.verdicts import Check

FORMAT = 1

# A target belongs to the first check whose pattern its measure matches.
_PATTERNS = {
    "coverage": "coverage",
    "bias": "bias|error|trial's interval",
    "false_alarms": "false|claimed|raised on any|population moves",
    "regret": "regret|oracle|best first|recommended",
    "refusals": "refused",
    "detection": "",
}
COMPLETED = "completed"
CHECKS = (*_PATTERNS, COMPLETED)


@dataclass(frozen=True)
class Scorecard:
    """`code` is the hash of the library that was judged."""

    code: str
    scores: tuple[Score, ...]
    checks: tuple[Check, ...]
    format: int = FORMAT

    @property
    def rungs(self) -> dict[str, list[Score]]:
        """The studies that have draws, in the ladder's order."""
        found = {
            rung: [one for one in self.scores if one.rung == rung and one.draws] for rung in get_args(Rung)
        }
        return {rung: scores for rung, scores in found.items() if scores}

    @property
    def headline(self) -> str:
        tally = _tally([one for score in self.scores for one in score.targets])
        whole = sum(score.draws >= score.planned for score in self.scores)
        return f"{tally} Studies with all their draws: {whole} of {len(self.scores)}."

    def to_dict(self) -> dict[str, Any]:
        return dict(TypeAdapter(Scorecard).dump_python(self, mode="json"))


def build_scorecard(scores: Sequence[Score], code: str) -> Scorecard:
    judged = [(score.name, one) for score in scores for one in score.targets]
    checks = [_check(name, [pair for pair in judged if _kind(pair[1].target) == name]) for name in _PATTERNS]
    crashed = [f"{score.name} ({score.faults[0]})" for score in scores if score.faults]
    message = f"Draws crashed in {wording.listed(crashed)}." if crashed else "No draw crashed."
    return Scorecard(code, tuple(scores), (*checks, Check(COMPLETED, not crashed, message)))


def _kind(target: Target) -> str:
    return next(name for name, pattern in _PATTERNS.items() if re.search(pattern, target.measure))


def _check(name: str, judged: Sequence[tuple[str, Judged]]) -> Check:
    decided = [(study, one) for study, one in judged if one.verdict != "undecided"]
    if not decided:
        return Check(name, True, "No such target has enough draws.", tested=False)
    missed = [
        f" In {study}, {one.subject} is {one.shown} (target: {one.limits})."
        for study, one in decided
        if one.verdict == "missed"
    ]
    return Check(name, not missed, _tally([one for _, one in judged]) + "".join(missed))


def _tally(judged: Sequence[Judged]) -> str:
    verdicts = [one.verdict for one in judged]
    undecided = f", {verdicts.count('undecided')} undecided" if "undecided" in verdicts else ""
    return f"Targets: {verdicts.count('met')} met, {verdicts.count('missed')} missed{undecided}."
