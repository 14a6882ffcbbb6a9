"""Adds the taste tests to a session: in a plain run, and in each xdist worker."""

from collections.abc import Generator

import pytest

from pytest_taste.plugin import hookspec
from pytest_taste.plugin.items import TasteFile
from pytest_taste.plugin.plan import Plan


class Collection:
    def __init__(self, config: pytest.Config, plan: Plan) -> None:
        self._plan = plan
        self._hooks_at_start = _hooks(config)

    # Before -k, --lf and the other plugins see the items.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> Generator[None]:
        if late := _hooks(session.config) - self._hooks_at_start:
            name, file = min(late)
            raise pytest.UsageError(
                f"{name} in {file} was found too late to be used. Move it to the conftest.py beside taste.yaml."
            )
        plan = self._plan
        ours = list(session.genitems(TasteFile.from_parent(session, path=plan.file, nodeid=plan.node_id, plan=plan)))
        items += ours
        yield
        if not plan.url:  # a site that does not start fails the run, whatever was selected
            items += [item for item in ours[:1] if item not in items]

    # Before an xdist worker reports its tests to the controller, which is told their ids and nothing more.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> Generator[None]:
        users = [item.nodeid for item in session.items if "taste" in getattr(item, "fixturenames", ())]
        self._plan.keep_fixture_users(users)
        if users and not getattr(session.config.option, "base_url", None):
            session.config.option.base_url = self._plan.url
        return (yield)


def _hooks(config: pytest.Config) -> set[tuple[str, str]]:
    names = (name for name in vars(hookspec) if name.startswith("pytest_taste_"))
    return {(name, each.plugin_name) for name in names for each in getattr(config.hook, name).get_hookimpls()}
