"""Arithmetic on named arrays. Python's parser reads the text; only the listed operations are ever applied."""

import ast
import re
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import expit

from whylever.errors import InputError, suggest
from whylever.features.variable import Array

MAX_LENGTH = 5_000
MAX_DEPTH = 200

NAME = r"`(?P<quoted>[^`]+)`|(?P<plain>[^\W\d]\w*)"
_TOKEN = re.compile(rf"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)|{NAME}")
_SIGNS = str.maketrans({"^": "**", "−": "-", "×": "*", "²": "**2", "³": "**3"})

_OPERATORS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"},
    **{ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="},
}
_FUNCTIONS: dict[str, np.ufunc] = {
    **{"exp": np.exp, "log": np.log, "sqrt": np.sqrt, "abs": np.abs, "sin": np.sin, "cos": np.cos},
    **{"tanh": np.tanh, "sigmoid": expit, "min": np.minimum, "max": np.maximum},
}
_OPERATIONS: dict[str, Callable[..., Any]] = {
    **{"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "^": np.power},
    **{"<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal},
    **{"==": np.equal, "!=": np.not_equal, **_FUNCTIONS},
}
DISTRIBUTIONS = {"normal": 2, "uniform": 2, "bernoulli": 1}
_ARITY = {name: function.nin for name, function in _FUNCTIONS.items()} | DISTRIBUTIONS


@dataclass(frozen=True)
class Call:
    operation: str
    arguments: "tuple[Expression, ...]"


# A variable's name, a number, or an operation on further expressions.
Expression = str | float | Call


def parse_expression(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise InputError(f"it is over {MAX_LENGTH:,} characters long, which is the limit.")
    # Every name and number gives way to a stand-in, so that any column name is legal and none means anything.
    atoms: dict[str, str | float] = {}

    def stand_in(token: re.Match[str]) -> str:
        key = f"v{len(atoms)}"
        atoms[key] = float(token["number"]) if token["number"] else token["quoted"] or token["plain"]
        return f" {key} "

    parts = re.split(r"(`[^`]+`)", text)
    spelt = "".join(part if at % 2 else part.translate(_SIGNS) for at, part in enumerate(parts))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(_TOKEN.sub(stand_in, spelt).strip(), mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise InputError(
            "it cannot be read. Write products with `*`, close each bracket, and put backticks round a name "
            "that has spaces."
        ) from None
    return _convert(tree.body, atoms, MAX_DEPTH)


def names_in(expression: Expression) -> set[str]:
    if isinstance(expression, Call):
        return set().union(*map(names_in, expression.arguments))
    return {expression} if isinstance(expression, str) else set()


def is_random(expression: Expression) -> bool:
    return isinstance(expression, Call) and (
        expression.operation in DISTRIBUTIONS or any(map(is_random, expression.arguments))
    )


@np.errstate(all="ignore")
def evaluate(expression: Expression, values: Mapping[str, Array]) -> Array:
    """The value of an expression that is not random. An undefined one is NaN."""
    if isinstance(expression, Call):
        arguments = [evaluate(argument, values) for argument in expression.arguments]
        return np.asarray(_OPERATIONS[expression.operation](*arguments), dtype=float)
    return values[expression] if isinstance(expression, str) else np.asarray(expression)


def _convert(node: ast.expr, atoms: Mapping[str, str | float], depth: int) -> Expression:
    if depth == 0:
        raise InputError(f"it has over {MAX_DEPTH} nested operations, which is the limit.")

    def call(operation: str, *arguments: ast.expr) -> Call:
        return Call(operation, tuple(_convert(argument, atoms, depth - 1) for argument in arguments))

    match node:
        case ast.Name(key) if key in atoms:
            return atoms[key]
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            return Call(
                "-" if isinstance(sign, ast.USub) else "+", (0.0, _convert(operand, atoms, depth - 1))
            )
        case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
            return call(_OPERATORS[type(operator)], left, right)
        case ast.Compare(left, [comparison], [right]) if type(comparison) in _OPERATORS:
            return call(_OPERATORS[type(comparison)], left, right)
        case ast.Call(ast.Name(key), arguments, []) if isinstance(name := atoms.get(key), str):
            if name not in _ARITY:
                raise InputError(f"{name!r} is not a function. {suggest(name, _ARITY)}")
            if len(arguments) != _ARITY[name]:
                raise InputError(f"{name} takes {_ARITY[name]} value(s), not {len(arguments)}.")
            return call(name, *arguments)
    raise InputError("it may hold only numbers, names, + - * / ^, one comparison per bracket, and functions.")
