"""The deck: the directions that a builder can be sent in."""

from pathlib import Path

from pydantic import field_validator

from pytest_taste.config.values import Text
from pytest_taste.config.yaml_file import parse_yaml, read_file
from pytest_taste.judge.rubric import shipped_rubric
from pytest_taste.loop.events import Direction
from pytest_taste.records import Record

OWN_DECK = "rubrics/directions.yaml"


class Deck(Record):
    directions: dict[Text, Text]
    twists: dict[Text, Text] = {}  # noqa: RUF012

    @field_validator("directions")
    @classmethod
    def _is_not_empty(cls, directions: dict[str, str]) -> dict[str, str]:
        if not directions:
            raise ValueError("give at least one, as `name: what to do`.")
        return directions

    def spell_out(self, direction: Direction) -> list[str]:
        """The deck may have lost a card since the direction was first dealt."""
        words = [(card, self.directions.get(card)) for card in direction.cards]
        words.append((direction.twist, self.twists.get(direction.twist)))
        return [f"{name}: {text}" if text else name for name, text in words if name]


def load_deck(root: Path, file: str | None) -> Deck:
    """The one that is named, else the project's own, else the one that ships."""
    path = root / (file or OWN_DECK)
    if not file and not path.exists():
        path = shipped_rubric("directions")
    return parse_yaml(read_file(path), Deck, file or path.name)
