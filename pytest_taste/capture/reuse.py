"""What cannot have changed is not rendered again: a served folder shows the same while it gives the same answers."""

from dataclasses import dataclass, field

from pytest_taste.capture.job import Target
from pytest_taste.capture.render import Input, Render, Visit
from pytest_taste.capture.store import Store
from pytest_taste.records import digest
from pytest_taste.site.folder import Folder


@dataclass(frozen=True)
class Reuse:
    store: Store
    conditions: str  # a digest of all but the site: the config, the browser, the fonts and our own code
    _checked: dict[tuple[Folder, Input], bool] = field(default_factory=dict)  # most pages ask for the same files

    def keep(self, visit: Visit, render: Render) -> None:
        if render.inputs and not render.inputs.is_passing:
            self.store.keep_render(self._key(visit), render)

    def find(self, visit: Visit, target: Target, twin: Render | None) -> Render | None:
        """The other side's render or the last one made, if `target` would answer all that it asked for alike."""
        if twin and self._holds(twin, target):
            return twin
        last = self.store.render(self._key(visit))
        return last if last and self._holds(last, target) else None

    def _key(self, visit: Visit) -> str:
        return digest("last", self.conditions, visit.key)

    def _holds(self, render: Render, target: Target) -> bool:
        folder, inputs = target.folder, render.inputs
        if folder is None or inputs is None:
            return False
        is_alike = inputs.base_path == folder.base_path and inputs.world in (None, target.world)
        return is_alike and all(self._answers_alike(folder, each) for each in inputs.files)

    def _answers_alike(self, folder: Folder, asked: Input) -> bool:
        if (folder, asked) not in self._checked:
            self._checked[folder, asked] = folder.answer(asked.path, is_navigation=asked.is_navigation).tag == asked.tag
        return self._checked[folder, asked]
