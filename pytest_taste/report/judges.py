"""What `taste bench` and `taste health` print."""

from collections.abc import Iterator, Sequence

from pytest_taste.judge.bench import Score
from pytest_taste.judge.health import BENCH_ACCURACY, BENCH_LOWER_BOUND, health_of
from pytest_taste.judge.ledger import Line, VerdictLine
from pytest_taste.judge.statistics import Ratings, kappa, rate_text
from pytest_taste.report.wording import usage_line
from pytest_taste.text import counted, plain

_MOST_MISSES = 5


def bench_lines(scores: Sequence[Score]) -> Iterator[str]:
    protocol = f"a vote takes {BENCH_ACCURACY:.0%}, with a lower bound of {BENCH_LOWER_BOUND:.0%}"
    for score in scores:
        answered = [verdict for verdict in score.verdicts if not verdict.abstained]
        excuses = [f", as when {verdict.reason}" for verdict in score.verdicts if verdict.abstained]
        misses = [f"{pair.name} ({pair.label}; {answer or 'no vote'})" for pair, answer in score.misses]
        rows = {
            "right": rate_text(score.right, len(score.answers)),
            "caught": _rate(*score.failures(of_worse=True)),
            "false alarms": _rate(*score.failures(of_worse=False)),
            "flipped": _rate(sum(verdict.counted is None for verdict in answered), len(answered)),
            "abstained": f"{len(excuses)}/{len(score.verdicts)}{''.join(excuses[:1])}",
            "missed": ", ".join(misses[:_MOST_MISSES]) + ", …" * (len(misses) > _MOST_MISSES),
            "used": usage_line(score.usage),
        }
        yield from _block(f"{score.name} {'earns a vote' if score.earns_a_vote else f'is advisory: {protocol}'}", rows)


def health_lines(lines: Sequence[Line], window: int) -> Iterator[str]:
    judges = dict.fromkeys((line.judge, line.model) for line in lines if isinstance(line, VerdictLine))
    if not judges:
        yield "The ledger has no verdict yet. Run `pytest --taste` with `judges`, on a branch that looks different."
    for judge, model in judges:
        health = health_of(judge, model, lines, window)
        bench = health.bench
        rows = {
            "flipped": _rate(health.flips, health.answered),
            "abstained": f"{health.abstentions}/{health.answered + health.abstentions}",
            "other families": _kappa(health.with_peers),
            "people": _kappa(health.with_people),
            "bench": _rate(bench.right, bench.right + bench.wrong) if bench else "not run",
        }
        name = judge if judge == model else f"{judge} ({model})"
        yield from _block(f"{name}: {health.outcome}{f', as {health.why}' if health.why else ''}", rows)


def _block(title: str, rows: dict[str, str]) -> Iterator[str]:
    yield plain(title)
    yield from (f"  {name:<16}{plain(value)}" for name, value in rows.items() if value)
    yield ""


def _rate(hits: int, total: int) -> str:
    return rate_text(hits, total) if total else ""


def _kappa(ratings: Ratings) -> str:
    if not ratings:
        return "no change in common"
    value, over = kappa(ratings), counted(len(ratings), "change")
    return f"the same answer on {over}" if value is None else f"kappa {value:.2f} over {over}"
