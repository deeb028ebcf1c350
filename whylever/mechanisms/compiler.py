"""From a mechanism query to an estimand with its proof, or to a refusal.

Without feedback the law is a product with a kernel P(outputs | inputs) per mechanism, and a deletion or a
replacement swaps one kernel for a policy. The forms differ in how they learn the rest of that product.
"""

from dataclasses import dataclass
from functools import cached_property

from whylever.errors import InputError, quote_all
from whylever.expressions.algebra import expectation, probability, product, quotient, sum_over
from whylever.expressions.tree import Expression, Policy
from whylever.identification.complete import Hedge, identify_effect
from whylever.mechanisms import assumptions, refusals
from whylever.mechanisms.graph import Mechanism, MechanismGraph, require_known
from whylever.mechanisms.projection import project
from whylever.mechanisms.queries import DeleteMechanism, Query, ReplaceMechanism
from whylever.mechanisms.verdicts import Assumption, Identified, Step, Unidentified, Unknown, Verdict

# No table has rows for the joint law of more variables, so the ID algorithm factorizes it instead.
MOST_VARIABLES_IN_QUOTIENT = 10


def identify(graph: MechanismGraph, query: Query, allow_t7: bool = False) -> Verdict:
    """The law of the query's outcomes after the intervention, in terms of the observed law and the policy.

    `allow_t7` lets a target with a hidden input or output go to the ID algorithm.
    """
    return _Compiler(graph, query, query.outcomes).compile(allow_t7)


def identify_expectation(
    graph: MechanismGraph, query: Query, outcome: str, allow_t7: bool = False
) -> Verdict:
    """The mean of a numeric `outcome` after the intervention. The outcome is never binned or enumerated."""
    return _Compiler(graph, query, (outcome,), mean_of=outcome).compile(allow_t7)


@dataclass(frozen=True)
class _Compiler:
    graph: MechanismGraph
    query: Query
    asked: tuple[str, ...]
    mean_of: str | None = None

    @cached_property
    def target(self) -> Mechanism:
        return self.graph.mechanism(self.query.target)

    @cached_property
    def outcomes(self) -> frozenset[str]:
        return self.graph.known(self.asked) or self.graph.observed_set

    @cached_property
    def reads(self) -> tuple[str, ...]:
        """The inputs on which the policy depends."""
        if isinstance(self.query, DeleteMechanism):
            return ()
        return self.target.inputs if self.query.reads is None else self.query.reads

    @cached_property
    def closure(self) -> frozenset[str]:
        """The outcomes and their causes, after the intervention. Every other kernel sums to one."""
        above = self.graph.ancestors(self.outcomes, cut=self.target.outputs)
        return above if above.isdisjoint(self.target.outputs) else above | self.graph.ancestors(self.reads)

    @cached_property
    def moved(self) -> frozenset[str]:
        """The target's outputs that matter to the outcomes."""
        return self.closure.intersection(self.target.outputs)

    @cached_property
    def policy(self) -> Policy:
        kept, summed = tuple(sorted(self.moved)), tuple(sorted(set(self.target.outputs) - self.moved))
        if isinstance(self.query, DeleteMechanism):
            return Policy(self.target.name, kept, (), summed)
        return Policy(self.query.replacement_name, kept, self.reads, summed, "replacement")

    def compile(self, allow_t7: bool) -> Verdict:
        self.check_replacement()
        graph, target = self.graph, self.target
        if hidden := sorted(self.outcomes & graph.hidden_variables):
            return refusals.hidden_outcomes(hidden)
        if isinstance(self.query, DeleteMechanism) and not graph.fallback_set.issuperset(target.outputs):
            return refusals.no_fallback(target, sorted(set(target.outputs) - graph.fallback_set))
        if cyclic := graph.cycles_behind(self.closure - self.moved):
            return refusals.feedback(graph, cyclic)
        if not self.moved:
            return self.unchanged()
        if self.mean_of in self.moved:
            return refusals.outcome_is_output(target, self.mean_of or "")
        if hidden := sorted(self.moved.union(target.inputs) & graph.hidden_variables):
            return self.across_hidden_boundary() if allow_t7 else refusals.hidden_boundary(target, hidden)
        if self.closure <= graph.observed_set:
            return self.kernel_form(self.theorem)
        wide = len(self.before & graph.observed_set) > MOST_VARIABLES_IN_QUOTIENT
        return self.obstacle() or (self.reduction(self.theorem) if wide else self.quotient_form())

    def check_replacement(self) -> None:
        target = self.target
        require_known(self.reads, target.inputs, f"an input of {target.name!r}")
        new = self.query.replacement if isinstance(self.query, ReplaceMechanism) else None
        if isinstance(new, Mechanism) and (new.inputs, new.outputs) != (target.inputs, target.outputs):
            raise InputError(
                f"{new.name!r} cannot replace {target.name!r}, whose incidence differs: it turns "
                f"{list(new.inputs)} into {list(new.outputs)}, not {list(target.inputs)} into "
                f"{list(target.outputs)}. A replacement keeps the wiring."
            )

    @property
    def theorem(self) -> str:
        if self.graph.hidden_variables:
            return "T6"
        latent = any(mechanism.latent for mechanism in self.graph.mechanisms.values())
        if isinstance(self.query, DeleteMechanism):
            return "T4" if latent else "T2"
        return "T4.1" if latent else "T3"

    @cached_property
    def before(self) -> frozenset[str]:
        """The outcomes and their causes, with no intervention."""
        return self.graph.ancestors(self.outcomes)

    def obstacle(self) -> Unknown | None:
        """What bars the two forms that work round hidden variables."""
        if cyclic := self.graph.cycles_behind(self.before):
            return refusals.feedback(self.graph, cyclic)
        hidden = sorted(self.closure & self.graph.hidden_variables)
        return refusals.no_kernel_for_mean(self.mean_of, hidden) if self.mean_of else None

    def unchanged(self) -> Identified:
        law = expectation(self.mean_of) if self.mean_of else probability(self.outcomes)
        step = Step("Target out of reach", f"No output of {self.target.name!r} causes an outcome.")
        return self.proved(law, self.theorem, (), [step])

    def kernel_form(self, theorem: str) -> Identified:
        folded = {self.mean_of} if self.mean_of else set()
        kernels: dict[tuple[str, ...], Expression] = {}
        for name in self.closure - self.moved:
            producer = self.graph.producers.get(name)
            outputs, inputs = (producer.outputs, producer.inputs) if producer else ((name,), ())
            needed = self.closure.intersection(outputs)
            kernels[outputs] = expectation(name, inputs) if name in folded else probability(needed, inputs)
        steps = [
            Step("Factorize", "Write the law as one kernel per mechanism, and one per variable with none."),
            Step("Omit target factor", f"Put {self.policy} where the kernel of {self.target.name!r} stood."),
        ]
        if folded:
            steps.append(
                Step("Fold the outcome", f"{self.mean_of!r} is in one kernel alone: take its mean there.")
            )
        expression = sum_over(self.closure - self.outcomes, product([*kernels.values(), self.policy]))
        needs = (assumptions.OBSERVED_BOUNDARY, assumptions.DOWNSTREAM_POSITIVITY)
        return self.proved(expression, theorem, needs, steps)

    def quotient_form(self) -> Identified:
        observed, inputs = self.before & self.graph.observed_set, self.target.inputs
        # P(inputs) stands apart, so that inputs which never occur give zero and not 0/0.
        rest = quotient(probability(observed), probability(self.moved.union(inputs)))
        expression = sum_over(observed - self.outcomes, product([probability(inputs), rest, self.policy]))
        steps = [
            Step(
                "Factorize", "The target's kernel holds no hidden variable, so it divides the observed law."
            ),
            Step("Divide out target factor", f"Divide by that kernel, and multiply by {self.policy}."),
        ]
        return self.proved(
            expression, "T6", (assumptions.OBSERVED_BOUNDARY, assumptions.TARGET_POSITIVITY), steps
        )

    def across_hidden_boundary(self) -> Verdict:
        if refusal := self.hidden_in_policy():
            return refusal
        if self.closure <= self.graph.observed_set:
            return self.kernel_form("T7")
        return self.obstacle() or self.reduction("T7")

    def hidden_in_policy(self) -> Unknown | Unidentified | None:
        if hidden := self.moved & self.graph.hidden_variables:
            return refusals.hidden_outputs(self.graph, hidden)
        unread = sorted(self.graph.hidden_variables.intersection(self.reads))
        return refusals.reads_hidden_inputs(self.target, unread) if unread else None

    def reduction(self, theorem: str) -> Identified | Unknown:
        """The sum, over inputs and outputs, of the policy times P(outcomes, inputs | do(outputs))."""
        joint = self.outcomes.union(self.reads) - self.moved
        found = identify_effect(project(self.graph, self.before), self.moved, joint)
        if isinstance(found, Hedge):
            return refusals.hedged(found, sorted(self.before & self.graph.hidden_variables))
        expression = sum_over((joint | self.moved) - self.outcomes, product([found.expression, self.policy]))
        steps = [
            Step("Project", "Draw the graph over the observed variables, with their hidden common causes."),
            *(Step("ID algorithm", detail) for detail in found.derivation),
            Step("Mix over the policy", f"Weight each setting of the outputs by {self.policy}."),
        ]
        return self.proved(expression, theorem, (assumptions.BACKEND_POSITIVITY,), steps)

    def proved(
        self, expression: Expression, theorem: str, needs: tuple[Assumption, ...], steps: list[Step]
    ) -> Identified:
        cyclic = self.graph.cyclic_mechanisms
        stated = [assumptions.LOCALLY_ACYCLIC, assumptions.SOLVABLE] if cyclic else [assumptions.ACYCLIC]
        stated += assumptions.STRUCTURE
        opening = [
            Step("Validate graph", "Each variable has one producer at most; no needed kernel is on a loop.")
        ]
        if isinstance(self.query, DeleteMechanism):
            stated.append(assumptions.FALLBACK)
        elif isinstance(self.query.replacement, Mechanism):
            opening.append(Step("Verify replacement incidence", "The inputs and the outputs are the same."))
        else:
            stated.append(assumptions.SAME_WIRING)
        if isinstance(self.query, ReplaceMechanism) and self.reads != self.target.inputs:
            stated.append(assumptions.IGNORES_INPUTS)
        if self.asked:
            opening.append(Step("Reduce to ancestors", f"Keep what causes {quote_all(self.asked)}."))
        return Identified(expression, theorem, (*stated, *needs), (*opening, *steps))
