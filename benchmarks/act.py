"""Compare the contrast and focus gates with the W3C's ACT test cases.

    python -m benchmarks.act FOLDER

FOLDER is a web root with `testcases.json` and the pages under WAI/, from the repository w3c/wcag-act-rules.
"""

import argparse
import json
import shutil
import tempfile
from pathlib import Path

from benchmarks.projects import results_of
from benchmarks.trial import trial

PREFIX = "/WAI/content-assets/wcag-act-rules/"
ACT_RULES = {"contrast": "afw4f7", "focus": "oj04fd"}


def flagged_pages(repo: Path, rule: str, pages: list[str]) -> set[str]:
    config = {"pages": pages, "interact": rule == "focus", "strict": True, "viewports": {"desktop": "1280x800"}}
    trial.write_config(repo, config | {"disable": ["blank"]})  # some cases show nothing, on purpose
    outcome, _ = trial.run_gate(repo, log := repo.with_suffix(".log"))
    if outcome == "error":
        raise SystemExit(log.read_text(encoding="utf-8"))
    cells = results_of(repo).cells
    return {cell.page for cell in cells if any(each.rule == rule for each in cell.checks["gates"].findings)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    cases = json.loads((folder / "testcases.json").read_bytes())
    with tempfile.TemporaryDirectory() as scratch:
        trial.create_repo(repo := Path(scratch, "act"), {"site": {}})
        shutil.copytree(folder, repo / "site")
        trial.git(repo, "add", "-A")
        trial.git(repo, "commit", "--amend", "--no-edit")
        for rule, act_rule in ACT_RULES.items():
            by_page = {PREFIX + case["relativePath"]: case for case in cases if case["ruleId"] == act_rule}
            # The census focuses one control of each look in a site, so each focus case is a site of its own.
            runs = [[page] for page in by_page] if rule == "focus" else [list(by_page)]
            flagged = set().union(*(flagged_pages(repo, rule, pages) for pages in runs))
            wrong = [case for page, case in by_page.items() if (page in flagged) != (case["expected"] == "failed")]
            print(f"{rule} ({act_rule}): agrees on {len(by_page) - len(wrong)} of {len(by_page)}")
            for case in wrong:
                print(f"  {case['testcaseTitle']}: {case['relativePath']}")


if __name__ == "__main__":
    main()
