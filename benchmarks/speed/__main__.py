"""Time pytest-taste: beside Playwright Test with axe, on growing sites, and through each of its interfaces."""

import argparse
import compileall
import shutil
from functools import partial
from pathlib import Path

import pytest_taste
from benchmarks.projects import work_folder
from benchmarks.speed.growth import growth, idle
from benchmarks.speed.interfaces import interfaces
from benchmarks.speed.real_sites import side_by_side, whole_census
from benchmarks.speed.sites import SITES

PARTS = {
    **{name: partial(side_by_side, name) for name in SITES},
    "census": whole_census,
    "growth": growth,
    "interfaces": interfaces,
    "idle": idle,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="may be repeated")
    parser.add_argument("--keep", type=Path, help="leave the repositories here")
    args = parser.parse_args()

    compileall.compile_dir(Path(pytest_taste.__file__).parent, quiet=1)  # as an install does
    with work_folder(args.keep) as work:
        for name in args.only or PARTS:
            shutil.rmtree(work / name, ignore_errors=True)
            (work / name).mkdir(parents=True)
            PARTS[name](work / name)


if __name__ == "__main__":
    main()
