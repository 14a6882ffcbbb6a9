import re
from pathlib import Path

import pytest

from tests.cli.shop import taste

GUIDES = (Path(__file__).parents[2] / "docs/guides.md").read_text("utf-8")
EXAMPLE = re.compile(r"```yaml\n(.*?)```", re.DOTALL)
VITE = {"index.html": "", "package.json": '{"scripts": {"build": "vite build"}, "devDependencies": {"vite": "8"}}'}


@pytest.mark.parametrize(
    ("kind", "files"),
    [
        ("Vite", VITE),
        ("Django", {"manage.py": "import django", "shop/settings.py": "'django.contrib.staticfiles'"}),
        ("MkDocs", {"mkdocs.yml": ""}),
        ("Storybook", {".storybook/main.js": "", **VITE}),
        ("Sphinx", {"docs/conf.py": "", "docs/index.rst": ""}),
    ],
)
def test_each_guide_begins_with_what_init_writes(shop, kind, files):
    shop.write(files)
    taste("init", kind)
    written = (shop.path / "taste.yaml").read_text().replace("python3", "python")
    assert written == EXAMPLE.search(GUIDES.partition(f"\n## {kind}")[2])[1]
