"""Structural equations as people write them, such as `demand = 100 - 2 * price + normal(0, 3)`."""

import re
from dataclasses import dataclass

import numpy as np

from whylever.errors import InputError
from whylever.features.variable import Array
from whylever.graphs.graph import CausalGraph
from whylever.scm.expressions import NAME, Call, Expression, evaluate, is_random, names_in, parse_expression

MAX_EQUATIONS = 500

_LEFT = re.compile(rf"\s*(?:{NAME})\s*(?::=|=|~)")
_STATEMENT = re.compile(r"(?:`[^`]*`|[^;#])+|#.*")


@dataclass(frozen=True)
class Noise:
    """`normal` with a mean and an sd, or `uniform` with two ends; times `factor`."""

    distribution: str
    parameters: tuple[float, float]
    factor: float

    def draw(self, rows: int, rng: np.random.Generator) -> Array:
        sampler = rng.normal if self.distribution == "normal" else rng.uniform
        return self.factor * sampler(*self.parameters, rows)


@dataclass(frozen=True)
class Equation:
    """A variable is `mean` plus its `noise`; or, if it is `binary`, 1 with the probability `mean`."""

    text: str
    mean: Expression
    noise: tuple[Noise, ...] = ()
    binary: bool = False


def parse_equations(text: str) -> dict[str, Equation]:
    """Equations by variable. A line end or `;` parts them, and `#` starts a comment."""
    if not isinstance(text, str):
        raise InputError(f"Equations are text, like 'y = 2 * x + normal(0, 1)', not a {type(text).__name__}.")
    equations: dict[str, Equation] = {}
    for number, line in enumerate(text.splitlines(), start=1):
        for statement in _STATEMENT.findall(line):
            if not statement.strip() or statement.startswith("#"):
                continue
            try:
                name, equation = _parse_equation(statement)
                if name in equations:
                    raise InputError(f"{name!r} already has an equation. Keep one.")
            except InputError as error:
                raise InputError(
                    f"The equation on line {number}, {statement.strip()!r:.80}: {error}"
                ) from None
            equations[name] = equation
            if len(equations) > MAX_EQUATIONS:
                raise InputError(f"There are over {MAX_EQUATIONS} equations, which is the limit.")
    if not equations:
        raise InputError("There is no equation. Write one per line, like: y = 2 * x + normal(0, 1)")
    if cycle := equation_graph(equations).find_cycle():
        raise InputError(f"The equations have a cycle: {' -> '.join([*cycle, cycle[0]])}. Break it.")
    return equations


def equation_graph(equations: dict[str, Equation]) -> CausalGraph:
    edges = [(cause, name) for name, found in equations.items() for cause in sorted(names_in(found.mean))]
    return CausalGraph.build(edges, nodes=equations)


def _parse_equation(statement: str) -> tuple[str, Equation]:
    left = _LEFT.match(statement)
    if left is None:
        raise InputError("it must start with a name and `=`. Put backticks round a name that has spaces.")
    name, text = left["quoted"] or left["plain"], statement[left.end() :].strip()
    match parse_expression(text):
        case Call("bernoulli", (chance,)) if not is_random(chance):
            return name, Equation(text, chance, binary=True)
        case expression:
            return name, Equation(text, *_split_noise(expression, 1.0))


def _split_noise(expression: Expression, factor: float) -> tuple[Expression, tuple[Noise, ...]]:
    """The expression without its added noise, and that noise. Any other noise a row would not reveal."""
    if not is_random(expression):
        return expression, ()
    match expression:
        case Call("+" | "-" as sign, (left, right)):
            first, first_noise = _split_noise(left, factor)
            second, second_noise = _split_noise(right, factor if sign == "+" else -factor)
            return Call(sign, (first, second)), first_noise + second_noise
        case Call("*", (left, right)) if _is_constant(left) or _is_constant(right):
            constant, random = (left, right) if _is_constant(left) else (right, left)
            mean, noise = _split_noise(random, factor * float(evaluate(constant, {})))
            return Call("*", (constant, mean)), noise
        case Call("normal", (centre, spread)) if not is_random(centre) and _is_constant(spread):
            return centre, (_noise("normal", 0.0, spread, factor),)
        case Call("uniform", (low, high)) if _is_constant(low) and _is_constant(high):
            return 0.0, (_noise("uniform", low, high, factor),)
    raise InputError(
        "noise must be added, as in `... + normal(0, 2)` or `... + uniform(-1, 1)`, with a fixed spread; or "
        "the whole equation is `bernoulli(p)`. Give any other noise an equation and a name of its own."
    )


def _is_constant(expression: Expression) -> bool:
    return not is_random(expression) and not names_in(expression)


def _noise(distribution: str, first: Expression, second: Expression, factor: float) -> Noise:
    low, high = (float(evaluate(parameter, {})) for parameter in (first, second))
    if not 0 <= high - low < np.inf:
        raise InputError("an sd must be finite and not negative, and `uniform` takes its lower end first.")
    return Noise(distribution, (low, high), factor)
