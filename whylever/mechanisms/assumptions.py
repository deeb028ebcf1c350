"""What an identified query can rest on."""

from whylever.mechanisms.verdicts import Assumption

ACYCLIC = Assumption("C1", "No mechanism feeds back on itself.")
LOCALLY_ACYCLIC = Assumption(
    "C1 (local)", "No mechanism whose kernel the answer uses lies on a feedback loop."
)
SOLVABLE = Assumption(
    "Solvability",
    "Every feedback loop settles on one state in every row, before and after the action. Rows that exist "
    "only where a loop settles are a selected sample, even upstream of the loop.",
)
STRUCTURE = (
    Assumption(
        "C2",
        "Nothing outside the graph drives two mechanisms, or two variables that have no producer: each "
        "has noise of its own.",
    ),
    Assumption("C3", "Each mechanism depends on its listed inputs alone, and produces its listed outputs."),
    Assumption("C4", "No variable has two producers."),
)
FALLBACK = Assumption("P0", "Once the mechanism is gone, its outputs follow the policy, whatever its inputs.")
SAME_WIRING = Assumption("Replacement incidence", "The replacement has the same inputs and outputs.")
IGNORES_INPUTS = Assumption("Ignored inputs", "The replacement depends on no input but those that it reads.")
OBSERVED_BOUNDARY = Assumption(
    "Observed boundary", "The inputs and outputs that the answer needs are measured without error."
)
DOWNSTREAM_POSITIVITY = Assumption(
    "Downstream positivity",
    "Each combination of inputs that the action brings to another mechanism also occurs without it.",
    checkable=True,
)
TARGET_POSITIVITY = Assumption(
    "Target positivity",
    "Whatever outputs the policy gives, the mechanism itself sometimes gives at the same inputs.",
    checkable=True,
)
BACKEND_POSITIVITY = Assumption(
    "Backend positivity", "Each combination of values that the formula conditions on occurs.", checkable=True
)
