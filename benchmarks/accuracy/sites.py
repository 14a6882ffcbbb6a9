"""The real sites, and how to make one release of each render without a network."""

import posixpath
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

import yaml

from benchmarks.trial import trial
from benchmarks.trial.trial import Spec

SPLITS = ("tuning", "held-out")
LIBRARIES = {
    r'https://cdn\.jsdelivr\.net/npm/([\w-]+@[\d.]+)/([^"]+)': "{}",
    r'https://use\.fontawesome\.com/releases/v([\d.]+)/([^"]+)': "@fortawesome/fontawesome-free@{}",
}
REMOTE_PICTURE = re.compile(r"""(?:<img\s[^>]*?src="|url\(')(https://[^"']+)""")


@dataclass(frozen=True)
class Site:
    name: str
    package: str
    releases: list[str]
    root: str
    page: str
    stylesheet: str

    def spec(self, release: str) -> Spec:
        """A case file for this release, with no changes yet."""
        config = {"pages": [f"/{self.page}"], "follow_links": False, "third_party": "block", "interact": False}
        return {"site": self.offline(release), "stylesheet": self.stylesheet, "config": config}

    def offline(self, release: str) -> Spec:
        """Edits that unpack a release, vendor its CDN libraries and stand in for its remote pictures."""
        package = {"npm": f"{self.package}@{release}", "root": self.root}
        with tempfile.TemporaryDirectory() as scratch:
            trial.edit(Path(scratch, "site"), package, None)
            html = Path(scratch, "site", self.page).read_text(encoding="utf-8")
        vendor, files, local = [], {}, {}
        for pattern, template in LIBRARIES.items():
            for link in re.finditer(pattern, html):
                library = template.format(link[1])
                folder = f"vendor/{library.rpartition('@')[0]}"
                vendor.append({"npm": library, "root": posixpath.dirname(link[2]), "to": folder})
                local[link[0]] = f"/{folder}/{posixpath.basename(link[2])}"
        for number, url in enumerate(dict.fromkeys(REMOTE_PICTURE.findall(html))):
            files[f"pictures/{number}.svg"] = stand_in(url)
            local[url] = f"/pictures/{number}.svg"
        swaps = [{"file": self.page, "old": url, "new": path, "count": -1} for url, path in local.items()]
        return package | {
            key: edits for key, edits in [("vendor", vendor), ("files", files), ("replace", swaps)] if edits
        }


def stand_in(url: str) -> str:
    """A plain landscape, of the size that the address asks for."""
    size = re.search(r"/(\d{3,4})[x/](\d{3,4})\b", url)
    width, height = size.groups() if size else (90, 20) if "shields.io" in url else (900, 600)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        '<rect width="100%" height="100%" fill="#8fa3b5"/><circle cx="72%" cy="32%" r="9%" fill="#e9eef2"/>'
        '<ellipse cx="30%" cy="100%" rx="60%" ry="40%" fill="#5f7588"/></svg>'
    )


def load_sites(split: str) -> list[Site]:
    listed = yaml.safe_load(Path(__file__).with_name("sites.yaml").read_text(encoding="utf-8"))
    return [Site(name, **fields) for name, fields in listed[split].items()]
