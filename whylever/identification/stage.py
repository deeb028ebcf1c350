"""For each action, every valid way to learn its effect, or the reason that there is none."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from whylever.errors import quote_all
from whylever.expressions.elimination import MAX_ENTRIES, count_entries, largest_table
from whylever.features.result import Features
from whylever.graphs.graph import CausalGraph
from whylever.identification.backdoor import find_back_door
from whylever.identification.complete import Formula, Hedge, identify_effect
from whylever.identification.frontdoor import find_front_door, is_front_door
from whylever.identification.instruments import find_instruments, instrument_plan, is_instrument
from whylever.identification.question import Question
from whylever.identification.refusals import refuse_confounded, refuse_no_path, refuse_requested
from whylever.identification.result import Identification, Plan
from whylever.identification.wording import NO_INTERFERENCE, law_under_action
from whylever.spec.actions import Action
from whylever.spec.model import Spec
from whylever.verdicts import Check, Refusal

MOST_OUTCOME_VALUES = 50


def identify_actions(spec: Spec, features: Features | None = None) -> Identification:
    """Plans come in the order back door, front door, instruments, unless the action asks for one.

    The ID algorithm is the last resort. `features` only tells whether its formula can be estimated.
    """
    plans, refusals, checks = {}, {}, []
    searches: dict[tuple[str, tuple[str, ...]], _Search] = {}
    for name, action in spec.actions.items():
        in_rule = tuple(
            column for column in (action.rule.columns if action.rule else ()) if column != action.lever
        )
        search = searches.setdefault((action.lever, in_rule), _Search(spec, action.lever, in_rule))
        found = search.answer(action, features)
        if isinstance(found, Refusal):
            refusals[name] = found
            continue
        plans[name] = found
        if not search.question.has_causal_path:
            message = (
                f"In the spec's graph no path leads from {action.lever!r} to {spec.outcome.column!r}, so the "
                "effect should be zero. An estimate away from zero speaks against the graph."
            )
            checks.append(Check("causal_path", False, message, action=name))
    return Identification(plans, refusals, tuple(checks))


def can_condition_on(spec: Spec, plan: Plan, columns: Iterable[str]) -> bool:
    """Whether the plan stays valid with `columns` among its covariates, as an effect within groups needs.

    A column outside the graph is taken to precede the lever, and to open no path.
    """
    graph = spec.causal_graph
    added = frozenset(columns).difference(plan.adjustment)
    if plan.strategy == "id" or not added:
        return not added
    question = Question(graph, plan.lever, plan.outcome)
    covariates = added.union(plan.adjustment).intersection(graph.nodes)
    if plan.instrument is not None:
        return is_instrument(question, plan.instrument, covariates)
    if plan.strategy == "frontdoor":
        return is_front_door(question, frozenset(plan.mediators), covariates)
    return question.closes_back_door(covariates)


@dataclass(frozen=True)
class _Search:
    """What the actions on one lever share, if their `eligible` rules read the same columns."""

    spec: Spec
    lever: str
    in_rule: tuple[str, ...]

    @cached_property
    def question(self) -> Question:
        graph = self.spec.causal_graph
        return Question(
            graph, self.lever, self.spec.outcome.column, frozenset(self.in_rule) & set(graph.nodes)
        )

    @cached_property
    def instruments(self) -> dict[str, frozenset[str]]:
        return find_instruments(self.question)

    @cached_property
    def plans(self) -> list[Plan]:
        question, spec = self.question, self.spec
        outside = tuple(name for name in self.in_rule if name not in question.required)
        tiers = spec.graph.tiers if spec.graph else ()
        mates = [name for tier in tiers if self.lever in tier for name in tier if name != self.lever]
        found = [find_back_door(question, mates, outside), find_front_door(question, outside)]
        if spec.assume and question.has_causal_path:
            found += [
                instrument_plan(question, name, (*question.graph.in_order(covariates), *outside), spec.assume)
                for name, covariates in self.instruments.items()
            ]
        return [plan for plan in found if plan is not None]

    def answer(self, action: Action, features: Features | None) -> tuple[Plan, ...] | Refusal:
        question = self.question
        if not question.has_causal_path and (
            not self.plans or self.lever in question.graph.descendants([question.outcome])
        ):
            return refuse_no_path(question)
        wanted = action.strategy or ("instrument" if action.instrument else None)
        plans = sorted(self.plans, key=lambda plan: plan.instrument not in (None, action.instrument))
        if wanted not in (None, "id"):
            named = action.instrument if wanted == "instrument" else None
            first = next(
                (plan for plan in plans if plan.strategy == wanted and named in (None, plan.instrument)), None
            )
            if first is not None:
                return (first, *(plan for plan in plans if plan is not first))
            if plans or wanted == "instrument":
                available = dict.fromkeys(plan.instrument or plan.strategy for plan in plans)
                return refuse_requested(question, action, self.instruments, available)
        if plans and wanted is None:
            return tuple(plans)
        found = identify_effect(question.graph, [self.lever], [question.outcome])
        obstacle = (
            found if isinstance(found, Hedge) else _why_unusable(found, action, question.outcome, features)
        )
        if obstacle is None:
            assert isinstance(found, Formula)
            if wanted in (None, "id"):
                return (_formula_plan(question, found), *plans)
            return refuse_requested(question, action, self.instruments, ["id"])
        if plans:
            message = f"`strategy: id` finds a {obstacle}." if isinstance(obstacle, Hedge) else obstacle
            next_step = f"Remove `strategy: id`, and the strategy {plans[0].strategy!r} answers."
            return Refusal(
                "not_identified", message, next_step, str(found) if isinstance(found, Hedge) else None
            )
        asserted = self.spec.graph.asserted if self.spec.graph else ()
        hidden = [(edge.source, edge.target) for edge in asserted if edge.mark == "<->"]
        declared = CausalGraph.build(bidirected=hidden).bidirected
        return refuse_confounded(question, obstacle, self.instruments, declared)


def _why_unusable(formula: Formula, action: Action, outcome: str, features: Features | None) -> str | None:
    opening = "The ID algorithm gives a formula for the effect"
    if action.verb != "set" or action.population != "all" or action.eligible:
        return (
            f"{opening} of one value for every row, which does not settle this action. Ask for `set`, "
            "with no `population` or `eligible`."
        )
    if features is None:
        return None
    names = sorted(formula.expression.footprint() | {action.lever})
    sizes = {name: len(features.variables[name].levels) for name in names}
    # An outcome in numbers is always typed as continuous, however few values it has.
    if (values := features.values[outcome].nunique()) <= MOST_OUTCOME_VALUES:
        sizes[outcome] = values
    if continuous := [name for name in names if not sizes[name]]:
        return (
            f"{opening}, but it is estimated on discrete columns only. "
            f"Cut {quote_all(continuous)} into a few levels."
        )
    widest = largest_table(formula.expression, sizes)
    if count_entries(widest, sizes) > MAX_ENTRIES:
        return (
            f"{opening}, but it needs rows in every combination of {quote_all(widest)}. "
            "Use fewer columns or levels."
        )
    return None


def _formula_plan(question: Question, formula: Formula) -> Plan:
    return Plan(
        "id",
        question.lever,
        question.outcome,
        assumptions=(
            "Every edge and every hidden common cause that the graph leaves out is truly absent.",
            "Every combination of values that the formula conditions on occurs.",
            NO_INTERFERENCE,
        ),
        derivation=formula.derivation,
    ).stating(formula.expression, *law_under_action(question))
