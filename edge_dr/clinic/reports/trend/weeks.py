"""Each site's and camera's weeks, with the changes in them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.reports.trend.chance import USUAL_WEEKS, Change, Monitor
from edge_dr.clinic.reports.trend.samples import MEASURES, Model, Sample, sample_of, values_of
from edge_dr.errors import EdgeDRError

WEEK = timedelta(weeks=1)
_SHOWN_WEEKS = 52
_RECENT_WEEKS = 4  # working weeks; a camera that was not used in them is a changed one


@dataclass(frozen=True)
class Figures:
    """Of any visits."""

    visits: int
    photographs: int
    retakes: Counter[str]  # by reason
    levels: dict[str, float | None]  # by measure
    counted: dict[str, int]  # the visits that each level rests on

    @classmethod
    def of(cls, samples: Sequence[Sample]) -> "Figures":
        values = {measure: values_of(samples, measure) for measure in MEASURES}
        return cls(
            visits=len(samples),
            photographs=sum(sample.photographs for sample in samples),
            retakes=Counter(reason for sample in samples for reason in sample.retakes),
            levels={measure.name: measure.level(own) if own else None for measure, own in values.items()},
            counted={measure.name: len(own) for measure, own in values.items()},
        )


@dataclass(frozen=True)
class Week:
    monday: date
    samples: list[Sample]
    figures: Figures
    changes: list[Change]
    new_models: list[Model]  # that this camera's photographs had not met before
    cameras_before: Figures | None  # the site's recent weeks, if this camera had no part in them


@dataclass(frozen=True)
class Series:
    """One camera at one site. A week without visits is left out."""

    site: Site
    camera: str | None
    weeks: list[Week] = field(default_factory=list)

    @property
    def samples(self) -> list[Sample]:
        return [sample for week in self.weeks for sample in week.samples]

    @property
    def figures(self) -> Figures:
        return Figures.of(self.samples)


@dataclass(frozen=True)
class Trend:
    sites: Sequence[Site]
    series: list[Series]
    first_monday: date
    last_day: date


def read_trend(sites: Sequence[Site], last_day: date | None) -> Trend:
    """The year up to `last_day`. Some weeks before it are read too, to say what was usual as it began."""
    if last_day is None:
        raise EdgeDRError("There are no visits yet, so there is no trend. Grade some photographs with --store.")
    first_shown = monday_of(last_day) - (_SHOWN_WEEKS - 1) * WEEK
    shown = []
    for site in sites:
        for series in _series_of(site, first_shown - USUAL_WEEKS * WEEK, last_day):
            if weeks := [week for week in series.weeks if week.monday >= first_shown]:
                shown.append(replace(series, weeks=weeks))
    if not shown:
        raise EdgeDRError(f"There are no visits in the year up to {last_day}. Check --date.")
    return Trend(sites, shown, min(series.weeks[0].monday for series in shown), last_day)


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def _series_of(site: Site, first_monday: date, last_day: date) -> list[Series]:
    series: dict[str | None, Series] = {}
    monitors: dict[str | None, Monitor] = defaultdict(Monitor)
    models: dict[str | None, set[Model]] = defaultdict(set)
    earlier: list[list[Sample]] = []
    for monday, samples in _working_weeks(site, first_monday, last_day):
        recent = [sample for week in earlier[-_RECENT_WEEKS:] for sample in week]
        for camera in dict.fromkeys(sample.camera for sample in samples):
            own = [sample for sample in samples if sample.camera == camera]
            used = list(dict.fromkeys(sample.model for sample in own))
            known = models[camera] or {used[0]}
            week = Week(
                monday=monday,
                samples=own,
                figures=Figures.of(own),
                changes=monitors[camera].changes_in(own),
                new_models=[model for model in used if model not in known],
                cameras_before=Figures.of(recent) if _is_changed_camera(camera, recent) else None,
            )
            series.setdefault(camera, Series(site, camera)).weeks.append(week)
            monitors[camera].add(own)
            models[camera].update(used)
        earlier.append(samples)
    return list(series.values())


def _is_changed_camera(camera: str | None, recent: list[Sample]) -> bool:
    """Release 0.1.0 kept no camera's name, so the first name after it is no change."""
    cameras = {sample.camera for sample in recent if sample.model.software}
    return bool(cameras) and camera not in cameras


def _working_weeks(site: Site, monday: date, last_day: date) -> Iterator[tuple[date, list[Sample]]]:
    """A visit with no readable file goes with the camera that was in use."""
    camera = None
    while monday <= last_day:
        visits = site.store.visits_between(monday, min(monday + timedelta(6), last_day))
        samples = [sample_of(visit) for visit in visits if not visit.damaged]
        camera = next((sample.camera for sample in samples if sample.readable), camera)
        for place, sample in enumerate(samples):
            if sample.readable or sample.camera:
                camera = sample.camera
            else:
                samples[place] = replace(sample, camera=camera)
        if samples:
            yield monday, samples
        monday += WEEK
