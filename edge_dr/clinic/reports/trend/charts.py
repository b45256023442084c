"""Where each week lies in a series' small charts. The page's template draws them."""

import math
from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from edge_dr.clinic.reports.trend.samples import MEASURES, Measure
from edge_dr.clinic.reports.trend.weeks import WEEK, Series, Trend, Week

WIDTH = 256
HEIGHT = 90
_FEWEST_WEEKS = 8  # across a chart, so that a programme's first week is not one wide slab
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7")  # Okabe and Ito's, which colour-blind readers tell apart
_OTHER = "#999"


@dataclass(frozen=True)
class Shape:
    """A point, or a bar that reaches down from it."""

    x: float
    y: float
    tip: str
    height: float = 0
    colour: str = _COLOURS[0]


@dataclass
class Chart:
    title: str
    low: float
    high: float
    ticks: list[str]  # from the top down
    bars: list[Shape] = field(default_factory=list)
    points: list[Shape] = field(default_factory=list)
    marks: list[Shape] = field(default_factory=list)
    legend: dict[str, str] | None = None  # colours, by name

    def y(self, value: float) -> float:
        return round(HEIGHT * (self.high - value) / (self.high - self.low), 1)


class Timeline:
    """The same for every chart of a page."""

    def __init__(self, trend: Trend) -> None:
        self._first = trend.first_monday
        weeks = (trend.last_day - self._first) // WEEK + 1
        across = max(weeks, _FEWEST_WEEKS)
        self.step = WIDTH / across
        self.labels = [self._first + (across - 1) * part // 2 * WEEK for part in range(3)]

    def x(self, monday: date) -> float:
        return round(((monday - self._first) // WEEK + 0.5) * self.step, 1)


def reason_colours(trend: Trend) -> dict[str, str]:
    """For the commonest reasons, the same in every chart."""
    retakes = Counter(reason for series in trend.series for sample in series.samples for reason in sample.retakes)
    return {reason: colour for (reason, _), colour in zip(retakes.most_common(), _COLOURS, strict=False)}


def charts_of(series: Series, timeline: Timeline, colours: dict[str, str]) -> list[Chart]:
    shares_first = sorted(MEASURES, key=lambda measure: not measure.is_share)
    lines = [_line(series, measure, timeline) for measure in shares_first if measure.name != "with_retake"]
    return [_volume(series, timeline), _retakes(series, timeline, colours), *lines]


def _volume(series: Series, timeline: Timeline) -> Chart:
    chart = _chart("Visits", 0, max(2, *(week.figures.visits for week in series.weeks)), "{:g}")
    for week in series.weeks:
        y = chart.y(week.figures.visits)
        chart.bars.append(Shape(timeline.x(week.monday), y, f"{week.monday}: {week.figures.visits}", HEIGHT - y))
    return chart


def _retakes(series: Series, timeline: Timeline, colours: dict[str, str]) -> Chart:
    shares = [week.figures.retakes.total() / week.figures.photographs for week in series.weeks]
    chart = _chart("Photographs to retake, by reason", 0, max(0.1, *shares), "{:.0%}")
    others = sorted(series.figures.retakes.keys() - colours.keys())
    chart.legend = {reason.replace("_", " "): colour for reason, colour in colours.items()}
    if others:
        chart.legend["other"] = _OTHER
    for week in series.weeks:
        x = timeline.x(week.monday)
        stacked = 0.0
        for reason in (*colours, *others):
            if count := week.figures.retakes[reason]:
                foot = chart.y(stacked)
                stacked += count / week.figures.photographs
                tip = f"{week.monday}: {count} {reason.replace('_', ' ')}"
                chart.bars.append(Shape(x, chart.y(stacked), tip, foot - chart.y(stacked), colours.get(reason, _OTHER)))
        if _is_marked(week, "with_retake"):
            chart.marks.append(Shape(x, chart.y(stacked), f"{week.monday}: more than usual"))
    return chart


def _line(series: Series, measure: Measure, timeline: Timeline) -> Chart:
    known = [(week, level) for week in series.weeks if (level := week.figures.levels[measure.name]) is not None]
    levels = [level for _, level in known] or [1]
    if measure.is_share:
        chart = _chart(measure.title, 0, max(0.1, *levels), "{:.0%}")
    else:  # with room around the levels, or chance would look like a storm
        chart = _chart(measure.title, 0.85 * min(levels), min(1.1 * max(*levels, 0.01), 1), "{:g}")
    for week, level in known:
        tip = f"{week.monday}: {measure.show(level)}, of {week.figures.counted[measure.name]} visits"
        point = Shape(timeline.x(week.monday), chart.y(level), tip)
        chart.points.append(point)
        if _is_marked(week, measure.name):
            chart.marks.append(point)
    return chart


def _is_marked(week: Week, name: str) -> bool:
    return any(change.measure.name == name for change in week.changes)


def _chart(title: str, low: float, high: float, tick: str) -> Chart:
    """With an axis that has round ends."""
    step = 10 ** math.ceil(math.log10((high - low) / 10))
    low = math.floor(low / step) * step
    high = math.ceil(round(high / step, 6)) * step
    return Chart(title, low, high, [tick.format(value) for value in (high, (high + low) / 2, low)])
