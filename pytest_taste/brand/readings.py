"""What `score`, `discover`, `diff` and `lineage` find. `--json` prints these records."""

from collections.abc import Mapping
from typing import Literal

from pytest_taste.brand.catalogue import Entry, schools, shipped
from pytest_taste.brand.fidelity import Fidelity, Gap, compare
from pytest_taste.brand.graded import Graded
from pytest_taste.brand.grammar import AXES, VERSION, Grades
from pytest_taste.errors import ConfigError
from pytest_taste.records import Record

_CLEAR_LEAD = 0.02
_SAME_FONT_LEAD = 0.05  # a grade says what kind of font it is, but sharing the very font says more


class Audit(Record):
    """What it takes to repeat a reading."""

    grammar: int = VERSION
    catalogue: str  # a digest of the weights and the entries that ship
    sources: tuple[Graded, ...]


class Reading(Record):
    format: Literal[1] = 1
    reading: str  # in plain words
    audit: Audit


class Score(Reading):
    fidelity: Fidelity


class Neighbour(Record):
    name: str
    source: str
    fidelity: Fidelity
    shares_font: bool = False

    @property
    def nearness(self) -> float:
        return self.fidelity.score + _SAME_FONT_LEAD * self.shares_font


class Discovery(Reading):
    nearest: tuple[Neighbour, ...]


class Lineage(Reading):
    labelled_by: Literal["model"] = "model"
    schools: tuple[Neighbour, ...]  # the nearest first
    heirs: tuple[str, ...]
    inherited: tuple[Gap, ...]  # within one grade of the nearest school
    broken: tuple[Gap, ...]


def score(page: Graded, brand: Graded) -> Score:
    found = _compared(brand, page)
    reading = f"{page.name} is {found.band}: its fidelity to {brand.name} is {found.score:.2f}. {_departures(found)}"
    return Score(reading=reading + _caution(page, brand), audit=_audit(brand, page), fidelity=found)


def diff(first: Graded, second: Graded) -> Score:
    found = _compared(first, second)
    same, graded = len(found.converging), len(AXES) - len(found.ungraded)
    reading = f"{second.name} matches {first.name} on {same} of {graded} axes, a fidelity of {found.score:.2f}."
    reading += f" {_departures(found)}{_caution(first, second)}"
    return Score(reading=reading, audit=_audit(first, second), fidelity=found)


def discover(page: Graded, entries: Mapping[str, Entry], most: int) -> Discovery:
    first, second, *_ = nearest = ranked(page.grades, entries, page.font)
    reading = f"{page.name} is nearest to {first.name}, at {first.fidelity.score:.2f} ({first.fidelity.band})."
    if first.shares_font:
        reading += f" Both are set in {page.font}."
    if first.nearness - second.nearness < _CLEAR_LEAD:
        reading += f" It is hardly further from {second.name}."
    reading += f" {_departures(first.fidelity)}{_caution(page)}"
    return Discovery(reading=reading, audit=_audit(page), nearest=tuple(nearest[:most]))


def lineage(page: Graded, entries: Mapping[str, Entry]) -> Lineage:
    school, *_ = nearest = ranked(page.grades, schools())
    gaps = (*school.fidelity.converging, *school.fidelity.diverging)
    inherited, broken = tuple(gap for gap in gaps if gap.size <= 1), tuple(gap for gap in gaps if gap.size > 1)
    heirs = tuple(name for name, entry in entries.items() if ranked(entry.grades, schools())[0].name == school.name)
    reading = (
        f"{page.name} is nearest to the {school.name} school, at {school.fidelity.score:.2f}. {school.source} "
        f"It keeps {len(inherited)} of the school's habits, and breaks {len(broken)}.{_caution(page)} "
        "Schools are model-labelled profiles, not measurements."
    )
    return Lineage(
        reading=reading, audit=_audit(page), schools=tuple(nearest), heirs=heirs, inherited=inherited, broken=broken
    )


def ranked(grades: Grades, entries: Mapping[str, Entry], font: str | None = None) -> list[Neighbour]:
    found = (
        Neighbour(
            name=name,
            source=entry.source,
            fidelity=compare(entry.grades, grades),
            shares_font=bool(font and entry.font and entry.font.lower() == font.lower()),
        )
        for name, entry in entries.items()
    )

    def is_thin(neighbour: Neighbour) -> bool:
        """It is easy to be near on a few axes."""
        return 4 * (len(AXES) - len(neighbour.fidelity.ungraded)) < len(grades)

    return sorted(found, key=lambda each: (is_thin(each), -each.nearness, len(each.fidelity.ungraded)))


def leaning(gap: Gap) -> str:
    axis = AXES[gap.axis]
    return f"towards {axis.high if gap.page > gap.brand else axis.low}"


def _compared(brand: Graded, page: Graded) -> Fidelity:
    if brand.grades.keys().isdisjoint(page.grades):
        raise ConfigError(f"{brand.name} and {page.name} have no axis in common, so they cannot be compared.")
    return compare(brand.grades, page.grades)


def _departures(found: Fidelity) -> str:
    most = [f"{gap.axis.replace('-', ' ')} ({leaning(gap)})" for gap in found.diverging[:3]]
    return f"It differs most in {', '.join(most)}." if most else "It differs on no axis."


def _caution(*sources: Graded) -> str:
    if all(source.kind != "screenshot" for source in sources):
        return ""
    return f" A screenshot shows only {sum(axis.in_pixels for axis in AXES.values())} axes, so this is rough."


def _audit(*sources: Graded) -> Audit:
    return Audit(catalogue=shipped().edition, sources=sources)
