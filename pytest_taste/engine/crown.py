"""Renders the working tree and writes it to baselines/, to be the champion of the branches that start from it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from pytest_taste.capture.render import Render, Visit
from pytest_taste.census.crawl import Census
from pytest_taste.champion import baselines
from pytest_taste.champion.baselines import Manifest, Recording
from pytest_taste.champion.credentials import Credentials
from pytest_taste.champion.git import Git
from pytest_taste.champion.working_tree import read_working_tree
from pytest_taste.engine.assessment import Shot
from pytest_taste.engine.notices import notices
from pytest_taste.engine.run import Run
from pytest_taste.engine.stability import Retakes, unstable_kinds
from pytest_taste.errors import ConfigError, TasteError


@dataclass(frozen=True)
class Crowned:
    cells: int
    size: int  # in bytes
    warnings: tuple[str, ...]
    is_changed: bool
    is_committed: bool  # the source that it was made from


def crown(run: Run, *, publish_signed_in: bool) -> Crowned:
    """`run` must have been opened alone."""
    if run.way_in and not publish_signed_in:
        raise ConfigError(
            f"These pages are behind a login ({run.way_in}), and all who can read the repository could read them. "
            "If they show nothing private, pass --publish-signed-in."
        )
    previous = baselines.manifest_in(run.root)
    # Before the build, which may write files that the base commit will not have.
    tree = read_working_tree(run.root, run.config)
    census = run.take_census()
    if run.build_failure:
        raise run.build_failure

    side, store = run.sides.challenger, run.workspace.store
    renders = dict(sorted(side.renders.items(), key=lambda entry: entry[0].key))
    _refuse_unfit(run, renders)
    recording = Recording(
        renders={visit.key: render for visit, render in renders.items()},
        answers=side.answers,
        unstable=_unstable(run, census),
    )
    manifest = Manifest(
        made=datetime.now(UTC).replace(microsecond=0),
        commit=tree.head,
        source=tree.source,
        conditions=run.conditions(),
        recording=store.put(recording.model_dump_json(exclude_defaults=True).encode(), ".json"),
    )
    # A new date alone is not worth a commit.
    if previous and previous == manifest.model_copy(update={"made": previous.made, "commit": previous.commit}):
        manifest = previous
    size = baselines.write(run.root, manifest, recording, store)
    warnings = (*census.warnings, *notices(run.sides, census.cells), *_warnings(run, recording))
    return Crowned(len(census.cells), size, warnings, manifest is not previous, tree.is_committed)


def _warnings(run: Run, recording: Recording) -> Iterator[str]:
    if recording.unstable:
        yield f"These differ from one load to the next, and will not be judged: {', '.join(recording.unstable)}"
    if run.config.champion:
        yield "`champion` is set, and baselines/ is not used while it is."
    if Git(run.root).ignores(baselines.MANIFEST):
        yield f"git ignores {baselines.MANIFEST}, and only committed baselines count."


def _refuse_unfit(run: Run, renders: Mapping[Visit, Render]) -> None:
    side = run.sides.challenger
    credentials = Credentials(run.config, run.browser.context, side.target.storage_state if side.target else None)
    texts = [("The site's index", answer.decode(errors="replace")) for answer in side.answers.values()]
    for visit, render in renders.items():
        page = visit.page.partition("?")[0]
        if render.status >= 500:
            raise TasteError(
                f"{page} answers with status {render.status}, so nothing was written. Mend or `exclude` it."
            )
        scene = run.workspace.store.blob(f"{render.scene}.json").read_text("utf-8") if render.scene else ""
        texts.append((page, render.model_dump_json() + scene))
    for where, text in texts:
        if found := credentials.found_in(text, is_signed_in=bool(run.way_in)):
            raise TasteError(
                f"{where} holds {found}, so nothing was written. "
                "Add an element around it to `mask`, or the page to `exclude`."
            )


def _unstable(run: Run, census: Census) -> tuple[str, ...]:
    """A champion that cannot be run again must remember what would not hold still."""
    side = run.sides.challenger
    visits = [cell.challenger for cell in census.cells if cell.challenger and run.sides.scenes(cell)[1]]
    run.progress.stage("rendering again")
    kinds = (
        unstable_kinds(run.workspace.store, Retakes(Shot(visit, side.renders[visit]), [retake]), None)
        for visit, retake in side.render_afresh(visits)().items()
        if retake.look != side.renders[visit].look
    )
    return tuple(sorted({*each for each in kinds}))
