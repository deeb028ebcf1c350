"""What the narrative stage and the checker return."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

Writer = Literal["team", "single", "template"]


@dataclass(frozen=True)
class Fault:
    """One way in which a text departs from a result. `sentence` is None when the fault is an omission."""

    kind: str
    message: str
    sentence: str | None = None

    def __str__(self) -> str:
        return f'"{self.sentence}": {self.message}' if self.sentence else self.message


@dataclass(frozen=True)
class PassedOver:
    """Why a writer's text was not used: its model was not asked, gave no reply, or gave an unusable one."""

    writer: Writer
    reason: str
    cause: Literal["unasked", "unavailable", "unusable"] = "unusable"


@dataclass(frozen=True)
class Narrative:
    """A slice's answer in words for a manager. Each part is plain text of a few sentences, never markup."""

    headline: str
    what_to_do: str
    what_it_buys: str
    how_sure: str
    what_could_overturn: str
    writer: Writer = "template"
    passed_over: tuple[PassedOver, ...] = ()
    model: str | None = None

    @property
    def parts(self) -> dict[str, str]:
        """The parts that have something to say, by their heading."""
        parts = {
            "What to do": self.what_to_do,
            "What it buys": self.what_it_buys,
            "How sure": self.how_sure,
            "What could overturn it": self.what_could_overturn,
        }
        return {heading: words for heading, words in parts.items() if words}

    @property
    def outage(self) -> str | None:
        """Why the model gave no reply, if the template stands in only for that."""
        last = self.passed_over[-1] if self.writer == "template" and self.passed_over else None
        return last.reason if last and last.cause == "unavailable" else None

    @property
    def text(self) -> str:
        return "\n\n".join([self.headline, *self.parts.values()])

    def to_dict(self) -> dict[str, Any]:
        passed_over = [asdict(attempt) for attempt in self.passed_over]
        return asdict(self) | {"text": self.text, "passed_over": passed_over}
