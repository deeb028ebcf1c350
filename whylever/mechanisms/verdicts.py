"""The compiler's three verdicts. Only `Identified` has an expression."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from whylever.errors import quote_all
from whylever.expressions.tree import Expression
from whylever.identification.complete import Hedge

Obstacle = Literal[
    "hidden_outcome",
    "no_fallback",
    "feedback",
    "outcome_is_output",
    "no_kernel_for_mean",
    "hidden_boundary",
    "pinned_output",
    "hidden_input",
    "hedge",
]


@dataclass(frozen=True)
class Assumption:
    """`checkable` ones are about which rows occur, so `estimate` tests them against the data."""

    code: str
    description: str
    checkable: bool = False


@dataclass(frozen=True)
class Step:
    label: str
    detail: str


@dataclass(frozen=True)
class Relabelling:
    """Swapping the labels of the hidden outputs changes nothing that is observed, but changes the policy."""

    hidden_outputs: tuple[str, ...]
    observed_descendants: tuple[str, ...]

    def __str__(self) -> str:
        return (
            f"relabelling of {quote_all(self.hidden_outputs)}, seen in {quote_all(self.observed_descendants)}"
        )


@dataclass(frozen=True)
class Cycle:
    """The mechanisms whose kernels an answer needs, and the variables of the loops on which they lie."""

    mechanisms: tuple[str, ...]
    variables: tuple[str, ...]

    def __str__(self) -> str:
        through = quote_all(self.variables, most=12)
        return f"the kernel of {quote_all(self.mechanisms)}, on a cycle through {through}"


class IdentificationResult:
    status: ClassVar[str]


@dataclass(frozen=True)
class Identified(IdentificationResult):
    expression: Expression
    theorem: str
    assumptions: tuple[Assumption, ...]
    derivation: tuple[Step, ...]
    status: ClassVar[str] = "identified"


@dataclass(frozen=True)
class Unknown(IdentificationResult):
    """No formula was found, and none was ruled out. `witness` is the hedge or the cycle in the way."""

    code: Obstacle
    reason: str
    suggestions: tuple[str, ...]
    missing_variables: tuple[str, ...] = ()
    witness: Hedge | Cycle | None = None
    status: ClassVar[str] = "unknown"


@dataclass(frozen=True)
class Unidentified(IdentificationResult):
    """No formula exists: two models agree on all that is observed, and differ in the answer."""

    reason: str
    suggestions: tuple[str, ...]
    witness: Relabelling
    status: ClassVar[str] = "unidentified"


Verdict = Identified | Unknown | Unidentified
