"""The two kinds of chart: rows of intervals, and a plot of curves and points.

Positions are percentages, so that in a page a chart takes any width while its text keeps its size.
"""

import base64
import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal

from whylever import wording
from whylever.report.markup import render
from whylever.verdicts import Estimate

Tone = Literal["good", "bad", "warn", "plain", "muted"]
Point = tuple[float, float]

MOST_TICKS = 6


class Picture:
    """What can also stand alone as an image."""

    template: ClassVar[str]

    def svg(self) -> str:
        return render(self.template, chart=self).strip()

    def address(self) -> str:
        """The image as a base64 data URL, which Markdown can show."""
        return f"data:image/svg+xml;base64,{base64.b64encode(self.svg().encode()).decode()}"


@dataclass(frozen=True)
class Axis:
    low: float
    high: float

    @classmethod
    def covering(cls, values: Iterable[float], margin: float = 0.05) -> "Axis":
        found = list(values)
        low, high = min(found), max(found)
        pad = (high - low) * margin if high > low else abs(high) or 1.0
        return cls(low - pad, high + pad)

    def at(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 2)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """Round values, each as its position and its text."""
        least = (self.high - self.low) / MOST_TICKS
        power = math.floor(math.log10(least))
        step = next(size * 10.0**power for size in (1, 2, 5, 10) if size * 10.0**power >= least)
        decimals = max(0, -math.floor(math.log10(step) + 1e-9))
        counts = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        return [(self.at(count * step), wording.number(count * step, decimals=decimals)) for count in counts]


@dataclass(frozen=True)
class Row:
    """A point with its interval, or a bar from zero. A row with no point shows `figure` alone."""

    label: str
    figure: str
    point: float | None = None
    interval: tuple[float, float] | None = None
    detail: str = ""
    note: str = ""
    tone: Tone = "plain"
    badge: str = ""
    link: str = ""

    @classmethod
    def of(
        cls,
        label: str,
        found: Estimate,
        units: str,
        note: str = "",
        tone: Tone = "plain",
        signed: bool = True,
    ) -> "Row":
        point, low, high = wording.figures(found.estimate, found.interval, units, signed=signed)
        shown = found.times(wording.factor(units))
        return cls(label, point, shown.estimate, shown.interval, f"{low} to {high}", note, tone)


@dataclass(frozen=True)
class Forest(Picture):
    """`measure` names the axis and its unit; `mark` is where the reference line stands."""

    template: ClassVar[str] = "forest.svg"

    title: str
    measure: str
    rows: tuple[Row, ...]
    mark: float = 0.0

    @cached_property
    def axis(self) -> Axis:
        drawn = [value for row in self.rows for value in (row.point, *(row.interval or ()))]
        return Axis.covering([0.0, self.mark, *(value for value in drawn if value is not None)])


@dataclass(frozen=True)
class Series:
    """A band's points go round its outline. A series without a label stays out of the legend."""

    kind: Literal["line", "dashes", "band", "dots"]
    points: tuple[Point, ...]
    tone: Tone = "plain"
    label: str = ""

    @classmethod
    def band(
        cls, xs: Iterable[float], lower: Iterable[float], upper: Iterable[float], label: str = ""
    ) -> "Series":
        along = list(xs)
        outline = [*zip(along, lower, strict=True), *reversed(list(zip(along, upper, strict=True)))]
        return cls("band", tuple(outline), label=label)


@dataclass(frozen=True)
class Tag:
    """A few words at a place in a plot."""

    text: str
    place: Point
    tone: Tone = "muted"


@dataclass(frozen=True)
class Plot(Picture):
    """`window` fixes both axes; without it they cover the series."""

    template: ClassVar[str] = "plot.svg"

    title: str
    x_title: str
    y_title: str
    series: tuple[Series, ...]
    tags: tuple[Tag, ...] = ()
    window: Axis | None = None

    @cached_property
    def x(self) -> Axis:
        return self.window or Axis.covering((x for one in self.series for x, _ in one.points), margin=0.02)

    @cached_property
    def y(self) -> Axis:
        return self.window or Axis.covering(y for one in self.series for _, y in one.points)

    def place(self, point: Point) -> Point:
        return self.x.at(point[0]), round(100 - self.y.at(point[1]), 2)

    def outline(self, series: Series) -> str:
        return " ".join("{},{}".format(*self.place(point)) for point in series.points)
