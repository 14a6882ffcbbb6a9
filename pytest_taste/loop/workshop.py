"""Makes one candidate: a directive goes to the builder, and its edits become a commit."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

import yaml

from pytest_taste.brand.lock import Lock, write_lock
from pytest_taste.config import Config, config_path
from pytest_taste.config.brand import LOCK_FILE
from pytest_taste.config.loading import FILE_NAMES
from pytest_taste.files import write_atomically
from pytest_taste.loop.deck import Deck
from pytest_taste.loop.directive import Directive, directive_text
from pytest_taste.loop.edits import Edits
from pytest_taste.loop.events import Direction
from pytest_taste.loop.fence import Fence, Refusal
from pytest_taste.loop.record import LoopRecord
from pytest_taste.loop.repository import Purpose, Repository, Worktree
from pytest_taste.loop.tokens import lock_at
from pytest_taste.loop.tuning import Tuning, tune
from pytest_taste.text import encodable, plain

_LONGEST_SUMMARY, _LONGEST_LINE, _LONGEST_PATCH = 100, 300, 6000


class Builder(Protocol):
    purpose: ClassVar[Purpose]  # of its worktree

    def build(self, directive: Directive, worktree: Worktree) -> str:
        """Edits the worktree, and says what it did."""


class Proposal(NamedTuple):
    summary: str
    files: tuple[str, ...] = ()
    commit: str | None = None
    patch: str = ""
    refusal: str = ""
    tuning: tuple[str, ...] = ()


@dataclass(frozen=True)
class Workshop:
    repository: Repository
    config: Config
    record: LoopRecord
    builder: Builder
    fence: Fence
    deck: Deck

    def propose(self, candidate: str, direction: Direction) -> Proposal:
        history = self.record.history
        lock = lock_at(self.repository.base(history.tip))
        tuning = tune(lock, history.fresh_feedback) if lock else None
        with self.repository.worktree(history.tip, self.config, self.builder.purpose) as worktree:
            edits, directive = Edits(self.repository, worktree), self._directive(candidate, direction, tuning)
            summary, files = "", list[str]()
            try:
                summary = self.builder.build(directive, worktree)
                files = edits.paths()
                for name in files:
                    self.fence.admit(worktree.project, name)
            except Refusal as refusal:
                return Proposal(_titled(summary, files), tuple(map(encodable, files)), refusal=encodable(str(refusal)))
            # The loop moves the tokens. A builder never may.
            if files and tuning and tuning.changes:
                write_lock(worktree.project, tuning.lock)
                tree = edits.tree([*files, LOCK_FILE])
            else:
                tree = edits.tree(files)
        proposal = Proposal(_titled(summary, files), tuning=(*tuning.changes, *tuning.refusals) if tuning else ())
        if not (patch := self.repository.patch(history.tip, tree)):
            return proposal
        message = f"{proposal.summary}\n\nRound {candidate} of `taste loop`. Direction: {plain(direction.name)}."
        commit = self.repository.commit(tree, history.tip, message)
        return proposal._replace(files=tuple(map(encodable, files)), commit=commit, patch=_excerpt(patch))

    def equip_draft(self, proposal: Proposal, lock: Lock) -> Proposal:
        """The same change, with the config and the lock that a new site lacks."""
        assert proposal.commit
        with self.repository.worktree(proposal.commit, self.config, "files") as worktree:
            edits, project = Edits(self.repository, worktree), worktree.project
            if not (project / LOCK_FILE).exists():
                write_lock(project, lock)
            if not config_path(project) and not config_path(self.repository.root):
                (project / FILE_NAMES[0]).write_text(yaml.safe_dump({"site": self.config.site}), "utf-8")
            tree = edits.tree(edits.paths())
        message = self.repository.git.text("log", "-1", "--no-show-signature", "--format=%B", proposal.commit).strip()
        return proposal._replace(commit=self.repository.commit(tree, self.record.history.tip, message))

    def _directive(self, candidate: str, direction: Direction, tuning: Tuning | None) -> Directive:
        history = self.record.history
        text = directive_text(history, direction, deck=self.deck, fence=self.fence, tuning=tuning)
        write_atomically(self.record.folder / "directives" / f"{candidate}.md", text.encode())
        portraits = history.condition.portraits if history.condition else ()
        images = {f"{each.place}, as it is now": each.image for each in portraits}
        images |= {"The reference": history.reference.image} if history.reference else {}
        return Directive(
            candidate, text, {name: self.record.picture(image).read_bytes() for name, image in images.items()}
        )


def _titled(summary: str, files: list[str]) -> str:
    first_line = next((line for line in map(plain, summary.splitlines()) if line), "")
    title = first_line or (f"Edit {', '.join(files)}" if files else "No edit")
    return encodable(plain(title, _LONGEST_SUMMARY))


def _excerpt(patch: str) -> str:
    """Each line is cut first, or one of a minified file would take all the room."""
    lines = (line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…" for line in patch.splitlines())
    text = "\n".join(lines)
    return text if len(text) <= _LONGEST_PATCH else f"{text[:_LONGEST_PATCH]}\n…"
