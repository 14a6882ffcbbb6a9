"""What the brand commands know of one design."""

from pytest_taste.brand.grammar import Grades
from pytest_taste.records import Record
from pytest_taste.results import Slop


class Graded(Record):
    """A source's grades, with what it takes to check them."""

    name: str
    kind: str
    grades: Grades
    font: str | None = None  # of the body, where it is the design's own
    pages: tuple[str, ...] = ()
    conditions: str = ""  # the viewport and the browser, or where a profile came from
    digest: str  # of the renders, the picture or the profile
    slop: Slop | None = None  # of the page that has most
