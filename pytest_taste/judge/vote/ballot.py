"""The changes that a person has yet to vote on. Only this file knows which side is which."""

import random
from pathlib import Path
from typing import Literal, NamedTuple

from pytest_taste.judge.ledger import Ledger, VerdictLine, VoteLine
from pytest_taste.judge.protocol import Letter, preference_of
from pytest_taste.judge.subject import Pictures

BATCH = 10


class Question(NamedTuple):
    subject: str
    champion_is: Letter
    pictures: dict[str, list[Path]]  # by letter


class Ballot:
    def __init__(self, folder: Path, voter: str) -> None:
        self._ledger, self._voter = Ledger(folder), voter
        lines, pictures = self._ledger.read(), Pictures(folder)
        seen = {line.subject for line in lines if isinstance(line, VoteLine) and line.voter == voter}
        self.questions: list[Question] = []
        # The newest first, and not the most disputed, which would skew each judge's kappa.
        for line in reversed(lines):
            if isinstance(line, VerdictLine) and line.subject not in seen:
                paths = [pictures.path(image) for image in line.images]
                if paths and len(paths) % 2 == 0 and all(path.is_file() for path in paths):
                    seen.add(line.subject)
                    self.questions.append(_shuffled(line.subject, paths))
        self.choices: dict[int, str] = {}

    def cast(self, index: int, choice: Letter | Literal["tie"]) -> None:
        """Each vote is written at once. A later one on the same change replaces it."""
        question = self.questions[index]
        preference = preference_of(choice, champion_is=question.champion_is)
        self._ledger.append([VoteLine(voter=self._voter, subject=question.subject, preference=preference)])
        self.choices[index] = choice


def _shuffled(subject: str, paths: list[Path]) -> Question:
    champion, challenger = paths[: len(paths) // 2], paths[len(paths) // 2 :]
    if random.getrandbits(1):
        return Question(subject, "A", {"A": champion, "B": challenger})
    return Question(subject, "B", {"A": challenger, "B": champion})
