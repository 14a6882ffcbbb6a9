from pathlib import Path

import pytest

from benchmarks.speed.measuring import run, watched


@pytest.mark.parametrize(
    ("line", "says", "complaint"),
    [("taste --version", "Ready", "should say 'Ready'"), ("taste --no-such-option", "", "exited with 4")],
    ids=["wrong output", "wrong exit code"],
)
def test_a_step_that_did_not_do_its_job_gets_no_time(tmp_path: Path, line: str, says: str, complaint: str) -> None:
    with pytest.raises(SystemExit, match=complaint):
        watched(run, tmp_path, line, says)
