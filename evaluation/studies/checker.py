"""How often the checker catches a corrupted memo, and passes a faithful one, on wording that is new to it."""

from statistics import fmean

import numpy as np

from evaluation.memos.corpus import read_corpus
from evaluation.study import Measures, Study, Tables, Target
from whylever.narrative.checker.check import check_text


def score_corpus(name: str) -> dict[str, float]:
    """A corruption of a memo that is itself rejected proves nothing, so it must add a fault to be caught."""
    verdicts = [(text, set(check_text(text.text, text.sheets))) for text in read_corpus(name)]
    own = {text.memo: faults for text, faults in verdicts if text.change is None}
    caught = [(text.kind, bool(faults - own[text.memo])) for text, faults in verdicts if text.kind]
    by_kind = {f"caught: {kind}": fmean(hit for of, hit in caught if of == kind) for kind, _ in caught}
    return {
        "caught": fmean(hit for _, hit in caught),
        "passed": fmean(not faults for text, faults in verdicts if not text.kind),
        "corruptions": len(caught),
        "faithful texts": len(verdicts) - len(caught),
        **by_kind,
    }


def _draw(rng: np.random.Generator, tables: Tables) -> Measures:
    return {"held out": score_corpus("held_out"), "development": score_corpus("development")}


STUDIES = (
    Study(
        name="checker",
        rung="planted effects",
        question="Does the checker catch faults planted in model-written memos, and pass the faithful ones?",
        draws=1,
        draw=_draw,
        targets=(
            Target("held out", "caught", low=0.98),
            Target("held out", "passed", low=0.95),
            Target("held out", "corruptions", low=300),
        ),
    ),
)
