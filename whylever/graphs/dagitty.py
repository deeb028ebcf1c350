"""Read a DAG as dagitty writes it. A latent variable becomes the edges that it leaves among the others."""

import re
from dataclasses import dataclass
from itertools import combinations, product

from whylever.errors import InputError
from whylever.graphs.graph import CausalGraph, Pair, reach

MOST_NESTING = 20

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_TOKEN = re.compile(
    rf"(?P<gap>[\s;,]+)|(?P<name>{_QUOTED}|[\w.]+)|(?P<arrow>[<@]-[>@]?|-[->@])"
    rf'|(?P<settings>\[(?:{_QUOTED}|[^]"])*\])|(?P<other>.)',
    re.DOTALL,
)
_LATENT = {"latent", "unobserved", "l", "u"}


@dataclass(frozen=True)
class _Token:
    kind: str | None
    text: str
    start: int


def from_dagitty(text: str) -> CausalGraph:
    """The graph over the measured variables. Positions, exposures and outcomes are ignored."""
    reader = _Reader(text)
    graph = CausalGraph.build(reader.directed, reader.bidirected, reader.nodes)
    if cycle := graph.find_cycle():
        raise InputError(
            f"the graph has a cycle: {' -> '.join([*cycle, cycle[0]])}. Remove one of these edges."
        )
    return _project(graph, reader.latent)


def _project(graph: CausalGraph, latent: set[str]) -> CausalGraph:
    """The latent projection of Verma and Pearl (1990)."""
    onward = {name: graph.children[name] if name in latent else frozenset() for name in graph.nodes}
    shown = {name: reach([name], onward) - latent for name in graph.nodes}
    measured = [name for name in graph.nodes if name not in latent]
    directed = [(name, end) for name in measured for child in graph.children[name] for end in shown[child]]
    hidden = [pair for name in latent for pair in combinations(shown[name], 2)]
    hidden += [(a, b) for one, two in graph.bidirected for a, b in product(shown[one], shown[two]) if a != b]
    return CausalGraph.build(directed, hidden, measured)


class _Reader:
    def __init__(self, text: str) -> None:
        self.nodes: list[str] = []
        self.directed: list[Pair] = []
        self.bidirected: list[Pair] = []
        self.latent: set[str] = set()
        self._text = text
        found = [
            _Token(m.lastgroup, m.group(), m.start()) for m in _TOKEN.finditer(text) if m.lastgroup != "gap"
        ]
        self._tokens = [_Token(None, "", len(text)), *reversed(found)]
        if self._next.text.lower() not in ("dag", "pdag"):
            raise self._fault("a dagitty model starts with `dag {`")
        self._tokens.pop()
        if self._next.kind == "name":
            self._tokens.pop()
        self._group(depth=0)
        if self._next.kind:
            raise self._fault("nothing may follow the closing brace")

    @property
    def _next(self) -> _Token:
        return self._tokens[-1]

    def _group(self, depth: int) -> list[str]:
        """The statements between braces, and the names that they mention."""
        if self._next.text != "{" or depth > MOST_NESTING:
            raise self._fault("a name, or a group in braces, belongs here")
        self._tokens.pop()
        names = []
        while self._next.text != "}":
            names += self._statement(depth)
        self._tokens.pop()
        return names

    def _statement(self, depth: int) -> list[str]:
        if self._next.kind == "name" and self._tokens[-2].text == "=" and len(self._tokens) > 3:
            del self._tokens[-3:]
            return []
        left = self._operand(depth)
        names, has_edge = list(left), self._next.kind == "arrow"
        while self._next.kind == "arrow":
            if self._next.text not in ("->", "<-", "<->"):
                raise self._fault("a spec needs each edge's direction: write `->`, `<-` or `<->`")
            arrow, right = self._tokens.pop().text, self._operand(depth)
            pairs = product(right, left) if arrow == "<-" else product(left, right)
            (self.bidirected if arrow == "<->" else self.directed).extend(pairs)
            names, left = names + right, right
        if self._next.kind == "settings":
            flags = set(
                re.findall(r"\w+", re.sub(rf"=\s*(?:{_QUOTED}|[\w.-]+)", "", self._next.text).lower())
            )
            if "selected" in flags:
                raise self._fault("a spec cannot state selection on a variable; remove the mark")
            self.latent.update(names if flags & _LATENT and not has_edge else ())
            self._tokens.pop()
        return names

    def _operand(self, depth: int) -> list[str]:
        if self._next.kind != "name":
            return self._group(depth + 1)
        name = self._tokens.pop().text
        self.nodes.append(re.sub(r'\\(["\\])', r"\1", name[1:-1]) if name[0] == '"' else name)
        return self.nodes[-1:]

    def _fault(self, remedy: str) -> InputError:
        line = self._text.count("\n", 0, self._next.start) + 1
        found = repr(self._next.text[:40]) if self._next.kind else "the end of the text"
        return InputError(f"line {line}: found {found}, but {remedy}.")
