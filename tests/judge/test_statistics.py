import pytest

from pytest_taste.judge.statistics import wilson


@pytest.mark.parametrize(
    ("hits", "total", "interval"),
    [(0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (50, 100, (0.4038, 0.5962)), (95, 100, (0.8882, 0.9785))],
)
def test_wilson_interval(hits, total, interval):
    assert wilson(hits, total) == pytest.approx(interval, abs=1e-4)
